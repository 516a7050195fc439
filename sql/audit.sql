-- Audits any table: counts by status, then each bad row with its reason. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/audit.sql

.mode list --reset
.headers off

-- Solving is the costly part, so good rows are judged once.
DROP TABLE IF EXISTS temp.audit_verdicts;
CREATE TEMP TABLE audit_verdicts AS
SELECT id, grid, coalesce(sudoku_status(grid), 'NULL') AS status FROM audited;

SELECT 'status         rows';
SELECT printf('%-10s %8d', status, count(*))
FROM audit_verdicts
GROUP BY status
ORDER BY count(*) DESC, status;

SELECT char(10) || 'Bad rows: ' || count(*)
FROM audit_verdicts
WHERE status NOT IN ('solved', 'unique');

SELECT printf('%6s  %-10s  %s', id, status, coalesce(sudoku_problems(grid), 'There is no value.'))
FROM audit_verdicts
WHERE status NOT IN ('solved', 'unique')
ORDER BY id;

DROP TABLE temp.audit_verdicts;
