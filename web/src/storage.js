// The game's saves, in localStorage. Every game on itch.io shares one origin, hence the prefix.

const PREFIX = "rainhop:";
const COPIES = "rainhop-saves";

// Safari empties localStorage and IndexedDB in another site's frame when it quits, and no feature test
// shows this. It does keep that frame's Cache Storage, so each save is copied there.
const FORGETS_ON_QUIT =
  navigator.vendor.startsWith("Apple") &&
  [...location.ancestorOrigins].some((origin) => origin !== location.origin);

/** Any method may throw: where storage is blocked, even naming localStorage does. */
export class Saves {
  /** False if what is written will be gone once the browser quits. */
  lasting = !FORGETS_ON_QUIT;
  /** @type {Cache | undefined} */
  #copies;

  /** Brings back what the browser forgot. Await it before the first read. It never fails. */
  async restore() {
    // An installed game may ask not to be evicted. In a tab, Firefox would put the question to the player.
    if (!matchMedia("(display-mode: browser)").matches) navigator.storage?.persist().catch(() => {});
    if (!FORGETS_ON_QUIT) return;
    try {
      const copies = await caches.open(COPIES);
      for (const request of await copies.keys()) {
        const key = String(request.url.split("/").pop());
        const text = await (await copies.match(request))?.json();
        if (this.read(key) === undefined) this.write(key, text);
      }
      this.#copies = copies;
      this.lasting = true;
      // A tab that is closing may not finish copying its last write.
      for (const name of Object.keys(localStorage)) {
        if (name.startsWith(PREFIX)) this.#copy(name.slice(PREFIX.length));
      }
    } catch {
      this.lasting = false;
    }
  }

  /** @param {string} key */
  read(key) {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    localStorage.setItem(PREFIX + key, text);
    this.#copy(key);
  }

  /** @param {string} key */
  remove(key) {
    localStorage.removeItem(PREFIX + key);
    this.#copies?.delete(`/${COPIES}/${key}`).catch(() => {});
  }

  /**
   * @param {string} key
   * @param {() => void} changed called when another window writes it
   */
  watch(key, changed) {
    addEventListener("storage", (event) => event.key === PREFIX + key && changed());
  }

  /** @param {string} key */
  #copy(key) {
    // The address does not depend on the page's folder, which changes with each upload.
    this.#copies?.put(`/${COPIES}/${key}`, new Response(JSON.stringify(this.read(key)))).catch(() => {
      this.lasting = false;
    });
  }
}

export const storage = new Saves();
