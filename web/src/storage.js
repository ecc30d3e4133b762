// Every game on itch.io shares one origin, hence the prefix. Even naming localStorage can throw.

const PREFIX = "rainhop:";

export const storage = {
  /** @param {string} key */
  read: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
  /**
   * @param {string} key
   * @param {string} text
   */
  write: (key, text) => localStorage.setItem(PREFIX + key, text),
  /**
   * @param {string} key
   * @param {() => void} changed called when another window writes it
   */
  watch: (key, changed) => addEventListener("storage", (event) => event.key === PREFIX + key && changed()),
};
