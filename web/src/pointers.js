// The mouse, its wheel and fingers, in CSS pixels. A pen counts as a finger.

import { element } from "./dom.js";

const LINE_PIXELS = 32; // Firefox may count the wheel in lines

/**
 * @param {Emit} emit
 * @param {() => boolean} editing see `set_editing` in game/hosts/protocol.py
 */
export function listenToPointers(emit, editing) {
  const stage = element("stage", HTMLElement);
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${phase}`, (event) => {
      const mouse = event.pointerType === "mouse";
      if (event.button > (mouse && editing() ? 2 : 0)) return;
      // So that a drag which leaves the frame still ends.
      if (phase === "down" && event.isTrusted) stage.setPointerCapture(event.pointerId);
      const [device, id] = mouse
        ? ["mouse", event.button > 0 ? -event.button : 0]
        : ["touch", event.pointerId + 1];
      emit(`pointer_${phase}`, device, event.clientX, event.clientY, undefined, id);
    });
  }
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (event.ctrlKey && !editing()) return; // the browser's own zoom
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    emit(
      "wheel",
      event.ctrlKey || event.metaKey ? "zoom" : "mouse",
      event.deltaX * scale,
      event.deltaY * scale,
    );
  };
  stage.addEventListener("wheel", wheel, { passive: false });
  // The middle button would start the browser's own scrolling.
  stage.addEventListener("mousedown", (event) => event.button === 1 && editing() && event.preventDefault());
  // Safari zooms on a double tap and magnifies on a long press, whatever touch-action says.
  for (const type of ["contextmenu", "touchstart", "touchmove"]) {
    stage.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}
