// The large downloads that the title waits for, and the bar that follows them.

import { element, ignore } from "./dom.js";

// The rest of the bar is Python starting, which cannot be measured.
const DOWNLOAD_SHARE = 0.92;

export class Downloads {
  #bar = element("progress", HTMLProgressElement);
  #expected;
  #received = 0;
  /** @type {Promise<unknown>[]} */
  #ends = [];

  /** @param {number} expected bytes on the wire, in all */
  constructor(expected) {
    this.#expected = expected;
  }

  /**
   * @param {string} path
   * @param {number} inflated its size once the browser has undone the server's compression
   * @param {number} sent its size on the wire, which is its share of the wait
   */
  start(path, inflated, sent = inflated) {
    const response = this.#fetch(path);
    // Whoever reads the response itself hears of a failure.
    this.#ends.push(response.then((arrived) => this.#follow(arrived.clone(), sent / inflated)).catch(ignore));
    return response;
  }

  /**
   * @param {string} path
   * @param {number} bytes
   */
  async afterOthers(path, bytes) {
    await Promise.all(this.#ends);
    return this.start(path, bytes);
  }

  /** @param {string} path */
  async #fetch(path) {
    const response = await fetch(path).catch((error) => {
      throw new Error(`Could not download ${path}: ${error.message}`);
    });
    if (!response.ok) throw new Error(`Could not download ${path}: the server answered ${response.status}.`);
    return response;
  }

  /**
   * @param {Response} response
   * @param {number} weight
   */
  async #follow(response, weight) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      this.#received += part.value.length * weight;
      this.#bar.value = DOWNLOAD_SHARE * Math.min(1, this.#received / this.#expected);
    }
  }
}
