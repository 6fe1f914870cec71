/**
 * What this edition's modules share.
 *
 * @typedef {Map<string, { stamp: string, bytes: Uint8Array<ArrayBuffer> }>} Files By path. A file's stamp changes with its bytes.
 * @typedef {{ path: string, bytes?: Uint8Array<ArrayBuffer> }} Change With no bytes, a removal.
 *
 * @typedef {object} Snapshot A project at one moment.
 * @property {string} revision
 * @property {Files} files
 * @property {string[]} done The ids of the last requests that were stored.
 *
 * @typedef {object} Storage Where a project is kept.
 * @property {(known: Snapshot) => Promise<Snapshot>} read The project as it now is.
 * @property {(base: Snapshot, changes: Change[], id: string) => Promise<boolean>} commit Stores all the changes, or none if the project is no longer `base`.
 *
 * @typedef {object} EngineParts What a Worker starts from.
 * @property {string} bindings The address of the script that wasm-bindgen wrote.
 * @property {WebAssembly.Module} module
 * @property {[string, Uint8Array][]} shipped The games, templates and fonts, by path.
 *
 * @typedef {{ route: string, body: string, lang: string }} Question
 * @typedef {{ body: string, changes: Change[] }} Reply
 */

export {};
