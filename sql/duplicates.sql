-- Finds puzzles that are the same in disguise. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/duplicates.sql
--
-- To compare tables as well, give the view a column `source`:
--
--   CREATE TEMP VIEW audited(id, grid, source) AS
--     SELECT rowid, puzzle, 'train' FROM train UNION ALL SELECT rowid, puzzle, 'test' FROM test;
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_rows;
DROP TABLE IF EXISTS temp._sudoku_found; DROP VIEW IF EXISTS temp._sudoku_grids;
DROP VIEW IF EXISTS temp._sudoku_taken; DROP TABLE IF EXISTS temp._sudoku_groups;
CREATE TEMP TABLE _sudoku_run (size, symbols);
-- `first` is the earliest row with the same puzzle, or NULL if the row could not be compared.
CREATE TEMP TABLE _sudoku_rows (source, id, grid, first, source_shown, id_shown);
CREATE TEMP TABLE _sudoku_found (place INTEGER PRIMARY KEY, first);
CREATE TEMP VIEW _sudoku_grids AS SELECT rowid AS id, grid FROM _sudoku_rows;
CREATE TEMP VIEW _sudoku_taken AS
SELECT name FROM sqlite_temp_master WHERE lower(name) = 'distinct_puzzles'
EXCEPT SELECT tbl_name FROM sqlite_temp_master WHERE name = '_sudoku_one_of_each';

-- A trigger makes the steps one statement, so `_sudoku_run` has a row only if all succeeded.
CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  SELECT RAISE(ABORT, 'nothing was compared') FROM _sudoku_taken;
  -- The natural join supplies a NULL `source` if the view has none.
  -- Text with a control character is shown in hex, so that it cannot steer a terminal.
  INSERT INTO _sudoku_rows
  SELECT source, id, coalesce(sudoku_sized(grid, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(grid, new.size), grid),
         NULL,
         CASE WHEN CAST(source AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
              THEN quote(CAST(source AS BLOB)) ELSE source END,
         CASE WHEN CAST(id AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
              THEN quote(CAST(id AS BLOB)) ELSE id END
  FROM audited NATURAL LEFT JOIN (SELECT NULL AS source) ORDER BY source, id;
  INSERT INTO _sudoku_found SELECT id, other_id FROM sudoku_audit('temp._sudoku_grids')
  WHERE finding IN ('duplicate', 'missing', 'malformed', 'conflict');
  UPDATE _sudoku_rows SET first = rowid WHERE rowid NOT IN (SELECT place FROM _sudoku_found);
  UPDATE _sudoku_rows SET first = (SELECT first FROM _sudoku_found WHERE place = _sudoku_rows.rowid)
  WHERE first IS NULL;
END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))
; SELECT 'The name temp.distinct_puzzles is taken. Rename or drop what has it.' FROM _sudoku_taken
; INSERT INTO _sudoku_run VALUES (@size, trim(@symbols))

-- Some shells go on until a statement names a missing table. json() raises, which leaves one.
; CREATE TEMP TABLE _sudoku_groups AS
SELECT first, source, min(rowid) AS place, source_shown, id_shown,
       count(*) AS size, group_concat(id_shown, ', ') AS ids
FROM _sudoku_rows WHERE first NOT NULL GROUP BY first, source
UNION ALL SELECT json(name), 0, 0, 0, 0, 0, 0 FROM _sudoku_taken
; CREATE INDEX temp._sudoku_by_first ON _sudoku_groups (first, source)

; SELECT (SELECT printf('Rows: %d. Different puzzles: %d. Not compared: %d.',
                        count(*), total(first = rowid), count(*) - count(first)) FROM _sudoku_rows)
FROM _sudoku_run
; SELECT 'Alike' || coalesce(' in ' || source_shown, '') || ': ' || ids
FROM _sudoku_groups WHERE size > 1 ORDER BY place
-- Each row, with its first twin in each table that sorts later.
; SELECT printf('%s %s is also %s %s', a.source_shown, a.id_shown, b.source_shown, b.id_shown)
FROM _sudoku_rows a CROSS JOIN _sudoku_groups b ON b.first = a.first AND b.source > a.source
ORDER BY a.rowid, b.source

-- A UNIQUE index keeps duplicates out, up to 9x9. Copy it to your own table, once that is clean.
; DROP TABLE IF EXISTS temp.distinct_puzzles
; CREATE TEMP TABLE distinct_puzzles (source, id, grid)
; CREATE UNIQUE INDEX temp._sudoku_one_of_each ON distinct_puzzles (sudoku_canonical(grid))
; INSERT INTO temp.distinct_puzzles SELECT source, id, grid FROM _sudoku_rows WHERE first = rowid
; SELECT printf('The first of each is in temp.distinct_puzzles (%d).',
                (SELECT count(*) FROM temp.distinct_puzzles))
FROM _sudoku_run;

DROP TABLE IF EXISTS temp._sudoku_groups; DROP VIEW temp._sudoku_taken; DROP VIEW temp._sudoku_grids;
DROP TABLE temp._sudoku_found; DROP TABLE temp._sudoku_rows; DROP TABLE temp._sudoku_run;
