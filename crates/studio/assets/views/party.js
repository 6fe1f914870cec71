// The party at a glance, a new character, and the journal.

import { h, submitted } from "../dom.js";
import { numbers, section } from "../parts/elements.js";
import { fileButton } from "../parts/file-button.js";
import { askPastAwards } from "../parts/newcomer.js";
import { portrait } from "../parts/portrait.js";
import { review } from "../parts/review.js";
import { demand } from "../server.js";
import { address, game, remembered, words } from "../state.js";
import { journal } from "./journal.js";

/** @import { Member, View } from "../types.js" */

/** @param {Member} member */
function tile(member) {
  const { stem, name, faulty, budgets } = member;
  return h(
    "li",
    { key: stem },
    h(
      "a.member",
      { href: address(game().key, "characters", stem) },
      portrait(member),
      h("strong", null, name),
      budgets.length > 0 && h("small", null, words().pointsLeft),
      numbers(budgets.map(({ label, left }) => ({ label, text: left }))),
      faulty && h("span.flag", null, words().toFix),
    ),
  );
}

function newCharacter() {
  const onsubmit = submitted(async (given) => {
    const name = String(given.get("name"));
    const since = await askPastAwards(name);
    const stem = since && (await demand("write", { what: "character", game: game().key, name, ...since }));
    if (stem) location.hash = address(game().key, "characters", stem);
  });
  return h(
    "form.naming",
    { onsubmit },
    h("label", { for: "character-name" }, words().newCharacter),
    h("input", {
      id: "character-name",
      name: "name",
      type: "text",
      required: true,
      autocomplete: "off",
      placeholder: words().itsName,
    }),
    h("button.primary", null, words().create),
  );
}

/** @returns {View} */
export function partyView() {
  const nights = remembered("journal", journal);
  const drop = async (/** @type {File} */ file) => {
    const stem = await review(file, {});
    if (stem) location.hash = address(game().key, "characters", stem);
  };
  const render = () => {
    const { party, npcs } = game();
    return [
      h("h1", null, words().tabs.characters),
      party.length > 0 ? h("ul.party", null, party.map(tile)) : h("p.lead", null, words().noParty),
      h(
        "div.halves",
        null,
        h("div.panel", null, newCharacter()),
        h("div.dropzone", null, h("p", null, words().dropSheet), fileButton(words().chooseFile, ".pdf,.toml", drop)),
      ),
      npcs.length > 0 && section(words().npcs, words().npcsNote, h("ul.party", null, npcs.map(tile))),
      nights.render(),
    ];
  };
  return { render, drop };
}
