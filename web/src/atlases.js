// The game's PNG files. Decoded, they would take 90 MB, so only those that were last used are kept that way.

import { ignore } from "./dom.js";
import { collectGarbage } from "./garbage.js";

// Room for all that one level draws, since decoding in the middle of play would drop a frame.
const MOST_PIXELS = 6_200_000;
const NOTICE = 90; // frames for which an expected atlas is spared. That outlasts the wipe from the old screen

/** @typedef {{file: File, used: number, bitmap?: ImageBitmap, decoding?: Promise<void>}} Atlas */

export class Atlases {
  /** @type {Map<number, Atlas>} By image number. */
  #all = new Map();
  #pixels = 0;
  #frame = 0;
  #collectedAt = 0;

  /**
   * @param {number} image
   * @param {File} file
   */
  add(image, file) {
    this.#all.set(image, { file, used: 0 });
    this.expect(image);
  }

  /**
   * A new screen is opening, so it is also a good moment for a pause.
   * @param {number} image
   */
  expect(image) {
    if (this.#frame > this.#collectedAt + NOTICE) {
      this.#collectedAt = this.#frame;
      collectGarbage();
    }
    this.use(image, NOTICE)?.catch(ignore); // drawing it fails
  }

  /**
   * What to wait for before drawing it: nothing if it is ready, or is no atlas.
   * @param {number} image
   */
  use(image, frames = 0) {
    const atlas = this.#all.get(image);
    if (!atlas) return undefined;
    atlas.used = Math.max(atlas.used, this.#frame + frames);
    if (!atlas.bitmap) atlas.decoding ??= this.#decode(atlas);
    return atlas.decoding;
  }

  /** @param {number} image */
  get(image) {
    return this.#all.get(image)?.bitmap;
  }

  /** After each frame. Frees those that have gone unused for longest. */
  trim() {
    const frame = this.#frame++;
    if (this.#pixels <= MOST_PIXELS) return;
    for (const atlas of [...this.#all.values()].sort((a, b) => a.used - b.used)) {
      if (!atlas.bitmap || atlas.used >= frame || this.#pixels <= MOST_PIXELS) continue;
      this.#pixels -= atlas.bitmap.width * atlas.bitmap.height;
      atlas.bitmap.close();
      atlas.bitmap = undefined;
    }
  }

  /** @param {Atlas} atlas */
  async #decode(atlas) {
    // The desktop ignores a file's colour profile too.
    atlas.bitmap = await createImageBitmap(atlas.file, { colorSpaceConversion: "none" }).catch(() => {
      throw new Error(`${atlas.file.name} is damaged, or is not a picture.`);
    });
    atlas.decoding = undefined;
    this.#pixels += atlas.bitmap.width * atlas.bitmap.height;
  }
}
