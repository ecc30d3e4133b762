// Files in and out, and the text field.

import { element } from "./dom.js";

const DOWNLOAD_MILLISECONDS = 60_000;
const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * The game never hears of a tap that closes the field, so it could not tell that the next is a slip.
 * @param {MouseEvent} first
 */
function swallowSecondTap(first) {
  /** @param {PointerEvent} next */
  const swallow = (next) => {
    const gap = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    if (gap < DOUBLE_TAP_PIXELS) next.stopPropagation();
  };
  addEventListener("pointerdown", swallow, {
    capture: true,
    signal: AbortSignal.timeout(DOUBLE_TAP_MILLISECONDS),
  });
}

export class Dialogs {
  #field = element("field", HTMLDialogElement);
  #text = element("field-text", HTMLTextAreaElement);
  #confirm = element("field-confirm", HTMLButtonElement);
  #cancel = element("field-cancel", HTMLButtonElement);
  #chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  #editing = false;
  #emit;
  #maxFileBytes;

  /**
   * @param {Emit} emit
   * @param {number} maxFileBytes
   */
  constructor(emit, maxFileBytes) {
    this.#emit = emit;
    this.#maxFileBytes = maxFileBytes;
    this.#chooser.addEventListener("change", () => this.#read([...(this.#chooser.files ?? [])]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (this.typing && !event.dataTransfer?.files.length) return;
      event.preventDefault();
      const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
      const folders = items.map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
      this.#read([...(event.dataTransfer?.files ?? [])], new Set(folders.map((folder) => folder?.name)));
    });

    this.#confirm.addEventListener("click", () => this.#accept());
    this.#cancel.addEventListener("click", () => this.#field.close());
    for (const button of [this.#confirm, this.#cancel]) button.addEventListener("click", swallowSecondTap);
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target !== this.#text || event.isComposing) return;
      event.preventDefault();
      // A repeat is still the press that opened the field.
      if (!event.repeat) this.#accept();
    });
  }

  get typing() {
    return this.#field.open;
  }

  openFile() {
    this.#chooser.value = ""; // or choosing the same file twice is no change
    // The game asks in the frame after the press. WebKit ignores click() by then, but not showPicker(),
    // which in turn is refused in another site's frame by some browsers.
    try {
      this.#chooser.showPicker();
    } catch {
      this.#chooser.click();
    }
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array<ArrayBuffer>} content
   */
  saveFile(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }

  /**
   * @param {string} prompt
   * @param {string} text
   * @param {string} confirm
   * @param {string} cancel
   * @param {boolean} editing whether `text` is there to be changed, and not to be copied
   */
  textField(prompt, text, confirm, cancel, editing = false) {
    this.#editing = editing;
    element("field-prompt", HTMLElement).textContent = prompt;
    this.#confirm.textContent = confirm;
    this.#cancel.textContent = cancel;
    this.#text.value = text;
    this.#text.readOnly = text !== "" && !editing;
    if (!this.typing) this.#field.showModal();
    this.#text.select();
  }

  /**
   * A pad has no other way out of the field.
   * @param {string} button
   */
  press(button) {
    if (button === "PadSouth" || button === "JoyButton0") this.#accept();
    if (button === "PadEast" || button === "JoyButton1") this.#field.close();
  }

  #accept() {
    if (this.#text.readOnly) {
      // The Clipboard API is refused inside itch.io's frame; this is not.
      this.#text.select();
      this.#emit(document.execCommand("copy") ? "copied" : "not_copied");
    } else if (this.#editing) {
      this.#emit("typed", this.#text.value);
    } else if (this.#text.value) {
      this.#emit("text", this.#text.value);
    }
    this.#field.close();
  }

  /**
   * @param {File[]} files
   * @param {Set<string | undefined>} folders the names of those that are really folders
   */
  async #read(files, folders = new Set()) {
    /** @type {(file: File) => Promise<Input>} */
    const read = async (file) => {
      if (folders.has(file.name)) return ["folder", file.name];
      try {
        // Not always a slice: one of a file that has gone is empty, where the file itself fails.
        const wanted = file.size > this.#maxFileBytes ? file.slice(0, this.#maxFileBytes + 1) : file;
        const data = await wanted.arrayBuffer();
        return ["file", file.name, 0, 0, new Uint8Array(data)];
      } catch {
        return ["unreadable", file.name];
      }
    };
    // All arrive in one frame, so that a map meets its tilesets.
    for (const input of await Promise.all(files.map(read))) this.#emit(...input);
  }
}
