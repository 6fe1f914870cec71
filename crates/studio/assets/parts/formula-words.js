// A formula in the words that explanations use, and back. Files keep the keys, which a change of label leaves alone.

/** @import { Term } from "../types.js" */

/**
 * @typedef {object} Pair
 * @property {string} from
 * @property {string} to
 * @property {string[]} tokens Those of `from`, folded.
 * @property {boolean} isClause It applies to all that comes before it.
 */

/** Each as a file writes it, in French and in English. */
const KEYWORDS = [
  ["if", "si"], ["then", "alors"], ["else", "sinon"], ["and", "et"], ["or", "ou"], ["not", "non"], ["not in", "hors de"], ["for", "pour"],
  ["in", "dans"], ["true", "vrai"], ["false", "faux"], ["none", "inconnu"], ["key", "clé"], ["entry", "la carte", "the card"],
];
const FUNCTIONS = [
  ["floor(", "arrondi inférieur(", "round down("], ["ceil(", "arrondi supérieur(", "round up("], ["round(", "arrondi("],
  ["min(", "min("], ["max(", "max("], ["sum(", "somme("], ["count(", "nombre("], ["any(", "au moins un("], ["all(", "tous("],
  ["first(", "premier("], ["has(", "avoir("], ["list(", "liste("], ["join(", "énumération("], ["dice(", "dés("], ["best(", "meilleurs("], ["worst(", "pires("],
];
const SIGNS = [["*", "×"], ["/", "÷"], ["-", "−"], [">=", "≥"], ["<=", "≤"], ["!=", "≠"], ["==", "="]];
const CLAUSES = [
  ["floor", ", arrondi à l’inférieur", ", rounded down"], ["ceil", ", arrondi au supérieur", ", rounded up"], ["round", ", arrondi", ", rounded"],
  ["max", ", sans descendre sous", ", at least"], ["min", ", sans dépasser", ", at most"], ["max", ", au moins"], ["min", ", au plus"],
  ["else", ", sinon", ", otherwise"], ["else", ", sinon", ", or else"],
];
/** No formula ends on these: “for” is then on its way to “Force”. */
const JOINING = /^(if|then|else|and|or|not|for|in|not in)$/;
/** Local names, which no label may take over when they are written so. */
const LOCALS = ["label", "target", "total", "faces", "name"];

/** A formula in a text, between its margins. What has a word and a colon first is a directive. */
const QUOTED = /(\{\{\s*)(?!\s*\w+\s*:)(\S[^]*?)(\s*\}\})/g;
/** Up to what it goes through. */
const LOOP = /\b(?:for|pour)\s+([\p{L}\d_]+)\s+(?:in|dans)\b/gu;
/** The sum of one member over a slot, whatever its variable. */
const SUM = /\bsum\(([\p{L}\d_]+)(\.[\p{L}\d_]+) for \1 in ([\p{L}\d_]+)\)/gu;
const sumOf = (/** @type {string} */ member, /** @type {string} */ slot) => `sum(x${member} for x in ${slot})`;

const fold = (/** @type {string} */ text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").replaceAll("œ", "oe");
const squeezed = (/** @type {string} */ text) => fold(text).replace(/\s/g, "");
const tokensOf = (/** @type {string} */ text) => [...text.matchAll(/[\p{L}\p{M}\d_]+|\S/gu)];
const isWord = (/** @type {string | undefined} */ text) => /[\p{L}\d_]/u.test(text ?? "");

/**
 * @param {string} from
 * @param {string} to
 * @returns {Pair}
 */
const pair = (from, to, isClause = false) => ({ from, to, isClause, tokens: tokensOf(fold(from)).map(([token]) => token) });

/**
 * Cuts `text` into what `pairs` match, the longest first, and the rest. Quoted texts, members and a loop's bare variable are never matched.
 * @param {string} text
 * @param {Pair[]} pairs
 * @returns {{ text: string, pair?: Pair }[]}
 */
function cut(text, pairs) {
  const tokens = tokensOf(text);
  const folded = tokens.map(([token]) => fold(token));
  const variables = [...text.matchAll(LOOP)].map(([, name]) => name);
  const endOf = (/** @type {number} */ at) => tokens[at].index + tokens[at][0].length;
  /** @type {ReturnType<typeof cut>} */
  const pieces = [];
  for (let [at, done] = [0, 0]; at < tokens.length; at += 1) {
    const { 0: token, index: start } = tokens[at];
    const isFree = (/** @type {Pair} */ one) => text[start - 1] !== "." && (!variables.includes(token) || one.from.startsWith(`${token}.`));
    const found = pairs.filter((one) => one.tokens.every((wanted, step) => wanted === folded[at + step]) && isFree(one));
    // What follows a value joins it to another: “x in Armor” has no “In armor”.
    const last = pieces.at(-1)?.pair?.to ?? pieces.at(-1)?.text ?? "";
    const joins = (/** @type {Pair} */ one) => JOINING.test(one.to) && /[\p{L}\d_)\]'"]$/u.test(last) && !JOINING.test(last) && !pieces.at(-1)?.pair?.isClause;
    const rank = (/** @type {Pair} */ one) => (joins(one) ? 2 * tokens.length : 0) + 2 * one.tokens.length + Number(text.startsWith(one.from, start));
    const best = found.sort((one, other) => rank(other) - rank(one)).at(0);
    if (best) at += best.tokens.length - 1;
    else if (`'"`.includes(token)) do at += 1; while (at < tokens.length - 1 && (tokens[at][0] !== token || tokens[at - 1][0] === "\\"));
    const end = endOf(Math.min(at, tokens.length - 1));
    pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, end), pair: best });
    done = end;
  }
  return pieces;
}

/**
 * @param {string} text
 * @param {Pair[]} pairs
 */
const replaced = (text, pairs) => cut(text, pairs).map((piece) => piece.pair?.to ?? piece.text).join("");

/** What has been read of a formula since the bracket that it is in. */
class Bracket {
  /** The arguments before this one. */
  earlier = "";
  text = "";
  /** A bound that waits for its limit. @type {{ name: string, value: string } | null} */
  bound = null;

  /** @param {boolean} hasArguments A comma in it is not that of a number. */
  constructor(hasArguments) {
    this.hasArguments = hasArguments;
  }

  /** The current argument, whole. */
  take() {
    const { bound, text } = this;
    [this.bound, this.text] = [null, ""];
    return bound ? `${bound.name}(${text.trim()}, ${bound.value})` : text;
  }

  /** @param {string} name */
  apply(name) {
    const value = this.take().trim();
    if (name === "max" || name === "min") this.bound = { name, value };
    else if (name !== "else") this.text = `${name}(${value})`;
    else if (/\bthen\b/.test(value) && value.startsWith("if")) this.text = `${value} else`;
    else this.text = /\sif\s/.test(value) ? value.replace(/^(.*?)\s+if\s+(.*)$/, "if $2 then $1 else") : `(${value}) ??`;
  }
}

export class FormulaWords {
  /**
   * @param {Term[]} given Of namesakes, the first keeps the bare words.
   * @param {string} lang
   * @param {string} [catalog] That of the entry that the formulas are about.
   */
  constructor(given, lang, catalog) {
    const membersOf = (/** @type {Term} */ { holds }) =>
      given.filter((term) => holds && term.catalog === holds).map((term) => ({ ...term, member: term.paths[0].slice("entry".length) }));
    const slots = given.filter(({ holds }) => holds);
    this.members = new Map(slots.map((slot) => [slot.paths[0], membersOf(slot)]));
    const [sum, within] = lang === "en" ? ["sum", "in"] : ["somme", "dans"];
    const sums = slots.flatMap((slot) =>
      membersOf(slot)
        .filter((term) => term.is_number)
        .map(({ words, member }) => ({ words: `${sum}(${words} ${within} ${slot.words})`, paths: [sumOf(member, slot.paths[0])] })),
    );
    /** @type {Term[]} */
    const terms = [...given.filter((term) => !term.catalog || term.catalog === catalog), ...sums];
    const said = (/** @type {string[]} */ [written, french, english]) => (lang === "en" ? (english ?? written) : french);
    /** @type {Map<string, Term>} */
    const named = new Map();
    const known = new Set();
    for (const term of terms) {
      const owner = term.owner ?? term.paths[0].match(/^(option|table|catalog)s\./)?.[1];
      // A bare “Name” would not say whose.
      const bare = !(owner && term.paths[0].endsWith(".name")) && term.words;
      const words = [bare, owner && `${term.words} (${owner})`].find((one) => one && !named.has(squeezed(one)));
      if (!words || known.has(term.paths[0]) || !/\p{L}/u.test(words) || /^\d*d(\d+|f)$/i.test(words)) continue;
      named.set(squeezed(words), { ...term, words });
      known.add(term.paths[0]);
    }
    const [all, grammar] = [[...named.values()], [...KEYWORDS, ...FUNCTIONS, ...SIGNS]];
    this.lang = lang;
    this.owners = terms.filter(({ members }) => members);
    this.offered = [...all.map(({ words }) => words), ...FUNCTIONS.map(said)];
    this.clauses = CLAUSES.map((row) => row[lang === "en" ? 2 : 1]?.slice(2)).filter(Boolean);
    this.spellings = terms.flatMap(({ paths }) => paths.map((path) => pair(path, paths[0])));
    this.names = all.flatMap(({ words, paths }) => paths.map((path) => pair(path, words)));
    this.printing = [...this.names, ...grammar.map((row) => pair(row[0], said(row)))];
    this.reading = [
      ...all.map(({ words, paths }) => pair(words, paths[0])),
      ...this.spellings,
      ...[...grammar, ...LOCALS.map((name) => [name])].flatMap((row) => row.map((spelling) => pair(spelling, row[0]))),
      ...CLAUSES.flatMap(([name, ...spellings]) => spellings.map((spelling) => pair(spelling, name, true))),
      // Longer than the clauses that they start like.
      ...FUNCTIONS.flatMap((row) => row.slice(1).map((spelling) => pair(`, ${spelling}`, `, ${row[0]}`))),
    ];
  }

  /**
   * What the variables of a formula's loops have, as a file writes it and in words: `x.poids` and “Poids (x)”.
   * @param {string} text In either.
   */
  ofLoops(text) {
    return [...text.matchAll(LOOP)].flatMap(({ 0: start, 1: variable, index }) => {
      const slot = cut(text.slice(index + start.length), this.reading)[1]?.pair?.to ?? "";
      return (this.members.get(slot) ?? []).map(({ words, member }) => [variable + member, `${words} (${variable})`]);
    });
  }

  /**
   * What the things that a formula names have, as a file writes it and in words: `.poids` and “› Poids”.
   * @param {string} text In either.
   */
  ofMembers(text) {
    const named = cut(text, this.reading).map((piece) => piece.pair?.to);
    const members = this.owners.filter(({ paths }) => named.includes(paths[0])).flatMap((owner) => owner.members ?? []);
    return members.map(([key, words]) => [`.${key}`, ` › ${words}`]);
  }

  /**
   * The formula that a file keeps for what was typed. What is not understood stays as it is, for the engine to point at.
   * @param {string} typed
   */
  read(typed) {
    const open = [new Bracket(false)];
    const close = (/** @type {string} */ sign) => {
      const inner = /** @type {Bracket} */ (open.pop());
      open[open.length - 1].text += inner.earlier + inner.take() + sign;
    };
    const pieces = cut(typed, [...[...this.ofLoops(typed), ...this.ofMembers(typed)].map(([path, words]) => pair(words, path)), ...this.reading]);
    pieces.forEach(({ text, pair: found }, at) => {
      const [bracket, written] = [open[open.length - 1], found?.to ?? text];
      const isDecimal = text === "," && !bracket.hasArguments && /\d$/.test(bracket.text) && !pieces[at + 1]?.text && /^\d/.test(pieces[at + 2]?.text);
      if (found?.isClause) bracket.apply(written);
      else if (found && written.startsWith(".")) bracket.text = bracket.text.trimEnd() + written;
      else if (isDecimal) bracket.text += ".";
      else if (written === "," || written === ";") bracket.earlier += `${bracket.take().trimEnd()},`;
      else if (")]".includes(written) && written && open.length > 1) close(written);
      else bracket.text += written;
      if (/[([]$/.test(written)) open.push(new Bracket(written !== "(" || (isWord(pieces[at - 2]?.text) && !pieces[at - 1].text)));
    });
    while (open.length > 1) close("");
    return (open[0].earlier + open[0].take()).trim();
  }

  /**
   * A formula in words, as far as those read back as that very formula.
   * @param {string} formula
   */
  print(formula) {
    const usual = formula.trim().replace(SUM, (whole, _, member, slot) => (this.names.some(({ from }) => from === sumOf(member, slot)) ? sumOf(member, slot) : whole));
    const [meant, pairs] = [squeezed(replaced(usual, this.spellings)), [...this.ofLoops(usual).map(([path, words]) => pair(path, words)), ...this.printing]];
    const withMembers = [...pairs, ...this.ofMembers(usual).map(([path, words]) => pair(path, words))];
    const wordings = [withMembers, pairs].flatMap((some) => [this.withClauses(usual, some), replaced(usual, some)]);
    return wordings.find((words) => squeezed(this.read(words)) === meant) ?? formula;
  }

  /**
   * A text, with its `{{ formulas }}` in words.
   * @param {string} text
   */
  printText(text) {
    return text.replace(QUOTED, (_, before, formula, after) => before + this.print(formula) + after);
  }

  /**
   * The text that a file keeps for what was typed over `earlier`, whose untouched formulas stay as they were written.
   * @param {string} typed
   * @param {string} earlier
   */
  readText(typed, earlier) {
    const kept = new Map([...earlier.matchAll(QUOTED)].map(([, , formula]) => [this.print(formula), formula]));
    return typed.replace(QUOTED, (_, before, words, after) => before + (kept.get(words) ?? this.read(words)) + after);
  }

  /**
   * `max(1, floor(x))` reads “x, rounded down, at least 1”.
   * @param {string} formula
   * @param {Pair[]} pairs
   * @returns {string}
   */
  withClauses(formula, pairs) {
    const [, rounding, bound, limit, inner] = formula.match(/^(?:(floor|ceil|round)\(|(max|min)\((-?\d+),\s*)([^]*)\)$/) ?? [];
    const clause = CLAUSES.find(([name]) => name === (rounding ?? bound))?.[this.lang === "en" ? 2 : 1];
    return clause ? `${this.withClauses(inner, pairs)}${clause}${limit ? ` ${limit}` : ""}` : replaced(formula, pairs);
  }

  /**
   * A message of the engine's, with the names that it quotes in words.
   * @param {string} message
   */
  reword(message) {
    const inWords = (/** @type {string} */ path) => this.names.find(({ from }) => from === path)?.to ?? path;
    return message.replace(/(?<=[«“→]\s?)[\p{L}\d_.]+(?=\s?[»”→]|$)|[\p{L}\d_.]+(?= →)/gu, inWords);
  }

  /**
   * What may finish the name that `before` ends on, and where that name starts. `isWhole` if it is one already.
   * @param {string} before
   */
  complete(before) {
    const LONGEST_NAME = 12;
    const last = cut(before, this.reading).at(-1);
    const starts = tokensOf(before).filter(({ 0: token, index }) => /^\p{L}/u.test(token) && before[index - 1] !== ".");
    // The end of a longer name is not the start of another.
    const latest = last?.pair ? before.lastIndexOf(last.text.replace(/^,\s*/, "")) : before.length;
    for (const { index: start } of starts.filter(({ index }) => index <= latest).slice(-LONGEST_NAME)) {
      const begun = fold(before.slice(start));
      const offered = [...(/,\s*$/.test(before.slice(0, start)) ? this.clauses : []), ...this.offered];
      const others = /\s$/.test(begun) ? [] : offered.filter((words) => fold(words).replace(/[('-]/g, " ").includes(` ${begun}`));
      const names = [...new Set([...offered.filter((words) => fold(words).startsWith(begun)), ...others])];
      if (names.length > 0) return { start, names, isWhole: start === latest && !JOINING.test(last?.pair?.to ?? "") };
    }
    return { start: before.length, names: [], isWhole: true };
  }
}
