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

DROP TABLE IF EXISTS temp._sudoku_run; DROP VIEW IF EXISTS temp._sudoku_grids; DROP VIEW IF EXISTS temp._sudoku_pairs;
CREATE TEMP TABLE _sudoku_run AS SELECT coalesce(@report, 'sudoku-report.html') AS path, @size AS size,
  trim(@symbols) AS symbols, NULL AS old_page, NULL AS page, NULL AS outcome;
CREATE TEMP TRIGGER _sudoku_failed BEFORE DELETE ON _sudoku_run WHEN old.outcome <> 'Wrote %s'
BEGIN SELECT RAISE(ABORT, 'the report was not written'); END;
-- The rows at their size, without and with solutions. Of two columns with one name, the first keeps it.
CREATE TEMP VIEW _sudoku_grids AS SELECT (SELECT coalesce(sudoku_sized(grid, coalesce(size, '9x9'), symbols),
  sudoku_sized(grid, size), grid) FROM _sudoku_run) AS grid, * FROM audited;
CREATE TEMP VIEW _sudoku_pairs AS SELECT (SELECT coalesce(sudoku_sized(solution, coalesce(size, '9x9'), symbols),
  sudoku_sized(solution, size), solution) FROM _sudoku_run) AS solution, * FROM _sudoku_grids;

-- For a missing file fsdir() raises, and the shell quietly leaves the parameter unset.
.parameter unset @sudoku_is_file
.parameter set @sudoku_is_file "(SELECT mode >> 12 = 8 FROM _sudoku_run AS r, fsdir(r.path))"

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))
-- The view is tried first, as sudoku_report would make a finding of its error. 65279 is a byte-order mark.
; UPDATE _sudoku_run SET old_page = CASE WHEN @sudoku_is_file IS NOT 0 THEN readfile(path) END, page = (
  SELECT CAST(char(65279) || replace(sudoku_report(name, most), name, 'audited') AS BLOB)
  FROM (SELECT CASE count(*) WHEN 0 THEN '_sudoku_grids' ELSE '_sudoku_pairs' END AS name,
               min(max(CAST(coalesce(@limit, 100) AS INTEGER), 0), 100000) AS most
        FROM pragma_table_info('audited') WHERE name LIKE 'solution'))
WHERE (SELECT count(*) FROM (SELECT DISTINCT id, * FROM _sudoku_grids)) >= 0

; UPDATE _sudoku_run SET outcome = CASE
  WHEN typeof(path) IN ('integer', 'real') THEN '@report is the number %s. Name the file as: .parameter set @report ./NAME'
  WHEN CAST(@limit AS INTEGER) <> @limit THEN '@limit must be a whole number.'
  WHEN NOT @sudoku_is_file THEN 'Cannot write %s: it exists, and is a folder, a link or a pipe.'
  -- Compared in hex, without zeros or a byte-order mark, to suit UTF-8 and UTF-16 alike.
  WHEN coalesce(@sudoku_is_file, old_page) NOT NULL AND (length(old_page) = 0 OR
       ltrim(replace(hex(substr(old_page, 1, 1000)), '00', ''), 'BEF')
       GLOB replace(hex('<!doctype html>') || '*' || hex('<title>Sudoku audit') || '*', '00', '')) IS NOT 1
    THEN 'Cannot write %s: it exists, and is not an earlier report.'
  -- writefile() misses a disk that fills during its last block, so the page is read back.
  WHEN writefile(path, page) NOT NULL AND readfile(path) IS page THEN 'Wrote %s'
  WHEN old_page NOT NULL AND writefile(path, old_page) NOT NULL THEN 'Cannot write %s. The earlier report was put back.'
  ELSE 'Cannot write %s'
END WHERE page NOT NULL
-- A name that could steer a terminal is shown in hex.
; SELECT printf(outcome, CASE WHEN CAST(path AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
                              THEN quote(CAST(path AS BLOB)) ELSE path END)
FROM _sudoku_run WHERE outcome NOT NULL;

.parameter unset @sudoku_is_file
DELETE FROM _sudoku_run;
DROP VIEW temp._sudoku_pairs; DROP VIEW temp._sudoku_grids; DROP TABLE temp._sudoku_run;
