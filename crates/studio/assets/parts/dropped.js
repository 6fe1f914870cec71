// The files of a dropped folder.

/** What a catalog reads. A folder's pictures stay behind. */
export const ENTRY_FILES = [".csv", ".tsv", ".xlsx", ".ods", ".json", ".yaml", ".yml", ".md"];

/**
 * The files under `entry` that have one of these extensions, each named by its path from what was dropped.
 * @param {FileSystemEntry} entry
 * @param {string[]} [extensions]
 * @returns {Promise<File[]>}
 */
export async function entryFiles(entry, extensions = [...ENTRY_FILES, ".toml"]) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    if (!extensions.some((extension) => entry.name.toLowerCase().endsWith(extension))) return [];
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
