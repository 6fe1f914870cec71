// One file as text, over its errors. Here, messages name keys and lines.

import { h } from "../dom.js";
import { isConfirmed } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { errorsAmong, faults } from "../parts/faults.js";
import { demand } from "../server.js";
import { address, addressSettings, state, words } from "../state.js";
import { fileWords } from "../words/files.js";
import { templateProof } from "./template-proof.js";

/** @import { Diagnostic } from "../types.js" */

const [ID, PATH] = ["text", ["text"]];
/** Longer than a form's, in milliseconds: half a line is an error. */
const PAUSE = 700;

/** @param {number} line From 1. */
function goToLine(line) {
  const area = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(ID));
  if (!area) return;
  const start = area.value.split("\n", line - 1).reduce((length, above) => length + above.length + 1, 0);
  // A browser scrolls to the caret as the focus comes.
  area.blur();
  area.setSelectionRange(start, start);
  area.focus();
  document.getElementById(`line-${line}`)?.scrollIntoView({ block: "center" });
}

/**
 * @param {string} game
 * @param {string} file
 */
export function textEditor(game, file) {
  const editor = new Editor({ game, file });
  const isProse = /\.(md|markdown|txt)$/i.test(file);
  const proof = /^templates\/.*\.typ$/i.test(file) ? templateProof(file) : null;
  /** The line that a link from an error leads to, until the text is there. */
  let wanted = Number(addressSettings().get("line"));

  const oninput = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => {
    // As a draft, a text that is refused stays in sight.
    editor.draft(PATH, target.value);
    editor.set(PATH, target.value);
    editor.writeIn(PAUSE);
  };
  const remove = async () => {
    if (!(await isConfirmed(words().confirmRemoval(file), null, words().delete))) return;
    if (await demand("write", { what: "deletion", path: file })) location.hash = address(game, "files");
  };
  const source = (/** @type {Diagnostic[]} */ found) => {
    const text = String(editor.get(PATH));
    const numbers = text.split("\n").map((_, at) => at + 1);
    const mark = (/** @type {Diagnostic} */ { line, severity }) =>
      line && h(`i.${severity}`, { id: `line-${line}`, style: { "--line-number": String(line) } });
    return h(
      "div.source",
      { "data-prose": isProse },
      !isProse && h("div.gutter", { "aria-hidden": "true" }, numbers.join("\n"), found.map(mark)),
      h("textarea", {
        ...{ id: ID, "aria-label": file, "aria-describedby": `${ID}-faults`, value: text, oninput },
        ...{ readonly: editor.form?.is_shipped, spellcheck: String(isProse), autocapitalize: "off" },
        ...(isProse ? {} : { wrap: "off", rows: numbers.length + 1 }),
      }),
    );
  };
  /** Those of this text, then the errors of other files. */
  const found = () => {
    const isHere = (/** @type {Diagnostic} */ { source }) => source?.slice(state.root.length + 1).replaceAll("\\", "/") === file;
    const [others, laidOut] = [editor.faultsAt(null), proof?.preview.diagnostics ?? []];
    const isNews = (/** @type {Diagnostic} */ one) => !isHere(one) && others.every(({ message }) => message !== one.message);
    return [[...editor.faultsAt(PATH), ...laidOut.filter(isHere)], [...others, ...errorsAmong(laidOut).filter(isNews)]];
  };
  const panel = () => {
    const [{ form }, [here, elsewhere]] = [editor, found()];
    if (form && wanted) queueMicrotask(goToLine.bind(null, wanted));
    if (form) wanted = 0;
    return h(
      "div.panel.text-file",
      null,
      h(
        "header.byline",
        null,
        h("h2", null, file.split("/").at(-1)),
        form && !form.is_shipped && h("span.status", null, editor.status()),
      ),
      form?.is_shipped && h("p.aside", null, fileWords().shipped),
      form && source(here),
      h(
        "div.verdict",
        { id: `${ID}-faults` },
        faults(here, { goToLine }),
        form && here.length + elsewhere.length === 0 && !proof?.preview.isBusy && h("p.status", null, fileWords().noFaults),
        form && elsewhere.length > 0 && h("p.label", null, fileWords().elsewhere),
        faults(elsewhere),
      ),
      form && !form.is_shipped && h("div.actions", null, h("button.quiet", { onclick: remove }, fileWords().removeFile)),
    );
  };
  const render = () => (proof ? h("div.template-bench", null, panel(), proof.render()) : panel());
  return { render, refresh: () => [editor.refresh(), proof?.refresh()], settings: proof?.settings };
}
