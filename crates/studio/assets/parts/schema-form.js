// A form for any part of a file, drawn from the file's schema.

import { h, isRepeat, submitted } from "../dom.js";
import { notify, redraw, words } from "../state.js";
import { formWords, labelOf } from "../words/keys.js";
import { field, idOf } from "./controls.js";
import { valueAt } from "./editor.js";
import { faults } from "./faults.js";
import { shapeAt } from "./schema.js";
import { adder } from "./widgets.js";

/** @import { Child } from "../dom.js" */
/** @import { Control, Path } from "../types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Shape } from "./schema.js" */

/** The keys under which a thing says what it is called. */
const NAMING = ["label", "title", "name"];
/** Texts that are more than a line, by their key. */
const PROSE = ["text", "description"];

export class SchemaForm {
  /** The paths of the things that are unfolded, and of the settings that were asked for. @type {Set<string>} */
  shown = new Set();

  /**
   * @param {Editor} editor
   * @param {string} file The kind of file.
   * @param {(path: Path, shape: Shape) => Partial<Control> | undefined} [refine] What a view knows better than the schema, such as options.
   */
  constructor(editor, file, refine) {
    this.editor = editor;
    this.file = file;
    this.refine = refine;
  }

  /**
   * The controls for what lies at `path`.
   * @param {Path} path
   * @param {string[]} [only] For a record, the keys to show, given or not.
   * @returns {Child}
   */
  render(path, only) {
    const [shape, owner] = [shapeAt(this.file, path), shapeAt(this.file, path.slice(0, -1))];
    if (!shape || !owner || !this.editor.form) return null;
    const label = labelOf(owner.name, String(path.at(-1)));
    return only ? this.record(path, shape, only) : this.content(path, shape, label);
  }

  /**
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} label
   * @returns {Child}
   */
  content(path, shape, label) {
    const control = this.control(path, shape, label);
    if (control) return [field(this.editor, control, path), this.takeBack(path, label)];
    const found = faults(this.editor.faultsAt(path), { isPlaced: true });
    if (shape.kind === "record") return [found, this.record(path, shape)];
    const isList = shape.kind === "list" || Array.isArray(this.editor.get(path));
    return [found, isList ? this.list(path, shape, label) : this.map(path, shape, label)];
  }

  /**
   * Nothing for what takes more than one field.
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} label
   * @returns {Control | null}
   */
  control(path, shape, label) {
    const [key, value] = [String(path.at(-1)), this.editor.get(path)];
    const list = shape.kind === "list" || Array.isArray(value);
    const [item, items] = list ? [shape.at(0), value ?? []] : [shape, [value]];
    const isNested = items.some((/** @type {unknown} */ one) => one && typeof one === "object");
    if (isNested || ["record", "map", "list"].includes(item.kind)) return null;
    /** @type {Record<string, string>} */
    const types = { text: PROSE.includes(key) ? "prose" : key === "icon" ? "image" : "name", string: "name", object: "name" };
    const kind = item.kind === "any" ? typeof items[0] : item.kind;
    const options = item.kind === "choice" ? item.words.map((word) => ({ value: word, label: labelOf(item.name, word) })) : undefined;
    return { key, label, list, options, type: types[kind] ?? kind, ...this.refine?.(path, shape) };
  }

  /**
   * @param {Path} path
   * @param {Shape} shape
   * @param {string[]} [only]
   */
  record(path, shape, only) {
    const isShown = (/** @type {string} */ key) =>
      this.editor.get([...path, key]) !== null || shape.required.includes(key) || this.shown.has(idOf([...path, key]));
    const draw = (/** @type {string} */ key) => {
      const [inner, at, label] = [shape.at(key), [...path, key], labelOf(shape.name, key)];
      const content = this.content(at, inner, label);
      return this.control(at, inner, label) ? content : h("fieldset.part", { key }, h("legend", null, label), content);
    };
    const others = only ? [] : shape.keys.filter((key) => !isShown(key));
    const options = others.map((value) => ({ value, label: labelOf(shape.name, value) }));
    return [
      h("div.fields", null, (only ?? shape.keys.filter(isShown)).map(draw)),
      others.length > 0 && adder(formWords().setting, {}, options, (key) => this.show([...path, key], true)),
    ];
  }

  /**
   * Things under keys, each folded under its name.
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} label
   */
  map(path, shape, label) {
    const thing = (/** @type {string} */ key) => {
      const [at, inner] = [[...path, key], shape.at(key)];
      const name = NAMING.map((naming) => this.editor.get([...at, naming])).find(Boolean) ?? key;
      const removal = valueAt(this.editor.form?.inherited, at) === null && this.removal(at, name);
      if (this.control(at, inner, name)) return h("div.fields", { key }, this.content(at, inner, name), removal);
      return this.folded(at, name, () => [this.content(at, inner, name), h("div.actions", null, removal || this.takeBack(at, name))]);
    };
    const onsubmit = submitted((fields, form) => {
      this.add(path, shape.at(""), String(fields.get("name")).trim());
      form.reset();
    });
    const input = h("input", { type: "text", name: "name", required: true, autocomplete: "off", "aria-label": formWords().newName(label) });
    return [
      Object.keys(this.editor.get(path) ?? {}).map(thing),
      h("form.adder", { onsubmit }, input, h("button", { "aria-label": words().addTo(label) }, words().add)),
    ];
  }

  /**
   * Adds a thing of this name to the map at `path`. One that can say its name gets a key that formulas can use.
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} name
   */
  add(path, shape, name) {
    const naming = NAMING.find((key) => shape.keys.includes(key));
    const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\d]+/gu)?.join("_");
    const at = [...path, (naming && plain) || name];
    if (this.editor.get(at) !== null) return notify({ text: formWords().taken(name) });
    this.editor.set(at, naming ? { ...blank(shape), [naming]: name } : blank(shape));
    this.show(at, true);
  }

  /**
   * Things in an order.
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} label
   */
  list(path, shape, label) {
    /** @type {unknown[]} */
    const items = this.editor.get(path) ?? [];
    const item = (/** @type {unknown} */ value, /** @type {number} */ row) => {
      const name = `${label} ${row + 1}`;
      const move = (/** @type {number} */ to, /** @type {string} */ title, /** @type {string} */ arrow) =>
        to in items && h("button", { "aria-label": title, onclick: () => this.editor.set(path, items.with(row, items[to]).with(to, value)) }, arrow);
      const actions = [move(row - 1, formWords().up(name), "↑"), move(row + 1, formWords().down(name), "↓"), this.removal([...path, row], name)];
      return this.folded([...path, row], name, () => [this.content([...path, row], shape.at(row), name), h("div.actions", null, actions)]);
    };
    const onclick = () => {
      this.editor.set([...path, items.length], blank(shape.at(0)));
      this.show([...path, items.length], true);
    };
    return [items.map(item), h("div.actions", null, h("button", { "aria-label": words().addTo(label), onclick }, words().add), this.takeBack(path, label))];
  }

  /**
   * Its content is only drawn once it is open: a game has hundreds of these.
   * @param {Path} path
   * @param {string} name
   * @param {() => Child} content
   */
  folded(path, name, content) {
    const isOpen = this.shown.has(idOf(path));
    const onclick = () => this.show(path, !isOpen);
    const flag = this.isHouseRule(path) && h("span.flag", null, formWords().changed);
    const heading = h("button.quiet", { "aria-expanded": String(isOpen), onclick }, name, flag);
    return h("div.thing", { key: idOf(path) }, heading, isOpen && h("div.inside", null, content()));
  }

  /**
   * @param {Path} path
   * @param {boolean} isShown
   */
  show(path, isShown) {
    this.shown[isShown ? "add" : "delete"](idOf(path));
    redraw();
  }

  /**
   * Whether a campaign changes or adds what is at `path`. A list is changed whole.
   * @param {Path} path
   */
  isHouseRule(path) {
    const { own, inherited = {} } = this.editor.form ?? {};
    return Object.keys(inherited).length > 0 && path.every((step) => typeof step === "string") && valueAt(own, path) !== null;
  }

  /**
   * @param {Path} path
   * @param {string} name
   */
  takeBack(path, name) {
    if (!this.isHouseRule(path) || valueAt(this.editor.form?.inherited, path) === null) return null;
    const onclick = () => this.editor.discard(path, name);
    return h("button.small", { "aria-label": formWords().takeBackOf(name), onclick }, formWords().takeBack);
  }

  /**
   * @param {Path} path
   * @param {string} name
   */
  removal(path, name) {
    const onclick = (/** @type {Event} */ event) => isRepeat(event, "removal") || this.editor.discard(path, name);
    return h("button.small", { "aria-label": words().remove(name), onclick }, words().delete);
  }
}

/**
 * The least that a new value of this shape can be.
 * @param {Shape} shape
 * @returns {any}
 */
function blank(shape) {
  const ofRecord = () => Object.fromEntries(shape.required.map((key) => [key, blank(shape.at(key))]));
  /** @type {Partial<Record<Shape["kind"], unknown>>} */
  const usual = { map: {}, list: [], choice: shape.words[0], formula: "1", integer: 1, number: 1, boolean: false };
  return shape.kind === "record" ? ofRecord() : (usual[shape.kind] ?? "…");
}
