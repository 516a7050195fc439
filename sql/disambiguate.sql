-- Makes each ambiguous puzzle unique, by adding a few clues and changing none. Name the rows, and
-- say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/disambiguate.sql
--
-- If the view also has a column `solution`, the new clues come from it. A puzzle that its stored
-- solution does not fit is left alone.

.mode list
.headers off

-- The natural join supplies a NULL `solution` if the view has none.
DROP TABLE IF EXISTS temp.ambiguous_rows;
CREATE TEMP TABLE ambiguous_rows AS
SELECT id, grid AS old_grid,
       CASE WHEN coalesce(solution, '') = '' THEN (SELECT completion FROM sudoku_solutions(grid, 1))
            WHEN sudoku_valid(solution, grid) THEN sudoku_format(solution) END AS target
FROM audited NATURAL LEFT JOIN (SELECT NULL AS solution)
WHERE sudoku_status(grid) = 'multiple';

-- Each step samples the completions, and adds the target's digit where most of them differ from it.
-- Then each added clue that later ones made needless is taken out again.
DROP TABLE IF EXISTS temp.mended_rows;
CREATE TEMP TABLE mended_rows AS
WITH RECURSIVE
  cell(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM cell LIMIT 81),
  step(id, old_grid, target, grid) AS (
    SELECT id, old_grid, target, sudoku_format(old_grid) FROM ambiguous_rows WHERE target NOT NULL
    UNION ALL
    SELECT id, old_grid, target,
           (SELECT substr(grid, 1, n - 1) || substr(target, n, 1) || substr(grid, n + 1)
            FROM sudoku_solutions(grid, 50) CROSS JOIN cell
            WHERE substr(completion, n, 1) <> substr(target, n, 1)
            GROUP BY n ORDER BY count(*) DESC, n LIMIT 1)
    FROM step WHERE sudoku_status(grid) = 'multiple'),
  pruned(id, old_grid, old_line, grid, n) AS (
    SELECT id, old_grid, sudoku_format(old_grid), grid, 1 FROM step WHERE sudoku_status(grid) = 'unique'
    UNION ALL
    SELECT id, old_grid, old_line,
           CASE WHEN substr(grid, n, 1) <> substr(old_line, n, 1)
                 AND sudoku_status(substr(grid, 1, n - 1) || '.' || substr(grid, n + 1)) = 'unique'
                THEN substr(grid, 1, n - 1) || '.' || substr(grid, n + 1) ELSE grid END,
           n + 1
    FROM pruned WHERE n <= 81),
  style(name) AS (VALUES ('zeros'), ('rows'), ('pretty'), ('json'))
SELECT id, sudoku_clues(grid) - sudoku_clues(old_grid) AS added,
       sudoku_format(grid, coalesce((SELECT name FROM style
                                     WHERE sudoku_format(old_grid, name) = old_grid), 'line')) AS grid
FROM pruned WHERE n = 82;
CREATE INDEX temp.mended_rows_by_id ON mended_rows (id);

UPDATE audited SET grid = (SELECT grid FROM mended_rows WHERE id = audited.id)
WHERE id IN (SELECT id FROM mended_rows);

-- Counted from the table, so that an update that failed is not reported as done.
SELECT printf('Ambiguous: %d. Made unique: %d. Clues added: %d.',
              (SELECT count(*) FROM ambiguous_rows), count(*), total(added))
FROM mended_rows JOIN audited USING (id) WHERE sudoku_status(audited.grid) = 'unique';
SELECT printf('%6s  left alone: its stored solution does not fit it', id)
FROM ambiguous_rows WHERE target IS NULL ORDER BY id;

DROP TABLE mended_rows;
DROP TABLE ambiguous_rows;
