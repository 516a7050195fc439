// Tells databases from puzzle files, and puts them all in a session's scope.
import { KIND, NO_FILE } from "./session.js";

/** @typedef {import("./session.js").Session} Session */

const PART_OF_A_DATABASE = /-(wal|shm|journal)$/i;

/**
 * @param {Session} session
 * @param {Source} source
 * @returns {string | null} that of every grid without one, if the user has named it
 */
export function labelFor(session, { size, symbols }) {
  if (!size && !symbols) return null;
  const sql = symbols
    ? "SELECT sudoku_sized('', :size, :symbols) AS label"
    : "SELECT sudoku_sized('', :size) AS label";
  return session.all(sql, { size: size || `${symbols.length}x${symbols.length}`, symbols })[0]
    .label;
}

/**
 * @param {Session} session
 * @param {Source} source
 */
export function addInputs(session, source) {
  const label = labelFor(session, source);
  if (label) session.setLabel(label);
  if (source.script) session.addScript("sample.db", source.script);

  const numbers = new Map(session.files.map(({ name }, file) => [name, file]));
  session.files.forEach(({ name, place }, file) => {
    const kind = session.kindOf(file);
    const stem = name.replace(PART_OF_A_DATABASE, "");
    const owner = stem === name ? undefined : numbers.get(stem);
    if (kind === KIND.DATABASE) {
      session.addDatabase(file, numbers.get(`${name}-wal`) ?? NO_FILE);
    } else if (owner !== undefined && session.kindOf(owner) === KIND.DATABASE) {
      if (kind === KIND.HOT_JOURNAL)
        throw new Error(
          `Cannot read ${stem}.\nA write to it is under way or was cut off, as ${name} shows. ` +
            "Let its program finish, or open it once with SQLite to undo that, and choose it again.",
        );
    } else if (place === "in folder") {
      if (kind === KIND.OTHER) session.addFile(file);
    } else if (kind >= KIND.PART) {
      throw new Error(`${name} is only part of a database.\nChoose the database too.`);
    } else {
      session.addFile(file);
    }
  });
}
