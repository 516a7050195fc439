-- Writes an audit as one self-contained HTML page: that of sudoku_report.
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .parameter set @report 'audit.html'    -- default: sudoku-report.html
--   .parameter set @limit 20               -- most findings of each kind to show; default: 100
--   .read sql/report.sql
--
-- The view may also have the columns solution, level and source.
-- To force a size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP VIEW IF EXISTS temp."audited grids"; DROP VIEW IF EXISTS temp."audited puzzles";
DROP TABLE IF EXISTS temp.report_file;
CREATE TEMP TABLE report_file (path, most, size, symbols, problem, page, is_tried);
CREATE TEMP TRIGGER report_failed BEFORE DELETE ON report_file WHEN old.problem NOT NULL
BEGIN SELECT RAISE(ABORT, 'the report was not written'); END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- To sudoku_report, a view that raises is one more finding. Here it is a failure, as a bad size
-- is, so both are tried first. Without this row, shells that go on after an error do nothing.
; INSERT INTO report_file (path, most, size, symbols, problem)
SELECT coalesce(@report, 'sudoku-report.html'),
       min(max(CAST(coalesce(@limit, 100) AS INTEGER), 0), 100000), @size, trim(@symbols), CASE
  WHEN typeof(@report) IN ('integer', 'real')
    THEN '@report is the number ' || @report || '. Name the file as: .parameter set @report ./NAME'
  WHEN CAST(@limit AS INTEGER) <> @limit THEN '@limit must be a whole number.'
END
FROM (SELECT count(*) AS tried FROM (SELECT DISTINCT id, grid, * FROM audited))
WHERE tried >= 0
  AND CASE WHEN @symbols NOT NULL THEN sudoku_sized('', coalesce(@size, '9x9'), trim(@symbols))
           ELSE sudoku_sized('', coalesce(@size, '9x9')) END NOT NULL

-- The rows at their size, without and with solutions. Of two columns with one name, the first
-- keeps it.
; CREATE TEMP VIEW "audited grids" AS
SELECT (SELECT CASE WHEN symbols NOT NULL THEN sudoku_sized(grid, coalesce(size, '9x9'), symbols)
                    WHEN size NOT NULL THEN sudoku_sized(grid, size) ELSE grid END
        FROM report_file) AS grid, *
FROM audited
; CREATE TEMP VIEW "audited puzzles" AS
SELECT (SELECT CASE WHEN symbols NOT NULL THEN sudoku_sized(solution, coalesce(size, '9x9'), symbols)
                    WHEN size NOT NULL THEN sudoku_sized(solution, size) ELSE solution END
        FROM report_file) AS solution, *
FROM "audited grids"

-- The byte-order mark keeps the page readable when the database is in UTF-16.
; UPDATE report_file SET page = CAST(char(65279) || sudoku_report(
  CASE WHEN EXISTS (SELECT 1 FROM pragma_table_info('audited') WHERE name LIKE 'solution')
       THEN 'audited puzzles' ELSE 'audited grids' END, most) AS BLOB)
WHERE problem IS NULL

-- writefile() misses a disk that fills during its last block, so the page is read back. A pipe
-- cannot be: links are followed to the file's type, where 1 is a pipe and 10 a link.
; WITH RECURSIVE link(path) AS (
  SELECT path FROM report_file
  UNION ALL
  SELECT (SELECT CASE WHEN data GLOB '/*' OR data GLOB 'pipe:*' THEN data
                      ELSE rtrim(link.path, replace(link.path, '/', '')) || data END
          FROM fsdir(link.path))
  FROM link
  WHERE path NOT GLOB 'pipe:*' AND (SELECT mode >> 12 FROM fsdir(link.path)) = 10 LIMIT 40)
UPDATE report_file SET is_tried = 1, problem = CASE
  WHEN writefile(path, page) IS NULL THEN 'Cannot write ' || path
  WHEN EXISTS (SELECT 1 FROM link
               WHERE path GLOB 'pipe:*' OR (SELECT mode >> 12 FROM fsdir(link.path)) = 1) THEN NULL
  WHEN readfile(path) IS NOT page THEN 'Cannot write ' || path || ': it does not read back whole.'
END
WHERE problem IS NULL AND page NOT NULL

; SELECT coalesce(problem, 'Wrote ' || path) FROM report_file WHERE is_tried OR problem NOT NULL;

DELETE FROM report_file;
DROP VIEW IF EXISTS temp."audited puzzles"; DROP VIEW IF EXISTS temp."audited grids";
DROP TABLE temp.report_file;
