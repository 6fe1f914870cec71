// Where the keyboard is: never nowhere, whatever a redrawing removes.

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

/**
 * The stops of the Tab key, in order.
 * @param {Element} within
 */
function stops(within) {
  const controls = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(CONTROLS)]);
  return controls.filter((control) => control.tabIndex >= 0 && !control.matches(":disabled"));
}

/** The id of the element that gets the focus as soon as it is drawn. */
let wanted = "";

/** @param {string} id */
export function focusOnceDrawn(id) {
  wanted = id;
}

// Whoever has moved on meanwhile must not be pulled back.
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (wanted = ""), { capture: true });

/**
 * Runs `draw`. If that removes the focused control, the focus goes to its namesake, or else to the control
 * that has taken its place; in another view, to the top.
 * @param {HTMLElement} page
 * @param {() => void} draw
 */
export function keepingFocus(page, draw) {
  const [held, view] = [/** @type {HTMLElement} */ (document.activeElement), page.querySelector("main")];
  const isBefore = (/** @type {Node} */ stop) => stop.compareDocumentPosition(held) & Node.DOCUMENT_POSITION_FOLLOWING;
  const earlier = page.contains(held) ? stops(page).filter(isBefore) : null;
  draw();
  const asked = wanted && document.getElementById(wanted);
  if (asked) {
    wanted = "";
    asked.focus();
    if (asked instanceof HTMLInputElement || (asked instanceof HTMLTextAreaElement && (asked.rows === 1 || asked.value === "…"))) asked.select();
  } else if (earlier && !held.isConnected) {
    const namesake = held.id && document.getElementById(held.id);
    const main = /** @type {HTMLElement} */ (page.querySelector("main"));
    (namesake || (main === view && successor(main, earlier)) || main).focus({ preventScroll: main !== view });
  }
}

/**
 * @param {HTMLElement} main
 * @param {HTMLElement[]} earlier The stops that came before the one that is gone.
 */
function successor(main, earlier) {
  const shown = stops(main).filter((stop) => stop.checkVisibility());
  const previous = earlier.filter((stop) => shown.includes(stop)).pop();
  return (previous && shown[shown.indexOf(previous) + 1]) ?? previous;
}

/**
 * Makes Tab go round inside the element that handles this key.
 * @param {KeyboardEvent} event
 */
export function trapTab(event) {
  const all = stops(/** @type {Element} */ (event.currentTarget));
  const [edge, next] = event.shiftKey ? [all[0], all.at(-1)] : [all.at(-1), all[0]];
  if (event.key !== "Tab" || event.target !== edge) return;
  event.preventDefault();
  next?.focus();
}

/**
 * Makes the arrow keys, Home and End go through a list or a grid, which then needs only one stop of Tab.
 * @param {KeyboardEvent} event
 */
export function rove(event) {
  const list = /** @type {Element} */ (event.currentTarget);
  const items = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("button, input")]);
  const at = items.indexOf(/** @type {HTMLElement} */ (event.target));
  const top = (/** @type {HTMLElement} */ item) => item.getBoundingClientRect().top;
  const row = items.filter((item) => top(item) === top(items[0])).length;
  /** @type {Record<string, number>} */
  const moves = {
    ArrowUp: at - row,
    ArrowLeft: at - 1,
    ArrowDown: at + row,
    ArrowRight: at + 1,
    Home: 0,
    End: items.length - 1,
  };
  if (!(event.key in moves) || event.altKey) return;
  event.preventDefault();
  const next = items[moves[event.key]];
  if (!next) return;
  for (const item of items) item.tabIndex = item === next ? 0 : -1;
  next.focus();
}
