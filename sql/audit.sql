-- Audits any table: counts by status, then each bad row with its reason. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/audit.sql
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.audit_verdicts;
CREATE TEMP TABLE audit_verdicts (id, grid, status);

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- Solving is the costly part, so good rows are judged once. A last row of NULLs tells an empty
-- table from a failure, after which some shells go on.
; INSERT INTO audit_verdicts
SELECT id, grid, coalesce(sudoku_status(grid), 'NULL')
FROM (SELECT id, CASE WHEN @symbols NOT NULL THEN sudoku_sized(grid, coalesce(@size, '9x9'), trim(@symbols))
                      WHEN @size NOT NULL THEN sudoku_sized(grid, @size) ELSE grid END AS grid
      FROM audited)
UNION ALL SELECT NULL, NULL, NULL

; SELECT 'status         rows' FROM audit_verdicts WHERE status IS NULL
; SELECT printf('%-10s %8d', status, count(*))
FROM audit_verdicts
WHERE status NOT NULL
GROUP BY status
ORDER BY count(*) DESC, status

; SELECT char(10) || 'Bad rows: '
         || (SELECT count(*) FROM audit_verdicts WHERE status NOT IN ('solved', 'unique'))
FROM audit_verdicts
WHERE status IS NULL

; SELECT printf('%6s  %-10s  %s', id, status, coalesce(sudoku_problems(grid), 'There is no value.'))
FROM audit_verdicts
WHERE status NOT IN ('solved', 'unique')
ORDER BY id;

DROP TABLE temp.audit_verdicts;
