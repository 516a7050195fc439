/** A database of better-sqlite3 or node:sqlite, or another that loads extensions as they do. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** Adds the sudoku functions to the database. With node:sqlite, open it with `allowExtension`. */
export function load(db: Database): void;

/** The full path of the module's file. Throws if the package has none for this platform. */
export function getLoadablePath(): string;
