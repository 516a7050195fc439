-- import.sql stores a file's sound records, and lists the damaged ones.
.parameter set @file 'my puzzles.csv'
SELECT writefile(@file, 'id,puzzle,solution
1,000008090000027080704003000503000609600000004409000208000300507030560000040700000,362418795951627483784953162523874619618295374479136258896341527237569841145782936
2,.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....,362418795951627483784953162523874619618295374479136258896341527237569841145782936
3,4.3E+78,8.6E+80
4,.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......,
') > 0;
--> 1
.read sql/import.sql
--> Grids from this file in the table: 2. Errors: 2.
--> line 3: found 80 cells, expected 81
--> line 4: it was stored as a number; the column must be TEXT
SELECT id, file, line, sudoku_status(grid), sudoku_valid(solution, grid), fields FROM imported;
--> 1|my puzzles.csv|2|unique|1|["1"]
--> 2|my puzzles.csv|5|multiple||["4"]

-- Columns that would make numbers of the grids get none of them.
DROP TABLE imported;
CREATE TABLE imported (id INTEGER PRIMARY KEY, file, line, grid STRING, solution STRING, fields);
.read sql/import.sql
--> Error: nothing was imported: the columns grid and solution of imported must be TEXT
SELECT count(*) FROM imported;
--> 0

-- A write that fails gives no summary.
DROP TABLE imported;
CREATE TABLE imported (id INTEGER PRIMARY KEY, file UNIQUE, line, grid, solution, fields);
.read sql/import.sql
--> Error: UNIQUE constraint failed: imported.file
SELECT count(*) FROM imported;
--> 0

-- It can be previewed, and leaves no parameter of its own.
DROP TABLE imported;
BEGIN;
.read sql/import.sql
--> Grids from this file in the table: 2. Errors: 2.
--> line 3: found 80 cells, expected 81
--> line 4: it was stored as a number; the column must be TEXT
SELECT key FROM temp.sqlite_parameters;
--> @file
ROLLBACK;
SELECT count(*) FROM sqlite_master;
--> 0

-- Long fields are stored whole.
SELECT writefile(@file, 'note,puzzle,last' || char(10) || printf('%.5000c', 'n') || ',' || sudoku_generate(1) || ',end') > 0;
--> 1
.read sql/import.sql
--> Grids from this file in the table: 1. Errors: 0.
SELECT length(json_extract(fields, '$[0]')), json_extract(fields, '$[1]') FROM imported;
--> 5000|end

-- A temporary table of the same name and columns is not the one meant.
CREATE TEMP TABLE imported AS SELECT * FROM main.imported WHERE 0;
.read sql/import.sql
--> Error: nothing was imported: imported must be a table of the main database
