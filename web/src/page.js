// What game/hosts/browser talks to: the page's parts, and the frame that ties them together.

import { Bundles } from "./bundles.js";
import { Dialogs } from "./dialogs.js";
import { element, ignore } from "./dom.js";
import { Images } from "./images.js";
import { Keyboard } from "./keyboard.js";
import { setLanguage } from "./language.js";
import { Pads } from "./pads.js";
import { listenToPointers } from "./pointers.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { storage } from "./storage.js";

/** @typedef {import("pyodide/ffi").PyBuffer} DrawList */

// After this many frames with no input and the same picture, as in a pause, frames come slowly until either.
const FRAMES_BEFORE_REST = 120;
const REST_MILLISECONDS = 80;

export class Page {
  /** @type {Input[]} */
  #inputs = [];
  /** @type {(seconds: number, inputs?: Input[]) => DrawList | undefined} */
  #frame = () => undefined;
  /** @type {(error: unknown) => void} */
  #fail = ignore;
  #begin = ignore;
  #shown = false;
  #editing = false;
  #quietFrames = 0;
  #seconds = 0;
  #frameRequest = 0;
  #frameWanted = false;
  /** @type {string[]} */
  #marks = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rest;

  /** Rejects if a frame fails on this side of the bridge. */
  failure = new Promise((_, reject) => {
    this.#fail = reject;
  });
  /** @type {Promise<void>} Resolves once the first picture is up. */
  begun = new Promise((resolve) => {
    this.#begin = resolve;
  });
  storage = storage;
  images = new Images();
  languages = navigator.languages.join(" ");
  setLanguage = setLanguage;
  address = window.top === window ? location.href.split("#")[0] : "";
  canFullscreen = document.fullscreenEnabled === true;
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {Manifest} manifest */
  constructor(manifest) {
    /** @type {Emit} */
    const emit = (...input) => this.#hear(input);
    this.bundles = new Bundles(manifest);
    this.speaker = new Speaker(manifest);
    this.keyboard = new Keyboard(emit);
    this.pads = new Pads(emit);
    this.screen = new Screen(emit);
    this.dialogs = new Dialogs(emit, manifest.maxFileBytes);
    listenToPointers(emit, () => this.#editing);
    this.begun.then(() => this.#followLink());
    addEventListener("hashchange", () => this.#followLink());

    addEventListener("blur", () => emit("lost"));
    document.addEventListener("visibilitychange", () => document.hidden && this.#hide());
    addEventListener("pagehide", () => this.#hide());
    // A frame in another site's page starts without the keyboard, and loses it to that page's buttons.
    for (const type of ["pointerdown", "resize"]) addEventListener(type, () => this.#takeFocus());
    this.#takeFocus();
  }

  /** @param {(seconds: number, inputs?: Input[]) => DrawList | undefined} frame undefined: the same picture */
  connect(frame) {
    this.#frame = frame;
  }

  /** The game asks from inside the frame before, whose picture is not yet painted. */
  requestFrame() {
    this.#frameWanted = true;
    queueMicrotask(() => this.#schedule());
  }

  /**
   * @param {() => string} state as JSON
   * @param {() => string} targets as JSON
   */
  publish(state, targets) {
    window.rainhop = Object.freeze({
      state: () => JSON.parse(state()),
      targets: () => JSON.parse(targets()),
    });
  }

  /**
   * @param {boolean} wanted
   * @param {string} shortcuts
   */
  setEditing(wanted, shortcuts) {
    this.#editing = wanted;
    this.keyboard.shortcuts = wanted ? shortcuts : "";
  }

  /** @param {number} seconds */
  vibrate(seconds) {
    // Chromium complains of a call that comes before the first tap.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(seconds * 1000);
  }

  /** @param {string} name */
  mark(name) {
    this.#marks.push(name);
  }

  /** @param {boolean} wanted */
  warnBeforeLeaving(wanted) {
    window.onbeforeunload = wanted ? () => true : null;
  }

  /** The game has ended: fall silent, and leave the keys to the failure notice. */
  close() {
    this.speaker.setVolumes(0, 0);
    this.keyboard.close();
    this.warnBeforeLeaving(false);
    this.#shown = false;
  }

  /** A code after the # is taken as if it were pasted. */
  #followLink() {
    // Unlike decodeURIComponent, this does not throw on a link that was cut short.
    const text = location.hash.replace(/%([0-9a-f]{2})/gi, (_, hex) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    if (text.startsWith("#Rainhop")) this.#hear(["text", text.slice(1)]);
  }

  #schedule() {
    if (this.images.waiting) this.images.waiting.then(() => this.#schedule(), this.#fail);
    else if (this.#frameWanted) {
      this.#frameWanted = false;
      // A pad sends no events, so only a frame would notice its press.
      if (this.#quietFrames < FRAMES_BEFORE_REST || this.pads.inUse) this.#animate();
      else this.#rest = setTimeout(() => this.#animate(), REST_MILLISECONDS);
    }
  }

  #animate() {
    this.#rest = undefined;
    this.#frameRequest = requestAnimationFrame((milliseconds) => {
      this.#seconds = milliseconds / 1000;
      this.#tryFrame();
    });
  }

  /** A hidden or closing page gets no more animation frames, so one runs now, for the game to save in. */
  #hide() {
    if (!this.#shown) return;
    this.#hear(["lost"]);
    this.#hear(["hidden"]);
    cancelAnimationFrame(this.#frameRequest);
    this.#tryFrame();
  }

  #tryFrame() {
    try {
      this.#runFrame(this.#seconds);
    } catch (error) {
      this.#fail(error);
    }
  }

  #wake() {
    this.#quietFrames = 0;
    if (this.#rest === undefined) return;
    clearTimeout(this.#rest);
    this.#animate();
  }

  /** @param {number} seconds */
  #runFrame(seconds) {
    this.pads.poll();
    const inputs = this.#inputs.splice(0);
    const draws = this.#frame(seconds, inputs.length ? inputs : undefined);
    this.#quietFrames++;
    if (!draws) return;
    this.#wake();
    try {
      this.images.whenDecoded(draws, (list) => this.#show(list));
    } finally {
      draws.destroy();
    }
  }

  /** @param {Int32Array} list */
  #show(list) {
    this.screen.show((context) => this.images.paint(context, list));
    this.images.afterFrame();
    for (const name of this.#marks.splice(0)) performance.mark(name);
    if (!this.#shown) {
      this.#shown = true;
      element("curtain", HTMLElement).hidden = true;
      // A browser keeps a record of every download, and in Chromium each one pins a page of its heap.
      performance.setResourceTimingBufferSize(0);
      setTimeout(this.#begin);
    }
  }

  /** @param {Input} input */
  #hear(input) {
    const [kind, name = ""] = input;
    // Keys pressed at the loading page must not skip the title.
    if (!this.#shown && !["file", "folder", "unreadable", "resize"].includes(kind)) return;
    this.#wake();
    if (kind === "lost") this.keyboard.forget();
    if (kind === "down" && /^(Pad|Joy)/.test(name)) this.speaker.wake();
    if (kind === "down" && this.dialogs.typing) this.dialogs.press(name);
    else if (!["stick", "axis"].includes(kind) || !this.dialogs.typing) this.#inputs.push(input);
  }

  #takeFocus() {
    if (!this.dialogs.typing) element("stage", HTMLElement).focus({ preventScroll: true });
  }
}
