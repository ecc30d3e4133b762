// Plays a tune round and round. Decoded whole it would take 25 MB, so only two of its parts are at a time.

import { decode, free, SAMPLE_RATE } from "./samples.js";

// The time constant of a volume change or a tune's end: just enough not to click.
export const EASE_SECONDS = 0.02;
export const WHOLE = "whole"; // the name of a maker's tune, which may be at any rate and in any format
const LEAD_SECONDS = 0.05; // a part that was told to start in the past would run into the next

/**
 * Queues each part to start on the sample at which the last one ends.
 * @param {import("./samples.js").Ogg[]} parts as game/publish/web/tunes.py cuts them
 * @param {AudioNode} output
 */
export async function* queueParts(parts, output) {
  const { context } = output;
  let due = 0; // in samples
  for (let at = 0; ; at = (at + 1) % parts.length) {
    const [name, bytes] = parts[at];
    const buffer = await decode(bytes);
    const source = new AudioBufferSourceNode(context, { buffer, loop: name === WHOLE });
    // A part begins a little before the last one ends, and is named by the sample at which it ends.
    const length = name === WHOLE ? buffer.length : Number(name) - Number(parts[at - 1]?.[0] ?? 0);
    due = Math.max(due, Math.ceil((context.currentTime + LEAD_SECONDS) * SAMPLE_RATE));
    source.connect(output);
    source.start(due / SAMPLE_RATE, (buffer.length - length) / SAMPLE_RATE);
    due += length;
    yield source;
    if (source.loop) return;
  }
}

/**
 * @param {import("./samples.js").Ogg[]} parts
 * @param {AudioNode} output
 * @param {AbortSignal} stop fades it out
 */
export async function playTune(parts, output, stop) {
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);
  stop.addEventListener("abort", () => fader.gain.setTargetAtTime(0, context.currentTime, EASE_SECONDS));
  let last = Promise.resolve();
  for await (const source of queueParts(parts, fader)) {
    const before = last;
    last = played(source, stop);
    await before;
    if (stop.aborted) break;
  }
  await last;
  fader.disconnect();
}

/**
 * Settles once a part has ended, and given up its samples.
 * @param {AudioBufferSourceNode} source
 * @param {AbortSignal} stop
 */
async function played(source, stop) {
  const cut = () => source.stop(source.context.currentTime + 8 * EASE_SECONDS);
  if (stop.aborted) source.stop();
  stop.addEventListener("abort", cut);
  await new Promise((resolve) => source.addEventListener("ended", resolve));
  stop.removeEventListener("abort", cut);
  const { buffer } = source;
  source.disconnect();
  source.buffer = null;
  if (buffer) free(buffer);
}
