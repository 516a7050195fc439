-- Writes an audit as one self-contained HTML page: that of sudoku_report.
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .parameter set @report 'audit.html'    -- default: sudoku-report.html
--   .parameter set @limit 20               -- most findings of each kind to show; default: 100
--   .read sql/report.sql
--
-- It replaces only an earlier report, or an empty file.
-- The view may also have the columns solution, level and source.
-- To force a size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP VIEW IF EXISTS temp._sudoku_grids; DROP VIEW IF EXISTS temp._sudoku_pairs;
DROP VIEW IF EXISTS temp._sudoku_type; DROP TABLE IF EXISTS temp._sudoku_run;
CREATE TEMP TABLE _sudoku_run AS
SELECT coalesce(@report, 'sudoku-report.html') AS path, @size AS size, trim(@symbols) AS symbols,
       NULL AS old_page, NULL AS page, NULL AS problem, NULL AS is_checked, NULL AS is_tried;
CREATE TEMP TRIGGER _sudoku_failed BEFORE DELETE ON _sudoku_run WHEN old.problem NOT NULL
BEGIN SELECT RAISE(ABORT, 'the report was not written'); END;

-- Links are followed to the file's type: 1 is a pipe, 2 a terminal, 8 a file and 10 a link.
CREATE TEMP VIEW _sudoku_type AS
WITH RECURSIVE link(path) AS (
  SELECT path FROM _sudoku_run
  UNION ALL
  SELECT (SELECT CASE WHEN data GLOB '/*' OR data GLOB 'pipe:*' THEN data
                      ELSE rtrim(link.path, replace(link.path, '/', '')) || data END
          FROM fsdir(link.path))
  FROM link
  WHERE path NOT GLOB 'pipe:*' AND (SELECT mode >> 12 FROM fsdir(link.path)) = 10 LIMIT 40)
SELECT min(CASE WHEN path GLOB 'pipe:*' THEN 1 ELSE (SELECT mode >> 12 FROM fsdir(link.path)) END)
FROM link;

-- A parameter whose expression raises, as for a missing file, stays unset, and the shell says nothing.
.parameter init
DELETE FROM temp.sqlite_parameters WHERE key IN ('@sudoku_type', '@sudoku_old');
.parameter set @sudoku_type "(SELECT * FROM _sudoku_type)"
.parameter set @sudoku_old "(SELECT readfile(path) FROM _sudoku_run, temp.sqlite_parameters WHERE key = '@sudoku_type' AND value = 8)"

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- The rows at their size, without and with solutions. Of two columns with one name, the first keeps it.
; CREATE TEMP VIEW _sudoku_grids AS
SELECT (SELECT coalesce(sudoku_sized(grid, coalesce(size, '9x9'), symbols), sudoku_sized(grid, size), grid)
        FROM _sudoku_run) AS grid, * FROM audited
; CREATE TEMP VIEW _sudoku_pairs AS
SELECT (SELECT coalesce(sudoku_sized(solution, coalesce(size, '9x9'), symbols), sudoku_sized(solution, size), solution)
        FROM _sudoku_run) AS solution, * FROM _sudoku_grids

-- To sudoku_report, a view that raises is one more finding. Here it is a failure, so it is tried first.
-- The byte-order mark keeps the page readable when the database is in UTF-16.
; UPDATE _sudoku_run SET old_page = CASE WHEN @sudoku_type IS NULL THEN readfile(path) ELSE @sudoku_old END,
                         page = (
  SELECT CAST(char(65279) || replace(sudoku_report(name, most), name, 'audited') AS BLOB)
  FROM (SELECT CASE count(*) WHEN 0 THEN '_sudoku_grids' ELSE '_sudoku_pairs' END AS name,
               min(max(CAST(coalesce(@limit, 100) AS INTEGER), 0), 100000) AS most
        FROM pragma_table_info('audited') WHERE name LIKE 'solution'))
WHERE (SELECT count(*) FROM (SELECT DISTINCT id, * FROM _sudoku_grids)) >= 0

-- The old file is compared in hex, without zeros or a byte-order mark, to suit UTF-8 and UTF-16 alike.
; UPDATE _sudoku_run SET is_checked = 1, problem = CASE
  WHEN typeof(path) IN ('integer', 'real')
    THEN '@report is the number %s. Name the file as: .parameter set @report ./NAME'
  WHEN CAST(@limit AS INTEGER) <> @limit THEN '@limit must be a whole number.'
  WHEN coalesce(@sudoku_type NOT IN (1, 2), old_page NOT NULL) AND (length(old_page) = 0 OR
       ltrim(replace(hex(substr(old_page, 1, 1000)), '00', ''), 'BEF')
       GLOB replace(hex('<!doctype html>') || '*' || hex('<title>Sudoku audit') || '*', '00', '')) IS NOT 1
    THEN 'Cannot write %s: it exists, and is not an earlier report.'
END WHERE page NOT NULL
-- writefile() misses a disk that fills during its last block, so the page is read back. If that
-- fails, the old page is put back.
; UPDATE _sudoku_run SET is_tried = 1, problem = CASE
  WHEN writefile(path, page) IS NULL THEN 'Cannot write %s'
  WHEN @sudoku_type IS NOT 1 AND readfile(path) IS NOT page THEN 'Cannot write %s: it does not read back whole.'
END WHERE is_checked AND problem IS NULL
; UPDATE _sudoku_run SET page = writefile(path, old_page) WHERE is_tried AND problem NOT NULL AND old_page NOT NULL

-- Text with a control character is shown in hex, so that it cannot steer a terminal.
; SELECT printf(coalesce(problem, 'Wrote %s'),
                CASE WHEN CAST(path AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
                     THEN quote(CAST(path AS BLOB)) ELSE path END)
FROM _sudoku_run WHERE is_tried OR problem NOT NULL;

DELETE FROM temp.sqlite_parameters WHERE key IN ('@sudoku_type', '@sudoku_old');
DELETE FROM _sudoku_run;
DROP VIEW IF EXISTS temp._sudoku_pairs; DROP VIEW IF EXISTS temp._sudoku_grids;
DROP VIEW temp._sudoku_type; DROP TABLE temp._sudoku_run;
