// What forms call the keys and the choices of a file's schema, and their own few words.

import { state } from "../state.js";

/** By `Definition.key` where a key means several things, or else by the key. @type {Record<string, [french: string, english: string]>} */
const LABELS = {
  catalogs: ["Catalogues", "Catalogs"],
  checks: ["Vérifications", "Checks"],
  derived: ["Valeurs calculées", "Computed values"],
  options: ["Options", "Options"],
  scores: ["Scores", "Scores"],
  tables: ["Tables", "Tables"],
  description: ["Description", "Description"],
  formula: ["Formule", "Formula"],
  icon: ["Icône", "Icon"],
  label: ["Nom", "Name"],
  name: ["Nom", "Name"],
  note: ["Précision", "Note"],
  text: ["Texte", "Text"],
  title: ["Titre", "Title"],
  value: ["Valeur", "Value"],
};

/**
 * @param {string} owner The name of the definition that has it.
 * @param {string} key
 */
export const labelOf = (owner, key) => (LABELS[`${owner}.${key}`] ?? LABELS[key])?.[Number(state.lang === "en")] ?? key;

const french = {
  setting: "Autre réglage",
  newName: (/** @type {string} */ among) => `${among} : nom du nouvel élément`,
  takeBack: "Rétablir",
  takeBackOf: (/** @type {string} */ name) => `Rétablir la règle du jeu : ${name}`,
  changed: "règle maison",
  up: (/** @type {string} */ name) => `Monter ${name}`,
  down: (/** @type {string} */ name) => `Descendre ${name}`,
  taken: (/** @type {string} */ name) => `« ${name} » existe déjà.`,
};

/** @type {typeof french} */
const english = {
  setting: "Another setting",
  newName: (among) => `${among}: name of the new one`,
  takeBack: "Take back",
  takeBackOf: (name) => `Go back to the game’s rule: ${name}`,
  changed: "house rule",
  up: (name) => `Move ${name} up`,
  down: (name) => `Move ${name} down`,
  taken: (name) => `“${name}” exists already.`,
};

export const formWords = () => (state.lang === "en" ? english : french);
