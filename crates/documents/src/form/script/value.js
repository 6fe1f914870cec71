// Values, their names and their printing, as in src/formula/value.rs and src/text.

/** The letters that fold to others: ES5 cannot decompose them. @type {Record<string, string>} */
var folds = {};
/** Each calculation folds the same names again, and a reader's regular expressions are slow. @type {Record<string, string>} */
var foldedTexts = Object.create(null);

/** @param {object} map @param {string} key */
function owns(map, key) {
  return Object.prototype.hasOwnProperty.call(map, key);
}

/** The form under which two spellings of a name are equal. @param {string} text */
function fold(text) {
  if (text in foldedTexts) return foldedTexts[text];
  var letters = trim(text).toLowerCase().replace(/[^ -_a-z]/g, function (letter) {
    return owns(folds, letter) ? folds[letter] : letter;
  });
  return (foldedTexts[text] = letters.replace(/[\u0300-\u036f]/g, "").replace(/[\s_\u00a0\u202f]+/g, " "));
}

/** The position of `key`, or −1. @param {Keyed<unknown>} keyed @param {string} key */
function position(keyed, key) {
  var folded = owns(keyed.index, key) ? key : fold(key);
  return owns(keyed.index, folded) ? keyed.index[folded] : -1;
}

/** @template T @param {Keyed<T>} keyed @param {string} key @returns {T | undefined} */
function lookUp(keyed, key) {
  return keyed.items[position(keyed, key)];
}

/** @template T @param {T[]} items @param {(item: T) => boolean} test @returns {T | undefined} */
function firstWhere(items, test) {
  return items.filter(test)[0];
}

/** @param {Value[]} items @returns {Value} */
function listOf(items) {
  return { kind: "list", items: items };
}

/** @param {Value} value @returns {value is Exclude<Value, null | boolean | string>} */
function isCompound(value) {
  return value !== null && typeof value === "object";
}

/** @param {Value} value @returns {value is Fraction} */
function isNumber(value) {
  return isCompound(value) && value.kind === "number";
}

/** @param {Value} value @returns {value is Dice} */
function isDice(value) {
  return isCompound(value) && /^(pool|sum|times|floor)$/.test(value.kind);
}

/** @param {Value} value @returns {value is { kind: "list", items: Value[] }} */
function isList(value) {
  return isCompound(value) && value.kind === "list";
}

/** @param {Value} value @returns {value is Thing} */
function isThing(value) {
  return isCompound(value) && "name" in value;
}

/** @param {Value} value */
function isEmpty(value) {
  return value === null || value === "" || (isList(value) && value.items.length === 0);
}

/** A value that a calculation may use. @param {Value} value */
function usable(value) {
  return isCompound(value) && (value.kind === "secret" || value.kind === "unreadable") ? refuse(value.kind) : value;
}

/** @param {Value} value @returns {Fraction | null} */
function numberOrUnknown(value) {
  return value === null || isNumber(value) ? value : refuse("not a number");
}

/** @param {Value} value @returns {boolean | null} */
function truthOrUnknown(value) {
  return value === null || typeof value === "boolean" ? value : refuse("not a truth");
}

/** @param {Value} value @returns {string} */
function textOf(value) {
  if (value === null) return "?";
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return word(value ? "value-yes" : "value-no");
  if (isNumber(value) || isDice(value)) return diceText(value);
  if (isList(value)) return value.items.map(textOf).join(", ");
  return isThing(value) ? value.name : refuse(value.kind);
}

/** The language's `==`. @param {Value} left @param {Value} right @returns {boolean} */
function equals(left, right) {
  /** @param {Value} value */
  function isNamed(value) {
    return typeof value === "string" || isThing(value) || isDice(value);
  }
  /** @param {Value} entry @param {Value} name */
  function wasCalled(entry, name) {
    var names = (isCompound(entry) && "formerNames" in entry && entry.formerNames) || [];
    return names.length > 0 && typeof name === "string" && names.map(fold).indexOf(fold(name)) >= 0;
  }
  if (wasCalled(left, right) || wasCalled(right, left)) return true;
  if (isList(left) && isList(right)) {
    var others = right.items;
    return left.items.length === others.length && left.items.every(function (item, at) {
      return equals(item, others[at]);
    });
  }
  if (isNumber(left) && isNumber(right)) return compare(left, right) === 0;
  return isNamed(left) && isNamed(right) ? fold(textOf(left)) === fold(textOf(right)) : left === right;
}
