-- Mends typos: applies a change of one digit where exactly one fits, and keeps the old value in the
-- table `mend_log`. Name the rows, and say how to save one:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
--     BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
--   .read sql/repair.sql
--
-- If the view also has a column `solution`, only repairs that agree with it count.
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.mends; DROP TABLE IF EXISTS temp.mend_run;
DROP TABLE IF EXISTS temp.mend_before; DROP TABLE IF EXISTS temp.mend_after;
DROP TABLE IF EXISTS temp.mend_ready;
-- `old_grid` and `new_grid` are as the view has them; `sized` and `mended`, as the functions do.
CREATE TEMP TABLE mends (id, old_grid, sized, mended, new_grid, verdict, change, id_text);
CREATE TEMP TABLE mend_ready (yes);
CREATE TEMP TABLE mend_run (run, size, symbols, would_store_label);
CREATE TEMP TABLE mend_before (id_text, grid, equal_ids);
CREATE TEMP TABLE mend_after (id_text, grid);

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

-- The natural join supplies a NULL `solution` if the view has none. A row is saved if it has no
-- verdict. A last row of NULLs tells no work from a failure, after which some shells go on.
; WITH
  sized_rows AS (
    SELECT id, grid,
           CASE WHEN @symbols NOT NULL THEN sudoku_sized(grid, coalesce(@size, '9x9'), trim(@symbols))
                WHEN @size NOT NULL THEN sudoku_sized(grid, @size) ELSE grid END AS sized,
           CASE WHEN solution = '' THEN NULL
                WHEN @symbols NOT NULL THEN sudoku_sized(solution, coalesce(@size, '9x9'), trim(@symbols))
                WHEN @size NOT NULL THEN sudoku_sized(solution, @size) ELSE solution END AS solution
    FROM audited NATURAL LEFT JOIN (SELECT NULL AS solution)),
  broken AS (SELECT row_number() OVER () AS place, * FROM sized_rows
             WHERE sudoku_status(sized) IN ('conflict', 'unsolvable'))
INSERT INTO mends (id, old_grid, sized, mended, verdict, change)
SELECT id, grid, sized, repaired,
       CASE WHEN count(cell) = 0 THEN 'left alone: no single change mends it'
            WHEN count(cell) > 1 THEN printf('left alone: %d repairs fit', count(cell)) END,
       printf('%s changed from %d to %d', cell, found, digit)
FROM broken LEFT JOIN sudoku_repairs(sized) ON solution IS NULL OR sudoku_valid(solution, repaired)
GROUP BY place
UNION ALL SELECT NULL, NULL, NULL, NULL, NULL, NULL

-- Saving, the same in repair.sql and disambiguate.sql.
-- Only a label can name symbols. One that was put on here comes off again, if that restores the value.
; UPDATE mends SET new_grid = CASE
  WHEN @symbols IS NULL OR sized IS old_grid THEN sudoku_format_like(mended, old_grid)
  ELSE (SELECT CASE typeof(old_grid) WHEN 'blob' THEN CAST(bare AS BLOB) ELSE bare END
        FROM (SELECT substr(sudoku_format_like(mended, sized), start) AS bare, start
              FROM (SELECT length(sudoku_sized('', coalesce(@size, '9x9'), trim(@symbols))) + 1 AS start))
        WHERE CAST(substr(sized, start) AS BLOB) = CAST(old_grid AS BLOB))
END
-- Only a plain 9x9 can fall back on `line`. A value that sudoku_sized leaves as it is has a label.
; UPDATE mends SET new_grid = mended WHERE new_grid IS NULL AND sudoku_sized(sized, '9x9') IS NOT sized
; UPDATE mends SET verdict = 'left alone: its layout or encoding could not be kept'
WHERE verdict IS NULL AND mended NOT NULL AND new_grid IS NULL
-- A column declared JSON, STRING or the like would make a number of 81 digits, so it gets an array.
; UPDATE mends SET new_grid = sudoku_format(mended, 'json')
WHERE @symbols IS NULL AND CAST(new_grid AS NUMERIC) = new_grid AND CAST(old_grid AS NUMERIC) <> old_grid
  AND EXISTS (SELECT 1 FROM pragma_table_info('audited')
              WHERE name LIKE 'grid' AND type <> ''
                AND (type LIKE '%INT%' OR NOT (type LIKE '%CHAR%' OR type LIKE '%TEXT%'
                                               OR type LIKE '%_LOB%')))

-- Rows are matched by the text of their id, since a view may turn '1' into 1.
; UPDATE mends SET id_text = CAST(id AS TEXT)
; CREATE INDEX temp.mends_by_id ON mends (id_text)
; CREATE INDEX temp.mend_before_by_id ON mend_before (id_text)
; CREATE INDEX temp.mend_after_by_id ON mend_after (id_text)

-- A trigger makes the steps one statement: it holds the write lock throughout, happens whole or not
-- at all, and neither opens a transaction nor ends the user's.
; CREATE TEMP TRIGGER mend_save BEFORE INSERT ON mend_run BEGIN
  DELETE FROM mends WHERE old_grid IS NULL;
  SELECT RAISE(ABORT, 'nothing was saved: the trigger would store the label that the view adds; set @size instead, or save sudoku_format_like(new.grid, COLUMN)')
  FROM mends WHERE new.would_store_label AND verdict IS NULL AND sudoku_sized(new_grid, '9x9') IS new_grid;
  INSERT INTO mend_before
  SELECT CAST(id AS TEXT), grid, count(*) OVER (PARTITION BY id) FROM audited
  WHERE EXISTS (SELECT 1 FROM mends);
  UPDATE mends SET verdict = 'left alone: its id is NULL or not unique'
  WHERE id IS NULL OR (SELECT sum(equal_ids) FROM mend_before WHERE id_text = mends.id_text) > 1;
  UPDATE mends SET verdict = 'could not be saved: it changed while the script ran'
  WHERE verdict IS NULL
    AND NOT EXISTS (SELECT 1 FROM mend_before WHERE id_text = mends.id_text AND grid = old_grid);

  INSERT INTO mend_log (run, time, script, id, old_grid, new_grid)
  SELECT new.run, datetime(), 'repair', id, old_grid, new_grid FROM mends WHERE verdict IS NULL;
  UPDATE OR IGNORE audited
  SET grid = (SELECT new_grid FROM mends WHERE id_text = +CAST(audited.id AS TEXT))
  WHERE CAST(id AS TEXT) COLLATE BINARY IN (SELECT CAST(id AS TEXT) FROM mend_log WHERE run = new.run);

  INSERT INTO mend_after SELECT CAST(id AS TEXT), grid FROM audited WHERE EXISTS (SELECT 1 FROM mends);
  UPDATE mends SET verdict = 'could not be saved'
  WHERE verdict IS NULL
    AND EXISTS (SELECT 1 FROM mend_after WHERE id_text = mends.id_text AND grid = old_grid);
  DELETE FROM mend_log
  WHERE run = new.run AND CAST(id AS TEXT) IN (SELECT id_text FROM mends WHERE verdict NOT NULL);

  -- A mended row may leave the view. Every other row must be as it was.
  SELECT RAISE(ABORT, 'nothing was saved: a mended grid did not read back; check the trigger, and that the column is TEXT')
  FROM mends JOIN mend_after USING (id_text)
  WHERE verdict IS NULL AND mended IS NOT sudoku_format(
    CASE WHEN new.symbols NOT NULL THEN sudoku_sized(grid, coalesce(new.size, '9x9'), new.symbols)
         WHEN new.size NOT NULL THEN sudoku_sized(grid, new.size) ELSE grid END);
  SELECT RAISE(ABORT, 'nothing was saved: saving one row changed another; the trigger must update only the row old.id')
  FROM (SELECT id_text, grid, 1 AS rows_lost FROM mend_before
        UNION ALL SELECT id_text, grid, -1 FROM mend_after
        UNION ALL SELECT id_text, old_grid, -1 FROM mends WHERE verdict IS NULL)
  GROUP BY id_text, grid HAVING sum(rows_lost) > 0;
END

; CREATE TABLE IF NOT EXISTS mend_log (run INTEGER, time TEXT, script TEXT, id, old_grid, new_grid)
-- A shell that goes on after an error shows only the last, which would hide the cause.
; INSERT INTO mend_ready SELECT 1 FROM pragma_table_info('mend_log')
; SELECT 'Cannot write to mend_log: the database is locked, read-only or full.'
WHERE NOT EXISTS (SELECT 1 FROM mend_ready)

-- A label that the view adds and the trigger stores would read back well, and yet spoil the cell. Only
-- their SQL shows it: sudoku_sized in the views, and nothing in the trigger that takes a label off.
; WITH RECURSIVE
  objects AS (SELECT * FROM sqlite_temp_master UNION ALL SELECT * FROM sqlite_master),
  views(name, sql) AS (
    SELECT name, sql FROM objects WHERE type = 'view' AND name LIKE 'audited'
    UNION
    SELECT used.name, used.sql FROM views, objects AS used
    WHERE used.type = 'view' AND instr(lower(views.sql), lower(used.name)))
INSERT INTO mend_run
SELECT (SELECT coalesce(max(run), 0) + 1 FROM mend_log), @size, trim(@symbols),
       EXISTS (SELECT 1 FROM views WHERE sql LIKE '%sudoku_sized%')
       AND NOT EXISTS (SELECT 1 FROM objects WHERE type = 'trigger' AND tbl_name LIKE 'audited'
                       AND (sql LIKE '%sudoku_format%(%' OR sql LIKE '%substr%(%' OR sql LIKE '%replace(%'))
FROM mends WHERE old_grid IS NULL

-- `mend_run` has a row only if that statement succeeded.
; SELECT (SELECT printf('Broken: %d. Repaired: %d.', count(*), count(*) - count(verdict)) FROM mends)
FROM mend_run
; SELECT printf('%6s  %s', id, coalesce(verdict, change)) FROM mend_run, mends ORDER BY id;

CREATE TEMP TRIGGER mend_failed BEFORE DELETE ON mend_run BEGIN
  SELECT RAISE(ABORT, 'some mends could not be saved') FROM mends WHERE verdict LIKE 'could not%';
END;
DELETE FROM mend_run;

DROP TABLE temp.mend_run; DROP TABLE temp.mends; DROP TABLE temp.mend_ready;
DROP TABLE temp.mend_before; DROP TABLE temp.mend_after;
