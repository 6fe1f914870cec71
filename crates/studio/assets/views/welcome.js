// The first screen: a game to pick, and a campaign to name.

import { h, submitted } from "../dom.js";
import { openArchive } from "../parts/archive.js";
import { covers } from "../parts/covers.js";
import { fileButton } from "../parts/file-button.js";
import { demand } from "../server.js";
import { address, addressSettings, redraw, state, words } from "../state.js";
import { fileWords } from "../words/files.js";

/** @import { View } from "../types.js" */

/** The name of a campaign that she doesn't name. */
function usualName() {
  const named = (/** @type {number} */ number) => words().usualCampaign + (number > 1 ? ` ${number}` : "");
  let number = 1;
  while (state.games.some(({ name }) => name === named(number))) number += 1;
  return named(number);
}

/** @returns {View} */
export function welcomeView() {
  let game = addressSettings().get("game");
  const choose = (/** @type {string} */ key) => {
    game = key;
    redraw();
  };
  const onsubmit = submitted(async (fields) => {
    const key = await demand("write", { what: "campaign", game, name: String(fields.get("name")).trim() || usualName() });
    if (key) location.hash = address(key);
  });
  const render = () =>
    h(
      "form.welcome",
      { onsubmit },
      h("h1", null, words().newCampaign),
      h("p.lead", null, words().welcome),
      covers(words().whichGame, state.models, game, choose),
      h(
        "div.naming",
        null,
        h("label", { for: "campaign-name" }, words().campaignName),
        h("input", { id: "campaign-name", name: "name", type: "text", placeholder: usualName(), autocomplete: "off" }),
        h("button.primary", null, words().begin),
      ),
      h(
        "div.actions",
        null,
        h("a.button", { href: address("", "game") }, fileWords().ownGame),
        fileButton(words().zip.open, ".zip", openArchive),
      ),
    );
  return { render, settings: () => ({ game }), isPlain: true };
}
