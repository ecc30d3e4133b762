// Serves what src/offline.js has kept. It knows no version, so an update has nothing in it to replace.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const HASHED = /-[0-9a-f]{10}[./]/;
const PATIENCE_MILLISECONDS = 3000; // for a network that is there, but does not answer

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.mode === "navigate") {
    if (url === scope || url === `${scope}index.html`) event.respondWith(newestPage(request.url));
  } else if (url.startsWith(scope) && HASHED.test(url)) {
    event.respondWith(kept(request.url).then((file) => file ?? fetch(request)));
  }
});

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: `rainhop ${scope}`, ignoreVary: true }).catch(() => undefined);
}

/**
 * This is the check for an update. The page names every other file by its hash, so versions cannot mix.
 * @param {string} url
 */
async function newestPage(url) {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const answered = fresh.then(
    (response) => response.status < 400,
    () => false,
  );
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, false));
  return (await Promise.race([answered, tooLate])) ? fresh : ((await kept(scope)) ?? fresh);
}
