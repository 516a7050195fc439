-- Finds puzzles that are the same in disguise. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/duplicates.sql
--
-- To compare tables, put them together with UNION ALL, with their names in a column `source`.
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_rows;
DROP TABLE IF EXISTS temp._sudoku_free; DROP VIEW IF EXISTS temp._sudoku_grids; DROP VIEW IF EXISTS temp._sudoku_taken;
CREATE TEMP TABLE _sudoku_run (size, symbols);
-- `first` is the earliest row with the same puzzle, or NULL if the row could not be compared.
CREATE TEMP TABLE _sudoku_rows (place INTEGER PRIMARY KEY, first, source, id, grid, source_shown, id_shown);
CREATE INDEX temp._sudoku_by_first ON _sudoku_rows (first, source);
CREATE TEMP VIEW _sudoku_grids AS SELECT place AS id, grid FROM _sudoku_rows;
CREATE TEMP VIEW _sudoku_taken AS SELECT name FROM sqlite_temp_master WHERE lower(name) = 'distinct_puzzles'
EXCEPT SELECT tbl_name FROM sqlite_temp_master WHERE name = '_sudoku_one_of_each';

-- A trigger makes the steps one statement, so `_sudoku_run` has a row only if all succeeded.
CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  SELECT RAISE(ABORT, 'nothing was compared') FROM _sudoku_taken;
  -- Text that could steer a terminal is shown in hex.
  INSERT INTO _sudoku_rows (source, id, grid, source_shown, id_shown)
  SELECT source, id, coalesce(sudoku_sized(grid, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(grid, new.size), grid),
         CASE WHEN CAST(source AS TEXT) GLOB control THEN quote(CAST(source AS BLOB)) ELSE source END,
         CASE WHEN CAST(id AS TEXT) GLOB control THEN quote(CAST(id AS BLOB)) ELSE id END
  FROM (SELECT source, id, grid, '*[' || char(1, 45, 31, 127, 45, 159) || ']*' AS control
        FROM audited NATURAL LEFT JOIN (SELECT NULL AS source)) ORDER BY source, id;
  UPDATE _sudoku_rows SET first = place;
  REPLACE INTO _sudoku_rows SELECT place, other_id, source, r.id, grid, source_shown, id_shown
  FROM sudoku_audit('temp._sudoku_grids') AS a CROSS JOIN _sudoku_rows AS r ON place = a.id
  WHERE finding IN ('duplicate', 'missing', 'malformed', 'conflict');
END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))
; SELECT 'The name temp.distinct_puzzles is taken. Rename or drop what has it.' FROM _sudoku_taken
; INSERT INTO _sudoku_run VALUES (@size, trim(@symbols))
-- Some shells go on until a statement names a missing table. json() raises, which leaves one.
; CREATE TEMP TABLE _sudoku_free AS SELECT json(name) FROM _sudoku_taken; DROP TABLE temp._sudoku_free

-- A UNIQUE index keeps duplicates out, up to 9x9. Copy it to your own table, once that is clean.
; DROP TABLE IF EXISTS temp.distinct_puzzles
; CREATE TEMP TABLE distinct_puzzles AS SELECT source, id, grid FROM _sudoku_rows WHERE first = place
; CREATE UNIQUE INDEX temp._sudoku_one_of_each ON distinct_puzzles (sudoku_canonical(grid))

; SELECT (SELECT printf('Rows: %d. Different puzzles: %d. Not compared: %d.', count(*), total(first = place), total(first IS NULL))
          FROM _sudoku_rows) FROM _sudoku_run
; SELECT 'Alike' || coalesce(' in ' || source_shown, '') || ': ' || group_concat(id_shown, ', ')
FROM _sudoku_rows WHERE first NOT NULL GROUP BY first, source HAVING count(*) > 1 ORDER BY min(place)
-- Each row, with its first twin in each table that sorts later.
; SELECT printf('%s %s is also %s %s', a.source_shown, a.id_shown, b.source_shown, b.id_shown)
FROM (SELECT *, min(place) FROM _sudoku_rows GROUP BY first, source) AS b
CROSS JOIN _sudoku_rows AS a ON a.first = b.first AND a.source < b.source ORDER BY a.place, b.source
; SELECT printf('The first of each is in temp.distinct_puzzles (%d).', (SELECT count(*) FROM temp.distinct_puzzles))
FROM _sudoku_run;

DROP VIEW temp._sudoku_taken; DROP VIEW temp._sudoku_grids; DROP TABLE temp._sudoku_rows; DROP TABLE temp._sudoku_run;
