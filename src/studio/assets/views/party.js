// The party at a glance, a new character, and what a game night earned.

import { h, submitted } from "../dom.js";
import { fields, scratch } from "../parts/controls.js";
import { fileButton, icon, section } from "../parts/ornaments.js";
import { review } from "../parts/review.js";
import { demand } from "../server.js";
import { address, game, notify, redraw, words } from "../state.js";

/** @import { Member, Night, View } from "../types.js" */

/** @param {Member} member */
function portrait({ stem, name, icon: picture, faulty, budgets }) {
  return h(
    "li",
    { key: stem },
    h(
      "a.member",
      { href: address(game().key, "characters", stem) },
      h("div.emblem", null, icon(picture ?? "person")),
      h("strong", null, name),
      budgets.length > 0 && h("small", null, words().pointsLeft),
      h(
        "span.numbers",
        null,
        budgets.map(({ label, left }) => h("span", null, label, " ", h("b", null, left))),
      ),
      faulty && h("span.flag", null, words().toFix),
    ),
  );
}

function newCharacter() {
  const onsubmit = submitted(async (given) => {
    const stem = await demand("write", { what: "character", game: game().key, name: given.get("name") });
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

/** @param {ReturnType<typeof scratch>} awards */
function nightForm(awards) {
  const onsubmit = submitted(async (given, form) => {
    const absent = game().party.filter(({ stem }) => !given.getAll("present").includes(stem));
    const night = {
      date: given.get("date"),
      title: given.get("title"),
      awards: awards.values,
      absent: absent.map(({ stem }) => stem),
    };
    if (!(await demand("write", { what: "night", game: game().key, ...night }))) return;
    form.reset();
    for (const key of Object.keys(awards.values)) awards.set([key], null);
    notify({ text: words().awarded });
  });
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  // In capitals they are attributes: defaults that a redrawing leaves to the user.
  const present = (/** @type {Member} */ { stem, name }) =>
    h("label.chip", { key: stem }, h("input", { type: "checkbox", name: "present", value: stem, CHECKED: true }), name);
  return h(
    "form.night",
    { onsubmit },
    h(
      "div.fields",
      null,
      h(
        "div.field",
        null,
        h("label", { for: "date" }, "Date"),
        h("input", { id: "date", name: "date", type: "date", required: true, VALUE: today }),
      ),
      h(
        "div.field.text",
        null,
        h("label", { for: "title" }, words().nightTitle),
        h("input", { id: "title", name: "title", type: "text" }),
      ),
    ),
    fields(awards, game().gains, ["awards"]),
    h("fieldset", null, h("legend", null, words().present), h("div.chips", null, game().party.map(present))),
    h("button.primary", null, words().award),
  );
}

/** @param {Night} night */
function pastNight({ date, title, awards, absent }) {
  const day =
    /^\d{4}-\d\d-\d\d$/.test(date) &&
    new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  return h(
    "li",
    null,
    h(
      "div.line",
      null,
      h("strong", null, title || day || date),
      h(
        "span.numbers",
        null,
        awards.map(({ label, text }) => h("span", null, label, " ", h("b", null, text))),
      ),
    ),
    h(
      "small",
      null,
      [title && (day || date), absent.length > 0 && words().absent(absent.join(", "))].filter(Boolean).join(" · "),
    ),
  );
}

/** @returns {View} */
export function partyView() {
  const awards = scratch(redraw);
  const drop = async (/** @type {File} */ file) => {
    const stem = await review(file, {});
    if (stem) location.hash = address(game().key, "characters", stem);
  };
  const render = () => {
    const { party, gains, nights } = game();
    return [
      h("h1", null, words().tabs.characters),
      party.length > 0 ? h("ul.party", null, party.map(portrait)) : h("p.lead", null, words().noParty),
      h(
        "div.halves",
        null,
        h("div.panel", null, newCharacter()),
        h("div.dropzone", null, h("p", null, words().dropSheet), fileButton(words().chooseFile, ".pdf,.toml", drop)),
      ),
      party.length > 0 &&
        gains.length > 0 &&
        h(
          "div.halves",
          { key: "nights" },
          section(words().afterTheNight, words().afterTheNightNote, h("div.panel", null, nightForm(awards))),
          section(
            words().journal,
            null,
            nights.length > 0
              ? h("ul.held", null, nights.map(pastNight).reverse())
              : h("p.lead", null, words().noNights),
          ),
        ),
    ];
  };
  return { render, drop };
}
