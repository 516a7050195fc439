// Every finding as a file: JSON as the command prints it, or CSV for a spreadsheet.

/** @typedef {import("./session.js").Value} Value */
/** @typedef {import("./session.js").Session} Session */

const FINDINGS = "SELECT * FROM sudoku_audit(:scope)";
const LINES_PER_PART = 10000;
const MOST_EXACT_IN_A_SPREADSHEET = 10n ** 15n - 1n;

/** A spreadsheet may take all that starts with no letter for a formula or a number; and words like
 * `TRUE` and `March 1` for a truth and a date. */
const NOT_PLAINLY_TEXT = /^\P{L}|^(true|false)\s*$|^\p{L}+[\s./-]*\d[\d\s,./-]*$/iu;

/**
 * A browser can move a Blob's parts to disk, which it cannot do with one long string.
 * @param {Iterable<string>} lines
 * @param {string} type
 */
function blobOf(lines, type) {
  const parts = [];
  let pending = [];
  for (const line of lines) {
    if (pending.push(line) < LINES_PER_PART) continue;
    parts.push(new Blob([pending.join("")]));
    pending = [];
  }
  return new Blob([...parts, pending.join("")], { type });
}

/** @param {Uint8Array} bytes */
function hexOf(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0").toUpperCase()).join("");
}

/** @param {Session} session */
function* jsonLines(session) {
  let separator = "[\n";
  for (const row of session.rowsAsJson(FINDINGS)) {
    yield separator + row;
    separator = ",\n";
  }
  yield separator === ",\n" ? "\n]\n" : "[]\n";
}

/** @param {Value} value */
function csvField(value) {
  if (value === null) return "";
  if (typeof value === "number") return String(value);
  if (typeof value === "bigint" && (value < 0n ? -value : value) <= MOST_EXACT_IN_A_SPREADSHEET)
    return String(value);
  const text = value instanceof Uint8Array ? `x'${hexOf(value)}'` : String(value);
  return `"${NOT_PLAINLY_TEXT.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

/** @param {Session} session */
function* csvLines(session) {
  const columns = session.all("SELECT name FROM pragma_table_info('sudoku_audit')");
  yield `\uFEFF${columns.map(({ name }) => name).join(",")}\r\n`; // the mark tells Excel of UTF-8
  for (const row of session.rows(FINDINGS))
    yield `${Object.values(row).map(csvField).join(",")}\r\n`;
}

/** @param {Session} session */
export function findingsAsJson(session) {
  return blobOf(jsonLines(session), "application/json");
}

/** @param {Session} session */
export function findingsAsCsv(session) {
  return blobOf(csvLines(session), "text/csv");
}
