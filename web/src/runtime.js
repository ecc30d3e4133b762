// Starts Pyodide from downloads that are already under way.

import { loadPyodide } from "pyodide";
import { HOME, install, openArchive } from "./archive.js";

/**
 * Pyodide's loader fetches its own files, late, and when one fails it only logs and never settles.
 * So while it loads, it is handed our responses, and its instantiation is watched.
 * @param {Manifest} manifest
 * @param {import("./downloads.js").Downloads} downloads
 * @param {Promise<Response>} request for the interpreter
 */
export async function startPython(manifest, downloads, request) {
  const wasmPath = `${manifest.runtime}/pyodide.asm.wasm`;
  const wasm = downloads.follow(wasmPath, request, ...manifest.wasmBytes);
  const stdlib = openArchive(downloads.start(manifest.stdlib, manifest.stdlibBytes));
  // Given this, Pyodide runs each task on a stack of its own, which the game has no use for. Some players'
  // Chromium samples its heap, reads past the end of such a stack, and crashes the tab.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await /** @type {ReturnType<typeof loadPyodide>} */ (
      new Promise((resolve, reject) => {
        Promise.all([wasm, stdlib]).catch(reject);
        window.fetch = async (url, options) => {
          // The library is loose files, so that more can join them later. Pyodide's zip of it stays empty.
          if (String(url).endsWith("python_stdlib.zip")) return new Response();
          return String(url).endsWith(wasmPath) ? wasm : fetch(url, options);
        };
        WebAssembly.instantiateStreaming = (source, imports) =>
          instantiateStreaming(source, imports).catch((error) => {
            reject(new Error(`Could not start ${wasmPath}: ${error.message}`));
            throw error;
          });
        loadPyodide({
          indexURL: new URL(manifest.runtime, location.href).href,
          env: { PYTHONPATH: HOME },
          fsInit: async (FS) => install(await stdlib, FS),
          lockFileContents: manifest.lock,
        }).then(resolve, (error) => reject(new Error(`Could not start Python: ${error.message}`)));
      })
    );
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
