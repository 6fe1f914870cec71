// A form for any part of a file, drawn from the file's schema.

import { h, isRepeat, submitted } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { demand } from "../server.js";
import { game, notify, redraw, words } from "../state.js";
import { formWords, labelOf } from "../words/keys.js";
import { field, idOf } from "./controls.js";
import { valueAt } from "./editor.js";
import { signButton } from "./elements.js";
import { faults } from "./faults.js";
import { stepName } from "./formula-scope.js";
import { readNumber } from "./numbers.js";
import { freeKey, isSameKey, knownOf, nameOf, ROOTS, sourceFor, startsOf, usersOf, usualKeys } from "./rule-shapes.js";
import { shapeAt } from "./schema.js";
import { adder } from "./widgets.js";

/** @import { Child } from "../dom.js" */
/** @import { Control, Path, Store } from "../types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Shape } from "./schema.js" */

/** The keys under which a thing says what it is called. */
const NAMING = ["label", "title", "name"];

export class SchemaForm {
  /** The paths of the things that are unfolded, and of the settings that were asked for. @type {Set<string>} */
  shown = new Set();
  /** Whether what a campaign changes is flagged as a house rule. */
  flagsHouseRules = false;
  /** Whether things under keys can change places. */
  offersOrder = false;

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

  /** @returns {any} */
  get rules() {
    return this.editor.form?.values ?? {};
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
    if (control) return this.field(path, shape, control);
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
   * @returns {(Control & { isAutomatic?: boolean }) | null}
   */
  control(path, shape, label) {
    const [key, value] = [String(path.at(-1)), this.editor.get(path)];
    if (shape.name === "Wording") return value?.fr === value?.en ? { key, label, type: "prose", formulas: true } : null;
    const list = shape.kind === "list" || Array.isArray(value);
    const [item, items] = list ? [shape.at(0), [value ?? []].flat()] : [shape, [value]];
    const isNested = items.some((one) => one && typeof one === "object");
    if (isNested || ["record", "map", "list"].includes(item.kind)) return null;
    // What may be anything keeps the control of its saved value while another is typed.
    const kind = item.kind === "any" ? typeof valueAt(this.rules, path) : item.kind;
    const type = ["text", "string", "object"].includes(kind) ? "name" : kind;
    const options = item.kind === "choice" ? item.words.map((word) => ({ value: word, label: labelOf(item.name, word) })) : undefined;
    const owner = /** @type {Shape} */ (shapeAt(this.file, path.slice(0, -1)));
    const known = knownOf(this.rules, path, owner, (at) => this.editor.get(at));
    return { key, label, list, options, type, formulas: true, initial: shape.initial || undefined, ...known, ...this.refine?.(path, shape) };
  }

  /**
   * One control, with the button that takes its change back.
   * @param {Path} path
   * @param {Shape} shape
   * @param {Control & { isAutomatic?: boolean }} control
   */
  field(path, shape, control) {
    const truths = [true, false].map((truth) => ({ value: String(truth), label: formWords()[truth ? "yes" : "no"] }));
    const shown = control.isAutomatic ? { ...control, options: truths, blank: formWords().auto } : control;
    const drawn = field(this.store(shape, control), shown, path);
    const button = this.takeBack(path, control.label);
    if (button) drawn[0]?.append(button);
    return drawn;
  }

  /**
   * The editor, as a control needs it: controls deal in texts, and files in values.
   * @param {Shape} shape
   * @param {Control & { isAutomatic?: boolean }} control
   * @returns {Store}
   */
  store(shape, { isAutomatic, list, options }) {
    const { editor } = this;
    const through = (/** @type {Partial<Store>} */ own) => editor.through({ commitDraft: () => editor.commitDraft(), ...own });
    const writing = (/** @type {(value: any) => unknown} */ convert) => ({
      set: (/** @type {Path} */ path, /** @type {unknown} */ value, /** @type {boolean | undefined} */ isTyping) =>
        editor.set(path, value === null ? null : convert(value), isTyping),
    });
    const loose = (/** @type {unknown} */ value) => (typeof value === "string" && !options ? (readNumber(value) ?? value) : value);
    if (isAutomatic) return through({ get: (path) => editor.get(path)?.toString() ?? null, ...writing((text) => text === "true") });
    if (shape.name === "Wording") return through({ get: (path) => editor.get(path)?.fr ?? null, ...writing((text) => ({ fr: text, en: text })) });
    if (shape.name === "Type") return through({ set: (path, type) => this.retype(path.slice(0, -1), type) });
    if (list) return ["integer", "number", "any"].includes(shape.at(0).kind) ? through(writing((items) => items.map(loose))) : editor;
    return shape.kind === "any" ? through(writing(loose)) : editor;
  }

  /**
   * A field's type changes together with what it chooses from, or the game would not load in between.
   * @param {Path} path
   * @param {unknown} type
   */
  retype(path, type) {
    const field = this.editor.get(path) ?? {};
    const source = sourceFor(this.rules, String(type));
    const isSimple = Object.keys(source).length === 0 && !field.values && !field.of;
    const isInherited = valueAt(this.editor.form?.inherited, path) !== null;
    if (isSimple || isInherited || !type || type === field.type) return void this.editor.set([...path, "type"], type);
    const others = Object.entries(field).filter(([key]) => !["values", "of", "default"].includes(key));
    this.editor.set(path, { ...Object.fromEntries(others), type, ...source });
  }

  /**
   * @param {Path} path
   * @param {Shape} shape
   * @param {string[]} [only]
   * @param {string[]} [except] Keys that a view draws in its own way.
   */
  record(path, shape, only, except = []) {
    const given = this.editor.get(path);
    const isShown = (/** @type {string} */ key) => this.editor.get([...path, key]) !== null || this.shown.has(idOf([...path, key]));
    const all = shape.keys.filter((key) => !except.includes(key));
    const keys = only ?? [...new Set([...usualKeys(path, shape, given), ...all.filter(isShown)])].filter((key) => all.includes(key));
    const isField = (/** @type {string} */ key) => this.control([...path, key], shape.at(key), key) !== null;
    const draw = (/** @type {string} */ key) => this.content([...path, key], shape.at(key), labelOf(shape.name, key));
    const part = (/** @type {string} */ key) => {
      const [inner, title] = [shape.at(key), labelOf(shape.name, key)];
      const isFolded = !only && inner.kind === "record" && inner.name !== "Wording" && !shape.required.includes(key);
      if (isFolded) return h("div.things.part", { key }, this.folded([...path, key], title, () => draw(key)));
      return h("fieldset.part", { key }, h("legend", null, title), draw(key));
    };
    const others = all.filter((key) => !only && !keys.includes(key)).map((value) => ({ value, label: labelOf(shape.name, value) }));
    others.sort((one, other) => one.label.localeCompare(other.label));
    const ask = (/** @type {string} */ key) => {
      focusOnceDrawn(idOf([...path, key]));
      this.show([...path, key], true);
    };
    // A setting that she has just emptied stays in sight.
    const oninput = () => keys.filter(isField).forEach((key) => this.shown.add(idOf([...path, key])));
    const label = formWords().settingOf(nameOf(given, labelOf("", String(path.at(-1)))));
    return [
      h("div.fields.settings-of", { oninput }, keys.filter(isField).map(draw)),
      keys.filter((key) => !isField(key)).map(part),
      others.length > 0 && h("div.more", null, h("span", null, formWords().setting), adder(label, {}, others, ask)),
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
      const name = inner.name === "Step" ? stepName((other) => this.editor.get(other), at) : nameOf(this.editor.get(at), key);
      if (!this.control(at, inner, name)) return this.folded(at, name, () => [this.content(at, inner, name), this.actions(at, name)]);
      return h("div.pair", { key }, this.content(at, inner, name), this.isAdded(at) && h("div.actions", null, this.moves(at, name), this.removal(at, name)));
    };
    const things = Object.keys(this.editor.get(path) ?? {}).map(thing);
    return [things.length > 0 && h("div.things", null, things), this.newThing(path, shape.at(""), label)];
  }

  /**
   * Where the name of a new thing is typed.
   * @param {Path} path That of its map.
   * @param {Shape} shape
   * @param {string} label
   * @param {(key: string) => void} [added]
   */
  newThing(path, shape, label, added) {
    const starts = startsOf(this.rules, path, shape);
    const onsubmit = submitted(async (fields, form) => {
      const name = String(fields.get("name")).trim();
      const key = name && this.add(path, shape, name, starts[Number(fields.get("start"))].value);
      if (!key) return;
      const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
      input.value = "";
      await this.editor.refresh();
      if (this.editor.get([...path, key]) !== null) added?.(key);
    });
    const typed = { type: "text", name: "name", required: true, autocomplete: "off", placeholder: formWords().newOne };
    const kinds = starts.map((start, value) => h("option", { value }, start.label));
    return h(
      "form.adder.new-thing",
      { onsubmit },
      h("input", { ...typed, "aria-label": formWords().newName(label) }),
      starts.length > 1 && h("select", { name: "start", "aria-label": formWords().newKind(label) }, kinds),
      h("button", { "aria-label": words().addTo(label) }, words().add),
    );
  }

  /**
   * Adds a thing of this name to the map at `path`, and gives its key. One that can say its name gets a key that formulas can use.
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} name
   * @param {Record<string, unknown>} [start] What it has beside its name, if not the usual.
   */
  add(path, shape, name, start) {
    const naming = NAMING.find((key) => shape.keys.includes(key));
    const things = Object.entries(this.editor.get(path) ?? {});
    if (things.some(([key, thing]) => isSameKey(nameOf(thing, key), name))) return void notify({ text: formWords().taken(name) });
    const { value, needs } = startsOf(this.rules, path, shape)[0];
    if (needs && Object.keys(this.rules[needs] ?? {}).length === 0) return void notify({ text: formWords().needs(labelOf("Game", needs)) });
    const neighbours = ROOTS.includes(String(path.at(-1))) ? ROOTS.map((part) => [...path.slice(0, -1), part]) : [path];
    const key = naming ? freeKey(name, (other) => neighbours.some((map) => this.editor.get([...map, other]) !== null)) : name;
    const whole = shape.kind === "record" ? { ...(naming && { [naming]: name }), ...blank(shape, name), ...(start ?? value) } : blank(shape, "…");
    this.editor.set([...path, key], whole);
    // A file keeps no empty table, so a new group has yet to be one.
    if (whole.items) this.show([...path, key, "items"], true);
    if (path.at(-1) !== "items") this.show([...path, key], true);
    return key;
  }

  /**
   * Things in an order.
   * @param {Path} path
   * @param {Shape} shape
   * @param {string} label
   */
  list(path, shape, label) {
    /** @type {any[]} */
    const items = [this.editor.get(path) ?? []].flat();
    const item = (/** @type {any} */ value, /** @type {number} */ row) => {
      const [at, name] = [[...path, row], nameOf(value, `${label} ${row + 1}`)];
      const move = (/** @type {number} */ to, /** @type {string} */ title, /** @type {string} */ arrow) => {
        const onclick = () => {
          this.editor.set(path, items.with(row, items[to]).with(to, value));
          this.show(at, this.shown.has(idOf([...path, to])));
          this.show([...path, to], true);
        };
        return to in items && signButton(arrow, title, { onclick });
      };
      const actions = [move(row - 1, formWords().up(name), "↑"), move(row + 1, formWords().down(name), "↓"), this.removal(at, name)];
      return this.folded(at, name, () => [this.content(at, shape.at(row), name), h("div.actions", null, actions)]);
    };
    const onclick = () => {
      this.editor.set([...path, items.length], blank(shape.at(0), "…"));
      this.show([...path, items.length], true);
    };
    const add = h("button.small", { "aria-label": words().addTo(label), onclick }, words().add);
    return [items.length > 0 && h("div.things", null, items.map(item)), h("div.line", null, add, this.takeBack(path, label))];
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
    const heading = h("button.quiet", { "aria-expanded": String(isOpen), onclick }, name, this.flag(path));
    return h("div.thing", { key: idOf(path) }, heading, isOpen && h("div.inside", null, content()));
  }

  /**
   * Says that there is an error in what lies at `path`, or else a house rule.
   * @param {Path} path
   */
  flag(path) {
    const isInside = (/** @type {Path | null | undefined} */ other) => other && path.every((step, at) => other[at] === step);
    if (this.editor.diagnostics.some((found) => found.severity === "error" && isInside(found.path))) return h("span.flag", null, words().toFix);
    return this.flagsHouseRules && this.isHouseRule(path) && h("span.house", null, formWords().changed);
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
   * Whether the game has it from no other, and so can do without.
   * @param {Path} path
   */
  isAdded(path) {
    return path.some((step) => typeof step === "number") || valueAt(this.editor.form?.inherited, path) === null;
  }

  /**
   * What can be done with a thing as a whole.
   * @param {Path} path
   * @param {string} name
   */
  actions(path, name) {
    const button = this.isAdded(path) ? this.removal(path, name) : this.takeBack(path, name);
    return button && h("div.actions", null, this.moves(path, name), button);
  }

  /**
   * The arrows that move a thing among those that the game adds: inherited ones always come first.
   * @param {Path} path
   * @param {string} name
   * @param {string[]} [all] Its key and its neighbours', in their order.
   */
  moves(path, name, all = Object.keys(valueAt(this.rules, path.slice(0, -1)) ?? {})) {
    const [map, key] = [path.slice(0, -1), String(path.at(-1))];
    const keys = all.filter((other) => this.isAdded([...map, other]));
    if (!this.offersOrder || keys.length < 2 || !keys.includes(key) || map.some((step) => typeof step === "number")) return null;
    const arrow = (/** @type {"up" | "down"} */ way, /** @type {string} */ sign) => {
      const other = keys[keys.indexOf(key) + (way === "up" ? -1 : 1)];
      const onclick = () => other && this.rearrange({ what: "order", path: map, keys: way === "up" ? [key, other] : [other, key] });
      return signButton(sign, formWords()[way](name), { id: `${idOf(path)}-${way}`, "aria-disabled": String(!other), onclick });
    };
    return [arrow("up", "↑"), arrow("down", "↓")];
  }

  /**
   * The field in which a thing that is called by its key gets another.
   * @param {Path} path
   * @param {string} label
   * @param {(key: string) => void} [renamed]
   */
  keyField(path, label, renamed) {
    const [old, id] = [String(path.at(-1)), `${idOf(path)}-key`];
    const onchange = async (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const key = target.value.trim();
      if (key && key !== old && (await this.rearrange({ what: "rekey", path: path.slice(0, -1), old, new: key }))) renamed?.(key);
      else target.value = old;
    };
    // With no `value`, a redrawing leaves what is being typed alone.
    const input = h("input", { id, type: "text", autocomplete: "off", onchange });
    input.setAttribute("value", old);
    return h("div.field.text", null, h("label", { for: id }, label), input);
  }

  /** @param {object} request A change to the keys of a map. */
  async rearrange(request) {
    const isDone = await demand("write", { ...request, game: game().key });
    await this.editor.refresh();
    return isDone;
  }

  /**
   * @param {Path} path
   * @param {string} name
   */
  takeBack(path, name) {
    if (!this.isHouseRule(path) || this.isAdded(path)) return null;
    const onclick = () => this.editor.set(path, null);
    return h("button.small.back", { type: "button", "aria-label": formWords().takeBackOf(name), onclick }, formWords().takeBack);
  }

  /**
   * @param {Path} path
   * @param {string} name
   */
  removal(path, name) {
    const onclick = (/** @type {Event} */ event) => void (isRepeat(event, "removal") || this.remove(path, name));
    return h("button.small", { type: "button", "aria-label": words().remove(name), onclick }, words().delete);
  }

  /**
   * If the game cannot load without it, says where it is named rather than which name would be unknown.
   * @param {Path} path
   * @param {string} name
   */
  async remove(path, name) {
    const { editor } = this;
    editor.discard(path, name);
    await editor.refresh();
    const isRefused = !editor.isWaiting && valueAt(editor.form?.own, path) !== null && typeof path.at(-1) === "string";
    const users = isRefused ? usersOf(this.rules, path) : [];
    if (users.length > 0) notify({ text: formWords().needed(name, users.join(", ")), diagnostics: [] });
  }
}

/**
 * The least that a new value of this shape can be.
 * @param {Shape} shape
 * @param {string} text What its texts start as.
 * @returns {any}
 */
function blank(shape, text) {
  const keys = shape.name === "Wording" ? shape.keys : shape.required;
  /** @type {Partial<Record<Shape["kind"], unknown>>} */
  const usual = { map: {}, list: [], choice: shape.words[0], formula: 1, integer: 1, number: 1, boolean: false };
  return shape.kind === "record" ? Object.fromEntries(keys.map((key) => [key, blank(shape.at(key), text)])) : (usual[shape.kind] ?? text);
}
