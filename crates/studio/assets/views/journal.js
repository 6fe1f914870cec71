// What a game night earned, and the past ones, to correct or to remove.

import { h, submitted } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { fields, idOf } from "../parts/controls.js";
import { isCalendarDate, today } from "../parts/dates.js";
import { isConfirmed } from "../parts/dialog.js";
import { numbers, section, signButton } from "../parts/elements.js";
import { errorsAmong } from "../parts/faults.js";
import { icon } from "../parts/icon.js";
import { writeNumber } from "../parts/numbers.js";
import { scratch } from "../parts/scratch.js";
import { undo } from "../parts/undo.js";
import { ask, demand } from "../server.js";
import { game, notify, redraw, state, words } from "../state.js";

/** @import { Child } from "../dom.js" */
/** @import { Member, Night } from "../types.js" */

/** @param {Night} night */
function dayOf({ date }) {
  if (!isCalendarDate(date)) return date;
  return new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}

/**
 * What is wrong with an award.
 * @param {Record<string, unknown>} awards
 * @param {unknown} key
 * @returns {import("../types.js").Diagnostic[]}
 */
function faultsOf(awards, key) {
  const amount = awards[String(key)] ?? 0;
  const isWrong = game().gains.some((gain) => gain.key === key && gain.type === "integer") && !Number.isInteger(amount);
  const message = words().notWhole(writeNumber(amount));
  return isWrong ? [{ severity: "error", code: "not-whole", message, hint: null }] : [];
}

/**
 * Whether to record these awards: what is unusual is asked about.
 * @param {Record<string, unknown>} awards
 * @param {boolean} mayBeEmpty
 */
async function areMeant(awards, mayBeEmpty) {
  const given = game().gains.filter(({ key }) => (awards[key] ?? 0) !== 0);
  const taken = given.filter(({ key }) => Number(awards[key]) < 0).map(({ key, label }) => `${label} ${awards[key]}`);
  if (taken.length > 0) return isConfirmed(words().confirmLoss, h("p", null, taken.join(", ")), words().record);
  return given.length > 0 || mayBeEmpty || isConfirmed(words().confirmNoAward, null, words().record);
}

/**
 * The form of a new night, or of the one at this position of the journal.
 * @param {(warnings: import("../types.js").Diagnostic[]) => void} done
 * @param {number} [at]
 */
function nightForm(done, at) {
  const past = at === undefined ? null : game().nights[at];
  const [name, replaces] = past ? ["past", { at, was: past.played }] : ["night", null];
  const heading = scratch(redraw, { date: past?.date ?? today(), title: past?.title });
  const awards = scratch(redraw, { ...past?.played.awards });
  awards.faultsAt = (path) => faultsOf(awards.values, path.at(-1));
  /** As the journal names each of them, by stem; by that name for one who has left the party. */
  const absent = new Map(past?.played.absent.map((written, rank) => [past.absent_stems[rank] ?? written, written]));

  const onsubmit = submitted(async () => {
    const { date, title } = heading.values;
    // The form outlives its view, and someone may have left the party meanwhile.
    if (!past) for (const stem of absent.keys()) if (!game().party.some((member) => member.stem === stem)) absent.delete(stem);
    const night = { date, title: title ?? "", awards: awards.values, absent: [...absent.values()] };
    const wrong = game().gains.find(({ key }) => awards.faultsAt([key]).length > 0);
    if (wrong) return document.getElementById(idOf([name, "awards", wrong.key]))?.focus();
    if (!(await areMeant(awards.values, Boolean(past || title)))) return;
    const { result, diagnostics } = await ask("write", { what: "night", game: game().key, replaces, ...night });
    if (!result) return notify({ diagnostics: errorsAmong(diagnostics) });
    // The next correction must start from what the journal now says.
    await state.reload();
    done(diagnostics);
  });
  const presence = (/** @type {Member} */ { stem, name: label, joined }) => {
    const { date } = heading.values;
    if (joined && isCalendarDate(joined) && isCalendarDate(date) && date < joined) return null;
    const onchange = () => void (absent.delete(stem) || absent.set(stem, stem));
    return h(
      "label.chip",
      { key: stem },
      h("input", { type: "checkbox", checked: !absent.has(stem), onchange }),
      label,
    );
  };
  const render = (/** @type {Child} */ buttons) => {
    const controls = [
      { key: "date", label: "Date", type: !past || isCalendarDate(past.date) ? "date" : "text", required: true },
      { key: "title", label: words().nightTitle, type: "text" },
    ];
    return h(
      "form.night",
      { onsubmit },
      fields(heading, controls, [name]),
      fields(awards, game().gains, [name, "awards"]),
      h("fieldset", null, h("legend", null, words().present), h("div.chips", null, game().party.map(presence))),
      h("div.actions", null, buttons),
    );
  };
  return { render, at, first: idOf([name, "date"]) };
}

export function journal() {
  const blank = () =>
    nightForm((diagnostics) => {
      next = blank();
      notify({ text: words().awarded, diagnostics, undo });
    });
  let next = blank();
  /** @type {ReturnType<typeof nightForm> | null} */
  let correction = null;

  const close = () => {
    focusOnceDrawn(`correct-${correction?.at}`);
    correction = null;
    redraw();
  };
  const pastNight = (/** @type {Night} */ night, /** @type {number} */ at) => {
    if (correction?.at === at) {
      const buttons = [
        h("button", { type: "button", onclick: close }, words().cancel),
        h("button.primary", null, words().save),
      ];
      const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && close());
      return h("li", { key: at }, h("div.panel", { onkeydown }, correction.render(buttons)));
    }
    const name = night.title || dayOf(night);
    const correct = () => {
      correction = nightForm((diagnostics) => {
        close();
        if (diagnostics.length > 0) notify({ text: words().awarded, diagnostics });
      }, at);
      focusOnceDrawn(correction.first);
      redraw();
    };
    const remove = async () => {
      if (!(await isConfirmed(words().confirmRemoval(name), h("p", null, words().nightRemoval), words().delete)))
        return;
      correction = null;
      await demand("write", { what: "erasure", game: game().key, night: { at, was: night.played } });
    };
    const details = [night.title && dayOf(night), night.absent.length > 0 && words().absent(night.absent.join(", "))];
    return h(
      "li",
      { key: at },
      h(
        "div.line",
        null,
        h("strong", null, name),
        numbers(night.awards),
        signButton(icon("quill-ink"), words().correct(name), { id: `correct-${at}`, onclick: correct }),
        signButton("×", words().remove(name), { onclick: remove }),
      ),
      h("small", null, details.filter(Boolean).join(" · ")),
    );
  };
  const render = () => {
    const { party, gains, nights } = game();
    if (nights.length === 0 && (party.length === 0 || gains.length === 0)) return null;
    const award = h("button.primary", null, words().award);
    return h(
      "div.halves",
      { key: "journal" },
      section(words().afterTheNight, words().afterTheNightNote, h("div.panel", null, next.render(award))),
      section(
        words().journal,
        null,
        nights.length > 0 ? h("ul.held", null, nights.map(pastNight).reverse()) : h("p.lead", null, words().noNights),
      ),
    );
  };
  return { render };
}
