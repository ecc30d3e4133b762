// Which of the game's open windows is being played: the one last opened, focused or touched.
// Every visible window hears a pad. If two obeyed it, they would save in the same instant, and one save be lost.

import { storage } from "./storage.js";

const KEY = "window";

export class Turn {
  ours = true;

  constructor() {
    storage.watch(KEY, () => {
      this.ours = false;
    });
    for (const type of ["focus", "keydown", "pointerdown"]) {
      addEventListener(type, () => this.ours || this.#take(), { capture: true });
    }
    if (document.hidden) this.ours = false;
    else this.#take();
    document.addEventListener("visibilitychange", () => document.hidden || this.#take());
  }

  #take() {
    this.ours = true;
    try {
      storage.write(KEY, String(Math.random()));
    } catch {
      // With no storage, there is no save to lose.
    }
  }
}
