// New puzzles, as the page of booklet.sql.

const PUZZLES = `
  CREATE TABLE booklet AS
  SELECT sudoku_generate(:seed || '/' || key, value ->> 'level', 'rotate180', value ->> 'size',
                         value ->> 'clues') AS puzzle, value ->> 'title' AS title
  FROM json_each(:puzzles);
  SELECT json_group_array(json_array(puzzle, title)) AS rows FROM booklet`;

/**
 * @param {import("./session.js").Session} session
 * @param {BookletOrder} order
 */
export function makeBooklet(session, { script, title, seed, puzzles }) {
  const [{ rows }] = session.all(PUZZLES, { seed, puzzles: JSON.stringify(puzzles) });
  const lines = session.all(script, { "@title": title || null, "@sudoku_rows": rows });
  return lines.map(({ line }) => line).join("\n");
}
