// The game's bytecode, levels and pictures come in archives, packed by pygbag or in the same way.

import { unzipSync } from "fflate";

/** Where they are unpacked. It is first on Python's path. */
export const HOME = "/rainhop";

/** @typedef {[path: string, bytes: Uint8Array][]} Archive */

/**
 * @param {ArrayBuffer} bytes
 * @param {string} url
 * @returns {Archive}
 */
export function unpack(bytes, url) {
  try {
    // pygbag leaves out .pyc files, so the game is one zip inside its own.
    return Object.entries(unzipSync(unzipSync(new Uint8Array(bytes))["assets/game.zip"]));
  } catch (error) {
    throw new Error(`Could not unpack ${url.split("/").pop()}: ${error}`);
  }
}

/** @param {Promise<Response>} download */
export async function openArchive(download) {
  const response = await download;
  return unpack(await response.arrayBuffer(), response.url);
}

/**
 * @param {Archive} archive
 * @param {import("pyodide").PyodideAPI["FS"]} FS
 */
export function install(archive, FS) {
  const folders = archive.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1));
  for (const folder of new Set(folders)) FS.mkdirTree(`${HOME}/${folder}`);
  // Without canOwn, each file would be held twice.
  for (const [path, bytes] of archive) FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
}
