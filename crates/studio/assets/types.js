/**
 * What the server sends, and what the page's modules share.
 *
 * @typedef {(string | number)[]} Path
 * @typedef {null | string | number | boolean | unknown[] | Record<string, unknown>} Value
 *
 * @typedef {object} Diagnostic
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string | null} hint
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {number | null} [column]
 * @property {string} [cell]
 * @property {string | null} [source] The whole path of its file.
 * @property {{ message: string, hint: string | null }} [plain] Its wording for whoever is not editing text.
 * @property {Path | null} [path] The field of the form that it is about.
 *
 * @typedef {{ value: string, label: string }} Option
 *
 * @typedef {object} Control A field, or a group of them.
 * @property {string} key
 * @property {string} label
 * @property {string} type
 * @property {string | null} [description]
 * @property {string | null} [icon]
 * @property {string | null} [group]
 * @property {string | null} [unit]
 * @property {boolean} [list]
 * @property {boolean} [required]
 * @property {boolean} [formulas] Its text may hold some.
 * @property {Value} [initial]
 * @property {number | null} [boxes]
 * @property {Option[]} [options]
 * @property {string} [blank] What choosing none of them is called.
 * @property {Control[]} [items]
 * @property {boolean} [rare] A draw’s choice that is shown once it is asked for.
 *
 * @typedef {object} Store Where controls read and write.
 * @property {(path: Path) => any} get
 * @property {(path: Path, value: unknown, isTyping?: boolean) => void} set
 * @property {(path: Path) => Diagnostic[]} faultsAt
 * @property {(path: Path, text: string | null) => void} draft Holds what is being typed; `null` lets it go.
 * @property {() => void} [commitDraft]
 * @property {(file: File, path: Path) => void} [setPicture]
 * @property {Target} [target]
 * @property {(path: Path, value: unknown) => Promise<Answer<Trial>> | undefined} [trial]
 *
 * @typedef {{ words: string, paths: string[], owner?: string | null, catalog?: string | null, holds?: string | null, is_number?: boolean, members?: string[][] }} Term A name of formulas, in words.
 *
 * @typedef {object} Trial What a change would do.
 * @property {Diagnostic[]} faults Those that the game would gain.
 * @property {{ name: string, changes: { was: string | null, figure: Figure }[], faults: Diagnostic[], mended: Diagnostic[] }[]} party
 *
 * @typedef {{ label: string, text: string, trace?: string }} Figure
 * @typedef {{ label: string, title: string | null, left: string, spent: string, total: string, over: boolean, trace: string }} Budget
 *
 * @typedef {object} Slot
 * @property {string} key
 * @property {string} label
 * @property {string} singular
 * @property {string | null} description
 * @property {boolean} single
 * @property {boolean} repeat
 * @property {boolean} granted
 * @property {boolean} all_if_none With nothing ticked, all is.
 * @property {string | null} marks
 * @property {string[]} granted_to_mark The entries of the slot that it marks, if that one is granted.
 * @property {Option[]} options The entries that it accepts.
 * @property {Control[]} fields What a character says of an entry.
 * @property {Control[]} entry_fields
 * @property {Record<string, Value>} preset What an entry of her own has there unless it says otherwise.
 * @property {{ name: string, figures: Figure[], usual: Record<string, Value> | null }[]} held With what the catalog gives them.
 *
 * @typedef {object} Form A character or an entry, ready to be edited.
 * @property {string} name
 * @property {Record<string, unknown>} values What its file says.
 * @property {Record<string, unknown>} [own] Of rules: those that the game itself gives.
 * @property {Record<string, unknown>} [inherited] And those that it extends.
 * @property {Record<string, string[]>} [rows] The keys of each of their tables, in order.
 * @property {Record<string, string>} [members] Of a pack: the stems of the characters that it names.
 * @property {Record<string, string>} [titles] Those of the texts beside it, by file.
 * @property {string[]} [catalogs] Those that it may list entries of.
 * @property {string} [picture_base] The path from its folder to the game's.
 * @property {Record<string, Control[]>} [choices] What a draw may fix, by generator.
 * @property {string[][]} [drawn] What each of its draws gives.
 * @property {boolean} [is_shipped] Of a text: it comes with Massicot, and cannot be changed.
 * @property {Control[]} controls
 * @property {{ title: string | null, keys: string[] }[]} [order] The keys of a character's controls and slots, as her sheet has them.
 * @property {Control[]} [membership] Whether a character is in the party, and since when.
 * @property {Figure[]} figures
 * @property {Budget[]} [budgets]
 * @property {Slot[]} [slots]
 * @property {Option[]} [waivable]
 * @property {"own" | "inherited" | "spreadsheet"} [origin]
 * @property {string | null} [spreadsheet] The file that the entry is kept in, if it is one.
 * @property {{ key: string, targets: Option[] } | null} [effects] The computed values that the entry may act on.
 *
 * @typedef {{ game: string, character: string } | { game: string, catalog: string, entry: string } | { game: string, file: string } | { game: string, chapter: string } | { game: string, pack: string } | { printer: true } | { rules_of: string }} Target
 *
 * @typedef {object} Cover
 * @property {string[]} [pictures] Of what it prints, where the host has some ready.
 * @property {string} key
 * @property {string} name
 * @property {string | null} tagline
 * @property {string | null} icon
 * @property {Record<string, string>} colors
 * @property {Record<string, string>} fonts
 *
 * @typedef {{ key: string, label: string, singular: string, icon: string | null, entries: ListedEntry[] }} Catalog
 * @typedef {{ name: string, faulty: boolean, origin?: "inherited" | "edited" | "own" | null, copies: number, file: string, line: number, column: number }} ListedEntry
 * @typedef {{ stem: string, name: string, icon: string | null, picture: string | null, joined?: string | null, faulty: boolean, budgets: Budget[] }} Member
 *
 * @typedef {{ date: string, title: string, awards: Record<string, unknown>, absent: string[] }} Played
 *
 * @typedef {object} Night
 * @property {string} date
 * @property {string | null} title
 * @property {Figure[]} awards
 * @property {string[]} absent Their names.
 * @property {(string | null)[]} absent_stems None for one who has left the party.
 * @property {Played} played What the journal says.
 *
 * @typedef {object} Contents
 * @property {string[]} documents Their paths in the output folder.
 * @property {Member[]} party
 * @property {Member[]} npcs
 * @property {Catalog[]} catalogs
 * @property {Record<string, string>} decks Their labels, by key.
 * @property {{ key: string, label: string, icon: string | null }[]} other_decks Those that are no catalog.
 * @property {Control[]} gains
 * @property {Night[]} nights
 * @property {{ key: string, label: string, args: Control[] }[]} rolls
 * @property {string[]} generators
 * @property {Record<string, "sheet" | "card" | "gm-card">} draws What each generator puts on paper.
 * @property {string} paper
 * @property {string} flip
 * @property {string[]} icons
 * @property {string[]} own_icons Those of them that don't come with the page.
 * @property {Term[]} terms
 *
 * @typedef {Cover & Contents} Game
 *
 * @typedef {object} View One screen of the page.
 * @property {() => import("./dom.js").Child} render
 * @property {() => void} [refresh] Called once it is open, then whenever a file has changed.
 * @property {() => Record<string, unknown>} [settings] What its address keeps, which `addressSettings` reads back.
 * @property {(file: File) => void} [drop]
 * @property {(files: File[]) => void} [dropSeveral]
 * @property {string[]} [accepts] The extensions that it takes from a dropped folder, if not those of entries.
 * @property {string} [expects] The code of an error in the game that it shows by itself.
 * @property {boolean} [showsErrors] It shows all of them by itself.
 * @property {boolean} [isPlain] It belongs to no game.
 */

/**
 * @template T
 * @typedef {{ result: T | null, diagnostics: Diagnostic[], undo?: object[] }} Answer
 */

/**
 * @typedef {"read" | "write" | "paper"} Route
 *
 * @typedef {object} Host What holds the project's files and runs the engine.
 * @property {(route: Route, body: string) => Promise<Answer<any>>} send
 * @property {(after: string) => Promise<string | null>} changes The name of the files' state, once it is no longer `after`. `null` if the host is gone.
 * @property {() => import("./dom.js").Child} [bar] What it has to show under the masthead.
 */

export {};
