-- Mends typos: applies a change of one digit where exactly one fits, and keeps the old value in the
-- table `repair_log`. Name the rows, and say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/repair.sql

.mode list
.headers off

DROP TABLE IF EXISTS temp.broken_rows;
CREATE TEMP TABLE broken_rows AS
WITH style(name) AS (VALUES ('zeros'), ('rows'), ('pretty'), ('json'))
SELECT a.id, a.grid AS old_grid, count(r.cell) AS fits, r.cell, r.found, r.digit,
       sudoku_format(r.repaired,
                     coalesce((SELECT name FROM style
                               WHERE sudoku_format(a.grid, name) = a.grid), 'line')) AS new_grid
FROM audited a LEFT JOIN sudoku_repairs(a.grid) r
WHERE sudoku_status(a.grid) IN ('conflict', 'unsolvable')
GROUP BY a.id;
CREATE INDEX temp.broken_rows_by_id ON broken_rows (id);

-- The log is written first, and a grid is changed only if the log has its old value.
SAVEPOINT repair;
CREATE TABLE IF NOT EXISTS repair_log (id, old_grid, cell TEXT, found INTEGER, digit INTEGER);
INSERT INTO repair_log SELECT id, old_grid, cell, found, digit FROM broken_rows WHERE fits = 1;
UPDATE audited SET grid = (SELECT new_grid FROM broken_rows WHERE id = audited.id)
WHERE id IN (SELECT id FROM broken_rows JOIN repair_log USING (id, old_grid) WHERE fits = 1);
-- A row that could not be saved leaves no entry.
DELETE FROM repair_log WHERE (id, old_grid) IN (SELECT id, grid FROM broken_rows JOIN audited USING (id));
RELEASE repair;

SELECT printf('%6s  %s', id,
              CASE WHEN fits = 0 THEN 'left alone: no single change mends it'
                   WHEN fits > 1 THEN printf('left alone: %d repairs fit', fits)
                   WHEN grid IS old_grid THEN 'could not be saved'
                   ELSE printf('%s changed from %d to %d', cell, found, digit) END)
FROM broken_rows JOIN audited USING (id)
ORDER BY id;

DROP TABLE broken_rows;
