// The rules of a game, or the house rules of a campaign.

import { h } from "../dom.js";
import { Editor } from "../parts/editor.js";
import { section } from "../parts/ornaments.js";
import { SchemaForm } from "../parts/schema-form.js";
import { game, words } from "../state.js";
import { labelOf } from "../words/keys.js";

/** @import { View } from "../types.js" */

const PARTS = ["options", "scores", "derived", "tables", "catalogs", "checks"];

/** @returns {View} */
export function rulesView() {
  const editor = new Editor({ rules_of: game().key });
  const form = new SchemaForm(editor, "game");
  const render = () => [
    h("header.title", null, h("h1", null, words().tabs.rules), h("p.status", { role: "status" }, editor.status())),
    h("div.panel", null, PARTS.map((part) => section(labelOf("Game", part), null, form.render([part])))),
  ];
  return { render, refresh: editor.refresh };
}
