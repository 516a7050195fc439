-- Audits any table: counts by status, then each bad row with its reason. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/audit.sql
--
-- The view may also have a `solution`, which must then fit its puzzle, and a `source` to show.
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.audit_verdicts;
CREATE TEMP TABLE audit_verdicts (source, id, grid, solution, status);

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- Solving is the costly part, so good rows are judged once. The natural join supplies the columns
-- that the view lacks. A last row of NULLs tells an empty table from a failure, after which some
-- shells go on.
; WITH given AS (
  SELECT source, id, grid, CASE WHEN trim(solution, char(9, 10, 13, 32)) <> '' THEN solution END AS solution
  FROM audited NATURAL LEFT JOIN (SELECT NULL AS source, NULL AS solution WHERE 0))
INSERT INTO audit_verdicts
SELECT *, coalesce(sudoku_status(grid), 'NULL')
FROM (SELECT source, id,
             CASE WHEN @symbols NOT NULL THEN sudoku_sized(grid, coalesce(@size, '9x9'), trim(@symbols))
                  WHEN @size NOT NULL THEN sudoku_sized(grid, @size) ELSE grid END AS grid,
             CASE WHEN @symbols NOT NULL THEN sudoku_sized(solution, coalesce(@size, '9x9'), trim(@symbols))
                  WHEN @size NOT NULL THEN sudoku_sized(solution, @size) ELSE solution END
      FROM given)
UNION ALL SELECT NULL, NULL, NULL, NULL, NULL
; UPDATE audit_verdicts SET status = 'wrong solution'
WHERE status IN ('solved', 'unique') AND NOT sudoku_valid(solution, grid)

; SELECT 'status         rows' FROM audit_verdicts WHERE status IS NULL
; SELECT printf('%s %*d', status, 18 - length(status), count(*))
FROM audit_verdicts
WHERE status NOT NULL
GROUP BY status
ORDER BY count(*) DESC, status

; SELECT char(10) || 'Bad rows: '
         || (SELECT count(*) FROM audit_verdicts WHERE status NOT IN ('solved', 'unique'))
FROM audit_verdicts
WHERE status IS NULL

; SELECT coalesce(source || ' ', '') || printf('%6s  %-10s  %s', id, status, CASE
  WHEN status = 'wrong solution' THEN sudoku_problems(solution, grid)
  WHEN status = 'multiple' AND NOT sudoku_valid(solution, grid)
    THEN sudoku_problems(grid) || ' The stored solution is none of them.'
  ELSE coalesce(sudoku_problems(grid), 'There is no value.') END)
FROM audit_verdicts
WHERE status NOT IN ('solved', 'unique')
ORDER BY source, id;

DROP TABLE temp.audit_verdicts;
