// Buttons that open the file chooser: the keyboard's way to drop files.

import { h } from "../dom.js";

/**
 * @param {string} label
 * @param {Record<string, unknown>} attributes Those of its input, such as `multiple` or `webkitdirectory`.
 * @param {(files: File[]) => unknown} chosen Those of a folder are named by their paths, as if it were dropped.
 */
export function filesButton(label, attributes, chosen) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const files = [...(target.files ?? [])].map((file) => (file.webkitRelativePath ? new File([file], file.webkitRelativePath) : file));
    if (files.length > 0) chosen(files);
    target.value = "";
  };
  return h("label.button", null, label, h("input.unseen", { ...attributes, type: "file", onchange }));
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => void} chosen
 * @param {Record<string, unknown>} [attributes]
 */
export const fileButton = (label, accept, chosen, attributes) => filesButton(label, { ...attributes, accept }, ([file]) => chosen(file));
