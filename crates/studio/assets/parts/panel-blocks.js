// The blocks of one panel: which, in what order and columns, and what each says.

import { h, isRepeat } from "../dom.js";
import { address, game, redraw, words } from "../state.js";
import { formWords } from "../words/keys.js";
import { writingWords } from "../words/writing.js";
import { field, idOf } from "./controls.js";
import { signButton } from "./elements.js";
import { markdownField } from "./markdown.js";
import { isSameKey, nameOf } from "./rule-shapes.js";
import { shapeAt } from "./schema.js";
import { adder } from "./widgets.js";

/** @import { Path } from "../types.js" */
/** @import { SchemaForm } from "./schema-form.js" */

/** The parts of the rules in which a panel looks for a key, in that order. */
const PARTS = /** @type {const} */ (["blocks", "tables", "scales", "odds"]);
const MOST_COLUMNS = 4;
/** The width of a column that has none, which leaves room to make it narrower. */
const USUAL_WIDTH = 6;

export class PanelBlocks {
  /**
   * @param {SchemaForm} form
   * @param {() => Path} path That of the panel.
   * @param {boolean} isForGm
   * @param {string} open The key of the block that is unfolded.
   */
  constructor(form, path, isForGm, open) {
    this.form = form;
    this.path = path;
    this.isForGm = isForGm;
    this.open = open;
  }

  /** @returns {(string | string[])[]} */
  get listed() {
    return [this.form.editor.get([...this.path(), "blocks"]) ?? []].flat();
  }

  get flows() {
    return !this.listed.some(Array.isArray);
  }

  /** Blocks that flow are one column. */
  get columns() {
    return (this.flows ? [this.listed] : this.listed).map((column) => [column].flat(2).map(String));
  }

  /** @param {string[][]} columns */
  save(columns, flows = this.flows) {
    const [path, all] = [[...this.path(), "blocks"], columns.flat()];
    this.form.editor.startGesture();
    // With no list at all, an aide-mémoire is automatic again.
    this.form.editor.set(path, all.length === 0 && this.form.isAdded(path) ? null : flows ? all : columns);
  }

  /** All that a panel may hold. */
  things() {
    const inPart = (/** @type {(typeof PARTS)[number]} */ part) =>
      Object.entries(this.form.rules[part] ?? {}).map(([key, thing]) => ({ part, key, thing, name: nameOf(thing, key) }));
    return PARTS.flatMap(inPart).filter(({ key }, at, all) => all.findIndex((other) => other.key === key) === at);
  }

  /**
   * Adds to the column that has the fewest blocks.
   * @param {string} key
   */
  add(key) {
    const { columns } = this;
    columns.reduce((least, column) => (column.length < least.length ? column : least)).push(key);
    this.save(columns);
  }

  render() {
    const [said, things, placed] = [writingWords(), this.things(), this.columns.flat()];
    const free = things.filter(({ key, thing }) => !thing.hidden && (this.isForGm || !thing.secret) && !placed.some((other) => isSameKey(key, other)));
    const options = free.map(({ part, key, name }) => ({ value: key, label: part === "blocks" ? name : `${name} (${said.kinds[part]})` }));
    const written = (/** @type {string} */ key) => {
      this.open = key;
      this.add(key);
      // Its text starts as its title, which she types over.
      const text = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(idOf(["blocks", key, "text"])));
      text?.focus();
      text?.select();
    };
    const shape = shapeAt("game", ["blocks", ""]);
    return [
      placed.length > 0 && [this.layout(), this.columns.map((_, column) => this.column(column, things))],
      h(
        "div.additions",
        null,
        options.length > 0 && h("div.field", null, h("span.label", null, said.chooseBlock), adder(said.chooseBlock, {}, options, (key) => this.add(key))),
        shape && h("div.field", null, h("span.label", null, said.writeBlock), this.form.newThing(["blocks"], shape, said.writeBlock, written)),
      ),
    ];
  }

  layout() {
    const said = writingWords();
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
      const [all, count] = [this.columns.flat(), Number(target.value) || 1];
      const edge = (/** @type {number} */ column) => Math.ceil((all.length * column) / count);
      this.save(Array.from({ length: count }, (_, column) => all.slice(edge(column), edge(column + 1))), !target.value);
    };
    const counts = Array.from({ length: MOST_COLUMNS }, (_, at) => h("option", { value: at + 1 }, said.columns(at + 1)));
    const value = this.flows ? "" : this.columns.length;
    const select = h("select", { "aria-label": said.layout, value, onchange }, h("option", { value: "" }, said.flowing), counts);
    return h("div.line.layout", null, select, this.form.takeBack([...this.path(), "blocks"], said.blocks));
  }

  /**
   * @param {number} column
   * @param {ReturnType<PanelBlocks["things"]>} things
   */
  column(column, things) {
    const [said, { columns }] = [writingWords(), this];
    const row = (/** @type {string} */ key, /** @type {number} */ at) => this.block(things.find((thing) => isSameKey(thing.key, key)), column, at);
    const label = columns.length > 1 ? said.column(column + 1) : said.blocks;
    return h(
      "div.panel-column",
      { key: column, role: "group", "aria-label": label },
      columns.length > 1 && h("div.line", null, h("strong", null, label), this.width(column)),
      columns[column].length > 0 ? h("div.things", null, columns[column].map(row)) : h("p.aside", null, said.emptyColumn),
    );
  }

  /** @param {number} column */
  width(column) {
    const [{ editor }, path] = [this.form, [...this.path(), "widths"]];
    const given = editor.get(path);
    /** @type {unknown[]} */
    const widths = given?.length === this.columns.length ? given : this.columns.map(() => USUAL_WIDTH);
    const set = (/** @type {Path} */ _, /** @type {unknown} */ width) => Number.isInteger(width) && Number(width) > 0 && editor.set(path, widths.with(column, width), true);
    const store = { get: () => widths[column], set, faultsAt: () => [], draft: () => {} };
    return field(store, { key: "", label: writingWords().width, type: "integer", initial: USUAL_WIDTH }, [...path, column]);
  }

  /**
   * @param {ReturnType<PanelBlocks["things"]>[number] | undefined} found Nothing if the game has lost it.
   * @param {number} column
   * @param {number} row
   */
  block(found, column, row) {
    const [said, { columns }] = [writingWords(), this];
    const key = found?.key ?? columns[column][row];
    const [name, isOpen] = [found?.name ?? key, this.open === key];
    const without = () => columns.with(column, columns[column].toSpliced(row, 1));
    const move = (/** @type {string} */ arrow, /** @type {string} */ label, /** @type {number} */ to, /** @type {number} */ at) => {
      const can = to in columns && (to !== column || at in columns[column]);
      const onclick = () => can && this.save(without().with(to, without()[to].toSpliced(at, 0, columns[column][row])));
      return signButton(arrow, label, { id: `${arrow}-${key}`, "aria-disabled": String(!can), onclick });
    };
    const unfold = () => {
      this.open = isOpen ? "" : key;
      redraw();
    };
    const takeOff = (/** @type {Event} */ event) => void (isRepeat(event, "removal") || this.save(without()));
    const kind = found && found.part !== "blocks" && h("small", null, said.kinds[found.part]);
    return h(
      "div.thing.block",
      { key },
      h("button.quiet", { "aria-expanded": String(isOpen), onclick: unfold }, name, kind, found?.thing.secret && h("span.badge", null, said.gm), !found && h("span.flag", null, words().toFix)),
      h(
        "span.moves",
        null,
        move("↑", formWords().up(name), column, row - 1),
        move("↓", formWords().down(name), column, row + 1),
        columns.length > 1 && [move("←", said.toLeft(name), column - 1, row), move("→", said.toRight(name), column + 1, row)],
        signButton("×", said.takeOff(name), { onclick: takeOff }),
      ),
      isOpen && found && h("div.inside", null, found.part === "blocks" ? this.writing(key, name) : h("a", { href: `${address(game().key, "rules", found.part)}?${new URLSearchParams({ open: key })}` }, said.editedInRules)),
    );
  }

  /**
   * @param {string} key
   * @param {string} name
   */
  writing(key, name) {
    const [{ form }, path] = [this, ["blocks", key]];
    const isForGm = Boolean(form.editor.get([...path, "secret"]));
    const back = form.takeBack(path, name);
    return [
      markdownField(form.editor, [...path, "text"], { label: writingWords().blockText(name), isForGm }),
      form.render(path, ["title", "note", "icon", "tone", ...(this.isForGm || isForGm ? ["secret"] : [])]),
      back && h("div.actions", null, back),
    ];
  }
}
