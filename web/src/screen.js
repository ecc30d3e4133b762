// The window, and the picture in it. The game chooses the picture's size and zoom.

import { contextOf, element, ignore } from "./dom.js";

// From this zoom up, pixels that differ by one device pixel look even.
const EVEN_ZOOM = 4;
const ROUNDING = 1e-6;

export class Screen {
  #stage = element("stage", HTMLElement);
  #view = element("view", HTMLCanvasElement);
  #context = contextOf(this.#view, false);
  // A fractional zoom is a whole one smoothed down, which keeps edges sharp and pixels even.
  #enlarged = element("enlarged", HTMLCanvasElement);
  #emit;

  /** @param {Emit} emit */
  constructor(emit) {
    this.#emit = emit;
    // The stage's padding is the safe area's insets, so this hears of a change in either.
    new ResizeObserver(() => emit("resize")).observe(this.#stage);
    this.#followPixelRatio();
  }

  /** The fields of `Window` in game/hosts/protocol.py, in order. */
  measure() {
    const { width, height } = this.#stage.getBoundingClientRect();
    const style = getComputedStyle(this.#stage);
    const insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft];
    const touch = matchMedia("(pointer: coarse)").matches;
    return [width, height, devicePixelRatio, insets.map((inset) => Number.parseFloat(inset)), touch];
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} zoom CSS pixels to a view pixel
   */
  setView(width, height, zoom) {
    const deviceZoom = zoom * devicePixelRatio;
    const smoothed = Math.abs(deviceZoom - Math.round(deviceZoom)) > ROUNDING && deviceZoom < EVEN_ZOOM;
    const enlargement = smoothed ? Math.ceil(deviceZoom) : 0;
    Object.assign(this.#view, { width, height, hidden: smoothed });
    Object.assign(this.#enlarged, {
      width: width * enlargement,
      height: height * enlargement,
      hidden: !smoothed,
    });
    this.#context = contextOf(this.#view, false); // a new size resets its settings
    for (const { style } of [this.#view, this.#enlarged]) {
      Object.assign(style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
    }
  }

  /** @param {(context: CanvasRenderingContext2D) => void} paint */
  show(paint) {
    this.#context.clearRect(0, 0, this.#view.width, this.#view.height);
    paint(this.#context);
    const { width, height, hidden } = this.#enlarged;
    if (!hidden) contextOf(this.#enlarged, false).drawImage(this.#view, 0, 0, width, height);
  }

  toggleFullscreen() {
    if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
  }

  /** Moving to another monitor changes the ratio with no resize. */
  #followPixelRatio() {
    const changed = () => {
      this.#emit("resize");
      this.#followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }
}
