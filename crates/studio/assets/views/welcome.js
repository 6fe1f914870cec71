// The first screen: a game to pick, and a campaign to name.

import { h, submitted } from "../dom.js";
import { openArchive } from "../parts/archive.js";
import { fileButton, icon, themeOf } from "../parts/ornaments.js";
import { demand } from "../server.js";
import { address, state, words } from "../state.js";

/** @import { Cover, View } from "../types.js" */

/** @param {Cover} model */
function cover(model) {
  return h(
    "label.cover",
    { key: model.key, style: themeOf(model) },
    h("input", { type: "radio", name: "game", value: model.key, required: true }),
    model.pictures ? h("span.fan", null, model.pictures.map((src) => h("img", { src, alt: "" }))) : icon(model.icon),
    h("strong", null, model.name),
    h("span.tagline", null, model.tagline),
  );
}

/** @returns {View} */
export function welcomeView() {
  const onsubmit = submitted(async (fields) => {
    const name = String(fields.get("name")).trim() || words().usualCampaign;
    const key = await demand("write", { what: "campaign", game: fields.get("game"), name });
    if (key) location.hash = address(key);
  });
  const render = () =>
    h(
      "form.welcome",
      { onsubmit },
      h("h1", null, words().newCampaign),
      h("p.lead", null, words().welcome),
      h("fieldset", null, h("legend", null, words().whichGame), h("div.covers", null, state.models.map(cover))),
      h(
        "div.naming",
        null,
        h("label", { for: "campaign-name" }, words().campaignName),
        h("input", { id: "campaign-name", name: "name", type: "text", placeholder: words().usualCampaign, autocomplete: "off" }),
        h("button.primary", null, words().begin),
        fileButton(words().zip.open, ".zip", openArchive),
      ),
    );
  return { render, isPlain: true };
}
