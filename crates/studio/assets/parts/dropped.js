// The files of a dropped folder.

/** What a catalog reads. A folder's pictures stay behind. */
export const ENTRY_FILES = [".csv", ".tsv", ".xlsx", ".ods", ".json", ".yaml", ".yml", ".md"];

/**
 * The files of entries under `entry`, each named by its path from what was dropped.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
export async function entryFiles(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    if (![...ENTRY_FILES, ".toml"].some((extension) => entry.name.toLowerCase().endsWith(extension))) return [];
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
    files.push(...(await Promise.all(batch.map(entryFiles))).flat());
  }
}
