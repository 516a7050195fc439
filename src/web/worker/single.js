// All that the page shows of a file with just one grid.
import { isDatabase } from "./inputs.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{size: string, symbols: string | null, row_count: bigint, role: string}} Collection */

const ITS_GRID = `
  SELECT grid FROM sudoku_each(
    iif(:symbols IS NULL, sudoku_sized(:bytes, :size), sudoku_sized(:bytes, :size, :symbols)))`;

const ITS_FACTS = `
  SELECT sudoku_status(:grid) AS status, CAST(sudoku_clues(:grid) AS REAL) AS clues,
         sudoku_rating(:grid) AS rating, sudoku_level(:grid) AS level,
         sudoku_format(:grid, 'svg') AS picture`;

const ITS_STEPS = `
  SELECT technique, rating, cell, CAST(digit AS REAL) AS digit, removed, pattern, reason
  FROM sudoku_steps(:grid)`;

/**
 * @param {Session} session
 * @param {Collection[]} collections
 * @returns {SingleGrid | null} null unless the one input is a file with one grid that can be read
 */
export function describeSingleGrid(session, collections) {
  const { files } = session.reader;
  const [{ size, symbols, row_count }, ...others] = collections;
  if (files.length !== 1 || isDatabase(session, 0)) return null;
  if (row_count !== 1n || others.some(({ role }) => role !== "solution")) return null;

  const bytes = session.reader.read(0, 0, new Uint8Array(files[0].size));
  const grid = session.all(ITS_GRID, { bytes, size, symbols })[0]?.grid;
  if (!grid) return null;
  return {
    ...session.all(ITS_FACTS, { grid })[0],
    size,
    symbols,
    findings: session.all("SELECT message FROM sudoku_audit(:scope)").map(({ message }) => message),
    steps: session.all(ITS_STEPS, { grid }).map((step) => ({
      ...step,
      removed: JSON.parse(step.removed),
      pattern: JSON.parse(step.pattern),
    })),
  };
}
