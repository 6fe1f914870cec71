// The words of a game night's pack.

import { state } from "../state.js";

const french = {
  prepare: "Préparer la soirée",
  lead: "Tout ce qu’il faut imprimer pour une séance\u00a0: un fichier pour les joueurs, un à distribuer en jeu, un pour le MJ.",
  nights: "Soirées",
  newNight: "Nouvelle soirée",
  usualName: "Ce soir",
  startFrom: "Partir de",
  fromNothing: "Une page blanche",
  name: "Nom de la soirée",
  remove: "Supprimer cette soirée",
  zip: "Tout télécharger",

  who: "Qui vient\u00a0?",
  whoNote: "Chacun reçoit sa fiche et ses cartes.",
  nobody: "Le groupe est vide\u00a0: créez des personnages, ou tirez-en au hasard plus bas.",
  adversaries: "Adversaires en scène",

  cards: "Cartes à sortir",
  cardsNote: "Les joueurs les reçoivent sans leurs secrets.",
  catalog: "Catalogue",
  wholeDecks: "Paquets entiers",

  draws: "Tirages",
  drawsNote: "Ils restent les mêmes tant que vous ne relancez pas.",
  draw: (/** @type {string} */ what) => `Tirer\u00a0: ${what}`,
  again: "Relancer",
  choose: "Préciser",
  keepNote: "L’ajouter à la campagne, pour une autre soirée ou pour la fiche d’un personnage",
  drawnAgain: "Ce tirage a déjà dépensé ces points. Sans eux, il est refait, et peut donner un autre personnage.",
  atRandom: "Au hasard",
  otherChoice: "Autre précision",
  nothingDrawn: "Aucun résultat",

  handouts: "Documents à donner",
  handoutsNote: "Une lettre, un avis, une carte du pays.",
  newHandout: "Nouveau document",
  itsTitle: "Titre d’un nouveau document",
  fromFile: "Depuis un fichier…",
  write: "Écrire",
  notMarkdown: "Déposez ici un texte en Markdown, à donner aux joueurs.",

  notes: "Notes du MJ",
  notesNote: "Elles ne figurent que dans le fichier du MJ.",
  notesFrom: (/** @type {string} */ file) => `Le texte de ${file} est imprimé avec vos notes.`,

  printing: "Impression",
  /** @type {Record<string, string>} */
  parts: {
    sheets: "Fiches des joueurs",
    cards: "Cartes des joueurs",
    "aide-memoire": "Aide-mémoire",
    entries: "Cartes sorties et adversaires",
    handouts: "Documents",
    party: "Le groupe en un coup d’œil",
    notes: "Notes",
    screen: "Écran",
  },
  contents: "À imprimer",
  duplex: "Recto verso, avec le dos des cartes",
  oneFileEach: "Un fichier par joueur, dans le zip",
  file: "Fichier",
  files: { players: "Joueurs", handouts: "À distribuer", gm: "MJ" },
  emptyFile: "Ce fichier est encore vide.",
};

/** @type {typeof french} */
const english = {
  prepare: "Prepare the night",
  lead: "All there is to print for a session: one file for the players, one to hand out in play, one for the GM.",
  nights: "Nights",
  newNight: "New night",
  usualName: "Tonight",
  startFrom: "Start from",
  fromNothing: "A blank page",
  name: "Name of the night",
  remove: "Remove this night",
  zip: "Download the pack",

  who: "Who is coming?",
  whoNote: "Each gets their sheet and their cards.",
  nobody: "The party is empty: create characters, or draw some below.",
  adversaries: "Adversaries on stage",

  cards: "Cards to bring",
  cardsNote: "Players get them without their secrets.",
  catalog: "Catalog",
  wholeDecks: "Whole decks",

  draws: "Draws",
  drawsNote: "They stay the same until you draw again.",
  draw: (what) => `Draw: ${what}`,
  again: "Draw again",
  choose: "Narrow down",
  keepNote: "Add it to the campaign, for another night or for a character’s sheet",
  drawnAgain: "This draw has spent those points already. Without them it is drawn again, and may give another character.",
  atRandom: "At random",
  otherChoice: "Another detail",
  nothingDrawn: "No result",

  handouts: "Handouts",
  handoutsNote: "A letter, a notice, a map of the land.",
  newHandout: "New handout",
  itsTitle: "Title of a new handout",
  fromFile: "From a file…",
  write: "Write",
  notMarkdown: "Drop a Markdown text here, to hand out to the players.",

  notes: "GM’s notes",
  notesNote: "They are in the GM’s file alone.",
  notesFrom: (file) => `The text of ${file} is printed with your notes.`,

  printing: "Printing",
  parts: {
    sheets: "Players’ sheets",
    cards: "Players’ cards",
    "aide-memoire": "Player’s aid",
    entries: "Cards to bring and adversaries",
    handouts: "Handouts",
    party: "The party at a glance",
    notes: "Notes",
    screen: "Screen",
  },
  contents: "To print",
  duplex: "Two-sided, with the backs of cards",
  oneFileEach: "A file for each player, in the zip",
  file: "File",
  files: { players: "Players", handouts: "To hand out", gm: "GM" },
  emptyFile: "This file is still empty.",
};

export const nightWords = () => (state.lang === "en" ? english : french);
