// Keeps this version's files for the service worker, so that the game plays with no network.

import { ignore } from "./dom.js";

// Other games may share the origin, even other copies of this one, so the names hold the folder.
const FOLDER = new URL(".", location.href).href;
const CACHE = `rainhop ${FOLDER}`;
/** The path of the list of this version's files. Its hash tells versions apart. */
const VERSION = String(document.body.dataset.files);
const LOCK = `${CACHE} ${VERSION}`;

/** @typedef {{path: string, integrity?: string}} Listed */

/** While this page is open, a newer one leaves its files alone. */
export function holdVersion() {
  navigator.locks?.request(LOCK, { mode: "shared" }, () => new Promise(ignore)).catch(ignore);
}

/** Rejects where service workers or storage are refused, or the network fails. The next visit goes on. */
export async function keepForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
  const cache = await caches.open(CACHE);
  await keep(cache, [{ path: VERSION }]);
  /** @type {Record<"game" | "decoder" | "music", Listed[]>} */
  const lists = await (await cache.match(VERSION))?.json();
  const { game, decoder, music } = lists;
  await keep(cache, game);
  // The page goes in last, so the one that is kept always has all its files.
  if (!(await keepPage(cache))) return;
  await removeOthers(cache, [{ path: "." }, { path: VERSION }, ...game, ...decoder, ...music]);
  if (!new Audio().canPlayType('audio/ogg; codecs="vorbis"')) await keep(cache, decoder);
  if (!navigator.connection?.saveData) await keep(cache, music);
}

/**
 * @param {Cache} cache
 * @param {Listed[]} files
 */
async function keep(cache, files) {
  for (const { path, integrity } of files) {
    if (await cache.match(path, { ignoreVary: true })) continue;
    // Most have just been downloaded. The hash keeps out a damaged copy, or a hotspot's login page.
    await cache.add(new Request(path, { cache: "force-cache", integrity, priority: "low" }));
  }
}

/**
 * Says whether the kept page is now this version's. It is not if the site has been updated since.
 * @param {Cache} cache
 */
async function keepPage(cache) {
  if ((await (await cache.match(FOLDER))?.text())?.includes(VERSION)) return true;
  const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  if (!page.includes(VERSION)) return false;
  await cache.put(FOLDER, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  return true;
}

/**
 * @param {Cache} cache
 * @param {Listed[]} files
 */
async function removeOthers(cache, files) {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name?.startsWith(`${CACHE} `) && name !== LOCK)) return;
  const ours = new Set(files.map(({ path }) => new URL(path, FOLDER).href));
  for (const request of await cache.keys()) if (!ours.has(request.url)) await cache.delete(request);
}
