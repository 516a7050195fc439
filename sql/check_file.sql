-- Checks the one grid in a file:
--
--   .parameter set @file 'puzzle.txt'
--   .read sql/check_file.sql

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.checked_file;
CREATE TEMP TABLE checked_file (grid);
INSERT INTO checked_file VALUES (NULL);
-- A statement of its own: readfile() raises on a folder, and the message below should still follow.
UPDATE checked_file SET grid = readfile(@file);

SELECT CASE
  WHEN @file IS NULL THEN 'No file is named. First run: .parameter set @file ''PATH'''
  WHEN grid IS NULL THEN 'Cannot read ' || @file || ': the file is missing or unreadable.'
  ELSE CASE sudoku_status(grid)
    WHEN 'unique' THEN sudoku_format(sudoku_fill(grid), 'pretty')
    WHEN 'solved' THEN 'The puzzle is a valid solution' || char(10) || sudoku_format(grid, 'pretty')
    WHEN 'malformed' THEN sudoku_problems(grid)
    ELSE replace(sudoku_problems(grid), '. ', '.' || char(10)) || char(10)
         || sudoku_format(grid, 'pretty')
  END
END
FROM checked_file;

DROP TABLE temp.checked_file;
