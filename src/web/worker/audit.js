// The report, and all that the page shows of a single grid.
import { addInputs, labelFor } from "./inputs.js";
import { readContent } from "./session.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {(contents: Content[]) => Session} Opener */

const LONGEST_POST = 64e3;
const SIZES_IN_POSTS = ["9x9", "16x16", "6x6", "4x4"];

const ITS_STEPS = `
  SELECT technique, rating, cell, CAST(digit AS REAL) AS digit, removed, pattern,
         sudoku_notes AS notes, reason
  FROM sudoku_steps(:puzzle)`;

/** The post's one grid, unless it holds any other, whole or damaged, or that alone and just once. */
const ITS_GRID = `
  WITH answer AS (SELECT sudoku_answer(:post, :label) AS taken)
  SELECT taken FROM answer, (
    SELECT count(grid) AS whole, count(error) AS damaged, max(grid <> taken OR solution NOT NULL) AS others
    FROM answer, sudoku_each(:label || :post))
  WHERE taken NOT NULL AND (whole = 0 AND damaged <= 1 OR whole > 1 AND damaged = 0 AND NOT others)`;

/**
 * @param {Session} session
 * @param {Source} source
 */
function runAudit(session, source) {
  addInputs(session, source);
  const [{ report }] = session.all("SELECT sudoku_report(:scope) AS report");
  return { session, report, ...session.findings() };
}

/**
 * What was pasted from a chat or a forum has words around its grid, or quotes it again.
 * @param {Session} session
 * @param {Source} source
 * @returns {string | undefined}
 */
function takeFromPost(session, source) {
  const [file] = session.files;
  if (!source.isPasted || file.size > LONGEST_POST) return undefined;
  const post = new TextDecoder().decode(readContent(file, 0, new Uint8Array(file.size)));
  const named = labelFor(session, source);
  const labels = named
    ? [named]
    : SIZES_IN_POSTS.map((size) => labelFor(session, { ...source, size }));
  return labels.map((label) => session.all(ITS_GRID, { post, label })[0]?.taken).find(Boolean);
}

/**
 * @param {Session} session
 * @param {Portrait} portrait
 */
function howToSolve(session, { puzzle }) {
  const bindings = { puzzle: puzzle ?? null };
  const sql = "SELECT sudoku_rating(:puzzle) AS rating, sudoku_level(:puzzle) AS level";
  const steps = session.all(ITS_STEPS, bindings).map((step) => ({
    ...step,
    removed: JSON.parse(step.removed),
    pattern: JSON.parse(step.pattern),
    notes: JSON.parse(step.notes),
  }));
  return { ...session.all(sql, bindings)[0], steps };
}

/** @param {Session} session */
function whyNoPuzzles(session) {
  const reasons = session
    .all("SELECT table_name, message FROM sudoku_audit(:scope) LIMIT 5")
    .map(({ table_name, message }) => (table_name ? `${table_name}: ${message}` : message));
  return new Error(["No puzzles were found.", ...reasons].join("\n"));
}

/**
 * @param {Opener} open
 * @param {Content[]} contents
 * @param {Source} source
 * @returns {Jobs["audit"][1]}
 */
export function audit(open, contents, source) {
  let found = runAudit(open(contents), source);
  const taken = found.portrait?.picture ? undefined : takeFromPost(found.session, source);
  if (taken) {
    const { buffer } = new TextEncoder().encode(taken);
    found = runAudit(open([{ ...contents[0], size: buffer.byteLength, blocks: [buffer] }]), source);
  }
  const { session, report, hasPuzzles, portrait } = found;
  if (!hasPuzzles) throw whyNoPuzzles(session);
  return { report, taken, single: portrait && { ...portrait, ...howToSolve(session, portrait) } };
}
