-- Adds every grid of a file to the table `imported`, and lists the records that are damaged.
-- Importing a file again adds its grids again.
--
--   .parameter set @file 'puzzles.csv'
--   .read sql/import.sql

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.import_records;
CREATE TEMP TABLE import_records AS SELECT * FROM sudoku_each(readfile(@file));

CREATE TABLE IF NOT EXISTS imported (
  id INTEGER PRIMARY KEY, file TEXT, line INTEGER, grid TEXT NOT NULL, solution TEXT, fields TEXT);
INSERT INTO imported (file, line, grid, solution, fields)
SELECT @file, line, grid, solution, fields FROM import_records WHERE error IS NULL;

SELECT printf('Grids from this file in the table: %d. Errors: %d.',
              (SELECT count(*) FROM imported WHERE file = @file), count(error))
FROM import_records;
SELECT printf('line %d: %s', line, error) FROM import_records WHERE error NOT NULL ORDER BY line;

DROP TABLE temp.import_records;
