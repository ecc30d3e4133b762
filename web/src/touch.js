// The on-screen controls. A finger belongs to the zone it landed in, wherever it then slides.

import { element } from "./dom.js";

export class TouchControls {
  #overlay = element("touch", HTMLElement);
  /** @type {Map<number, string>} the control under each finger */
  #fingers = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #wanted = false;
  #touched = false;
  #emit;

  /** @param {Emit} emit */
  constructor(emit) {
    this.#emit = emit;
    const left = element("TouchLeft", HTMLElement);
    const right = element("TouchRight", HTMLElement);
    this.#zone("steer", (x) => {
      const middle = (left.getBoundingClientRect().right + right.getBoundingClientRect().left) / 2;
      return x < middle ? left.id : right.id;
    });
    this.#zone("jump", () => "TouchJump");
    this.#zone("pause", () => "TouchPause");

    addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") return;
      this.#touched = true;
      this.#showOrHide();
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#fingers.delete(event.pointerId) && this.#report());
    }
  }

  /** @param {boolean} wanted */
  want(wanted) {
    this.#wanted = wanted;
    this.#showOrHide();
  }

  /** A key or a pad was used: hide until the next touch. */
  putAway() {
    this.#touched = false;
    this.#showOrHide();
  }

  forget() {
    this.#fingers.clear();
    this.#report();
  }

  /**
   * @param {string} id
   * @param {(x: number) => string} controlAt
   */
  #zone(id, controlAt) {
    /** @param {PointerEvent} event */
    const press = (event) => {
      this.#fingers.set(event.pointerId, controlAt(event.clientX));
      this.#report();
    };
    const zone = element(id, HTMLElement);
    zone.addEventListener("pointerdown", press);
    zone.addEventListener("pointermove", (event) => this.#fingers.has(event.pointerId) && press(event));
  }

  #showOrHide() {
    this.#overlay.hidden = !(this.#wanted && this.#touched);
    if (this.#overlay.hidden) this.forget();
  }

  #report() {
    const before = this.#held;
    this.#held = new Set(this.#fingers.values());
    for (const name of new Set([...before, ...this.#held])) {
      const held = this.#held.has(name);
      if (held === before.has(name)) continue;
      element(name, HTMLElement).classList.toggle("held", held);
      this.#emit(held ? "down" : "up", name);
    }
  }
}
