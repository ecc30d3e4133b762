// The language of the page's own words: those of the loading and failure notices.

import { storage } from "./storage.js";

/**
 * The template reads the stored choice on the next visit, before the game has started.
 * @param {string} code
 */
export function setLanguage(code) {
  if (code === document.documentElement.lang) return;
  document.documentElement.lang = code;
  try {
    storage.write("language", code);
  } catch {
    // With no storage, the next visit starts in the browser's language, as the game will.
  }
}
