// Chromium leaves an object behind for every rectangle drawn, and lets 30 MB of them pile up before it collects.

const ALARMING_BYTES = 128 * 2 ** 20;

/** A large new buffer starts a collection. It is never written to, so it takes no memory itself. */
export function collectGarbage() {
  if (!("memory" in performance)) return; // only Chromium has that
  try {
    new ArrayBuffer(ALARMING_BYTES);
  } catch {
    // There is no address space for it, and the browser has collected in trying.
  }
}
