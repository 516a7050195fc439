-- Audits any table: counts the errors of sudoku_audit, then lists them. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/audit.sql
--
-- The view may also have a `solution`, which must then fit its puzzle, and a `source` to show.
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_rows;
DROP TABLE IF EXISTS temp._sudoku_found; DROP VIEW IF EXISTS temp._sudoku_grids;
CREATE TEMP TABLE _sudoku_run (size, symbols);
CREATE TEMP TABLE _sudoku_rows (name, grid, solution);
CREATE TEMP TABLE _sudoku_found (place, status, message);
CREATE TEMP VIEW _sudoku_grids AS SELECT rowid AS id, grid, solution FROM _sudoku_rows;

-- A trigger makes the steps one statement, so `_sudoku_run` has a row only if all succeeded.
CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  INSERT INTO _sudoku_rows
  SELECT coalesce(source || ' ', '') || printf('%6s', id),
         coalesce(sudoku_sized(grid, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(grid, new.size), grid),
         coalesce(sudoku_sized(solution, coalesce(new.size, '9x9'), new.symbols), sudoku_sized(solution, new.size), solution)
  FROM audited NATURAL LEFT JOIN (SELECT NULL AS source, NULL AS solution WHERE 0) ORDER BY source, id;
  INSERT INTO _sudoku_found SELECT id, finding, message FROM sudoku_audit('temp._sudoku_grids')
  WHERE severity = 'error' AND finding <> 'nothing found';
  INSERT INTO _sudoku_found (status)
  SELECT CASE WHEN EXISTS (SELECT 1 FROM sudoku_collections('temp._sudoku_grids') WHERE column_name = 'grid'
                           AND sudoku_valid(coalesce(sudoku_sized(grid, size, symbols), sudoku_sized(grid, size))))
              THEN 'solved' ELSE 'unique' END
  FROM _sudoku_rows WHERE rowid NOT IN (SELECT place FROM _sudoku_found WHERE place NOT NULL);
END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))
; INSERT INTO _sudoku_run VALUES (@size, trim(@symbols))
; SELECT 'status         rows' FROM _sudoku_run
; SELECT printf('%s %*d', status, 18 - length(status), count(*)) FROM _sudoku_found GROUP BY status ORDER BY count(*) DESC, status
; SELECT char(10) || 'Bad rows: ' || (SELECT count(DISTINCT place) FROM _sudoku_found) FROM _sudoku_run
-- A name that could steer a terminal is shown in hex.
; SELECT printf('%s  %-10s  %s', CASE WHEN name GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
                                      THEN quote(CAST(name AS BLOB)) ELSE name END, status, message)
FROM _sudoku_found AS f LEFT JOIN _sudoku_rows AS r ON r.rowid = place WHERE message NOT NULL ORDER BY f.rowid;

DROP VIEW temp._sudoku_grids; DROP TABLE temp._sudoku_found; DROP TABLE temp._sudoku_rows; DROP TABLE temp._sudoku_run;
