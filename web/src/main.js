// Loads everything, then awaits main.py's `main(BrowserHost(page))`. The template shows what this throws.

import { install, openArchive } from "./archive.js";
import { element, ignore } from "./dom.js";
import { Downloads } from "./downloads.js";
import { holdVersion, keepForOffline } from "./offline.js";
import { Page } from "./page.js";
import { startPython } from "./runtime.js";

/**
 * @param {Promise<Response>} wasm the interpreter's download, which the template has started
 * @param {() => void} downloaded called once the title awaits nothing more from the network
 */
export async function run(wasm, downloaded) {
  if (!window.WebAssembly) throw new Error("This browser has no WebAssembly, or has it switched off.");
  /** @type {Manifest} */
  const manifest = JSON.parse(element("manifest", HTMLScriptElement).text);
  holdVersion();
  const downloads = new Downloads(manifest.wasmBytes[1] + manifest.stdlibBytes + manifest.archiveBytes);
  const page = new Page(manifest);
  try {
    const starting = startPython(manifest, downloads, wasm);
    // The game comes last, so that Python can start while it arrives.
    const game = downloads.afterOthers(String(document.body.dataset.archive), manifest.archiveBytes);
    const [archive, python] = await Promise.all([openArchive(game), starting, page.storage.restore()]);
    downloaded();
    install(archive, python.FS);
    page.bundles.install = (later) => install(later, python.FS);
    page.begun.then(() => downloadTheRest(page));
    const host = python.pyimport("game.hosts.browser.host").BrowserHost(page);
    await Promise.race([python.pyimport("main").main(host), page.failure]);
  } finally {
    page.close();
  }
}

/**
 * Until the title is up, these would only delay it.
 * @param {Page} page
 */
async function downloadTheRest({ bundles, speaker }) {
  await bundles.downloadCommon();
  speaker.load();
  await bundles.downloadRest();
  await keepForOffline().catch(ignore);
}
