// Builds elements, and brings the page in line with them. Strings only ever become text nodes.

/** @typedef {Node | string | null | undefined | false | unknown[]} Child */

const SVG = "http://www.w3.org/2000/svg";
const SHAPES = new Set(["svg", "g", "path", "rect", "text"]);

/** What each element was made with. @type {WeakMap<Node, Record<string, any>>} */
const properties = new WeakMap();

/**
 * An element. `selector` is a tag and its classes: `p.note`. A `key` tells it from its siblings.
 * @param {string} selector
 * @param {Record<string, any> | null} [given]
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(selector, given, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = /** @type {HTMLElement} */ (
    SHAPES.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag)
  );
  element.append(.../** @type {(Node | string)[]} */ (children.flat(Infinity).filter(Boolean)));
  const all = { ...given, class: classes.join(" ") || null };
  assign(element, all, {});
  if (given?.open) element.setAttribute("open", "");
  return element;
}

/**
 * @param {any} element
 * @param {Record<string, any>} next
 * @param {Record<string, any>} previous
 */
function assign(element, next, previous) {
  for (const name of Object.keys({ ...previous, ...next })) {
    const value = next[name];
    // Whether a disclosure is open is the reader's business.
    if (name === "key" || name === "open") continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "checked") element.checked = Boolean(value);
    else if (name === "value") showValue(element, String(value ?? ""));
    else if (name === "style") restyle(element, value ?? {}, previous.style ?? {});
    else if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else if (value !== previous[name]) element.setAttribute(name, value === true ? "" : value);
  }
  properties.set(element, next);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} next
 * @param {Record<string, string>} previous
 */
export function restyle(element, next, previous) {
  for (const name of Object.keys({ ...previous, ...next })) element.style.setProperty(name, next[name] ?? null);
}

/**
 * Leaves alone what is being typed, as long as it means the same: `1.0` is on its way to `1.05`.
 * @param {HTMLInputElement} element
 * @param {string} value
 */
function showValue(element, value) {
  const typed = element.value;
  const meansTheSame =
    element.type === "number"
      ? element.validity.badInput || (typed !== "" && value !== "" && Number(typed) === Number(value))
      : String(typed).replace(/\s+/g, "") === value.replace(/\s+/g, "");
  if (element !== document.activeElement || !meansTheSame) element.value = value;
}

/** @param {Node} node */
function identity(node) {
  const given = properties.get(node);
  return [node.nodeName, given?.class, given?.key ?? given?.id].join();
}

/**
 * Gives `shown` the children of `wanted`, keeping the elements that stay, and so the focus and the scroll.
 * @param {Node} shown
 * @param {Node} wanted
 */
export function morph(shown, wanted) {
  let cursor = shown.firstChild;
  for (const child of [...wanted.childNodes]) {
    let match = cursor;
    const isText = child.nodeType === Node.TEXT_NODE;
    while (match && identity(match) !== identity(child)) match = isText ? null : match.nextSibling;
    if (!match) {
      shown.insertBefore(child, cursor);
      continue;
    }
    removeRange(cursor, match);
    if (!isText) {
      morph(match, child);
      assign(match, properties.get(child) ?? {}, properties.get(match) ?? {});
    } else if (match.nodeValue !== child.nodeValue) {
      match.nodeValue = child.nodeValue;
    }
    cursor = match.nextSibling;
  }
  removeRange(cursor, null);
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end
 */
function removeRange(first, end) {
  for (let node = first; node && node !== end;) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

/** The last action that must not happen twice, unless something was typed since. */
let last = { kind: "", time: 0 };
addEventListener("input", () => (last.kind = ""), { capture: true });

/**
 * Whether an event is the second half of a double click, which may land on whatever the first has put in its place.
 * @param {Event} event
 * @param {string} kind
 */
export function isRepeat({ timeStamp: time }, kind) {
  const DOUBLE_CLICK = 600;
  if (last.kind === kind && time - last.time < DOUBLE_CLICK) return true;
  last = { kind, time };
  return false;
}

/** The latest click or key. A submission's own time is when the page got to it, which is later on a busy machine. @type {Event | undefined} */
let gesture;
for (const type of ["click", "keydown"]) addEventListener(type, (event) => (gesture = event), { capture: true });

/**
 * A handler for a form's submission, which gets its fields.
 * @param {(fields: FormData, form: HTMLFormElement) => unknown} act
 * @returns {(event: SubmitEvent) => Promise<void>}
 */
export function submitted(act) {
  return async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (isRepeat(gesture ?? event, "submit") || busy.has(form)) return;
    busy.add(form);
    try {
      await act(new FormData(form), form);
    } finally {
      busy.delete(form);
    }
  };
}

/** @type {WeakSet<HTMLFormElement>} */
const busy = new WeakSet();
