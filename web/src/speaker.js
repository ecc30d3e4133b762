// Effects and music on Web Audio. Whatever fails here leaves the game silent, and nothing else.

import { ignore } from "./dom.js";
import { copyOf } from "./pixels.js";
import { decode, download, SAMPLE_RATE } from "./samples.js";
import { EASE_SECONDS, playTune, WHOLE } from "./tune.js";

export class Speaker {
  /** @type {{context: AudioContext, music: GainNode, effects: GainNode} | undefined} */
  #output;
  /** @type {Map<string, AudioBuffer>} */
  #effects = new Map();
  /** @type {{name: string, parts?: import("./samples.js").Ogg[], playing?: AbortController} | undefined} */
  #tune;
  /** @type {Map<string, Uint8Array>} A maker's files. One is decoded when it is first played. */
  #added = new Map();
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

  /** Starts the downloads. */
  load() {
    this.#loading = true;
    this.#loadEffects().catch(ignore);
    this.#loadTune().catch(ignore);
  }

  /** Starts the output if the browser will allow it. Trying sooner is a warning in the console. */
  wake() {
    if (document.hidden || navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    if (!this.#output) {
      // At any other rate, a tune's parts would be resampled one by one, and click where they meet.
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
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
    if (!buffer) this.#playAdded(effect, pitch).catch(ignore);
    if (!buffer || !this.#output || document.hidden) return;
    const source = new AudioBufferSourceNode(this.#output.context, { buffer, playbackRate: pitch });
    source.connect(this.#output.effects);
    source.start();
  }

  /**
   * @param {string} name
   * @param {import("./pixels.js").Bytes} file
   */
  add(name, file) {
    if (!this.#effects.has(name)) this.#added.set(name, copyOf(file));
  }

  /** @param {string | undefined} name */
  loop(name) {
    if (name === this.#tune?.name) return;
    this.#tune?.playing?.abort();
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
    const files = await download(this.#manifest.effects);
    await Promise.all(
      files.map(async ([name, bytes]) => {
        this.#effects.set(name, await decode(bytes));
      }),
    );
  }

  /**
   * @param {string} effect
   * @param {number} pitch
   */
  async #playAdded(effect, pitch) {
    const file = this.#added.get(effect);
    if (!file) return;
    this.#added.delete(effect);
    this.#effects.set(effect, await decode(file));
    this.play(effect, pitch);
  }

  async #loadTune() {
    const tune = this.#tune;
    if (!tune) return;
    const [path, file] = [this.#manifest.music[tune.name], this.#added.get(tune.name)];
    if (file) tune.parts = [[WHOLE, file]];
    else if (path) tune.parts = await download(path);
    if (tune === this.#tune) this.#startTune();
  }

  #startTune() {
    const tune = this.#tune;
    if (!tune?.parts || tune.playing || !this.#output) return;
    tune.playing = new AbortController();
    playTune(tune.parts, this.#output.music, tune.playing.signal).catch(ignore);
  }
}
