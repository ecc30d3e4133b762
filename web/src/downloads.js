// The large downloads that the title waits for, and the bar that follows them.

import { element, ignore } from "./dom.js";

// The rest of the bar is Python starting, which cannot be measured.
const DOWNLOAD_SHARE = 0.92;

/**
 * @param {string} path
 * @param {Promise<Response>} request
 */
async function checked(path, request) {
  const response = await request.catch((error) => {
    throw new Error(`Could not download ${path}: ${error.message}`);
  });
  if (!response.ok) throw new Error(`Could not download ${path}: the server answered ${response.status}.`);
  return response;
}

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
   * @param {number} bytes
   */
  start(path, bytes) {
    return this.follow(path, fetch(path), bytes, bytes);
  }

  /** @type {Downloads["start"]} */
  async afterOthers(path, bytes) {
    await Promise.all(this.#ends);
    return this.start(path, bytes);
  }

  /**
   * @param {string} path
   * @param {Promise<Response>} request
   * @param {number} inflated its size once the browser has undone the server's compression
   * @param {number} sent its size on the wire, which is its share of the wait
   */
  follow(path, request, inflated, sent) {
    const response = checked(path, request);
    // Whoever reads the response itself hears of a failure.
    this.#ends.push(response.then((arrived) => this.#count(arrived.clone(), sent / inflated)).catch(ignore));
    return response;
  }

  /**
   * @param {Response} response
   * @param {number} weight
   */
  async #count(response, weight) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      this.#received += part.value.length * weight;
      this.#bar.value = DOWNLOAD_SHARE * Math.min(1, this.#received / this.#expected);
    }
  }
}
