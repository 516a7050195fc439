-- Makes each ambiguous puzzle unique, by adding a few clues and changing none, and keeps the old
-- value in the table `mend_log`. Name the rows, and say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/disambiguate.sql
--
-- If the view also has a column `solution`, the new clues come from it. A puzzle that its stored
-- solution does not fit is left alone.

.mode list --reset
.headers off

-- The natural join supplies a NULL `solution` if the view has none.
DROP TABLE IF EXISTS temp.ambiguous_rows;
CREATE TEMP TABLE ambiguous_rows AS
SELECT id, grid AS old_grid,
       id NOT NULL
         AND id NOT IN (SELECT id FROM audited GROUP BY id HAVING count(id) > 1) AS has_own_id,
       CASE WHEN coalesce(solution, '') = '' THEN (SELECT completion FROM sudoku_solutions(grid, 1))
            WHEN sudoku_valid(solution, grid) THEN sudoku_format(solution) END AS target
FROM audited NATURAL LEFT JOIN (SELECT NULL AS solution)
WHERE sudoku_status(grid) = 'multiple';

-- Each step samples the completions, and adds the target's digit where most of them differ from it.
-- Then each added clue that later ones made needless is taken out again.
-- A row is saved if it has no verdict.
DROP TABLE IF EXISTS temp.mends;
CREATE TEMP TABLE mends AS
WITH RECURSIVE
  cell(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM cell LIMIT 81),
  step(id, old_grid, target, grid) AS (
    SELECT id, old_grid, target, sudoku_format(old_grid) FROM ambiguous_rows
    WHERE has_own_id AND target NOT NULL
    UNION ALL
    SELECT id, old_grid, target,
           (SELECT substr(grid, 1, n - 1) || substr(target, n, 1) || substr(grid, n + 1)
            FROM sudoku_solutions(grid, 50) CROSS JOIN cell
            WHERE substr(completion, n, 1) <> substr(target, n, 1)
            GROUP BY n ORDER BY count(*) DESC, n LIMIT 1)
    FROM step WHERE sudoku_status(grid) = 'multiple'),
  pruned(id, old_grid, old_line, grid, n) AS (
    SELECT id, old_grid, sudoku_format(old_grid), grid, 1
    FROM step WHERE sudoku_status(grid) = 'unique'
    UNION ALL
    SELECT id, old_grid, old_line,
           CASE WHEN substr(grid, n, 1) <> substr(old_line, n, 1)
                 AND sudoku_status(substr(grid, 1, n - 1) || '.' || substr(grid, n + 1)) = 'unique'
                THEN substr(grid, 1, n - 1) || '.' || substr(grid, n + 1) ELSE grid END,
           n + 1
    FROM pruned WHERE n <= 81),
  style(name) AS (VALUES ('line'), ('zeros'), ('rows'), ('pretty'), ('json'))
SELECT id, old_grid,
       sudoku_format(grid, coalesce(
         (SELECT name FROM style WHERE sudoku_format(old_grid, name) = old_grid),
         CASE WHEN instr(old_grid, '.') THEN 'line' ELSE 'zeros' END)) AS new_grid,
       NULL AS verdict
FROM pruned WHERE n = 82
UNION ALL
SELECT id, old_grid, NULL,
       CASE WHEN has_own_id THEN 'left alone: its stored solution does not fit it'
            ELSE 'left alone: its id is NULL or not unique' END
FROM ambiguous_rows WHERE NOT has_own_id OR target IS NULL;
CREATE INDEX temp.mends_by_id ON mends (id);

-- The log is written first, and a grid changes only if the log has its old value.
SAVEPOINT mend;
CREATE TABLE IF NOT EXISTS mend_log (run INTEGER, time TEXT, script TEXT, id, old_grid, new_grid);
DROP TABLE IF EXISTS temp.this_run;
CREATE TEMP TABLE this_run AS SELECT coalesce(max(run), 0) + 1 AS run FROM mend_log;
INSERT INTO mend_log
SELECT run, datetime(), 'disambiguate', id, old_grid, new_grid FROM this_run, mends WHERE verdict IS NULL;
UPDATE OR IGNORE audited SET grid = (SELECT new_grid FROM mends WHERE id = audited.id)
WHERE id IN (SELECT id FROM mend_log JOIN this_run USING (run));
UPDATE mends SET verdict = 'could not be saved'
WHERE verdict IS NULL AND (id, old_grid) IN (SELECT id, grid FROM mends JOIN audited USING (id));
DELETE FROM mend_log WHERE (run, id) IN (SELECT run, id FROM this_run, mends WHERE verdict NOT NULL);
DROP TABLE temp.this_run;
RELEASE mend;

SELECT printf('Ambiguous: %d. Made unique: %d. Clues added: %d.', (SELECT count(*) FROM mends),
              count(*), total(sudoku_clues(new_grid) - sudoku_clues(old_grid)))
FROM mends WHERE verdict IS NULL;
SELECT printf('%6s  %s', id, verdict) FROM mends WHERE verdict NOT NULL ORDER BY id;

DROP TABLE temp.mends;
DROP TABLE temp.ambiguous_rows;
