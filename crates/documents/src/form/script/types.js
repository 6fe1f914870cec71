// The shapes of what src/form writes for the script. This file is not embedded.

/** @typedef {{ kind: "number", n: number, d: number }} Fraction In lowest terms, with `d` positive. */
/** @typedef {{ kind: "pool", dice: [number | null, string][], keep: ["best" | "worst", number] | null, counted?: string | null, worths?: Record<number, number>, blanks?: number[], explosions?: number }} Pool */
/** @typedef {{ kind: "sum", terms: Term[] }} DiceSum */
/** @typedef {{ kind: "times", factor: Fraction, inner: Dice }} DiceTimes */
/** @typedef {{ kind: "floor", inner: Dice }} DiceFloor */
/** @typedef {Pool | DiceSum | DiceTimes | DiceFloor} Dice */
/** @typedef {Dice | Fraction} Term */
/** @typedef {{ kind: "secret" }} Secret What the sheet may not know. */
/** @typedef {{ kind: "unreadable", text: string }} Unreadable */
/** @typedef {{ kind: "listed", name: string, formerNames?: string[], catalog: number, at: number }} Listed */
/** @typedef {{ kind: "held", name: string, formerNames?: string[], subject: Subject }} HeldValue */
/** @typedef {{ kind: "tables" | "catalogs" | "catalog" | "group" | "family" | "budgets" | "budget", name: string, at: number }} Part */
/**
 * @typedef {object} Constants Options, a scale, a table or one of its rows.
 * @property {"constants"} kind
 * @property {string} name
 * @property {Keyed<Value>} members
 * @property {[Fraction, Fraction | null, Value][] | null} ranges What numbers find.
 * @property {[Value, string][] | null} rows The key and label of each member, if `for` can go through them.
 */
/** @typedef {{ kind: "entryGroup", name: string, subject: Subject, items: GroupItems }} EntryGroup */
/** @typedef {Listed | HeldValue | EntryGroup | Part | Constants} Thing */
/** @typedef {null | boolean | string | Fraction | Dice | Thing | Secret | Unreadable | { kind: "list", items: Value[] }} Value */
/** @typedef {{ key: Value, label: string, value: Value }} Item */

/**
 * @template T
 * @typedef {{ keys: string[], items: T[], index: Record<string, number> }} Keyed
 */

/** @typedef {{ words: Record<string, string> }} Locale */
/** @typedef {{ op: string, of: Expr[], value?: Value, name?: string }} Expr */
/** @typedef {[string, Value][]} Variables */

/** @typedef {{ label: string, scale: number | null, signed: boolean, fraction: boolean, unit: string | null }} Look */
/**
 * @typedef {object} FieldRules
 * @property {string} type
 * @property {boolean} required
 * @property {boolean} list
 * @property {boolean} takesEffects
 * @property {boolean} [isPassages]
 * @property {Keyed<string> | null} choices
 * @property {number | null} catalog
 * @property {{ label: string, at: number }[]} personal The derived values whose numbers take the place of their labels.
 * @property {Value} initial
 * @property {Expr | null} boxes How many a track has, if that depends on the character.
 * @property {Expr | null} min
 * @property {Expr | null} max
 * @typedef {Look & FieldRules} Field
 */
/** @typedef {Look & { formula: Expr, takesBest: boolean, hidden: boolean, printedWith: string[] }} Derived */
/** @typedef {{ path: string, base?: Expr, add?: Expr, cap?: Expr, floor?: Expr, when?: Expr, words: string }} Effect */
/** @typedef {{ parts: [string, Expr, string][], ending: string }} Phrase Each formula, between the text before it and its words. */
/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string[]} [formerNames]
 * @property {string} [title]
 * @property {boolean} example
 * @property {Value[]} values
 * @property {Effect[]} effects
 * @property {Record<string, Phrase>} [texts] Those of its texts that have formulas.
 * @property {{ rule: Expr, words: string }} [requires]
 * @property {boolean} [isOwn] The character defines it, and it owes nothing to the catalog.
 * @property {boolean} [isBare] Nothing but its name says what it is.
 */
/** @typedef {{ fields: Keyed<Field>, derived: Keyed<Derived> }} Members */
/** @typedef {Keyed<[string, string | null]>} GroupItems The key and the label of the member that each item stands for. */
/** @typedef {Members & { entries: Keyed<Entry>, effectPaths: string[], groups?: Keyed<GroupItems> }} Catalog */
/**
 * @typedef {object} SlotRules
 * @property {string} label
 * @property {number} catalog
 * @property {boolean} single
 * @property {boolean} free
 * @property {boolean} repeat
 * @property {boolean} isActive Its entries have their effects and requirements.
 * @property {Expr | null} size
 * @property {number | null} marks
 * @property {boolean} allIfNone
 * @property {Expr | null} granted
 * @property {Expr | null} accepts
 * @property {Expr | null} max
 * @property {Value[]} preset
 * @typedef {Members & SlotRules} Slot
 */
/** @typedef {{ key: string, each: Expr | null, when: Expr | null, rule: Expr, message: Expr[] }} Check */
/** @typedef {{ kind: "name" | "inPlay" | "input" | "slot" | "derived", at: number } | { kind: "value", value: Value }} Root */
/**
 * @typedef {object} Game
 * @property {Record<string, string>} folds
 * @property {Locale} locale
 * @property {Keyed<Root>} roots
 * @property {{ first: number, steps: Keyed<null>, ofDice: boolean }[]} scales
 * @property {Keyed<Constants | null>} tables
 * @property {Keyed<Catalog | null>} catalogs
 * @property {Keyed<Field>} inputs By their dotted paths.
 * @property {Keyed<number>[]} groups
 * @property {Keyed<number>[]} families
 * @property {Keyed<Slot>} slots
 * @property {(Derived & { words: string, paths: [string, Value][] })[]} derived With the paths of the effects on each, and their `key`.
 * @property {Keyed<{ label: string, total: Expr, costs: Expr[] }>} budgets
 * @property {Check[]} checks
 * @property {boolean} hasJournal
 */

/** @typedef {{ entry: Entry, values: Value[] }} Held An entry, with the values of its slot's fields. */
/** @typedef {Held & { id: string, catalog: number, slot: number | null }} Subject */
/** @typedef {{ name: string, inPlay: boolean, inputs: Value[], slots: Held[][] }} Character */

/**
 * @typedef {object} Box One field of the sheet.
 * @property {string} name
 * @property {string} is
 * @property {string} issued
 * @property {boolean} isTick
 * @property {boolean} isComputed
 * @property {number} [at] Its input, slot, derived value or budget.
 * @property {number} [index] Its place in a track.
 * @property {number} [row]
 * @property {string} [key] Its field or derived value in a row; the amount of a budget.
 * @property {number} [marks]
 */
/**
 * @typedef {object} SheetData
 * @property {boolean} [printsFormulas] Its pages say how values are made, which effects can outdate.
 * @property {Game} game
 * @property {Character} character As it was issued.
 * @property {Value[]} awards What the journal adds to each input.
 * @property {string[]} waivers
 * @property {Box[]} boxes
 */
/** @typedef {(box: Box) => string} Reader Gives what a box holds now. */
