// Tells databases from puzzle files, and puts them all in a session's scope.
import { NO_FILE } from "./session.js";

/** @typedef {import("./session.js").Session} Session */

const DATABASE_MAGIC = "SQLite format 3\0";
const SIDE_FILE = /-(wal|shm|journal)$/;

/** What people bring by mistake, by its first bytes. The audit would try each at every size. */
const MISTAKES = [
  {
    magics: ["\x89PNG", "\xff\xd8\xff", "GIF8", "%PDF-"],
    advice: "is a picture or a PDF. Type or paste its grids as text.",
  },
  {
    magics: ["PK\x03\x04", "\x1f\x8b", "\xd0\xcf\x11\xe0"],
    advice: "is an archive or an office document. Unpack it, or save it as CSV or text.",
  },
];

/**
 * @param {Session} session
 * @param {number} file
 * @param {string} magic a character for each byte
 */
function startsWith(session, file, magic) {
  const start = new Uint8Array(Math.min(magic.length, session.reader.files[file].size));
  return String.fromCharCode(...session.reader.read(file, 0, start)) === magic;
}

/**
 * @param {Session} session
 * @param {number} file
 */
export function isDatabase(session, file) {
  return startsWith(session, file, DATABASE_MAGIC);
}

/**
 * @param {Session} session
 * @param {number} file
 */
function refuseMistake(session, file) {
  for (const { magics, advice } of MISTAKES) {
    if (magics.some((magic) => startsWith(session, file, magic)))
      throw new Error(`That is no puzzle file.\n${session.reader.files[file].name} ${advice}`);
  }
}

/**
 * @param {Session} session
 * @param {Source} source
 */
function addLabel(session, { size, symbols }) {
  const side = symbols.length;
  const [{ label }] = symbols
    ? session.all("SELECT sudoku_sized('', :size, :symbols) AS label", {
        size: size || `${side}x${side}`,
        symbols,
      })
    : session.all("SELECT sudoku_sized('', :size) AS label", { size });
  session.setLabel(label);
}

/**
 * @param {Session} session
 * @param {Source} source
 */
export function addInputs(session, source) {
  if (source.size || source.symbols) addLabel(session, source);
  if (source.script) session.addScript("sample.db", source.script);

  const names = source.files.map((file) => file.name);
  const databases = new Set(names.filter((_, file) => isDatabase(session, file)));
  names.forEach((name, file) => {
    const belongsToDatabase = SIDE_FILE.test(name) && databases.has(name.replace(SIDE_FILE, ""));
    if (isDatabase(session, file)) {
      const log = names.indexOf(`${name}-wal`);
      session.addDatabase(file, source.files[log]?.size ? log : NO_FILE);
    } else if (!belongsToDatabase) {
      refuseMistake(session, file);
      session.addFile(file);
    }
  });
}
