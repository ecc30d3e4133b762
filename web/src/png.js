// Reads the PNGs that `rainhop assets` writes: a palette, 8 bits a pixel, no filters.
// A browser's own decoder answers later, and a frame cannot wait for its atlas.

import { unzlibSync } from "fflate";

const SIGNATURE_BYTES = 8;
const INDEXED = [8, 3, 0, 0, 0].join(); // the header's depth, colour type, compression, filtering, interlacing
const STRIP_ROWS = 32; // a whole atlas in one array would be megabytes of garbage

/** @param {Uint8Array} png */
export function decodePng(png) {
  const header = chunk(png, "IHDR");
  if (header.subarray(8).join() !== INDEXED) throw new Error("An atlas was not made by `rainhop assets`.");
  const size = new DataView(header.buffer);
  const [width, height] = [size.getUint32(0), size.getUint32(4)];
  const rows = unzlibSync(chunk(png, "IDAT"), { out: new Uint8Array((1 + width) * height) });
  const colours = palette(chunk(png, "PLTE"), chunk(png, "tRNS"));

  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no memory left for an atlas.");
  const strip = new ImageData(width, STRIP_ROWS);
  const pixels = new Uint32Array(strip.data.buffer);
  for (let y = 0, from = 0; y < height; y++) {
    if (rows[from++]) throw new Error("An atlas has a filtered row, which `rainhop assets` never writes.");
    const row = y % STRIP_ROWS;
    for (let to = row * width, end = to + width; to < end; to++) pixels[to] = colours[rows[from++]];
    if (row === STRIP_ROWS - 1 || y === height - 1) context.putImageData(strip, 0, y - row);
  }
  return canvas.transferToImageBitmap();
}

/**
 * @param {Uint8Array} rgb
 * @param {Uint8Array} alphas may stop short, and the rest are opaque
 */
function palette(rgb, alphas) {
  const rgba = new Uint8Array(4 * 256);
  for (let at = 0; 3 * at < rgb.length; at++) {
    rgba.set([...rgb.subarray(3 * at, 3 * at + 3), alphas[at] ?? 255], 4 * at);
  }
  return new Uint32Array(rgba.buffer);
}

/**
 * The data of every chunk of this type, joined. A chunk is a length, a type, the data and a checksum.
 * @param {Uint8Array} png
 * @param {string} type
 */
function chunk(png, type) {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const joined = new Uint8Array(png.length);
  let length = 0;
  for (let at = SIGNATURE_BYTES; at < png.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) !== type) continue;
    joined.set(png.subarray(at + 8, at + 8 + view.getUint32(at)), length);
    length += view.getUint32(at);
  }
  return joined.subarray(0, length);
}
