// The writes that a closing page leaves unanswered. Its Workers end with it, so the next page makes them.

import { SCOPE, preferences } from "../../studio/assets/database.js";

/** @import { Question } from "./types.js" */

const PREFIX = `${SCOPE}outbox:`;

/** @type {Map<string, Question>} */
const unanswered = new Map();
let isClosing = false;
let count = 0;

/** Ids sort in the order of their requests. */
export const newId = () => `${Date.now()}-${String((count += 1)).padStart(9, "0")}-${Math.random().toString(36).slice(2)}`;

/** Only the preferences can still be written once the page is closing. */
const keepAll = () => unanswered.forEach((question, id) => (preferences[PREFIX + id] = JSON.stringify(question)));

/**
 * @template T
 * @param {string} id
 * @param {Question} question
 * @param {Promise<T>} answer
 */
export function keepUntil(id, question, answer) {
  unanswered.set(id, question);
  if (isClosing) keepAll();
  return answer.finally(() => unanswered.delete(id));
}

/** @returns {[string, Question][]} */
export function takeLeftOver() {
  const kept = Object.entries(preferences).filter(([key]) => key.startsWith(PREFIX));
  kept.forEach(([key]) => delete preferences[key]);
  return kept.sort().map(([key, question]) => [key.slice(PREFIX.length), JSON.parse(question)]);
}

addEventListener("pagehide", () => {
  isClosing = true;
  keepAll();
});
addEventListener("pageshow", () => (isClosing = false));
