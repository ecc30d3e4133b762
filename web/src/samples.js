// From zips of Ogg files to samples, in as little memory as will do.

import { unzipSync } from "fflate";
import { decodeVorbis } from "./vorbis.js";

export const SAMPLE_RATE = 44_100;

/** @type {OfflineAudioContext | undefined} */
let decoder;

/** @typedef {[name: string, bytes: Uint8Array]} Ogg */

/**
 * @param {string} path of a zip
 * @returns {Promise<Ogg[]>}
 */
export async function download(path) {
  const files = unzipSync(new Uint8Array(await (await fetch(path)).arrayBuffer()));
  return Object.entries(files).map(([name, bytes]) => [name.replace(/\.ogg$/, ""), bytes]);
}

/**
 * An offline context decodes before any gesture, so the very first press has its sound.
 * @param {Uint8Array} bytes
 */
export async function decode(bytes) {
  decoder ??= new OfflineAudioContext(1, 1, SAMPLE_RATE);
  return decoder.decodeAudioData(bytes.slice().buffer).catch(() => decodeVorbis(bytes));
}

/**
 * A browser lets tens of megabytes of old samples pile up before it collects them.
 * Samples that are posted to a port go as soon as the port closes.
 * @param {AudioBuffer} buffer
 */
export function free(buffer) {
  const channels = Array.from(
    { length: buffer.numberOfChannels },
    (_, at) => buffer.getChannelData(at).buffer,
  );
  const { port1, port2 } = new MessageChannel();
  try {
    port1.postMessage(null, channels);
  } catch {
    // WebKit does not let go of samples that it has played. They wait to be collected.
  }
  port2.close();
}
