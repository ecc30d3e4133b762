// Draw lists on canvases. game/hosts/protocol.py describes the list.

import { contextOf } from "./dom.js";

const DRAW_SIZE = 11;
const OPAQUE = 255;

export class Images {
  /** @type {Map<string, ImageBitmap>} */
  atlases = new Map();
  /** @type {Map<number, ImageBitmap | HTMLCanvasElement>} */
  #images = new Map();
  // Never reused, so that an unchanged draw list means an unchanged picture.
  #nextNumber = 0;

  /** @param {string} name */
  atlas(name) {
    const bitmap = this.atlases.get(name);
    return bitmap && this.#add(bitmap);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {import("./page.js").DrawList} draws
   */
  bake(width, height, draws) {
    // drawImage refuses a canvas with no area.
    const size = { width: Math.max(width, 1), height: Math.max(height, 1) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    this.paint(contextOf(canvas, true), draws);
    return this.#add(canvas);
  }

  /** @param {number} image */
  discard(image) {
    const canvas = this.#images.get(image);
    // Safari counts a canvas against its limit until it is collected or emptied.
    if (canvas instanceof HTMLCanvasElement) canvas.width = 0;
    this.#images.delete(image);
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
      for (let at = 0; at < list.length; at += DRAW_SIZE) {
        if (list[at + 10] !== opacity) {
          opacity = list[at + 10];
          context.globalAlpha = opacity / OPAQUE;
        }
        this.#draw(context, list, at);
      }
    } finally {
      buffer.release();
      context.globalAlpha = 1;
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Int32Array} list
   * @param {number} at
   */
  #draw(context, list, at) {
    const image = this.#images.get(list[at]);
    if (!image) throw new Error(`The draw list names image ${list[at]}, which does not exist.`);
    const width = list[at + 7];
    const mirrored = list[at + 9];
    const x = mirrored ? -list[at + 5] - width : list[at + 5];
    if (mirrored) context.scale(-1, 1);
    // biome-ignore format: the source, then the target
    context.drawImage(
      image, list[at + 1], list[at + 2], list[at + 3], list[at + 4],
      x, list[at + 6], width, list[at + 8],
    );
    if (mirrored) context.resetTransform();
  }

  /** @param {ImageBitmap | HTMLCanvasElement} image */
  #add(image) {
    this.#images.set(this.#nextNumber, image);
    return this.#nextNumber++;
  }
}
