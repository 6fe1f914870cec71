// The words that only this edition needs.

export const french = {
  region: "Vos fichiers",
  inBrowser: "Vos fichiers sont dans ce navigateur, sur cet appareil seulement.",
  mayBeCleared: "Il peut les effacer s’il manque de place.",
  inFolder: (/** @type {string} */ name) => `Vos fichiers sont dans le dossier « ${name} » de cet ordinateur.`,
  lastCopy: (/** @type {string} */ date) => `Dernière copie téléchargée : ${date}.`,
  noCopy: "Vous n’en avez téléchargé aucune copie.",
  downloadCopy: "Télécharger une copie",
  openFolder: "Travailler dans un dossier…",
  reopenFolder: (/** @type {string} */ name) => `Rouvrir le dossier « ${name} »`,
  leaveFolder: "Revenir aux fichiers du navigateur",
  arriving: "Massicot se télécharge",
  typesetting: "Mise en page",
  cancelled: "Vous avez interrompu la mise en page.",
  cancelledHint: "Elle reprendra à la prochaine modification, ou si vous téléchargez le document.",
  storageFull: "Le navigateur n’a plus de place : rien n’est enregistré.",
  storageRefused: "Le navigateur refuse l’accès à vos fichiers : rien n’est enregistré.",
  storageHint: "Téléchargez une copie, puis libérez de la place ou autorisez ce site à garder des données.",
  folderTooLarge: (/** @type {number} */ files, /** @type {number} */ megabytes) =>
    `Ce dossier dépasse ${files} fichiers ou ${megabytes} Mo : choisissez celui du projet seul.`,
  noEngine: "Massicot n’a pas pu se télécharger ou démarrer.",
  noEngineHint: "Vérifiez la connexion, puis rechargez la page.",
  newVersion: "Une nouvelle version est prête.",
  update: "L’utiliser",
};

/** @type {typeof french} */
export const english = {
  region: "Your files",
  inBrowser: "Your files are in this browser, on this device only.",
  mayBeCleared: "It may erase them if it runs short of space.",
  inFolder: (name) => `Your files are in the folder “${name}” of this computer.`,
  lastCopy: (date) => `Last copy downloaded: ${date}.`,
  noCopy: "You have downloaded no copy of them.",
  downloadCopy: "Download a copy",
  openFolder: "Work in a folder…",
  reopenFolder: (name) => `Open the folder “${name}” again`,
  leaveFolder: "Go back to the browser’s files",
  arriving: "Massicot is downloading",
  typesetting: "Typesetting",
  cancelled: "You stopped the typesetting.",
  cancelledHint: "It starts again at the next change, or if you download the document.",
  storageFull: "The browser has no space left: nothing is being saved.",
  storageRefused: "The browser refuses access to your files: nothing is being saved.",
  storageHint: "Download a copy, then free some space or allow this site to keep data.",
  folderTooLarge: (files, megabytes) =>
    `This folder has more than ${files} files or ${megabytes} MB: choose the project’s own.`,
  noEngine: "Massicot could not be downloaded or started.",
  noEngineHint: "Check the connection, then reload the page.",
  newVersion: "A new version is ready.",
  update: "Use it",
};
