// The strip under the masthead: where her files are, what is under way, and a new version.

import { preferences } from "../../studio/assets/database.js";
import { h } from "../../studio/assets/dom.js";
import { downloadArchive } from "../../studio/assets/parts/archive.js";
import { state, words as studioWords } from "../../studio/assets/state.js";
import { canOpenFolders, changeFolder } from "./project.js";
import { LAST_COPY } from "./requests.js";
import { lang, status, words } from "./status.js";
import "./updates.js";

/**
 * @param {string} label
 * @param {() => unknown} act
 */
const button = (label, act) => h("button.quiet", { key: label, onclick: act }, label);

function lastCopy() {
  const time = Number(preferences[LAST_COPY]);
  if (!time) return words().noCopy;
  return words().lastCopy(new Date(time).toLocaleString(lang(), { dateStyle: "long", timeStyle: "short" }));
}

function place() {
  const folderButton = (/** @type {string} */ label, /** @type {"pick" | "unlock" | "leave"} */ how) =>
    button(label, () => changeFolder(how));
  if (status.folder) return [h("p", null, words().inFolder(status.folder)), folderButton(words().leaveFolder, "leave")];
  const hasFiles = state.games.length > 0;
  const risks = hasFiles ? [!status.isPersistent && words().mayBeCleared, lastCopy()] : [];
  return [
    h("p", null, [words().inBrowser, ...risks].filter(Boolean).join(" ")),
    hasFiles && button(words().downloadCopy, () => downloadArchive(null)),
    status.lockedFolder && folderButton(words().reopenFolder(status.lockedFolder), "unlock"),
    canOpenFolders && folderButton(words().openFolder, "pick"),
  ];
}

/**
 * @param {string} label
 * @param {number | null} share `null` if it is not known.
 * @param {() => void} [cancel]
 */
function progress(label, share, cancel) {
  const meter = h("progress", share === null ? { "aria-label": label } : { "aria-label": label, value: share, key: "known" });
  return h("div.working", null, label, meter, cancel && button(studioWords().cancel, cancel));
}

export function bar() {
  const jobs = [...status.jobs.values()];
  const [done, steps] = [jobs.reduce((sum, job) => sum + job.done, 0), jobs.reduce((sum, job) => sum + job.steps, 0)];
  return h(
    "aside.storage",
    { "aria-label": words().region },
    place(),
    h("div.alarms", { role: "alert" }, status.alarm && h("p", null, h("strong", null, status.alarm))),
    status.update && h("div.update", null, words().newVersion, button(words().update, status.update)),
    status.downloaded < 1 && !status.alarm && progress(words().arriving, status.downloaded),
    jobs.length > 0 && progress(words().typesetting, steps > 1 ? done / steps : null, () => jobs.forEach((job) => job.cancel())),
  );
}
