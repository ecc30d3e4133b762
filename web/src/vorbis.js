// Decodes Ogg Vorbis for Safari before 18.4, which cannot. Other browsers never download the decoder.

/** @type {Promise<import("@wasm-audio-decoders/ogg-vorbis").OggVorbisDecoderWebWorker> | undefined} */
let decoder;
/** The decoder takes one file at a time. @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {Uint8Array} bytes */
export function decodeVorbis(bytes) {
  const decoded = last.then(() => decode(bytes));
  last = Promise.allSettled([decoded]);
  return decoded;
}

/** @param {Uint8Array} bytes */
async function decode(bytes) {
  decoder ??= start();
  const { channelData, samplesDecoded, sampleRate } = await (await decoder).decodeFile(bytes);
  const buffer = new AudioBuffer({
    length: samplesDecoded,
    numberOfChannels: channelData.length,
    sampleRate,
  });
  for (const [channel, samples] of channelData.entries()) buffer.getChannelData(channel).set(samples);
  return buffer;
}

/** It runs in a worker, so that decoding a tune drops no frames. */
async function start() {
  await import("@wasm-audio-decoders/ogg-vorbis"); // the build for pages, which defines a global
  const worker = new window["ogg-vorbis-decoder"].OggVorbisDecoderWebWorker();
  await worker.ready;
  return worker;
}
