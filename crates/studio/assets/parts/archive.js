// A project or a game as a zip: to download, and to open.

import { h } from "../dom.js";
import { demand, saveAs, upload } from "../server.js";
import { address, notify, redraw, words } from "../state.js";
import { today } from "./dates.js";
import { isConfirmed } from "./dialog.js";

const LARGEST_ZIP_MB = 200;

/** @param {string | null} game `null` for the whole project. */
export async function downloadArchive(game) {
  const data = await demand("read", { what: "archive", game });
  if (data) saveAs(`${game ?? "massicot"}-${today()}.zip`, data);
  redraw();
}

/** @param {File} zip */
export async function openArchive(zip) {
  const file = await upload(zip, LARGEST_ZIP_MB);
  /** @type {{ games: string[], replaced: string[] } | null} */
  const found = file && (await demand("write", { what: "unpack", file }));
  if (!found) return;
  if (found.replaced.length > 0) {
    const lost = h("ul", null, found.replaced.map((name) => h("li", null, name)));
    const isAgreed = await isConfirmed(words().zip.question, [h("p", null, words().zip.replaces), lost], words().zip.replace);
    if (!isAgreed || !(await demand("write", { what: "unpack", file, replace: true }))) return;
  }
  location.hash = address(found.games[0]);
  notify({ text: words().zip.opened(zip.name) });
}
