// A maker's pictures, to and from the pixels that Python cuts, flips and tints.

/** @typedef {import("pyodide/ffi").PyBuffer} Bytes */

/**
 * A copy, since Python's own bytes are only lent for the length of a call.
 * @param {Bytes} bytes
 */
export function copyOf(bytes) {
  const buffer = bytes.getBuffer("u8");
  try {
    return new Uint8Array(/** @type {Uint8Array} */ (buffer.data));
  } finally {
    buffer.release();
  }
}

/**
 * Python polls the answer. A damaged file leaves its pixels empty.
 * @param {Bytes} png
 */
export function decodePixels(png) {
  const answer = { done: false, pixels: new Uint8ClampedArray() };
  const finish = () => Object.assign(answer, { done: true });
  createImageBitmap(new Blob([copyOf(png)]), { colorSpaceConversion: "none" })
    .then((bitmap) => {
      const context = contextFor(bitmap.width, bitmap.height, true);
      context.drawImage(bitmap, 0, 0);
      answer.pixels = context.getImageData(0, 0, bitmap.width, bitmap.height).data;
      bitmap.close();
    })
    .then(finish, finish);
  return answer;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Bytes} rgba
 */
export function bitmapOf(width, height, rgba) {
  const context = contextFor(width, height, false);
  context.putImageData(new ImageData(new Uint8ClampedArray(copyOf(rgba).buffer), width), 0, 0);
  return context.canvas.transferToImageBitmap();
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} willReadFrequently
 */
function contextFor(width, height, willReadFrequently) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently });
  if (!context) throw new Error("The browser has no memory left for a picture.");
  return context;
}
