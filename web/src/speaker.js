// Effects and music on Web Audio. Whatever fails here leaves the game silent, and nothing else.

import { unzipSync } from "fflate";
import { ignore } from "./dom.js";

const SAMPLE_RATE = 44_100;
// The time constant of a volume change or a tune's end: just enough not to click.
const EASE_SECONDS = 0.02;

/**
 * An offline context decodes before any gesture, so the very first press has its sound.
 * @param {ArrayBuffer} bytes
 */
async function decode(bytes) {
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
}

/** @param {string} path */
async function download(path) {
  return (await fetch(path)).arrayBuffer();
}

/**
 * A decoded tune is 25 MB, and a browser lets several old ones pile up before it collects them.
 * Samples that are posted to a port go as soon as the port closes.
 * @param {AudioBuffer} buffer
 */
function free(buffer) {
  const channels = Array.from(
    { length: buffer.numberOfChannels },
    (_, at) => buffer.getChannelData(at).buffer,
  );
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, channels);
  port2.close();
}

export class Speaker {
  /** @type {{context: AudioContext, music: GainNode, effects: GainNode} | undefined} */
  #output;
  /** @type {Map<string, AudioBuffer>} */
  #effects = new Map();
  /** @type {{name: string, buffer?: AudioBuffer, stop?: () => void} | undefined} */
  #tune;
  #volumes = { music: 1, effects: 1 };
  #loading = false;
  #manifest;

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#manifest = manifest;
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.wake());
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#output?.context.suspend().catch(ignore);
      else if (this.#output) this.wake();
    });
  }

  /** Starts the downloads. Until the first picture is up, they would only delay it. */
  load() {
    this.#loading = true;
    this.#loadEffects().catch(ignore);
    this.#loadTune().catch(ignore);
  }

  /** Starts the output if the browser will allow it. Trying sooner is a warning in the console. */
  wake() {
    if (document.hidden || navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    if (!this.#output) {
      const context = new AudioContext();
      const music = new GainNode(context, { gain: this.#volumes.music });
      const effects = new GainNode(context, { gain: this.#volumes.effects });
      music.connect(context.destination);
      effects.connect(context.destination);
      this.#output = { context, music, effects };
      this.#startTune();
    }
    if (this.#output.context.state !== "running") this.#output.context.resume().catch(ignore);
  }

  /**
   * @param {string} effect
   * @param {number} pitch
   */
  play(effect, pitch) {
    const buffer = this.#effects.get(effect);
    if (!buffer || !this.#output || document.hidden) return;
    const source = new AudioBufferSourceNode(this.#output.context, { buffer, playbackRate: pitch });
    source.connect(this.#output.effects);
    source.start();
  }

  /** @param {string | undefined} name */
  loop(name) {
    if (name === this.#tune?.name) return;
    this.#tune?.stop?.();
    this.#tune = name === undefined ? undefined : { name };
    if (this.#loading) this.#loadTune().catch(ignore);
  }

  /**
   * @param {number} music
   * @param {number} effects
   */
  setVolumes(music, effects) {
    this.#volumes = { music, effects };
    const now = this.#output?.context.currentTime ?? 0;
    this.#output?.music.gain.setTargetAtTime(music, now, EASE_SECONDS);
    this.#output?.effects.gain.setTargetAtTime(effects, now, EASE_SECONDS);
  }

  async #loadEffects() {
    const files = unzipSync(new Uint8Array(await download(this.#manifest.effects)));
    await Promise.all(
      Object.entries(files).map(async ([name, bytes]) => {
        this.#effects.set(name.replace(/\.ogg$/, ""), await decode(bytes.slice().buffer));
      }),
    );
  }

  async #loadTune() {
    const tune = this.#tune;
    const path = tune && this.#manifest.music[tune.name];
    if (!path) return;
    const bytes = await download(path);
    if (tune !== this.#tune) return;
    const buffer = await decode(bytes);
    if (tune !== this.#tune) return free(buffer);
    tune.buffer = buffer;
    this.#startTune();
  }

  #startTune() {
    const tune = this.#tune;
    if (!tune?.buffer || tune.stop || !this.#output) return;
    const { context, music } = this.#output;
    const { buffer } = tune;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context);
    source.connect(fader).connect(music);
    source.addEventListener("ended", () => {
      fader.disconnect();
      source.buffer = null;
      free(buffer);
    });
    source.start();
    tune.stop = () => {
      fader.gain.setTargetAtTime(0, context.currentTime, EASE_SECONDS);
      source.stop(context.currentTime + 8 * EASE_SECONDS);
    };
  }
}
