// Draw lists on canvases. game/hosts/protocol.py describes the list.

import { Atlases } from "./atlases.js";
import { contextOf } from "./dom.js";
import { bitmapOf, decodePixels } from "./pixels.js";

const DRAW_SIZE = 11;
const OPAQUE = 255;
const ENTER_BOX = -1;
const LEAVE_BOX = -2;
const SPARES = 16; // half of a bake's time would go on making a new canvas

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Int32Array} list
 * @param {number} at
 */
function enterBox(context, list, at) {
  context.save();
  context.beginPath();
  context.rect(list[at + 5], list[at + 6], list[at + 7], list[at + 8]);
  context.clip();
  context.translate(list[at + 1], list[at + 2]);
}

/**
 * A browser decodes a PNG in its own time. So drawing that needs one waits for it, as does all that follows.
 */
export class Images {
  /** @type {Promise<void> | undefined} Settles when the drawing that waits has been done. */
  waiting;
  atlases = new Atlases();
  /** @type {Map<number, ImageBitmap | HTMLCanvasElement>} Baked or uploaded. */
  #images = new Map();
  /** @type {HTMLCanvasElement[]} */
  #spares = [];
  // Never reused, so that an unchanged draw list means an unchanged picture.
  #nextNumber = 0;

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} png
   */
  load(name, png) {
    const image = this.#nextNumber++;
    this.atlases.add(image, new File([png], name));
    return image;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {import("./page.js").DrawList} draws
   */
  bake(width, height, draws) {
    const image = this.#nextNumber++;
    this.whenDecoded(draws, (list) => {
      const canvas = this.#blank(width, height);
      this.paint(contextOf(canvas, true), list);
      this.#images.set(image, canvas);
    });
    return image;
  }

  decode = decodePixels;

  /** @param {Parameters<typeof bitmapOf>} pixels */
  upload(...pixels) {
    this.#images.set(this.#nextNumber, bitmapOf(...pixels));
    return this.#nextNumber++;
  }

  /** @param {number} image */
  discard(image) {
    if (this.waiting) this.#later([], () => this.#free(image));
    else this.#free(image);
  }

  afterFrame() {
    if (!this.waiting) this.atlases.trim();
  }

  /**
   * Calls `use` once all that the list names can be drawn, which is nearly always at once.
   * @param {import("./page.js").DrawList} draws read in place, in Python's memory
   * @param {(list: Int32Array) => void} use
   */
  whenDecoded(draws, use) {
    const buffer = draws.getBuffer("i32");
    try {
      const list = /** @type {Int32Array} */ (buffer.data);
      const decoding = this.#decodeAll(list);
      if (this.waiting || decoding.length) this.#later(decoding, use.bind(null, list.slice()));
      else use(list);
    } finally {
      buffer.release();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Int32Array} list from `whenDecoded`
   */
  paint(context, list) {
    let opacity = OPAQUE;
    let image;
    for (let at = 0; at < list.length; at += DRAW_SIZE) {
      if (list[at + 10] !== opacity) {
        opacity = list[at + 10];
        context.globalAlpha = opacity / OPAQUE;
      }
      if (list[at] === ENTER_BOX) enterBox(context, list, at);
      else if (list[at] === LEAVE_BOX) context.restore();
      else {
        if (list[at] !== list[at - DRAW_SIZE])
          image = this.#images.get(list[at]) ?? this.atlases.get(list[at]);
        if (!image) throw new Error(`The draw list names image ${list[at]}, which does not exist.`);
        this.#draw(context, image, list, at);
      }
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {Promise<void>[]} decoding
   * @param {() => void} work
   */
  #later(decoding, work) {
    const done = Promise.all([this.waiting, ...decoding]).then(() => {
      if (this.waiting === done) this.waiting = undefined;
      work();
    });
    this.waiting = done;
  }

  /** @param {Int32Array} list */
  #decodeAll(list) {
    const all = [];
    for (let at = 0; at < list.length; at += DRAW_SIZE) {
      if (list[at] === list[at - DRAW_SIZE]) continue;
      const decoding = this.atlases.use(list[at]);
      if (decoding) all.push(decoding);
    }
    return all;
  }

  /** @param {number} image */
  #free(image) {
    const pixels = this.#images.get(image);
    this.#images.delete(image);
    if (pixels instanceof HTMLCanvasElement) this.#spares.push(pixels);
    else pixels?.close();
    // Safari counts a canvas against its limit until it is collected or emptied.
    for (const oldest of this.#spares.splice(0, this.#spares.length - SPARES)) oldest.width = 0;
  }

  /**
   * At least this tall.
   * @param {number} width
   * @param {number} height
   */
  #blank(width, height) {
    const at = this.#spares.findIndex((spare) => spare.width === width && spare.height >= height);
    // drawImage refuses a canvas with no area.
    const size = { width: Math.max(width, 1), height: Math.max(height, 1) };
    if (at < 0) return Object.assign(document.createElement("canvas"), size);
    const [spare] = this.#spares.splice(at, 1);
    contextOf(spare, true).clearRect(0, 0, width, spare.height);
    return spare;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {ImageBitmap | HTMLCanvasElement} image
   * @param {Int32Array} list
   * @param {number} at
   */
  #draw(context, image, list, at) {
    const width = list[at + 7];
    const mirrored = list[at + 9];
    const x = mirrored ? -list[at + 5] - width : list[at + 5];
    if (mirrored) context.scale(-1, 1);
    // biome-ignore format: the source, then the target
    context.drawImage(
      image, list[at + 1], list[at + 2], list[at + 3], list[at + 4],
      x, list[at + 6], width, list[at + 8],
    );
    if (mirrored) context.scale(-1, 1);
  }
}
