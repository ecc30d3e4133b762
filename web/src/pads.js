// Gamepads. Several act as one. Those with no standard mapping are reported as joysticks, by number.

import { ignore } from "./dom.js";
import { Turn } from "./turn.js";

// biome-ignore format: in the standard mapping's order; the sticks' own buttons are unused
const BUTTONS = [
  "PadSouth", "PadEast", "PadWest", "PadNorth", "PadL1", "PadR1", "PadL2", "PadR2",
  "PadBack", "PadStart", "", "", "PadUp", "PadDown", "PadLeft", "PadRight",
];
// Coarse enough that a resting stick's tremble is not an input on every frame.
const STICK_STEPS = 50;

/** @param {number} tilt */
const coarse = (tilt) => Math.round(tilt * STICK_STEPS) / STICK_STEPS;
/** @param {Gamepad} pad */
const isStandard = (pad) => pad.mapping === "standard";

/** @param {Gamepad} pad */
function heldButtons(pad) {
  const names = pad.buttons.map((_, index) => (isStandard(pad) ? BUTTONS[index] : `JoyButton${index}`));
  return names.filter((name, index) => name && pad.buttons[index].pressed);
}

export class Pads {
  /** @type {Gamepad[]} */
  #pads = [];
  /** @type {Set<string>} */
  #held = new Set();
  #stick = [0, 0];
  /** @type {Map<number, number[]>} by the joystick's index */
  #axes = new Map();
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
    this.#pollJoysticks();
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
      return navigator.getGamepads().flatMap((pad) => (pad ? [pad] : []));
    } catch {
      // The embedding page forbids pads, or the browser has none. Neither will change.
      this.#allowed = false;
      return [];
    }
  }

  #pollButtons() {
    const before = this.#held;
    this.#held = new Set(this.#pads.flatMap(heldButtons));
    for (const name of before) if (!this.#held.has(name)) this.#emit("up", name);
    for (const name of this.#held) if (!before.has(name)) this.#emit("down", name);
  }

  #pollJoysticks() {
    const before = this.#axes;
    const joysticks = this.#pads.filter((pad) => !isStandard(pad));
    this.#axes = new Map(joysticks.map((pad) => [pad.index, pad.axes.map(coarse)]));
    for (const [index, axes] of this.#axes) {
      if (!before.has(index)) this.#emit("joystick", "", 0, 0, undefined, index);
      axes.forEach((value, axis) => {
        if (value !== before.get(index)?.[axis])
          this.#emit("axis", `JoyAxis${axis}`, value, 0, undefined, index);
      });
    }
  }

  #pollStick() {
    const sticks = this.#pads.filter(isStandard).map((pad) => pad.axes.slice(0, 2));
    const [furthest = [0, 0]] = sticks.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
    const [x, y] = furthest.map(coarse);
    if (x === this.#stick[0] && y === this.#stick[1]) return;
    this.#stick = [x, y];
    this.#emit("stick", "", x, y);
  }
}
