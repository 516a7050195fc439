-- Saves the audit's fix for each puzzle that has several solutions, and keeps the old value in the
-- table `mend_log`. Name the rows, and say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/disambiguate.sql
--
-- If the view also has a column `solution`, the fixes agree with it.
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_rows;
DROP TABLE IF EXISTS temp._sudoku_mends; DROP TABLE IF EXISTS temp._sudoku_after;
DROP TABLE IF EXISTS temp._sudoku_formats;
DROP VIEW IF EXISTS temp._sudoku_grids; DROP VIEW IF EXISTS temp._sudoku_wanted;
CREATE TEMP VIEW _sudoku_wanted (script, finding) AS VALUES ('disambiguate', 'multiple');

-- From here to the summary, repair.sql and disambiguate.sql are the same.
CREATE TEMP TABLE _sudoku_run (run, size, symbols, would_store_label);
-- `old_grid` and `new_grid` are as the view has them; `judged` and `fix`, as the functions read them.
CREATE TEMP TABLE _sudoku_mends (id, id_text, old_grid, new_grid, judged, fix, size, symbols, verdict);
CREATE TEMP TABLE _sudoku_after (id_text, grid);
CREATE TEMP TABLE _sudoku_formats (size, symbols);
CREATE TEMP VIEW _sudoku_grids AS SELECT rowid AS id, grid, solution FROM _sudoku_rows;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))
; SELECT 'Say how to save a row first: CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited '
         || 'BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;'
FROM (SELECT * FROM sqlite_temp_master UNION ALL SELECT * FROM sqlite_master)
WHERE tbl_name LIKE 'audited'
GROUP BY lower(tbl_name) HAVING max(type = 'view') AND NOT max(sql LIKE '%INSTEAD%OF%UPDATE%')
-- Fails before any work if the view cannot be written.
; UPDATE audited SET grid = grid WHERE 0

-- `grid` takes the view's type, so the audit gives no fix that the column would make a number of.
-- Rows are matched by the text of their id, since a view may turn '1' into 1.
; CREATE TEMP TABLE _sudoku_rows AS
SELECT NULL AS id, NULL AS id_text, NULL AS equal_ids, NULL AS old_grid, grid, NULL AS solution
FROM audited WHERE 0
-- A shell that goes on after an error shows only the last, which would hide the cause.
; SELECT 'Cannot write to audited: the database is locked or full.'
WHERE NOT EXISTS (SELECT 1 FROM sqlite_temp_master WHERE name = '_sudoku_rows')
; CREATE INDEX temp._sudoku_rows_by_id ON _sudoku_rows (id_text)
; CREATE INDEX temp._sudoku_mends_by_id ON _sudoku_mends (id_text)
; CREATE INDEX temp._sudoku_after_by_id ON _sudoku_after (id_text)

-- A trigger makes the steps one statement: it holds the write lock from judging to saving, happens
-- whole or not at all, and neither opens a transaction nor ends the user's.
; CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  -- A trigger cannot say `main.`, and the name must not lead to another database's table.
  SELECT RAISE(ABORT, 'nothing was saved: mend_log must be a table of the main database')
  WHERE EXISTS (SELECT 1 FROM sqlite_temp_master WHERE lower(name) = 'mend_log')
     OR NOT EXISTS (SELECT 1 FROM sqlite_master WHERE lower(name) = 'mend_log' AND type = 'table');
  SELECT RAISE(ABORT, 'nothing was saved: mend_log would be lost with this session; open the attached file instead, or detach it')
  FROM pragma_database_list WHERE name <> 'temp' GROUP BY NULL HAVING max(file) <> '' AND max(seq = 0 AND file = '');

  -- The natural join supplies a NULL `solution` if the view has none.
  INSERT INTO _sudoku_rows
  SELECT id, CAST(id AS TEXT), count(*) OVER (PARTITION BY id), grid,
         coalesce(sudoku_sized(grid, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(grid, new.size), grid),
         coalesce(sudoku_sized(solution, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(solution, new.size), solution)
  FROM audited NATURAL LEFT JOIN (SELECT NULL AS solution);

  -- Only a label can name symbols. One that was put on here comes off again, if that restores the value.
  INSERT INTO _sudoku_mends (id, id_text, old_grid, judged, fix, new_grid)
  SELECT r.id, id_text, old_grid, grid, fix, CASE
    WHEN grid IS old_grid THEN fix
    WHEN new.symbols IS NULL THEN sudoku_format_like(fix, old_grid)
    WHEN CAST(substr(grid, start) AS BLOB) <> CAST(old_grid AS BLOB) THEN NULL
    WHEN typeof(old_grid) = 'blob' THEN CAST(substr(fix, start) AS BLOB) ELSE substr(fix, start) END
  FROM (SELECT id, fix, length(sudoku_sized('', coalesce(new.size, '9x9'), new.symbols)) + 1 AS start
        FROM sudoku_audit('temp._sudoku_grids')
        WHERE column_name = 'grid' AND finding IN (SELECT finding FROM _sudoku_wanted) LIMIT -1 OFFSET 0) AS a
  CROSS JOIN _sudoku_rows AS r ON r.rowid = a.id;
  -- A row is saved if it has no verdict.
  UPDATE _sudoku_mends SET verdict = CASE
    WHEN fix IS NULL THEN 'left alone: the audit has no safe fix for it'
    WHEN new_grid IS NULL THEN 'left alone: its layout or encoding could not be kept'
    WHEN id IS NULL OR (SELECT sum(equal_ids) FROM _sudoku_rows WHERE id_text = _sudoku_mends.id_text) > 1
      THEN 'left alone: its id is NULL or not unique' END;
  SELECT RAISE(ABORT, 'nothing was saved: the trigger would store the label that the view adds; set @size instead, or save sudoku_format_like(new.grid, COLUMN)')
  FROM _sudoku_mends WHERE new.would_store_label AND verdict IS NULL AND sudoku_sized(new_grid, '9x9') IS new_grid;

  INSERT OR ABORT INTO mend_log (run, time, script, id, old_grid, new_grid)
  SELECT new.run, datetime(), (SELECT script FROM _sudoku_wanted), id, old_grid, new_grid
  FROM _sudoku_mends WHERE verdict IS NULL;
  UPDATE OR IGNORE audited
  SET grid = (SELECT new_grid FROM _sudoku_mends WHERE id_text = +CAST(audited.id AS TEXT))
  WHERE CAST(id AS TEXT) COLLATE BINARY IN (SELECT CAST(id AS TEXT) FROM mend_log WHERE run = new.run);

  INSERT INTO _sudoku_after SELECT CAST(id AS TEXT), grid FROM audited;
  UPDATE _sudoku_mends SET verdict = 'could not be saved' WHERE verdict IS NULL
    AND EXISTS (SELECT 1 FROM _sudoku_after WHERE id_text = _sudoku_mends.id_text AND grid = old_grid);
  DELETE FROM mend_log
  WHERE run = new.run AND CAST(id AS TEXT) IN (SELECT id_text FROM _sudoku_mends WHERE verdict NOT NULL);

  -- From here on each grid has a label. Where no size was set, it is the audit's that suits the fix.
  INSERT INTO _sudoku_formats
  SELECT coalesce(new.size, '9x9'), new.symbols WHERE coalesce(new.size, new.symbols) NOT NULL
  UNION ALL SELECT size, symbols FROM sudoku_collections('temp._sudoku_grids') WHERE column_name = 'grid';
  UPDATE _sudoku_mends SET (size, symbols) = (
    SELECT size, symbols FROM _sudoku_formats
    WHERE sudoku_status(coalesce(sudoku_sized(fix, size, symbols), sudoku_sized(fix, size))) IN ('unique', 'solved'));
  UPDATE _sudoku_mends SET judged = coalesce(sudoku_sized(judged, size, symbols), sudoku_sized(judged, size)),
                           fix = coalesce(sudoku_sized(fix, size, symbols), sudoku_sized(fix, size));

  -- A mended row may leave the view, or take another layout. Every other row must be as it was.
  SELECT RAISE(ABORT, 'nothing was saved: a mended grid did not read back; check the trigger, and that the column is TEXT')
  FROM _sudoku_mends JOIN _sudoku_after USING (id_text)
  WHERE verdict IS NULL AND grid IS NOT new_grid
    AND (sudoku_format(coalesce(sudoku_sized(grid, size, symbols), sudoku_sized(grid, size))) = sudoku_format(fix)) IS NOT 1;
  SELECT RAISE(ABORT, 'nothing was saved: saving one row changed another; the trigger must update only the row old.id')
  FROM (SELECT id_text, old_grid AS grid, 1 AS rows_lost FROM _sudoku_rows
        UNION ALL SELECT id_text, grid, -1 FROM _sudoku_after
        UNION ALL SELECT id_text, old_grid, -1 FROM _sudoku_mends WHERE verdict IS NULL)
  GROUP BY id_text, grid HAVING sum(rows_lost) > 0;
END

; CREATE TABLE IF NOT EXISTS main.mend_log (run INTEGER, time TEXT, script TEXT, id, old_grid, new_grid)
; SELECT 'Cannot write to mend_log: the database is locked, read-only or full.'
WHERE NOT EXISTS (SELECT 1 FROM sqlite_master WHERE lower(name) = 'mend_log')

-- A label that the view adds and the trigger stores would read back well, and yet spoil the cell. Only
-- their SQL shows it: sudoku_sized in the views, and nothing in the trigger that takes a label off.
; WITH RECURSIVE
  objects AS (SELECT * FROM sqlite_temp_master UNION ALL SELECT * FROM sqlite_master),
  views(name, sql) AS (
    SELECT name, sql FROM objects WHERE type = 'view' AND name LIKE 'audited'
    UNION
    SELECT used.name, used.sql FROM views, objects AS used
    WHERE used.type = 'view' AND instr(lower(views.sql), lower(used.name)))
INSERT INTO _sudoku_run
SELECT (SELECT coalesce(max(run), 0) + 1 FROM main.mend_log), @size, trim(@symbols),
       EXISTS (SELECT 1 FROM views WHERE sql LIKE '%sudoku_sized%')
       AND NOT EXISTS (SELECT 1 FROM objects WHERE type = 'trigger' AND tbl_name LIKE 'audited'
                       AND (sql LIKE '%sudoku_format%(%' OR sql LIKE '%substr%(%' OR sql LIKE '%replace(%'))

-- The summary. `_sudoku_run` has a row only if that statement succeeded.
; SELECT (SELECT printf('Ambiguous: %d. Made unique: %d. Clues added: %d.', (SELECT count(*) FROM _sudoku_mends),
                        count(*), total(sudoku_clues(fix) - sudoku_clues(judged)))
          FROM _sudoku_mends WHERE verdict IS NULL)
FROM _sudoku_run
-- Text with a control character is shown in hex, so that it cannot steer a terminal.
; SELECT printf('%6s  %s', CASE WHEN CAST(id AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
                               THEN quote(CAST(id AS BLOB)) ELSE id END, outcome)
FROM (SELECT id, coalesce(verdict, (
        SELECT group_concat(printf('%s changed from %d to %d', cell, found, expected), ', ')
        FROM sudoku_mistakes(judged, fix) WHERE kind = 'clue' AND found NOT NULL)) AS outcome
      FROM _sudoku_mends)
WHERE outcome NOT NULL AND EXISTS (SELECT 1 FROM _sudoku_run) ORDER BY id;

CREATE TEMP TRIGGER _sudoku_failed BEFORE DELETE ON _sudoku_run BEGIN
  SELECT RAISE(ABORT, 'some mends could not be saved') FROM _sudoku_mends WHERE verdict LIKE 'could not%';
END;
DELETE FROM _sudoku_run;

DROP VIEW temp._sudoku_grids; DROP VIEW temp._sudoku_wanted; DROP TABLE IF EXISTS temp._sudoku_rows;
DROP TABLE temp._sudoku_run; DROP TABLE temp._sudoku_mends; DROP TABLE temp._sudoku_after;
DROP TABLE temp._sudoku_formats;
