// What the views that draw at random share.

import { game, words } from "../state.js";

const SEEDS = 1_000_000;

export const freshSeed = () => Math.floor(Math.random() * SEEDS);

/** @param {string} key */
export const generatorName = (key) =>
  key === "character" ? words().character : key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/**
 * Says in which tab a result now is.
 * @param {string} generator
 */
export const keptNotice = (generator) => words().keptIn(words().tabs[game().draws[generator] === "sheet" ? "characters" : "cards"]);
