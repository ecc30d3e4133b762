// Gamepads with the standard mapping. Several act as one.

import { ignore } from "./dom.js";
import { Turn } from "./turn.js";

// biome-ignore format: in the standard mapping's order; the sticks' own buttons are unused
const BUTTONS = [
  "PadSouth", "PadEast", "PadWest", "PadNorth", "PadL1", "PadR1", "PadL2", "PadR2",
  "PadBack", "PadStart", "", "", "PadUp", "PadDown", "PadLeft", "PadRight",
];
// Coarse enough that a resting stick's tremble is not an input on every frame.
const STICK_STEPS = 50;

export class Pads {
  /** @type {Gamepad[]} */
  #pads = [];
  /** @type {Set<string>} */
  #held = new Set();
  #stick = [0, 0];
  #allowed = true;
  #emit;
  #turn = new Turn();

  /** @param {Emit} emit */
  constructor(emit) {
    this.#emit = emit;
  }

  get inUse() {
    return this.#pads.length > 0;
  }

  poll() {
    const before = this.#pads;
    this.#pads = this.#connected();
    if (before.some((old) => !this.#pads.some((pad) => pad.index === old.index))) this.#emit("lost");
    if (before.length === 0 && this.#pads.length === 0) return;
    this.#pollButtons();
    this.#pollStick();
  }

  /**
   * @param {number} strength
   * @param {number} seconds
   */
  rumble(strength, seconds) {
    const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
    for (const pad of this.#pads) pad.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(ignore);
  }

  /** @returns {Gamepad[]} */
  #connected() {
    if (!this.#allowed || !this.#turn.ours) return [];
    try {
      return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
    } catch {
      // The embedding page forbids pads, or the browser has none. Neither will change.
      this.#allowed = false;
      return [];
    }
  }

  #pollButtons() {
    BUTTONS.forEach((name, index) => {
      const pressed = this.#pads.some((pad) => pad.buttons[index]?.pressed);
      if (!name || pressed === this.#held.has(name)) return;
      if (pressed) this.#held.add(name);
      else this.#held.delete(name);
      this.#emit(pressed ? "down" : "up", name);
    });
  }

  #pollStick() {
    const sticks = this.#pads.map((pad) => pad.axes.slice(0, 2));
    const [furthest = [0, 0]] = sticks.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
    const [x, y] = furthest.map((tilt) => Math.round(tilt * STICK_STEPS) / STICK_STEPS);
    if (x === this.#stick[0] && y === this.#stick[1]) return;
    this.#stick = [x, y];
    this.#emit("stick", "", x, y);
  }
}
