// Numbers on a touch screen: a tap selects one, its keyboard is numeric, and buttons count it up and down.

/** A number between − and +, which stop at its field's bounds.
 * @param {Now} now @param {Field} field @param {string} text @param {(text: string) => void} set @param {Fraction | null} full Where + stops, if the field has no `max`. */
function stepper(now, field, text, set, full) {
  var number = parseNumber(text) || whole(0);
  /** @param {number} step @param {Expr | null} bound @param {Fraction | null} otherwise */
  function button(step, bound, otherwise) {
    var limit = attempt(limitOf.bind(null, now.engine, field, bound, []), null) || otherwise;
    return element("button", {
      type: "button",
      "aria-label": word(step < 0 ? "web-less" : "web-more", { label: field.label }),
      disabled: limit !== null && compare(number, limit) * step >= 0,
      onclick: function () { set(plainText(now.sheet.game, PLAIN_LOOK, add(number, whole(step)))); }
    }, step < 0 ? "−" : "+");
  }
  return element("div.stepper", {}, [
    button(-1, field.min, null),
    element("input.figure", {
      value: text,
      inputmode: field.type === "integer" ? "numeric" : "decimal",
      autocomplete: "off",
      "aria-label": field.label,
      onchange: function (event) { set(/** @type {HTMLInputElement} */ (event.target).value); }
    }),
    button(1, field.max, full)
  ]);
}

/** So that what she types replaces the number. Safari places its caret after the focus, and the click comes later still.
 * @param {Event} event */
function selectFigure(event) {
  if (event.target instanceof HTMLInputElement && event.target.classList.contains("figure")) event.target.select();
}

/** The ± beside a score, since an iPhone's numeric keyboard has no minus. @param {Event} event */
function changeSign(event) {
  if (!(event.target instanceof HTMLElement) || event.target.className !== "sign") return;
  // The score keeps the focus, and the keyboard stays.
  event.preventDefault();
  var input = /** @type {HTMLInputElement} */ (event.target.previousElementSibling);
  input.value = /^\s*[-−]/.test(input.value) ? input.value.replace(/^\s*[-−]/, "") : "-" + input.value.replace(/^\s*\+?(0$)?/, "");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function watchFigures() {
  document.addEventListener("focusin", selectFigure);
  document.addEventListener("click", selectFigure);
  document.addEventListener("mousedown", changeSign);
}
