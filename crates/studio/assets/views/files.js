// The campaign as a whole, and the project's files as text. It opens even when the game doesn't.

import { h, submitted } from "../dom.js";
import { rove } from "../focus.js";
import { section } from "../parts/elements.js";
import { matches, searchBox } from "../parts/search.js";
import { ask, coalesced, demand } from "../server.js";
import { address, addressSettings, redraw, state, words } from "../state.js";
import { fileWords } from "../words/files.js";
import { campaign } from "./campaign.js";
import { textEditor } from "./text.js";

/** @import { View } from "../types.js" */

/** The paths that were last listed, so that the list stays while another file opens. @type {Map<string, string[]>} */
const known = new Map();

/**
 * @param {string | undefined} open The path of a file.
 * @returns {View}
 */
export function filesView(open) {
  const [key, folder, templates] = [state.key, `data/${state.key}/`, `templates/games/${state.key}/`];
  /** @type {View & { refresh: () => unknown }} */
  const work = open ? textEditor(key, open) : campaign(key);
  let sought = addressSettings().get("search") ?? "";
  let isNew = true;

  const go = (/** @type {string} */ path) =>
    void (location.hash = address(key, "files", path) + (sought && `?${new URLSearchParams({ search: sought })}`));
  const create = submitted(async (given) => {
    const name = String(given.get("name")).trim();
    const path = await demand("write", { what: "file", path: (/\.typ$/i.test(name) ? templates : folder) + name });
    if (path) go(path);
  });
  const seek = (/** @type {string} */ typed) => {
    sought = typed;
    redraw();
  };
  const groupOf = (/** @type {string} */ path) => (path.startsWith(folder) || path.startsWith(templates) ? "own" : path.startsWith("<") ? "shipped" : "other");
  const group = (/** @type {"own" | "other" | "shipped"} */ kind) => {
    const paths = (known.get(key) ?? []).filter((path) => groupOf(path) === kind && matches(path, sought));
    const stop = open && paths.includes(open) ? open : paths[0];
    const row = (/** @type {string} */ path) => {
      const given = { id: `file-${path}`, tabindex: path === stop ? 0 : -1, "aria-current": path === open && "true" };
      const name = kind === "other" ? path : path.replace(/^(<\w+>\/)?(data|templates\/games)\/[^/]*\//, "");
      return h("li", { key: path }, h("button", { ...given, onclick: () => go(path) }, name));
    };
    const label = fileWords().groups[kind];
    return paths.length > 0 && h("div", { key: kind }, h("p.label", null, label), h("ul", { "aria-label": label, onkeydown: rove }, paths.map(row)));
  };
  const list = () =>
    h(
      "div.index.file-list",
      null,
      searchBox(fileWords().search, sought, seek),
      h("div.groups", null, group("own"), group("other"), group("shipped")),
      h(
        "form.adder",
        { onsubmit: create },
        h("input", { name: "name", type: "text", required: true, autocomplete: "off", "aria-label": fileWords().newFile, placeholder: `${fileWords().newFile}…`, title: fileWords().newFileHint }),
        h("button", null, words().create),
      ),
    );
  const render = () => {
    if (!open) return [h("h1", null, words().tabs.files), work.render(), section(fileWords().texts, fileWords().textsNote, list())];
    if (isNew && known.has(key)) {
      isNew = false;
      queueMicrotask(() => document.querySelector(".index [aria-current]")?.scrollIntoView({ block: "nearest" }));
    }
    const back = h("a.back", { href: address(key, "files") }, "← ", fileWords().allFiles);
    return [h("header.byline", null, h("h1", null, words().tabs.files), back), h("div.file-bench", null, list(), work.render())];
  };
  const readList = coalesced(async () => {
    const { result } = await ask("read", { what: "files", game: key });
    if (result) known.set(key, result);
    redraw();
  });
  return { render, refresh: () => [work.refresh(), readList()], settings: () => ({ search: sought, ...work.settings?.() }), showsErrors: Boolean(open) };
}
