// Opens a PDF in pdf.js with its scripting sandbox, types in it as Firefox would, and saves it.

import { readFileSync, writeFileSync } from "node:fs";
import { serve } from "./job.js";

/** @typedef {{ id: string, type: string, value?: string, exportValues?: string }} Widget */
/** @typedef {{ pdf: string, edits?: import("./job.js").Edit[], save?: string, answer?: string }} Job */

console.log = console.error;
const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
const { QuickJSSandbox } = await import(import.meta.resolve("pdfjs-dist/legacy/build/pdf.sandbox.mjs"));

/** The part of a browser's window that the sandbox talks to.
 * @param {Job} job @param {(id: string, change: { value?: unknown }) => void} onChange @param {string[]} faults */
function windowFor(job, onChange, faults) {
  const inert = () => 0;
  return {
    console, URL, CustomEvent, setTimeout: inert, clearTimeout: inert, setInterval: inert, clearInterval: inert,
    prompt: () => job.answer ?? null,
    /** @param {CustomEvent} event */
    dispatchEvent({ detail }) {
      if (detail.command === "error") faults.push(detail.value);
      else onChange(detail.id, detail);
    },
  };
}

/** @param {Job} job */
async function fill(job) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(job.pdf)), verbosity: 0 }).promise;
  const objects = /** @type {Record<string, Widget[]>} */ (await pdf.getFieldObjects());
  const widgets = Object.entries(objects).flatMap(([name, all]) => all.filter((one) => one.type).map((one) => ({ ...one, name })));
  const names = new Map(widgets.map(({ id, name }) => [id, name]));
  /** Each field's value, and whatever scripts have set on it. @type {Record<string, Record<string, unknown>>} */
  const fields = Object.fromEntries(widgets.map(({ name, value }) => [name, { value: value ?? "" }]));

  /** @param {string} id @param {{ value?: unknown }} change */
  function store(id, change) {
    const name = names.get(id);
    if (name === undefined) return;
    Object.assign(fields[name], change);
    if (change.value === undefined) return;
    for (const widget of widgets.filter((found) => found.name === name)) {
      const value = widget.type === "checkbox" ? change.value === widget.exportValues : change.value;
      pdf.annotationStorage.setValue(widget.id, { value });
    }
  }

  /** @type {string[]} */
  const faults = [];
  Object.assign(globalThis, { window: windowFor(job, store, faults) });
  const sandbox = await QuickJSSandbox();
  sandbox.create({
    objects,
    calculationOrder: await pdf.getCalculationOrderIds(),
    appInfo: { platform: "Linux", language: "fr-FR" },
    docInfo: { numPages: pdf.numPages, actions: await pdf.getJSActions() },
  });
  sandbox.dispatchEvent({ id: "doc", name: "Open" });
  for (const [name, value] of job.edits ?? []) {
    const widget = widgets.find((found) => found.name === name);
    if (!widget) throw new Error(`no field named ${name}`);
    if (widget.type === "checkbox") {
      store(widget.id, { value });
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
  sandbox.nukeSandbox();
  await pdf.destroy();
  // pdf.js tells a browser from Node by this name.
  Reflect.deleteProperty(globalThis, "window");
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return { fields };
}

await serve(fill);
