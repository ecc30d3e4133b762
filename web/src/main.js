// Loads everything, then awaits main.py's `main(BrowserHost(page))`. The template shows what this throws.

import { install, openArchive } from "./archive.js";
import { element } from "./dom.js";
import { Downloads } from "./downloads.js";
import { Page } from "./page.js";
import { startPython } from "./runtime.js";

/** @param {() => void} downloaded called once nothing more is awaited from the network */
export async function run(downloaded) {
  if (!window.WebAssembly) throw new Error("This browser has no WebAssembly, or has it switched off.");
  /** @type {Manifest} */
  const manifest = JSON.parse(element("manifest", HTMLScriptElement).text);
  const downloads = new Downloads();
  const page = new Page(manifest);
  try {
    const [archive, python] = await Promise.all([
      openArchive(downloads.start(String(document.body.dataset.archive), manifest.archiveBytes)),
      startPython(manifest, downloads),
      page.storage.restore(),
    ]);
    downloaded();
    install(archive, python);
    page.images.atlases = archive.atlases;
    const host = python.pyimport("game.hosts.browser.host").BrowserHost(page);
    await Promise.race([python.pyimport("main").main(host), page.failure]);
  } finally {
    page.close();
  }
}
