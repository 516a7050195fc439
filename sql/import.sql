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

-- A bad size is found in the same quiet way, since some shells would hide its error behind the next.
DROP TABLE IF EXISTS temp.import_size;
CREATE TEMP TABLE import_size AS SELECT coalesce(@size, '9x9') AS size, trim(@symbols) AS symbols;
.parameter set @sudoku_size "(SELECT sudoku_sized('', size, symbols) IS NULL FROM import_size)"
UPDATE named_file SET problem = '@size must be a size such as 4x4 or 12x12/2x6, and @symbols that many letters or digits.'
WHERE problem IS NULL AND @sudoku_size IS NULL;
SELECT problem FROM named_file WHERE problem LIKE '@size%';
.parameter unset @sudoku_size
DROP TABLE temp.import_size;

DROP TABLE IF EXISTS temp.import_records; DROP TABLE IF EXISTS temp.import_run;
DROP TABLE IF EXISTS temp.import_ready;
CREATE TEMP TABLE import_ready (yes);
CREATE TEMP TABLE import_run (file, numbers_before);
CREATE TEMP TRIGGER import_failed BEFORE DELETE ON named_file
BEGIN SELECT RAISE(ABORT, 'nothing was imported'); END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
DELETE FROM named_file WHERE problem NOT NULL
-- Some shells go on until a statement names a missing table. json() raises, which leaves one.
; CREATE TEMP TABLE import_records AS
SELECT * FROM sudoku_each((
  SELECT CASE WHEN @symbols NOT NULL THEN sudoku_sized(content, coalesce(@size, '9x9'), trim(@symbols))
              WHEN @size NOT NULL THEN sudoku_sized(content, @size) ELSE content END
  FROM (SELECT coalesce(json(problem), readfile(path)) AS content FROM named_file)))
; CREATE INDEX temp.import_errors ON import_records (line) WHERE error NOT NULL

-- A trigger makes the write and its check one statement, which happens whole or not at all.
; CREATE TEMP TRIGGER import_save BEFORE INSERT ON import_run BEGIN
  INSERT INTO imported (file, line, grid, solution, fields)
  SELECT new.file, line, grid, solution, fields FROM import_records WHERE error IS NULL;
  SELECT RAISE(ABORT, 'nothing was imported: the columns grid and solution of imported must be TEXT')
  WHERE new.numbers_before < (SELECT count(*) FROM imported
                              WHERE typeof(grid) IN ('integer', 'real') OR typeof(solution) = 'real');
END

; CREATE TABLE IF NOT EXISTS imported (
  id INTEGER PRIMARY KEY, file TEXT, line INTEGER, grid TEXT NOT NULL, solution TEXT, fields TEXT)
-- A shell that goes on after an error shows only the last, which would hide the cause.
; INSERT INTO import_ready SELECT 1 FROM pragma_table_info('imported')
; SELECT 'Cannot write to imported: the database is locked, read-only or full.'
WHERE NOT EXISTS (SELECT 1 FROM import_ready)
; INSERT INTO import_run
SELECT @file, count(*) FROM imported
WHERE typeof(grid) IN ('integer', 'real') OR typeof(solution) = 'real'

-- `import_run` has a row only if that statement succeeded.
; SELECT printf('Grids from this file in the table: %d. Errors: %d.',
                (SELECT count(*) FROM imported WHERE file = @file),
                (SELECT count(error) FROM import_records))
FROM import_run
; SELECT printf('line %d: %s', line, error) FROM import_run, import_records
WHERE error NOT NULL ORDER BY line;

DROP TABLE temp.import_run; DROP TABLE temp.import_ready;
DROP TABLE temp.named_file; DROP TABLE IF EXISTS temp.import_records;
