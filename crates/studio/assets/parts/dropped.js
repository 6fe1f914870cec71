// Dropped files: which kinds are taken, and those of a folder.

/** What a catalog reads. A folder's pictures stay behind. */
export const ENTRY_FILES = [".csv", ".tsv", ".xlsx", ".ods", ".json", ".yaml", ".yml", ".md"];
export const PICTURES = [".png", ".jpg", ".jpeg", ".webp", ".svg"];

/**
 * @param {{ name: string }} file
 * @param {string[]} extensions
 */
export const isOneOf = ({ name }, extensions) => extensions.some((extension) => name.toLowerCase().endsWith(extension));

/**
 * Those that have one of these extensions, and are neither hidden nor in a hidden folder.
 * @param {File[]} files
 * @param {string[]} extensions
 */
export const visibleWith = (files, extensions) => files.filter((file) => isOneOf(file, extensions) && !/(^|\/)\./.test(file.name));

/**
 * The files under `entry` that have one of these extensions, each named by its path from what was dropped.
 * @param {FileSystemEntry} entry
 * @param {string[]} [extensions]
 * @returns {Promise<File[]>}
 */
export async function entryFiles(entry, extensions = [...ENTRY_FILES, ".toml"]) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    if (!isOneOf(entry, extensions)) return [];
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader gives a hundred entries at a time, and none at the end.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map((child) => entryFiles(child, extensions)))).flat());
  }
}
