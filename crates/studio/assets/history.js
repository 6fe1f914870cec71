// The changes that can be undone and redone. The browser keeps them for each project, and its tabs share them.

import { readRecord, writeRecord } from "./database.js";
import { redraw, state } from "./state.js";

/**
 * @typedef {object} Step
 * @property {object[]} patches What the host applies to take it.
 * @property {string} place The address of the view in which the change was made.
 * @property {string} [field] Changes that follow one another in one field are one step.
 *
 * @typedef {{ undo: Step[], redo: Step[] }} Steps The next of each is the last.
 */

const LONGEST = 200;

/** @type {Steps} */
let steps = { undo: [], redo: [] };
/** @type {Promise<unknown>} */
let busy = Promise.resolve();

/**
 * Runs `work` on the latest steps, after any earlier work. Where the browser stores nothing, they last as long as the page.
 * @param {(steps: Steps) => boolean | Promise<boolean>} work Whether it changed them.
 */
export function withSteps(work) {
  const run = async () => {
    const key = `history of ${state.project}`;
    steps = (await readRecord(key).catch(() => null)) ?? steps;
    if (await work(steps)) await writeRecord(key, steps).catch(() => null);
    redraw();
  };
  return (busy = busy.then(run, run));
}

/** @param {keyof Steps} way */
export const canGo = (way) => steps[way].length > 0;

/**
 * @param {object[]} patches What takes back a change that was just made.
 * @param {string} place
 * @param {string} [field]
 */
export function record(patches, place, field) {
  return withSteps(({ undo, redo }) => {
    const last = undo.at(-1);
    if (last && field && last.field === field && redo.length === 0) last.patches.unshift(...patches);
    else undo.push({ patches, place, field });
    undo.splice(0, undo.length - LONGEST);
    redo.length = 0;
    return true;
  });
}
