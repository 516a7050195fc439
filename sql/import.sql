-- Adds every grid of a file to the table `imported`, and lists the records that are damaged.
-- Importing a file again adds its grids again.
--
--   .parameter set @file 'puzzles.csv'
--   .read sql/import.sql
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.
-- Such grids are stored behind their label, so the table may mix sizes.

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

-- A bad size is found in the same quiet way, since some shells would hide its error behind the next.
DROP TABLE IF EXISTS temp._sudoku_size;
CREATE TEMP TABLE _sudoku_size AS SELECT coalesce(@size, '9x9') AS size, trim(@symbols) AS symbols;
.parameter set @sudoku_size "(SELECT sudoku_sized('', size, symbols) IS NULL FROM _sudoku_size)"
UPDATE _sudoku_file SET problem = '@size must be a size such as 4x4 or 12x12/2x6, and @symbols that many letters or digits.'
WHERE problem IS NULL AND @sudoku_size IS NULL;
SELECT problem FROM _sudoku_file WHERE problem LIKE '@size%';
.parameter unset @sudoku_size
DROP TABLE temp._sudoku_size;

DROP TABLE IF EXISTS temp._sudoku_records; DROP TABLE IF EXISTS temp._sudoku_run;
CREATE TEMP TABLE _sudoku_run (file, numbers_before);
CREATE TEMP TRIGGER _sudoku_not_imported BEFORE DELETE ON _sudoku_file
BEGIN SELECT RAISE(ABORT, 'nothing was imported'); END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
DELETE FROM _sudoku_file WHERE problem NOT NULL
-- Some shells go on until a statement names a missing table. json() raises, which leaves one.
; CREATE TEMP TABLE _sudoku_records AS
SELECT * FROM sudoku_each((
  SELECT coalesce(sudoku_sized(content, coalesce(@size, '9x9'), trim(@symbols)), sudoku_sized(content, @size), content)
  FROM (SELECT coalesce(json(problem), readfile(path)) AS content FROM _sudoku_file)))
; CREATE INDEX temp._sudoku_errors ON _sudoku_records (line) WHERE error NOT NULL

-- A trigger makes the write and its check one statement, which happens whole or not at all.
; CREATE TEMP TRIGGER _sudoku_steps BEFORE INSERT ON _sudoku_run BEGIN
  -- A trigger cannot say `main.`, and the name must not lead to another database's table.
  SELECT RAISE(ABORT, 'nothing was imported: imported must be a table of the main database')
  WHERE EXISTS (SELECT 1 FROM sqlite_temp_master WHERE lower(name) = 'imported')
     OR NOT EXISTS (SELECT 1 FROM sqlite_master WHERE lower(name) = 'imported' AND type = 'table');
  INSERT OR ABORT INTO imported (file, line, grid, solution, fields)
  SELECT new.file, line, grid, solution, fields FROM _sudoku_records WHERE error IS NULL;
  SELECT RAISE(ABORT, 'nothing was imported: the columns grid and solution of imported must be TEXT')
  WHERE new.numbers_before < (SELECT count(*) FROM imported
                              WHERE typeof(grid) IN ('integer', 'real') OR typeof(solution) = 'real');
END

; CREATE TABLE IF NOT EXISTS main.imported (
  id INTEGER PRIMARY KEY, file TEXT, line INTEGER, grid TEXT NOT NULL, solution TEXT, fields TEXT)
-- A shell that goes on after an error shows only the last, which would hide the cause.
; SELECT 'Cannot write to imported: the database is locked, read-only or full.'
WHERE NOT EXISTS (SELECT 1 FROM sqlite_master WHERE lower(name) = 'imported')
; INSERT INTO _sudoku_run
SELECT @file, count(*) FROM main.imported
WHERE typeof(grid) IN ('integer', 'real') OR typeof(solution) = 'real'

-- `_sudoku_run` has a row only if that statement succeeded.
; SELECT printf('Grids from this file in the table: %d. Errors: %d.',
                (SELECT count(*) FROM imported WHERE file = @file),
                (SELECT count(error) FROM _sudoku_records))
FROM _sudoku_run
; SELECT printf('line %d: %s', line, error) FROM _sudoku_run, _sudoku_records
WHERE error NOT NULL ORDER BY line;

DROP TABLE temp._sudoku_run;
DROP TABLE temp._sudoku_file; DROP TABLE IF EXISTS temp._sudoku_records;
