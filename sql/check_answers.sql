-- Checks stored solutions, or submitted answers, against their puzzles. Name the rows first:
--
--   CREATE TEMP VIEW answered(id, answer, puzzle) AS SELECT rowid, solution, puzzle FROM puzzles;
--   .read sql/check_answers.sql
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: CREATE TEMP VIEW answered(id, answer, puzzle) '
       || 'AS SELECT rowid, solution, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('answered'))

; SELECT printf('Right: %d of %d.', total(sudoku_valid(answer, puzzle)), count(*))
FROM (SELECT id,
             coalesce(sudoku_sized(answer, coalesce(@size, '9x9'), trim(@symbols)), sudoku_sized(answer, @size), answer) AS answer,
             coalesce(sudoku_sized(puzzle, coalesce(@size, '9x9'), trim(@symbols)), sudoku_sized(puzzle, @size), puzzle) AS puzzle
      FROM answered)

-- IS NOT, because a missing answer or puzzle gives NULL.
-- Text with a control character is shown in hex, so that it cannot steer a terminal.
; SELECT printf('%6s  %-10s  %s',
                CASE WHEN CAST(id AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
                     THEN quote(CAST(id AS BLOB)) ELSE id END,
                coalesce(sudoku_status(answer, puzzle), 'NULL'),
                coalesce(sudoku_problems(answer, puzzle), 'The answer or the puzzle is missing.'))
FROM (SELECT id,
             coalesce(sudoku_sized(answer, coalesce(@size, '9x9'), trim(@symbols)), sudoku_sized(answer, @size), answer) AS answer,
             coalesce(sudoku_sized(puzzle, coalesce(@size, '9x9'), trim(@symbols)), sudoku_sized(puzzle, @size), puzzle) AS puzzle
      FROM answered)
WHERE sudoku_valid(answer, puzzle) IS NOT 1
ORDER BY id;
