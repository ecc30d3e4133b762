// Where the picture goes, and how large.

import { contextOf, element, ignore } from "./dom.js";

// A whole zoom that fills less of the room than this gives way to one that fits.
const LEAST_FILL = 0.9;
// From this zoom up, pixels that differ by one device pixel look even.
const EVEN_ZOOM = 4;
// Upright, this share of the spare height goes above the picture, leaving the rest to the thumbs.
const ABOVE_IN_PORTRAIT = 0.3;

export class Screen {
  #stage = element("stage", HTMLElement);
  #view = element("view", HTMLCanvasElement);
  #context = contextOf(this.#view, false);
  // A fractional zoom is a whole one smoothed down, which keeps edges sharp and pixels even.
  #enlarged = element("enlarged", HTMLCanvasElement);
  #wholeOnly = false;

  constructor() {
    new ResizeObserver(() => this.#layOut()).observe(this.#stage);
    this.#followPixelRatio();
  }

  /** @param {(context: CanvasRenderingContext2D) => void} paint */
  show(paint) {
    this.#context.clearRect(0, 0, this.#view.width, this.#view.height);
    paint(this.#context);
    this.#enlarge();
  }

  /** @param {boolean} forced */
  forceWholeZoom(forced) {
    this.#wholeOnly = forced;
    this.#layOut();
  }

  toggleFullscreen() {
    if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} where it happened, in view pixels
   */
  locate({ clientX, clientY }) {
    const box = (this.#view.hidden ? this.#enlarged : this.#view).getBoundingClientRect();
    const scale = this.#view.width / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  #layOut() {
    const { width, height } = this.#view;
    const room = this.#stage.getBoundingClientRect();
    const roomWidth = Math.round(room.width * devicePixelRatio);
    const roomHeight = Math.round(room.height * devicePixelRatio);
    const fit = Math.min(roomWidth / width, roomHeight / height);
    const whole = Math.floor(fit);
    const zoom = whole >= 1 && (this.#wholeOnly || whole >= LEAST_FILL * fit) ? whole : fit;

    const smoothed = !Number.isInteger(zoom) && zoom < EVEN_ZOOM;
    this.#view.hidden = smoothed;
    this.#enlarged.hidden = !smoothed;
    this.#enlarged.width = smoothed ? width * Math.ceil(zoom) : 0;
    this.#enlarged.height = smoothed ? height * Math.ceil(zoom) : 0;
    this.#enlarge();

    /** @param {number} devicePixels */
    const css = (devicePixels) => `${Math.round(devicePixels) / devicePixelRatio}px`;
    Object.assign((smoothed ? this.#enlarged : this.#view).style, {
      width: css(width * zoom),
      height: css(height * zoom),
      left: css((roomWidth - width * zoom) / 2),
      top: css((roomHeight - height * zoom) * (roomHeight > roomWidth ? ABOVE_IN_PORTRAIT : 0.5)),
    });
  }

  #enlarge() {
    const { width, height, hidden } = this.#enlarged;
    if (!hidden) contextOf(this.#enlarged, false).drawImage(this.#view, 0, 0, width, height);
  }

  /** Moving to another monitor changes the ratio with no resize. */
  #followPixelRatio() {
    this.#layOut();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.#followPixelRatio(), { once: true });
  }
}
