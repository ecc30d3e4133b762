/**
 * The template's element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return found;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} alpha
 */
export function contextOf(canvas, alpha) {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("The browser has no memory left for a canvas.");
  context.imageSmoothingEnabled = false;
  return context;
}

/** For what a browser may refuse, and the game can do without. */
export function ignore() {}
