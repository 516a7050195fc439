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

/** The post's grids, with solutions that have been paired. */
const ITS_GRIDS = `
  WITH found AS (SELECT line, grid, solution FROM sudoku_each(:label || :post)),
    grids AS (SELECT line, grid FROM found UNION ALL SELECT line + 0.5, solution FROM found WHERE solution NOT NULL)`;

/** Its one grid, which reads only without the words around it, or which it has several times. */
const ITS_GRID = `${ITS_GRIDS}, answer AS (SELECT sudoku_answer(:post, :label) AS taken)
  SELECT taken FROM answer,
    (SELECT count(grid) AS whole, count(*) AS seen, min(grid = taken) AS are_alike FROM grids, answer)
  WHERE taken NOT NULL AND (whole = 0 AND seen <= 1 OR whole = seen AND are_alike)`;

/** Its puzzle, and then a grid that is full, or that has more digits and keeps the clues. */
const ITS_PAIR = `${ITS_GRIDS}
  SELECT json_object('puzzle', one.grid, 'solution', other.grid) AS taken FROM grids AS one, grids AS other
  WHERE (SELECT count(*) FROM grids) = 2 AND one.line < other.line AND sudoku_status(one.grid) = 'unique'
    AND sudoku_clues(other.grid) > sudoku_clues(one.grid)
    AND (NOT instr(other.grid, '.') OR NOT EXISTS (SELECT 1 FROM sudoku_mistakes(other.grid, one.grid) WHERE kind IN ('clue', 'grid')))`;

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
 * What was pasted from a chat or a forum has words around its grid, quotes it, or has an answer.
 * @param {Session} session
 * @param {Source} source
 * @param {Portrait | null} portrait of the text as it stands
 * @returns {string | undefined}
 */
function takeFromPost(session, source, portrait) {
  const [file] = session.files;
  if (!source.isPasted || file.size > LONGEST_POST || portrait?.verdict.endsWith("answer")) return;
  const text = new TextDecoder().decode(readContent(file, 0, new Uint8Array(file.size)));
  const post = text.replace(/^( *>)+/gm, "");
  const named = labelFor(session, source);
  const labels = named
    ? [named]
    : SIZES_IN_POSTS.map((size) => labelFor(session, { ...source, size }));
  const queries = portrait?.picture ? [ITS_PAIR] : [ITS_PAIR, ITS_GRID];
  return labels
    .flatMap((label) => queries.map((sql) => session.all(sql, { post, label })[0]?.taken))
    .find(Boolean);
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
  const taken = takeFromPost(found.session, source, found.portrait);
  if (taken) {
    const { buffer } = new TextEncoder().encode(taken);
    found = runAudit(open([{ ...contents[0], size: buffer.byteLength, blocks: [buffer] }]), source);
  }
  const { session, report, hasPuzzles, portrait } = found;
  if (!hasPuzzles) throw whyNoPuzzles(session);
  return { report, taken, single: portrait && { ...portrait, ...howToSolve(session, portrait) } };
}
