-- Checks stored solutions, or submitted answers, against their puzzles. Name the rows first:
--
--   CREATE TEMP VIEW answered(id, answer, puzzle) AS SELECT rowid, solution, puzzle FROM puzzles;
--   .read sql/check_answers.sql

.mode list --reset
.headers off

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: CREATE TEMP VIEW answered(id, answer, puzzle) '
       || 'AS SELECT rowid, solution, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('answered'))

; SELECT printf('Right: %d of %d.', total(sudoku_valid(answer, puzzle)), count(*)) FROM answered

-- IS NOT, because a missing answer or puzzle gives NULL.
; SELECT printf('%6s  %-10s  %s', id, coalesce(sudoku_status(answer, puzzle), 'NULL'),
                coalesce(sudoku_problems(answer, puzzle), 'The answer or the puzzle is missing.'))
FROM answered
WHERE sudoku_valid(answer, puzzle) IS NOT 1
ORDER BY id;
