// Keys by position, and what is printed on them.

import { ignore } from "./dom.js";

const BROWSER_KEYS = new Set(["F5", "F11", "F12"]);

export class Keyboard {
  /** The letters that the game takes with Ctrl or Command. The browser keeps all others. */
  shortcuts = "";
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Map<string, string>} */
  #layout = new Map();
  /** @type {Map<string, string>} */
  #learned = new Map();
  #listening = new AbortController();
  #emit;

  /** @param {Emit} emit */
  constructor(emit) {
    this.#emit = emit;
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#down(event), { signal });
    addEventListener("keyup", (event) => this.#up(event), { signal });
    // Only Chromium has the map, and it is refused inside another site's page.
    navigator.keyboard?.getLayoutMap().then((layout) => {
      this.#layout = layout;
    }, ignore);
  }

  /** @param {string} code */
  label(code) {
    const printed = this.#layout.get(code) ?? this.#learned.get(code);
    const capital = printed?.toUpperCase();
    return capital?.length === 1 ? capital : printed; // ß would become SS
  }

  forget() {
    this.#held.clear();
  }

  close() {
    this.#listening.abort();
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    const { code, key } = event;
    const typing = event.target instanceof Element && event.target.closest("dialog");
    if (!typing && (event.ctrlKey || event.metaKey) && !event.altKey) this.#shortcut(event);
    if (typing || event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.has(code)) return;
    // Repeats too, or the page round ours scrolls.
    event.preventDefault();
    if (event.repeat || !code) return;
    if (key.trim().length === 1 && !event.shiftKey && !code.startsWith("Numpad"))
      this.#learned.set(code, key);
    this.#held.add(code);
    this.#emit("down", code);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    // By what is printed on the key, or by its position if that is no Latin letter.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (![...this.shortcuts].includes(letter)) return;
    event.preventDefault();
    for (const kind of ["down", "up"]) this.#emit(kind, `Ctrl+${event.shiftKey ? "Shift+" : ""}${letter}`);
  }

  /** @param {KeyboardEvent} event */
  #up({ code, key }) {
    // macOS reports no release of a key let go while Command is down.
    for (const released of key === "Meta" ? [...this.#held] : [code]) {
      if (this.#held.delete(released)) this.#emit("up", released);
    }
  }
}
