-- Saves the audit's fix for each puzzle that has several solutions, and keeps the old value in the
-- table `mend_log`. Name the rows, and say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/disambiguate.sql
--
-- If the view also has a column `solution`, the fixes agree with it.
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_rows;
DROP TABLE IF EXISTS temp._sudoku_mends; DROP VIEW IF EXISTS temp._sudoku_grids;
DROP TABLE IF EXISTS temp._sudoku_wrong;
CREATE TEMP TABLE _sudoku_run (run, size, symbols);
-- `key` is the id as text, since a view may turn '1' into 1. A mend is saved if it has no `problem`.
CREATE TEMP TABLE _sudoku_rows (id, key, is_unique, old_grid, grid, solution);
CREATE TEMP TABLE _sudoku_mends (id, key, old_grid, new_grid, judged, fix, problem);
CREATE TEMP TABLE _sudoku_wrong (count);
CREATE INDEX temp._sudoku_by_key ON _sudoku_mends (key);
CREATE TEMP VIEW _sudoku_grids AS SELECT rowid AS id, grid, solution FROM _sudoku_rows;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))
; SELECT 'Say how to save a row first: CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited '
         || 'BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;'
WHERE (SELECT group_concat(type) FROM sqlite_temp_master WHERE tbl_name LIKE 'audited') = 'view'
; UPDATE audited SET grid = grid WHERE 0
; CREATE TABLE IF NOT EXISTS main.mend_log (run INTEGER, time TEXT, script TEXT, id, old_grid, new_grid)
-- Some shells go on after an error and show only the last, which would hide this cause.
; INSERT INTO _sudoku_run (run) SELECT 0 FROM sqlite_master WHERE lower(name) = 'mend_log'
; SELECT 'Cannot write to mend_log: the database is locked, read-only or full.' WHERE NOT EXISTS (SELECT 1 FROM _sudoku_run)
; DELETE FROM _sudoku_run

-- A trigger makes the steps one statement, which holds the write lock and happens whole or not at all.
; CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  SELECT RAISE(ABORT, 'nothing was saved: mend_log would be lost with this session; drop temp.mend_log, or open the attached file instead')
  WHERE EXISTS (SELECT 1 FROM sqlite_temp_master WHERE lower(name) = 'mend_log')
     OR (SELECT max(file) <> '' AND max(seq = 0 AND file = '') FROM pragma_database_list WHERE name <> 'temp');

  -- Judge. The label that @size and @symbols put on a grid comes off its fix again.
  INSERT INTO _sudoku_rows
  SELECT id, CAST(id AS TEXT), count(id) OVER (PARTITION BY id) * count(id) OVER (PARTITION BY CAST(id AS TEXT)) = 1, grid,
         coalesce(sudoku_sized(grid, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(grid, new.size), grid),
         coalesce(sudoku_sized(solution, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(solution, new.size), solution)
  FROM audited NATURAL LEFT JOIN (SELECT NULL AS solution);
  INSERT INTO _sudoku_mends
  SELECT r.id, key, old_grid,
         CASE WHEN grid IS old_grid THEN fix
              WHEN new.symbols IS NULL THEN sudoku_format_like(fix, old_grid)
              WHEN CAST(substr(grid, start) AS BLOB) <> CAST(old_grid AS BLOB) THEN NULL
              WHEN typeof(old_grid) = 'blob' THEN CAST(substr(fix, start) AS BLOB) ELSE substr(fix, start) END,
         grid, fix, CASE WHEN fix IS NULL THEN 'left alone: the audit has no safe fix for it'
                         WHEN NOT is_unique THEN 'left alone: its id is NULL or not unique' END
  FROM sudoku_audit('temp._sudoku_grids') AS a CROSS JOIN _sudoku_rows AS r ON r.rowid = a.id,
       (SELECT length(sudoku_sized('', coalesce(new.size, '9x9'), new.symbols)) + 1 AS start)
  WHERE column_name = 'grid' AND finding IN ('multiple');
  -- A column could make a number of a value that has come to look like one.
  UPDATE _sudoku_mends SET problem = 'left alone: its layout or encoding could not be kept'
  WHERE problem IS NULL
    AND (new_grid IS NULL OR (new_grid = CAST(new_grid AS NUMERIC) AND old_grid <> CAST(old_grid AS NUMERIC)));
  -- From here on `judged` and `fix` have a label, also where the audit detected their size.
  UPDATE _sudoku_mends SET (judged, fix) = (
    SELECT coalesce(sudoku_sized(judged, size, symbols), sudoku_sized(judged, size)),
           coalesce(sudoku_sized(fix, size, symbols), sudoku_sized(fix, size)) AS labelled
    FROM sudoku_collections('temp._sudoku_grids')
    WHERE column_name = 'grid' AND sudoku_status(labelled) IN ('unique', 'solved'));
  -- A label that a view adds and the trigger stores would read back well. Only their SQL shows it.
  SELECT RAISE(ABORT, 'nothing was saved: the trigger would store the label that the view adds; set @size instead, or save sudoku_format_like(new.grid, COLUMN)')
  FROM (SELECT * FROM sqlite_temp_master UNION ALL SELECT * FROM sqlite_master)
  WHERE EXISTS (SELECT 1 FROM _sudoku_mends WHERE problem IS NULL AND sudoku_sized(new_grid, '9x9') IS new_grid)
  GROUP BY NULL HAVING max(type = 'view' AND sql LIKE '%sudoku_sized%')
    AND NOT max(CASE WHEN type = 'trigger' AND tbl_name LIKE 'audited'
                THEN sql LIKE '%sudoku_format%(%' OR sql LIKE '%substr%(%' OR sql LIKE '%replace(%' END);

  -- Save what the log has taken, and take out of the log what was skipped.
  INSERT INTO _sudoku_wrong SELECT count(*) FROM sudoku_audit WHERE finding = 'wrong solution';
  INSERT OR ABORT INTO mend_log (run, time, script, id, old_grid, new_grid)
  SELECT new.run, datetime(), 'disambiguate', id, old_grid, new_grid FROM _sudoku_mends WHERE problem IS NULL;
  UPDATE OR IGNORE audited SET grid = (SELECT new_grid FROM _sudoku_mends WHERE key = +CAST(audited.id AS TEXT))
  WHERE CAST(id AS TEXT) COLLATE BINARY IN (SELECT CAST(id AS TEXT) FROM mend_log WHERE run = new.run);
  UPDATE _sudoku_mends SET problem = 'could not be saved'
  WHERE problem IS NULL AND (key, old_grid) IN (SELECT CAST(id AS TEXT), +grid FROM audited);
  DELETE FROM mend_log WHERE run = new.run AND CAST(id AS TEXT) IN (SELECT key FROM _sudoku_mends WHERE problem NOT NULL);

  -- Read back. A mended row may leave the view, or take another layout. Every other must be as it was.
  SELECT RAISE(ABORT, 'nothing was saved: the rows did not read back as intended; the trigger must save new.grid, in a TEXT column, to the row old.id alone')
  WHERE EXISTS (SELECT 1 FROM audited AS a CROSS JOIN _sudoku_mends ON key = +CAST(a.id AS TEXT) WHERE problem IS NULL
                AND (new_grid = +a.grid OR sudoku_format_like(fix, a.grid) = +a.grid) IS NOT 1)
     OR EXISTS (SELECT key, old_grid FROM _sudoku_rows EXCEPT SELECT CAST(id AS TEXT), grid FROM audited
                EXCEPT SELECT key, old_grid FROM _sudoku_mends WHERE problem IS NULL);
  SELECT RAISE(ABORT, 'nothing was saved: stored solutions would no longer fit; give the view a column solution')
  FROM _sudoku_wrong WHERE count < (SELECT count(*) FROM sudoku_audit WHERE finding = 'wrong solution');
END
; INSERT INTO _sudoku_run SELECT coalesce(max(run), 0) + 1, @size, trim(@symbols) FROM main.mend_log

-- `_sudoku_run` has a row only if all went well. An id that could steer a terminal is shown in hex.
; SELECT printf('Ambiguous: %d. Made unique: %d. Clues added: %d.', (SELECT count(*) FROM _sudoku_mends), saved, added)
FROM _sudoku_run, (SELECT count(*) AS saved, total(sudoku_clues(fix) - sudoku_clues(judged)) AS added
                   FROM _sudoku_mends WHERE problem IS NULL)
; SELECT printf('%6s  %s', CASE WHEN key GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*' THEN quote(CAST(id AS BLOB)) ELSE id END,
                coalesce(problem, group_concat(printf('%s changed from %d to %d', cell, found, expected), ', ')))
FROM _sudoku_run, _sudoku_mends AS m LEFT JOIN sudoku_mistakes(judged, fix) ON kind = 'clue' AND found NOT NULL
WHERE coalesce(problem, cell) NOT NULL GROUP BY m.rowid ORDER BY id;

CREATE TEMP TRIGGER _sudoku_failed BEFORE DELETE ON _sudoku_run
BEGIN SELECT RAISE(ABORT, 'some mends could not be saved') FROM _sudoku_mends WHERE problem = 'could not be saved'; END;
DELETE FROM _sudoku_run;
DROP VIEW temp._sudoku_grids; DROP TABLE temp._sudoku_mends; DROP TABLE temp._sudoku_rows; DROP TABLE temp._sudoku_run;
DROP TABLE temp._sudoku_wrong;
