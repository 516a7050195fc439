-- Checks the one grid in a file:
--
--   .parameter set @file 'puzzle.txt'
--   .read sql/check_file.sql
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

-- Why @file cannot be read, the same in check_file.sql and import.sql.
-- readfile() has one error for a folder and a huge file, and on a pipe it waits, or rolls back the
-- user's transaction. So the file's type comes first: 1 is a pipe, 4 a folder, 8 a file, 10 a link.
DROP TABLE IF EXISTS temp.named_file; DROP VIEW IF EXISTS temp.named_file_type;
CREATE TEMP TABLE named_file AS SELECT @file AS path, NULL AS problem;
CREATE TEMP VIEW named_file_type AS
WITH RECURSIVE link(path) AS (
  SELECT path FROM named_file
  UNION ALL
  SELECT (SELECT CASE WHEN data GLOB '/*' OR data GLOB 'pipe:*' THEN data
                      ELSE rtrim(link.path, replace(link.path, '/', '')) || data END
          FROM fsdir(link.path))
  FROM link
  WHERE path NOT GLOB 'pipe:*' AND (SELECT mode >> 12 FROM fsdir(link.path)) = 10 LIMIT 40)
SELECT min(CASE WHEN path GLOB 'pipe:*' THEN 1 ELSE (SELECT mode >> 12 FROM fsdir(link.path)) END)
FROM link;

-- A parameter whose expression raises stays unset, and the shell says nothing.
.parameter init
DELETE FROM temp.sqlite_parameters WHERE key IN ('@sudoku_type', '@sudoku_read');
.parameter set @sudoku_type "(SELECT * FROM named_file_type)"
UPDATE named_file SET problem = CASE
  WHEN path IS NULL THEN 'No file is named. First run: .parameter set @file ''PATH'''
  WHEN typeof(path) IN ('integer', 'real')
    THEN '@file is the number ' || path || '. Name the file as: .parameter set @file ./NAME'
  WHEN @sudoku_type = 4 THEN 'Cannot read ' || path || ': it is a folder.'
  WHEN @sudoku_type NOT IN (8, 10)
    THEN 'Cannot read ' || path || ': it is a pipe or a device. Save its output to a file first.'
END;
.parameter set @sudoku_read "(SELECT typeof(readfile(path)) FROM named_file WHERE problem IS NULL)"
UPDATE named_file SET problem = 'Cannot read ' || path || CASE
  WHEN @sudoku_read = 'null' THEN ': the file is missing or unreadable.'
  WHEN @sudoku_read IS NULL THEN ': it is too large. The shell reads at most 1 GB.'
END WHERE problem IS NULL;
DELETE FROM temp.sqlite_parameters WHERE key IN ('@sudoku_type', '@sudoku_read');
DROP VIEW temp.named_file_type;
SELECT problem FROM named_file WHERE problem NOT NULL;

CREATE TEMP TRIGGER check_file_failed BEFORE DELETE ON named_file WHEN old.problem NOT NULL
BEGIN SELECT RAISE(ABORT, 'nothing was checked'); END;

-- OFFSET keeps a subquery whole, so the file is read once.
WITH RECURSIVE
  file AS (SELECT readfile(path) AS content FROM named_file WHERE problem IS NULL LIMIT 1 OFFSET 0),
  sized AS (
    SELECT CASE WHEN @symbols NOT NULL THEN sudoku_sized(content, coalesce(@size, '9x9'), trim(@symbols))
                WHEN @size NOT NULL THEN sudoku_sized(content, @size) ELSE content END AS grid, content
    FROM file LIMIT 1 OFFSET 0),
  -- The picture is in the usual symbols. It is copied into @symbols, unless the file had its own label.
  answer(shown, rest, symbols) AS (
    SELECT CASE sudoku_status(grid)
             WHEN 'unique' THEN ''
             WHEN 'solved' THEN 'The puzzle is a valid solution' || char(10)
             WHEN 'malformed' THEN sudoku_problems(grid)
             ELSE replace(sudoku_problems(grid), '. ', '.' || char(10)) || char(10)
           END,
           coalesce(sudoku_format(coalesce(sudoku_fill(grid), grid), 'pretty'), ''),
           CASE WHEN grid IS NOT content THEN trim(@symbols) END
    FROM sized
    UNION ALL
    SELECT shown || coalesce(
             substr(symbols, nullif(instr('123456789ABCDEFGHIJKLMNOP', substr(rest, 1, 1)), 0), 1),
             substr(rest, 1, 1)),
           substr(rest, 2), symbols
    FROM answer WHERE rest <> '')
SELECT shown FROM answer WHERE rest = '';

DELETE FROM named_file;
DROP TABLE temp.named_file;
