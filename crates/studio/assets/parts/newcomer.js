// Whether a character who joins a campaign gets what its past nights awarded.

import { h } from "../dom.js";
import { game, words } from "../state.js";
import { nightWords } from "../words/tonight.js";
import { isCalendarDate, today } from "./dates.js";
import { dialog } from "./dialog.js";

/** The day after the last night; or that night's own day if it is today, since another may yet be recorded. */
function firstDay() {
  const dates = game().nights.map(({ date }) => date);
  const last = dates.filter(isCalendarDate).sort().pop();
  if (!last || last >= today()) return last ?? today();
  const DAY = 86_400_000;
  return new Date(Date.parse(last) + DAY).toISOString().slice(0, 10);
}

/**
 * Asks only if the journal has awarded something.
 * @param {string} name
 * @param {boolean} [isDrawn] She has spent those points already.
 * @returns {Promise<{ joined?: string } | null>} What to add to the request that creates her; `null` to give up.
 */
export async function askPastAwards(name, isDrawn) {
  const nights = game().nights.filter(({ awards }) => awards.length > 0);
  if (nights.length === 0) return {};
  const note = [h("p", null, words().newcomerNote(nights.length)), isDrawn && h("p", null, nightWords().drawnAgain)];
  const answer = await dialog(words().newcomerQuestion(name), note, [
    h("button.quiet", null, words().cancel),
    h(isDrawn ? "button.primary" : "button", { value: "all", autofocus: isDrawn }, words().withPastAwards),
    h(isDrawn ? "button" : "button.primary", { value: "none", autofocus: !isDrawn }, words().withoutPastAwards),
  ]);
  if (answer === "") return null;
  return answer === "all" ? {} : { joined: firstDay() };
}
