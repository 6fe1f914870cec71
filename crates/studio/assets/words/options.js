// The words of documents' options, of the zip of all documents, and of the printer.

import { state } from "../state.js";

/** By an option's key, or by `key.choice`. @type {Record<string, [french: string, english: string]>} */
const LABELS = {
  paper: ["Papier", "Paper"],
  a4: ["A4", "A4"],
  letter: ["Letter", "Letter"],
  a3: ["A3", "A3"],
  a5: ["A5", "A5"],
  other: ["Autre…", "Other…"],
  gm: ["Version du MJ, avec les secrets", "GM’s version, with secrets"],
  save_ink: ["Économiser l’encre", "Save ink"],

  sheet: ["Sorte de fiche", "Kind of sheet"],
  "sheet.fillable": ["PDF à remplir", "Fillable PDF"],
  "sheet.flat": ["PDF à imprimer", "PDF to print"],
  "sheet.web": ["Page web, pour un téléphone", "Web page, for a phone"],
  "sheet.proof": ["Épreuve quadrillée", "Proof under a grid"],

  layout: ["Disposition", "Layout"],
  "layout.grid": ["Recto seul", "Fronts only"],
  "layout.duplex": ["Recto verso", "Two-sided"],
  "layout.fold": ["À plier", "To fold"],
  "layout.single": ["Une par page", "One per page"],
  backs: ["Chaque carte suivie de son dos", "Follow each card with its back"],
  flip: ["Retournement", "Flip"],
  "flip.long": ["Bord long", "Long edge"],
  "flip.short": ["Bord court", "Short edge"],
  format: ["Sorte de fichier", "Kind of file"],
  "format.pdf": ["PDF", "PDF"],
  "format.flat": ["PDF fait d’images", "PDF of pictures"],
  "format.png": ["Une image par face", "A picture for each face"],
  "format.tts": ["Tabletop Simulator", "Tabletop Simulator"],
  "format.cut": ["Tracé de découpe, en PDF", "Cutting lines, as a PDF"],
  "format.svg": ["Tracé de découpe, en SVG", "Cutting lines, as SVG"],
  size: ["Taille des cartes", "Size of the cards"],
  poker: ["Poker", "Poker"],
  bridge: ["Bridge", "Bridge"],
  tarot: ["Tarot", "Tarot"],
  mini: ["Mini", "Mini"],
  dimensions: ["Largeur × hauteur des cartes, en mm", "Width × height of the cards, in mm"],
  shop: ["Imprimeur", "Print shop"],
  "shop.none": ["Aucun", "None"],
  "shop.mpc": ["MakePlayingCards", "MakePlayingCards"],
  "shop.tgc": ["The Game Crafter", "The Game Crafter"],
  bleed: ["Fond perdu des cartes, en mm", "Bleed of the cards, in mm"],

  orientation: ["Orientation", "Orientation"],
  landscape: ["Paysage", "Landscape"],
  portrait: ["Portrait", "Portrait"],
  players_side: ["Côté des joueurs", "Players’ side"],
  with: ["Avec", "With"],
  without: ["Sans", "Without"],

  pages: ["Format des pages", "Size of the pages"],
  "6x9": ["6 × 9 pouces", "6 × 9 inches"],
  page_size: ["Largeur × hauteur des pages, en mm", "Width × height of the pages, in mm"],
  look: ["Maquette", "Look"],
  "look.plain": ["Sobre", "Plain"],
  "look.classic": ["Classique", "Classic"],
  "look.zine": ["Fanzine", "Zine"],
  columns: ["Colonnes", "Columns"],
  "columns.one": ["Une", "One"],
  "columns.two": ["Deux", "Two"],
  "columns.auto": ["Selon la largeur", "By the width"],
  booklet: ["En livret, à plier et agrafer", "As a booklet, to fold and staple"],
  part: ["Pour un imprimeur", "For a print shop"],
  "part.whole": ["Tout le livre", "The whole book"],
  "part.interior": ["Les pages seules", "The pages alone"],
  "part.cover": ["La couverture seule", "The cover alone"],
  spine: ["Épaisseur du dos, en mm", "Width of the spine, in mm"],
  pad_to: ["Nombre de pages multiple de", "Page count a multiple of"],
  page_bleed: ["Fond perdu des pages, en mm", "Bleed of the pages, in mm"],
};

/**
 * @param {string} key
 * @param {string} [choice]
 */
export const optionLabel = (key, choice) =>
  (choice ? (LABELS[`${key}.${choice}`] ?? LABELS[choice]) : LABELS[key])[state.lang === "en" ? 1 : 0];

const french = {
  usual: "Comme prévu",
  more: "Autres options",
  link: "Options…",
  /** @type {Record<string, string>} */
  groups: { sheets: "Fiches", cards: "Cartes", books: "Livres", screen: "Écran" },
  /** @type {Record<string, string>} */
  download: { pdf: "Télécharger le PDF", html: "Télécharger la page web", zip: "Télécharger le zip" },
  preparing: "Préparation du fichier…",
  webNote: "L’aperçu montre la fiche sur papier. La page web a le même contenu, calcule, et s’ouvre sans connexion.",
  bookletNote: "Imprimez en recto verso, sur le bord court.",
  allHands: "Cartes de tout le groupe",
  all: "Tout télécharger",
  allLead: "Fiches, cartes, livres et écran dans un seul zip. Il contient aussi les secrets du MJ.",
  allNote: "Avec de gros livres, comptez une minute ou deux.",
  printer: "Imprimante",
  printerLead: "Ces réglages valent pour tous les documents du projet.",
  loaded: "Papier chargé",
  alwaysSaveInk: "Toujours économiser l’encre",
  calibration: "Feuille de calibrage",
  offset: "Aligner le dos des cartes",
  offsetNote: "Imprimez la feuille de calibrage en recto verso, puis reportez ici le décalage lu à contre-jour.",
  offsets: { offset: "Feuilles en portrait", landscape_offset: "Feuilles en paysage" },
  axes: { x: "x, vers la droite", y: "y, vers le bas" },
};

/** @type {typeof french} */
const english = {
  usual: "As designed",
  more: "More options",
  link: "Options…",
  groups: { sheets: "Sheets", cards: "Cards", books: "Books", screen: "Screen" },
  download: { pdf: "Download the PDF", html: "Download the web page", zip: "Download the zip" },
  preparing: "Making the file…",
  webNote: "The preview shows the paper sheet. The web page has the same contents, calculates, and opens offline.",
  bookletNote: "Print on both sides, flipped on the short edge.",
  allHands: "The whole party’s cards",
  all: "Download everything",
  allLead: "Sheets, cards, books and screen in one zip. It holds the GM’s secrets too.",
  allNote: "With long books, allow a minute or two.",
  printer: "Printer",
  printerLead: "These settings hold for all of the project’s documents.",
  loaded: "Paper in the printer",
  alwaysSaveInk: "Always save ink",
  calibration: "Calibration sheet",
  offset: "Line up the backs of cards",
  offsetNote: "Print the calibration sheet on both sides, then copy here the offset that you read against a lamp.",
  offsets: { offset: "Portrait sheets", landscape_offset: "Landscape sheets" },
  axes: { x: "x, to the right", y: "y, downwards" },
};

export const optionWords = () => (state.lang === "en" ? english : french);
