-- The scripts that only read, at other sizes.
.read tests/support/sized.sql

-- A labelled value keeps its own size.
CREATE TABLE audited (id INTEGER PRIMARY KEY, grid);
INSERT INTO audited (grid)
SELECT puzzle FROM four UNION ALL SELECT typo FROM four UNION ALL SELECT NULL
UNION ALL SELECT sudoku_sized(ambiguous, '16x16', '0123456789ABCDEF') FROM hex;
.parameter set @size 4x4
.read sql/audit.sql
--> status         rows
--> conflict          1
--> missing           1
--> multiple          1
--> unique            1
-->
--> Bad rows: 3
-->      2  conflict    Row 4 has a problem. Column 4 has a problem. Square 4 has a problem. A digit repeats in r2c4, r4c3 and r4c4.
-->      3  missing     There is no puzzle: the value is NULL.
-->      4  multiple    It has 4 solutions. Two of them differ in r5c10, r5c16, r6c6, r6c12, r7c2, r7c8, r8c4, r8c14, r13c8, r13c14 and 6 more cells.

-- The report has pictures, repairs, and duplicates.
INSERT INTO audited (grid) SELECT replace(puzzle, '.', '0') FROM four UNION ALL SELECT grid FROM audited WHERE id = 4;
.read sql/report.sql
--> Wrote sudoku-report.html
SELECT word, (length(html) - length(replace(html, word, ''))) / length(word)
FROM (SELECT CAST(readfile('sudoku-report.html') AS TEXT) AS html),
     (SELECT column1 AS word FROM (VALUES ('<article'), ('translate(129 129)'' class=''boxed'),
                                          ('the puzzle with id 1 '), ('the puzzle with id 4 ')));
--> <article|6
--> translate(129 129)' class='boxed|1
--> the puzzle with id 1 |1
--> the puzzle with id 4 |1

-- Duplicates have one shape. Above 9x9 they differ in their digits' names alone, and not in bands.
DELETE FROM audited;
INSERT INTO audited (grid)
SELECT puzzle FROM four UNION ALL SELECT substr(puzzle, 9) || substr(puzzle, 1, 8) FROM four
UNION ALL SELECT sudoku_sized(puzzle, '16x16', '0123456789ABCDEF') FROM hex
UNION ALL SELECT sudoku_sized(puzzle, '16x16', 'FEDCBA9876543210') FROM hex
UNION ALL SELECT sudoku_sized(substr(puzzle, 65) || substr(puzzle, 1, 64), '16x16', '0123456789ABCDEF') FROM hex
UNION ALL SELECT sudoku_sized(typo, '16x16', '0123456789ABCDEF') FROM hex
UNION ALL SELECT sudoku_sized(printf('%.144c', '.'), column1) FROM (VALUES ('12x12/3x4'), ('12x12/2x6'));
.read sql/duplicates.sql
--> Rows: 8. Different puzzles: 5. Not compared: 1.
--> Alike: 1, 2
--> Alike: 3, 4
--> The first of each is in temp.distinct_puzzles (5).

CREATE TEMP VIEW answered(id, answer, puzzle) AS
SELECT 1, solved, puzzle FROM hex UNION ALL SELECT 2, typo, puzzle FROM hex
UNION ALL SELECT 3, sudoku_sized(solved, '4x4'), sudoku_sized(puzzle, '4x4') FROM four;
.parameter set @size 16x16
.parameter set @symbols 0123456789ABCDEF
.read sql/check_answers.sql
--> Right: 2 of 3.
-->      2  altered     Row 1 has a problem. Column 1 has a problem. Square 1 has a problem. Cell r1c1 must keep the clue 1.

-- A file's grid is shown in the file's symbols, and imported in the usual ones, behind its label.
.parameter set @file hex.txt
SELECT writefile(@file, puzzle) FROM hex;
--> 256
.output said.txt
.read sql/check_file.sql
.output
SELECT substr(CAST(readfile('said.txt') AS TEXT), 1, 37);
--> 0 1 2 3 | 4 5 6 7 | 8 9 A B | C D E F
.parameter set @size 4x4
.parameter set @symbols "CAST('0123' AS BLOB)"
.parameter set @file four.txt
SELECT writefile(@file, '0.2.2..1.0.23.1.');
--> 16
.read sql/check_file.sql
--> 0 1 | 2 3
--> 2 3 | 0 1
--> ----+----
--> 1 0 | 3 2
--> 3 2 | 1 0
.read sql/import.sql
--> Grids from this file in the table: 1. Errors: 0.
.parameter unset @symbols
SELECT writefile(@file, typo) FROM four;
--> 16
.read sql/check_file.sql
--> Row 4 has a problem.
--> Column 4 has a problem.
--> Square 4 has a problem.
--> 1 2 | 3 4
--> 3 4 | 1 2
--> ----+----
--> 2 1 | 4 3
--> 4 3 | 2 2
SELECT writefile(@file, 'puzzle,solution' || char(10) || puzzle || ',' || solved || char(10)
                        || substr(puzzle, 2) || ',' || solved) > 0 FROM four;
--> 1
.read sql/import.sql
--> Grids from this file in the table: 2. Errors: 1.
--> line 3: found 15 cells, expected 16
SELECT grid, solution FROM imported;
--> sudoku:4x4/2x2:1.3.3..2.1.34.2.|
--> sudoku:4x4/2x2:1.3.3..2.1.34.2.|sudoku:4x4/2x2:1234341221434321

.read sql/level_pack.sql
--> Error: nothing was added: only 9x9 puzzles have levels, so unset @size

-- A size that does not exist is one error, and no result.
.parameter set @size 5x5
.read sql/audit.sql
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
.read sql/duplicates.sql
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
.read sql/check_answers.sql
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
.read sql/check_file.sql
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
.read sql/report.sql
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
