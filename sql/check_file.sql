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
DROP TABLE IF EXISTS temp._sudoku_file; DROP VIEW IF EXISTS temp._sudoku_type;
-- Text with a control character is shown in hex, so that it cannot steer a terminal.
CREATE TEMP TABLE _sudoku_file AS
SELECT @file AS path, NULL AS problem,
       CASE WHEN CAST(@file AS TEXT) GLOB '*[' || char(1, 45, 31, 127, 45, 159) || ']*'
            THEN quote(CAST(@file AS BLOB)) ELSE @file END AS shown;
CREATE TEMP VIEW _sudoku_type AS
WITH RECURSIVE link(path) AS (
  SELECT path FROM _sudoku_file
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
.parameter set @sudoku_type "(SELECT * FROM _sudoku_type)"
UPDATE _sudoku_file SET problem = CASE
  WHEN path IS NULL THEN 'No file is named. First run: .parameter set @file ''PATH'''
  WHEN typeof(path) IN ('integer', 'real')
    THEN '@file is the number ' || path || '. Name the file as: .parameter set @file ./NAME'
  WHEN @sudoku_type = 4 THEN 'Cannot read ' || shown || ': it is a folder.'
  WHEN @sudoku_type NOT IN (8, 10)
    THEN 'Cannot read ' || shown || ': it is a pipe or a device. Save its output to a file first.'
END;
.parameter set @sudoku_read "(SELECT typeof(readfile(path)) FROM _sudoku_file WHERE problem IS NULL)"
UPDATE _sudoku_file SET problem = 'Cannot read ' || shown || CASE
  WHEN @sudoku_read = 'null' THEN ': the file is missing or unreadable.'
  WHEN @sudoku_read IS NULL THEN ': it is too large. The shell reads at most 1 GB.'
END WHERE problem IS NULL;
DELETE FROM temp.sqlite_parameters WHERE key IN ('@sudoku_type', '@sudoku_read');
DROP VIEW temp._sudoku_type;
SELECT problem FROM _sudoku_file WHERE problem NOT NULL;

CREATE TEMP TRIGGER _sudoku_not_checked BEFORE DELETE ON _sudoku_file WHEN old.problem NOT NULL
BEGIN SELECT RAISE(ABORT, 'nothing was checked'); END;

-- OFFSET keeps a subquery whole, so the file is read once.
WITH RECURSIVE
  file AS (SELECT readfile(path) AS content FROM _sudoku_file WHERE problem IS NULL LIMIT 1 OFFSET 0),
  sized AS (
    SELECT coalesce(sudoku_sized(content, coalesce(@size, '9x9'), trim(@symbols)), sudoku_sized(content, @size), content) AS grid, content
    FROM file LIMIT 1 OFFSET 0),
  -- The picture is in the usual symbols. It is copied into @symbols, unless the file had its own label.
  answer(done, rest, symbols) AS (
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
    SELECT done || coalesce(
             substr(symbols, nullif(instr('123456789ABCDEFGHIJKLMNOP', substr(rest, 1, 1)), 0), 1),
             substr(rest, 1, 1)),
           substr(rest, 2), symbols
    FROM answer WHERE rest <> '')
SELECT done FROM answer WHERE rest = '';

DELETE FROM _sudoku_file;
DROP TABLE temp._sudoku_file;
