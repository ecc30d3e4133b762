// Files in and out, and the text field.

import { element, ignore } from "./dom.js";

const DOWNLOAD_MILLISECONDS = 60_000;

export class Dialogs {
  #field = element("field", HTMLDialogElement);
  #text = element("field-text", HTMLTextAreaElement);
  #confirm = element("field-confirm", HTMLButtonElement);
  #cancel = element("field-cancel", HTMLButtonElement);
  #chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  #emit;
  #maxFileBytes;

  /**
   * @param {Emit} emit
   * @param {number} maxFileBytes
   */
  constructor(emit, maxFileBytes) {
    this.#emit = emit;
    this.#maxFileBytes = maxFileBytes;
    this.#chooser.addEventListener("change", () => this.#read(this.#chooser.files));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (this.typing && !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#read(event.dataTransfer?.files);
    });

    this.#confirm.addEventListener("click", () => this.#accept());
    this.#cancel.addEventListener("click", () => this.#field.close());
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
    this.#chooser.click();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }

  /**
   * @param {string} prompt
   * @param {string} text
   * @param {string} confirm
   * @param {string} cancel
   */
  textField(prompt, text, confirm, cancel) {
    element("field-prompt", HTMLElement).textContent = prompt;
    this.#confirm.textContent = confirm;
    this.#cancel.textContent = cancel;
    this.#text.value = text;
    this.#text.readOnly = text !== "";
    if (!this.typing) this.#field.showModal();
    this.#text.select();
  }

  /**
   * A pad has no other way out of the field.
   * @param {string} button
   */
  press(button) {
    if (button === "PadSouth") this.#accept();
    if (button === "PadEast") this.#field.close();
  }

  #accept() {
    if (this.#text.readOnly) {
      // The Clipboard API is refused inside itch.io's frame; this is not.
      this.#text.select();
      document.execCommand("copy");
    } else if (this.#text.value) {
      this.#emit("text", this.#text.value);
    }
    this.#field.close();
  }

  /** @param {FileList | null | undefined} files */
  async #read(files) {
    const reads = [...(files ?? [])].map((file) =>
      file
        .slice(0, this.#maxFileBytes + 1)
        .arrayBuffer()
        .then((data) => ({ name: file.name, data }), ignore),
    );
    // All in one frame, so that a map meets its tilesets. A dropped folder cannot be read, and gives no input.
    for (const file of await Promise.all(reads)) {
      if (file) this.#emit("file", file.name, 0, 0, new Uint8Array(file.data));
    }
  }
}
