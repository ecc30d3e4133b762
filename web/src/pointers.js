// The mouse, and touches that miss the touch controls.

import { element } from "./dom.js";

/**
 * @param {Emit} emit
 * @param {import("./screen.js").Screen} screen
 */
export function listenToPointers(emit, screen) {
  const stage = element("stage", HTMLElement);
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") emit("point", "", ...screen.locate(event));
  });
  stage.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" && event.button === 0) emit("click", "mouse", ...screen.locate(event));
  });
  // A browser allows fullscreen and the file chooser only once the finger has lifted.
  stage.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "mouse") emit("click", "touch", ...screen.locate(event));
  });
  for (const surface of [stage, element("touch", HTMLElement)]) {
    // Safari zooms on a double tap and magnifies on a long press, whatever touch-action says.
    for (const type of ["contextmenu", "touchstart", "touchmove"]) {
      surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
        passive: false,
      });
    }
  }
}
