// Her own sheet: a PDF or pictures, onto which the game's values are dragged.

import { h } from "../../dom.js";
import { focusOnceDrawn, rove } from "../../focus.js";
import { ARTWORK } from "../../parts/artwork.js";
import { field } from "../../parts/controls.js";
import { atPointer, drag } from "../../parts/dragging.js";
import { removeButton, section } from "../../parts/elements.js";
import { fileButton } from "../../parts/file-button.js";
import { fileName } from "../../parts/framing.js";
import { CoveredPreview, drawnArea, placed, pointOn, rectangle, rectangleFields, rectangleKeys, rounded } from "../../parts/rectangles.js";
import { SchemaForm } from "../../parts/schema-form.js";
import { matches, searchBox } from "../../parts/search.js";
import { addressSettings, redraw, words } from "../../state.js";
import { labelOf } from "../../words/keys.js";
import { lookWords } from "../../words/look.js";
import { boxAt, fieldsAt, measured, placesOf, unplaced } from "./boxes.js";
import { PAGE_WIDTH, SheetSample, USUAL_KIND } from "./samples.js";

/** @import { Editor } from "../../parts/editor.js" */
/** @import { Area, Movable } from "../../parts/rectangles.js" */
/** @import { Store } from "../../types.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Thing } from "./samples.js" */

/** Before the name of a score, it asks for the score with its effects. */
const TOTAL = "totals.";
/** @param {string} name */
const bare = (name) => (name.startsWith(TOTAL) ? name.slice(TOTAL.length) : name);

/** @param {number} at */
const idOfBox = (at) => `box-${at}`;

/** @param {Thing} thing */
const titleOf = ({ label, among }) => (among && among !== label ? `${label} (${among})` : label);

/** The boxes of one kind of character's own sheet, as they are edited. */
class OwnSheet {
  /** The position of the box whose settings are shown. */
  chosen = Number(addressSettings().get("box") ?? 0) - 1;
  sought = addressSettings().get("q") ?? "";
  /** What is on its way from the list to the page. @type {{ thing: Thing, at: PointerEvent } | null} */
  held = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.form = new SchemaForm(editor, "game");
    this.sheet = new SheetSample(() => this.refresh());
    this.preview = new CoveredPreview(() => this.sheet.document(this.files().length > 0 || this.pages().length > 0), PAGE_WIDTH);
    this.preview.restorePage();
    this.preview.cover = () => this.page() && this.surface();
  }

  async refresh() {
    await this.sheet.load();
    this.preview.refresh();
  }

  /** @param {...(string | number)} steps */
  path(...steps) {
    return ["own_sheet", ...(this.sheet.kind === USUAL_KIND ? [] : ["kinds", this.sheet.kind]), ...steps];
  }

  pages() {
    return this.sheet.outline?.own ?? [];
  }

  /** The one in sight, unless it is one of those that Massicot adds. */
  page() {
    return this.pages().at(this.preview.page);
  }

  /** @returns {Thing[]} */
  things() {
    const own = ["name", "image", "in_play"].map((name) => ({ name, label: lookWords().ownThings[name], among: null, shape: null, count: null }));
    return [...own.slice(0, 2), ...(this.sheet.outline?.things ?? []), own[2]];
  }

  /** @param {Box} box */
  thingIn(box) {
    return this.things().find(({ name }) => name === bare(box.show));
  }

  /** One that is being removed is `null`. @returns {(Box | null)[]} */
  boxes() {
    const all = [];
    const saved = this.editor.get(this.path("boxes"))?.length ?? 0;
    while (all.length < saved || this.editor.get(this.path("boxes", all.length))) all.push(this.editor.get(this.path("boxes", all.length)));
    return all;
  }

  /** @param {Box} box */
  label(box) {
    const thing = this.thingIn(box);
    return thing ? titleOf(thing) : box.show;
  }

  /** @param {number} at */
  choose(at) {
    this.chosen = at;
    this.editor.startGesture();
    redraw();
  }

  /** @param {Box} box */
  add(box) {
    const at = this.boxes().length;
    this.choose(at);
    focusOnceDrawn(idOfBox(at));
    this.editor.set(this.path("boxes", at), box);
  }

  /** @type {(box: Box, at: number) => void} */
  remove(box, at) {
    this.chosen = -1;
    this.editor.discard(this.path("boxes", at), this.label(box));
  }

  /**
   * Goes to a thing's box, or gives it one under the last.
   * @param {Thing} thing
   */
  pick(thing) {
    const [boxes, [MARGIN, PITCH]] = [this.boxes(), [20, 12]];
    const at = boxes.findIndex((box) => box && bare(box.show) === thing.name);
    const page = boxes[at] ? (placesOf(boxes[at], thing, this.pages())[0]?.page ?? 0) : this.page() ? this.preview.page : 0;
    if (page !== this.preview.page) [this.preview.page] = [page, this.preview.refresh()];
    if (at >= 0) return void [focusOnceDrawn(idOfBox(at)), this.choose(at)];
    const { size } = this.pages()[page];
    this.add(boxAt(thing, [size[0] / 2, MARGIN + ((boxes.length * PITCH) % (size[1] / 2))], page, size));
  }

  /** The box that would be made if what she holds were let go. */
  landing() {
    const page = this.page();
    if (!this.held || !page) return null;
    const [{ thing }, point] = [this.held, pointOn(this.held.at, page.size)];
    if (!point.every((length, axis) => length >= 0 && length <= page.size[axis])) return null;
    const names = fieldsAt(thing, point, page);
    return names.length > 0 ? { show: thing.name, field: [...new Set(names.map(({ name }) => name))] } : boxAt(thing, point, this.preview.page, page.size);
  }

  /**
   * The first rectangle of a box, and for a series its last, which spaces them.
   * @param {Box} box
   * @param {number} at
   * @returns {Movable[]}
   */
  movables(box, at) {
    const [thing, pages] = [this.thingIn(box), this.pages()];
    const places = placesOf(box, thing, pages);
    if (!pages[places[0]?.page]) return [];
    const [free, page] = [measured(box, thing, pages), pages[places[0].page].size];
    const [start, gaps] = [places[0].area.map(rounded), free.step ? places.length - 1 : 0];
    const write = (/** @type {Partial<Box>} */ change, /** @type {boolean | undefined} */ isTyping) =>
      void this.editor.set(this.path("boxes", at), { ...free, ...change }, isTyping);
    const common = { page, take: () => this.choose(at), remove: () => this.remove(box, at), isChosen: at === this.chosen };
    const reach = (free.step ?? [0, 0]).map((by) => by * gaps);
    /** @type {Movable} */
    const first = { ...common, id: idOfBox(at), label: this.label(box), area: start, reach, set: (area, isTyping) => write({ at: area }, isTyping) };
    if (gaps === 0 || !box.at || at !== this.chosen) return [first];
    const area = drawnArea(first.id, start).map((side, axis) => side + (reach[axis] ?? 0));
    const set = (/** @type {Area} */ last, /** @type {boolean | undefined} */ isTyping) =>
      write({ step: [0, 1].map((axis) => rounded((last[axis] - start[axis]) / gaps)) }, isTyping);
    return [first, { ...common, id: `${first.id}-last`, label: lookWords().lastOf(first.label), area, keepsSize: true, set }];
  }

  /** All that lies over the page in sight. */
  surface() {
    const [number, pages] = [this.preview.page, this.pages()];
    const { size, fields } = pages[number];
    const outlines = (/** @type {string} */ selector, /** @type {ReturnType<typeof placesOf>} */ places) =>
      places.filter(({ page }) => page === number).map(({ area }) => h(selector, { style: placed(area, size) }));
    const draw = (/** @type {Box | null} */ box, /** @type {number} */ at) => {
      const [first, last] = box ? this.movables(box, at) : [];
      if (!box || !first) return null;
      const [start, thing] = [drawnArea(first.id, first.area), this.thingIn(box)];
      const gaps = placesOf(box, thing, pages).length - 1;
      const step = last ? [0, 1].map((axis) => (drawnArea(last.id, last.area)[axis] - start[axis]) / gaps) : box.step;
      const [head, ...others] = placesOf(box.at ? { ...box, at: start, step } : box, thing, pages);
      const attributes = { key: at, "data-chosen": at === this.chosen, onclick: () => this.choose(at) };
      return h("div.series", attributes, outlines("span.follower", others), head.page === number && [first, last].map((one) => one && rectangle(one)));
    };
    const landing = this.landing();
    return [
      h("div", null, fields.map(({ at }) => h("span.form-field", { style: placed(at, size) }))),
      h("div", null, this.boxes().map(draw)),
      landing && outlines("span.landing", placesOf(landing, this.held?.thing, pages)),
    ];
  }

  /** What can be placed. */
  list() {
    const shown = new Set(this.boxes().map((box) => box && bare(box.show)));
    const item = (/** @type {Thing} */ thing, /** @type {number} */ nth) => {
      const onpointerdown = (/** @type {PointerEvent} */ press) =>
        drag(press, (at) => (this.held = { thing, at }), (isDropped) => {
          const box = isDropped && this.landing();
          this.held = null;
          if (box) this.add(box);
        });
      const isMember = thing.among !== null && thing.among !== thing.label;
      const note = isMember ? thing.among : thing.shape && lookWords().shapes[thing.shape];
      const attributes = { tabindex: nth === 0 ? 0 : -1, onpointerdown, onclick: () => this.pick(thing), "data-member": isMember };
      const mark = shown.has(thing.name) && h("span.done", { role: "img", "aria-label": lookWords().isPlaced }, "✓");
      return h("li", { key: thing.name }, h("button.piece", attributes, h("span.grip"), h("span", null, thing.label, note && h("small", null, ` · ${note}`)), mark));
    };
    const found = this.things().filter((thing) => matches(titleOf(thing), this.sought));
    const seek = (/** @type {string} */ sought) => void [(this.sought = sought), redraw()];
    return [
      searchBox(lookWords().searchValues, this.sought, seek),
      found.length > 0 ? h("ul.values", { onkeydown: rove }, found.map(item)) : h("p.aside", null, lookWords().noValue),
      this.held && h("div.carried", { style: atPointer(this.held.at) }, this.held.thing.label),
    ];
  }

  /**
   * The settings of one box.
   * @param {Box} box
   * @param {number} at
   */
  boxFields(box, at) {
    const [[first], thing, path] = [this.movables(box, at), this.thingIn(box), this.path("boxes", at)];
    const names = [...new Set(this.pages().flatMap(({ fields }) => fields.map(({ name }) => name)))];
    const isSeries = Boolean(thing?.shape || box.step);
    /** @type {Store} */
    const store = {
      get: () => (isSeries ? box.field : box.field?.[0]) ?? null,
      set: (_, name) => void (name ? this.editor.set(path, { ...unplaced(box), field: [name].flat() }) : first?.set(first.area)),
      draft: () => {},
      faultsAt: () => [],
    };
    const control = { key: "field", label: labelOf("OwnBox", "field"), type: "name", list: isSeries, options: names.map((value) => ({ value, label: value })) };
    const keys = [box.step && "count", isSeries && "first", box.at && this.pages().length > 1 && "page", ...(box.show === "image" ? [] : ["size", "align"])];
    const copy = () => first && this.add({ ...measured(box, thing, this.pages()), at: first.area.with(0, Math.max(0, first.area[0] - first.area[2] - 2)) });
    const isTotal = box.show.startsWith(TOTAL);
    const onchange = () => this.editor.set(path, { ...box, show: (isTotal ? "" : TOTAL) + bare(box.show) });
    return h(
      "div.amend",
      { key: at, role: "group", "aria-label": lookWords().boxOf(this.label(box)) },
      h("h3", null, this.label(box)),
      first && box.at && rectangleFields(first),
      names.length > 0 && h("div.fields", null, field(store, control, [...path, "field"])),
      this.form.render(path, keys.filter((key) => typeof key === "string")),
      thing?.has_total && h("label.field.tick", null, h("input", { type: "checkbox", checked: isTotal, onchange }), lookWords().total),
      h(
        "div.actions",
        null,
        first && h("button.small", { onclick: copy }, words().duplicate),
        h("button.small", { "aria-label": words().remove(this.label(box)), onclick: () => this.remove(box, at) }, words().delete),
      ),
    );
  }

  /** @returns {string[]} */
  files() {
    return this.editor.get(this.path("pages")) ?? [];
  }

  /**
   * @param {File} file
   * @param {string[]} kept The files that come before it.
   */
  async take(file, kept = []) {
    const name = await this.editor.keepPicture(file, this.path("pages"));
    if (name) this.editor.set(this.path("pages"), [...kept, name]);
  }

  controls() {
    const [files, path, box] = [this.files(), this.path("pages"), this.boxes()[this.chosen]];
    const names = files.map(fileName).join(", ");
    const remove = () => this.editor.discard(path, names, this.form.isAdded(path) ? null : []);
    // The paths of inherited files would not hold in her own list.
    const canAdd = files.length > 0 && (this.form.isAdded(path) || this.form.isHouseRule(path));
    return [
      this.sheet.kindChooser(this.editor),
      files.length === 0 && h("p.lead", null, lookWords().ownLead),
      h(
        "div.dropzone.artwork",
        { "data-given": files.length > 0 },
        h("div", null, h("strong", null, lookWords().ownPages), h("small", null, names || lookWords().dropPages)),
        fileButton(names ? lookWords().replace : lookWords().choose, ARTWORK, (file) => this.take(file), { "aria-label": lookWords().fileFor(lookWords().ownPages) }),
        canAdd && fileButton(lookWords().addPage, ARTWORK, (file) => this.take(file, files)),
        names && removeButton(lookWords().ownPages, remove),
      ),
      this.pages().length > 0 && [
        section(lookWords().values, lookWords().valuesNote, this.list()),
        box && this.boxFields(box, this.chosen),
        rectangleKeys(),
        h("p.keys", null, lookWords().restNote),
      ],
    ];
  }
}

/**
 * @param {Editor} editor
 * @returns {import("../look.js").Page}
 */
export function ownSheetPage(editor) {
  const own = new OwnSheet(editor);
  const { sheet, preview } = own;
  return {
    controls: () => own.controls(),
    paper: () => preview.render(lookWords().papers.sheet, null, sheet.whoChooser()),
    refresh: () => own.refresh(),
    settings: () => ({ ...sheet.settings(), page: preview.pageSetting(), box: own.chosen >= 0 && own.chosen + 1, q: own.sought }),
    drop: (file) => own.take(file),
  };
}
