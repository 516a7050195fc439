-- audit.sql counts the rows of each status, and lists the bad ones.
CREATE TABLE puzzles (puzzle TEXT);
INSERT INTO puzzles VALUES
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  ('123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('123456782456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....'),
  ('000008090000027080704003000503000609600000004409000208000300507030560000040700000'),
  (NULL);
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
.read sql/audit.sql
--> status         rows
--> unique            2
--> conflict          1
--> malformed         1
--> missing           1
--> multiple          1
--> solved            1
--> unsolvable        1
-->
--> Bad rows: 5
-->      2  multiple    It has 23 solutions. Two of them differ in r1c3, r1c4, r1c5, r2c3, r2c4, r4c2, r4c4, r4c5, r4c6, r5c2 and 11 more cells.
-->      4  conflict    Row 1 has a problem. Column 9 has a problem. Square 3 has a problem. A digit repeats in r1c2, r1c9, r2c8 and r7c9.
-->      5  unsolvable  It has no solution, though no digit repeats.
-->      6  malformed   Not a Sudoku grid: found 80 cells, expected 81.
-->      8  missing     There is no puzzle: the value is NULL.

-- It can be run again, on an empty table too.
DELETE FROM puzzles;
.read sql/audit.sql
--> status         rows
-->
--> Bad rows: 0

-- A stored solution must fit, unless it is empty; and rows are listed under their source.
.read tests/support/sample.sql
DROP VIEW audited;
CREATE TEMP VIEW audited(id, grid, solution, source) AS
SELECT 1, p, s, 'train' FROM sample UNION ALL SELECT 2, p, '', 'train' FROM sample UNION ALL
SELECT 3, p, '0' || substr(s, 2), 'train' FROM sample UNION ALL SELECT 4, p, 'x', 'test' FROM sample;
.read sql/audit.sql
--> status         rows
--> unique            2
--> malformed         1
--> wrong solution    1
-->
--> Bad rows: 2
--> test      4  malformed   Not a Sudoku grid: found 1 cell, expected 81.
--> train      3  wrong solution  It does not solve its puzzle. It has 1 empty cell.
