// Opens a PDF in pdf.js with its scripting sandbox, types in it as Firefox would, and saves it.

import { readFileSync, writeFileSync } from "node:fs";
import { readJob, report } from "./job.js";

/** @typedef {{ id: string, type: string, value?: string, exportValues?: string }} Widget */

/** @type {{ pdf: string, edits?: import("./job.js").Edit[], save?: string, answer?: string }} */
const job = readJob();
console.log = console.error;
const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
const pdf = await getDocument({ data: new Uint8Array(readFileSync(job.pdf)), verbosity: 0 }).promise;
const objects = /** @type {Record<string, Widget[]>} */ (await pdf.getFieldObjects());
const widgets = new Map(Object.entries(objects).flatMap(([name, all]) => all.filter((one) => one.type).map((one) => [one.id, { ...one, name }])));

/** Each field's value, and whatever scripts have set on it. @type {Record<string, Record<string, unknown>>} */
const fields = Object.fromEntries([...widgets.values()].map(({ name, value }) => [name, { value: value ?? "" }]));
/** @type {string[]} */
const alerts = [];

/** @param {string} name @param {{ value?: unknown }} change */
function store(name, change) {
  Object.assign(fields[name], change);
  if (change.value === undefined) return;
  for (const widget of [...widgets.values()].filter((found) => found.name === name)) {
    const value = widget.type === "checkbox" ? change.value === widget.exportValues : change.value;
    pdf.annotationStorage.setValue(widget.id, { value });
  }
}

// The part of a browser's window that the sandbox talks to.
const inert = () => 0;
const window = {
  console, URL, CustomEvent, setTimeout: inert, clearTimeout: inert, setInterval: inert, clearInterval: inert,
  prompt: () => job.answer ?? null,
  /** @param {string} text */
  alert: (text) => alerts.push(text),
  /** @param {CustomEvent} event */
  dispatchEvent({ detail }) {
    const widget = widgets.get(detail.id);
    if (detail.command === "error") {
      console.error(detail.value);
      process.exitCode = 1;
    } else if (detail.command === "println") alerts.push(detail.value.replace(/^PDF.js Console:: /, ""));
    else if (widget) store(widget.name, detail);
  },
};
Object.assign(globalThis, { window });
const { QuickJSSandbox } = await import(import.meta.resolve("pdfjs-dist/legacy/build/pdf.sandbox.mjs"));
const sandbox = await QuickJSSandbox();
sandbox.create({
  objects,
  calculationOrder: await pdf.getCalculationOrderIds(),
  appInfo: { platform: "Linux", language: "fr-FR" },
  docInfo: { numPages: pdf.numPages, actions: await pdf.getJSActions() },
});
sandbox.dispatchEvent({ id: "doc", name: "Open" });

for (const [name, value] of job.edits ?? []) {
  const widget = [...widgets.values()].find((found) => found.name === name);
  if (!widget) throw new Error(`no field named ${name}`);
  if (widget.type === "checkbox") {
    store(name, { value });
    sandbox.dispatchEvent({ id: widget.id, name: "Action", value: value !== "Off" });
  } else {
    sandbox.dispatchEvent({ id: widget.id, name: "Focus", value: fields[name].value });
    sandbox.dispatchEvent({ id: widget.id, name: "Keystroke", value, willCommit: true, commitKey: 2 });
  }
}
if (job.save) {
  sandbox.dispatchEvent({ id: "doc", name: "WillSave" });
  writeFileSync(job.save, await pdf.saveDocument());
}
report({ fields, alerts });
await pdf.destroy();
