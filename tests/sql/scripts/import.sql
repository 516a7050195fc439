.parameter set @file 'my puzzles.csv'
.read sql/import.sql
--> Grids from this file in the table: 0. Errors: 1.
--> line 1: the value is NULL, as for a file that cannot be read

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
--> 2|my puzzles.csv|5|multiple||["4",""]
