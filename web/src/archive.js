// The archive that pygbag packed: the game's bytecode, levels and pictures.

import { unzipSync } from "fflate";

const ATLAS = /^assets\/art\/atlases\/(.+)\.png$/;

/** @typedef {{files: [string, Uint8Array][], atlases: Map<string, Uint8Array>}} Archive */

/**
 * Unpacks while the much larger runtime is still arriving.
 * @param {Promise<Response>} download
 * @returns {Promise<Archive>}
 */
export async function openArchive(download) {
  const response = await download;
  try {
    // pygbag leaves out .pyc files, so the game is one zip inside its own.
    const packed = unzipSync(new Uint8Array(await response.arrayBuffer()));
    const files = Object.entries(unzipSync(packed["assets/game.zip"]));
    const atlases = new Map();
    for (const [path, bytes] of files) {
      const name = ATLAS.exec(path)?.[1];
      if (name) atlases.set(name, bytes);
    }
    return { files, atlases };
  } catch (error) {
    throw new Error(`Could not unpack ${response.url.split("/").pop()}: ${error}`);
  }
}

/**
 * Puts the files in Python's working folder, which is on its path.
 * @param {Archive} archive
 * @param {import("pyodide").PyodideAPI} python
 */
export function install({ files }, { FS }) {
  for (const [path, bytes] of files) {
    const target = `${FS.cwd()}/${path}`;
    FS.mkdirTree(target.slice(0, target.lastIndexOf("/")));
    FS.writeFile(target, bytes, { canOwn: true }); // or each file would be held twice
  }
}
