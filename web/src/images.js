// Draw lists on canvases. game/hosts/protocol.py describes the list.

import { contextOf } from "./dom.js";
import { bitmapOf, decodePixels } from "./pixels.js";
import { decodePng } from "./png.js";

const DRAW_SIZE = 11;
const OPAQUE = 255;
const ENTER_BOX = -1;
const LEAVE_BOX = -2;
// The themes, the maps and the story are 27 MB decoded, so each is kept only while it is being drawn.
// Smaller atlases stay, since decoding one in the middle of play would drop a frame.
const LARGE_PIXELS = 700_000;
const SPARES = 16; // half of a bake's time would go on making a new canvas
const PAINTS_BETWEEN_SWEEPS = 120;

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

export class Images {
  /** @type {Map<string, Uint8Array>} PNG files, by name */
  atlases = new Map();
  /** @type {Map<number, Uint8Array>} */
  #largeFiles = new Map();
  /** @type {Set<number>} */
  #drawnSinceSweep = new Set();
  #paints = 0;
  /** @type {Map<number, ImageBitmap | HTMLCanvasElement>} */
  #images = new Map();
  /** @type {HTMLCanvasElement[]} */
  #spares = [];
  // Never reused, so that an unchanged draw list means an unchanged picture.
  #nextNumber = 0;

  /** @param {string} name */
  atlas(name) {
    const png = this.atlases.get(name);
    if (!png) return undefined;
    const bitmap = decodePng(png);
    const image = this.#add(bitmap);
    if (bitmap.width * bitmap.height >= LARGE_PIXELS) this.#largeFiles.set(image, png);
    this.#drawnSinceSweep.add(image);
    return image;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {import("./page.js").DrawList} draws
   */
  bake(width, height, draws) {
    const canvas = this.#blank(width, height);
    this.paint(contextOf(canvas, true), draws);
    return this.#add(canvas);
  }

  decode = decodePixels;

  /** @param {Parameters<typeof bitmapOf>} pixels */
  upload(...pixels) {
    return this.#add(bitmapOf(...pixels));
  }

  /** @param {number} image */
  discard(image) {
    const pixels = this.#images.get(image);
    this.#images.delete(image);
    if (pixels instanceof HTMLCanvasElement) this.#spares.push(pixels);
    else pixels?.close();
    // Safari counts a canvas against its limit until it is collected or emptied.
    for (const oldest of this.#spares.splice(0, this.#spares.length - SPARES)) oldest.width = 0;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./page.js").DrawList} draws read in place, in Python's memory
   */
  paint(context, draws) {
    const buffer = draws.getBuffer("i32");
    try {
      const list = /** @type {Int32Array} */ (buffer.data);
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
          if (!image || list[at] !== list[at - DRAW_SIZE]) image = this.#image(list[at]);
          this.#draw(context, image, list, at);
        }
      }
    } finally {
      buffer.release();
      context.globalAlpha = 1;
    }
    if (++this.#paints % PAINTS_BETWEEN_SWEEPS === 0) this.#sweep();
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

  /** @param {number} number */
  #image(number) {
    this.#drawnSinceSweep.add(number);
    const image = this.#images.get(number);
    if (image) return image;
    const png = this.#largeFiles.get(number);
    if (!png) throw new Error(`The draw list names image ${number}, which does not exist.`);
    const bitmap = decodePng(png);
    this.#images.set(number, bitmap);
    return bitmap;
  }

  #sweep() {
    for (const image of this.#largeFiles.keys()) {
      if (!this.#drawnSinceSweep.has(image)) this.discard(image);
    }
    this.#drawnSinceSweep.clear();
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

  /** @param {ImageBitmap | HTMLCanvasElement} image */
  #add(image) {
    this.#images.set(this.#nextNumber, image);
    return this.#nextNumber++;
  }
}
