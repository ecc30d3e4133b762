// The files that follow the title. They download one by one, and are unpacked when the game wants them.

import { unpack } from "./archive.js";

const STALL_MILLISECONDS = 10_000;

class Bundle {
  received = 0;
  installed = false;
  /** @type {ArrayBuffer | undefined} */
  zip;
  /** @type {unknown} Why the last try failed. */
  error;
  /** @type {Promise<void> | undefined} */
  #download;

  /** @param {Manifest["bundles"][number]} entry */
  constructor(entry) {
    this.entry = entry;
  }

  /** @param {string} path of a file or a folder, or "" for any */
  holds(path) {
    return !path || this.entry.files.some((file) => file === path || file.startsWith(`${path}/`));
  }

  /** Never rejects. It tries again only after a failure. */
  download() {
    if (this.error || !this.#download) {
      const cache = this.error ? "reload" : "default"; // the browser may have kept a damaged copy
      this.error = undefined;
      this.#download = this.#receive(cache).catch((error) => {
        this.error = error;
      });
    }
    return this.#download;
  }

  /** @param {(archive: import("./archive.js").Archive) => void} install */
  installWith(install) {
    if (!this.zip) return;
    try {
      install(unpack(this.zip, this.entry.path));
      this.installed = true;
    } catch (error) {
      this.error = error;
    }
    this.zip = undefined;
  }

  /** @param {RequestCache} cache */
  async #receive(cache) {
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), STALL_MILLISECONDS);
    let timer = watch();
    this.received = 0;
    try {
      const response = await fetch(this.entry.path, { cache, signal: stalled.signal });
      if (!response.ok) throw new Error(`${this.entry.path}: the server answered ${response.status}`);
      const reader = response.body?.getReader();
      const parts = [];
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        parts.push(part.value);
        this.received += part.value.length;
        clearTimeout(timer);
        timer = watch();
      }
      this.zip = await new Blob(parts).arrayBuffer();
    } finally {
      clearTimeout(timer);
    }
  }
}

export class Bundles {
  /** @type {(archive: import("./archive.js").Archive) => void} Set once Python has started. */
  install = () => {};
  #all;
  /** Its files are not listed, and it comes with any others. */
  #common;

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#all = manifest.bundles.map((entry) => new Bundle(entry));
    [this.#common] = this.#all;
  }

  /** Nothing can be played without it, so unpacking it as it arrives drops no frame of play. */
  async downloadCommon() {
    await this.#common.download();
    this.#common.installWith(this.install);
  }

  async downloadRest() {
    for (const bundle of this.#all.slice(1)) await bundle.download();
  }

  /** @param {string[]} paths */
  prefer(paths) {
    this.#all = [...new Set([...this.#holding(paths), ...this.#all])];
  }

  /**
   * @param {string[]} paths
   * @returns {() => number | undefined} gives the share that has arrived, or nothing once all is in place
   */
  want(paths) {
    const wanted = this.#holding(paths).filter((bundle) => !bundle.installed);
    for (const bundle of wanted) {
      bundle.installWith(this.install);
      bundle.download();
    }
    return () => {
      for (const bundle of wanted) bundle.installWith(this.install);
      if (wanted.every((bundle) => bundle.installed)) return undefined;
      const failed = wanted.find((bundle) => bundle.error);
      if (failed) throw failed.error;
      const received = wanted.reduce((sum, bundle) => sum + bundle.received, 0);
      return Math.min(1, received / wanted.reduce((sum, bundle) => sum + bundle.entry.bytes, 0));
    };
  }

  /** @param {string[]} paths */
  #holding(paths) {
    const found = paths.flatMap((path) => this.#all.filter((bundle) => bundle.holds(path)));
    return [...new Set([this.#common, ...found])];
  }
}
