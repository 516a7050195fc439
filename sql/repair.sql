-- Mends typos: applies a change of one digit where exactly one fits, and keeps the old value in the
-- table `mend_log`. Name the rows, and say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/repair.sql
--
-- If the view also has a column `solution`, only repairs that agree with it count.

.mode list --reset
.headers off

-- The natural join supplies a NULL `solution` if the view has none.
-- A row is saved if it has no verdict.
DROP TABLE IF EXISTS temp.mends;
CREATE TEMP TABLE mends AS
WITH
  broken AS (SELECT row_number() OVER () AS place, id, grid, nullif(solution, '') AS solution
             FROM audited NATURAL LEFT JOIN (SELECT NULL AS solution)
             WHERE sudoku_status(grid) IN ('conflict', 'unsolvable')),
  style(name) AS (VALUES ('line'), ('zeros'), ('rows'), ('pretty'), ('json'))
SELECT id, grid AS old_grid,
       sudoku_format(repaired, coalesce(
         (SELECT name FROM style WHERE sudoku_format(grid, name) = grid),
         CASE WHEN instr(grid, '.') THEN 'line' ELSE 'zeros' END)) AS new_grid,
       printf('%s changed from %d to %d', cell, found, digit) AS change,
       CASE WHEN id IS NULL OR id IN (SELECT id FROM audited GROUP BY id HAVING count(*) > 1)
              THEN 'left alone: its id is NULL or not unique'
            WHEN count(cell) = 0 THEN 'left alone: no single change mends it'
            WHEN count(cell) > 1 THEN printf('left alone: %d repairs fit', count(cell)) END AS verdict
FROM broken LEFT JOIN sudoku_repairs(grid) ON solution IS NULL OR sudoku_valid(solution, repaired)
GROUP BY place;
CREATE INDEX temp.mends_by_id ON mends (id);

-- The log is written first, and a grid changes only if the log has its old value.
SAVEPOINT mend;
CREATE TABLE IF NOT EXISTS mend_log (run INTEGER, time TEXT, script TEXT, id, old_grid, new_grid);
DROP TABLE IF EXISTS temp.this_run;
CREATE TEMP TABLE this_run AS SELECT coalesce(max(run), 0) + 1 AS run FROM mend_log;
INSERT INTO mend_log
SELECT run, datetime(), 'repair', id, old_grid, new_grid FROM this_run, mends WHERE verdict IS NULL;
UPDATE OR IGNORE audited SET grid = (SELECT new_grid FROM mends WHERE id = audited.id)
WHERE id IN (SELECT id FROM mend_log JOIN this_run USING (run));
UPDATE mends SET verdict = 'could not be saved'
WHERE verdict IS NULL AND (id, old_grid) IN (SELECT id, grid FROM mends JOIN audited USING (id));
DELETE FROM mend_log WHERE (run, id) IN (SELECT run, id FROM this_run, mends WHERE verdict NOT NULL);
DROP TABLE temp.this_run;
RELEASE mend;

SELECT printf('Broken: %d. Repaired: %d.', count(*), count(*) - count(verdict)) FROM mends;
SELECT printf('%6s  %s', id, coalesce(verdict, change)) FROM mends ORDER BY id;

DROP TABLE temp.mends;
