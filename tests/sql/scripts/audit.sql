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
--> NULL              1
--> conflict          1
--> malformed         1
--> multiple          1
--> solved            1
--> unsolvable        1
-->
--> Bad rows: 5
-->      2  multiple    The grid has 56 empty cells. It has more than one solution.
-->      4  conflict    Row 1 has a problem. Column 9 has a problem. Square 3 has a problem.
-->      5  unsolvable  The grid has 55 empty cells. It has no solution.
-->      6  malformed   Not a Sudoku grid: found 80 cells, expected 81.
-->      8  NULL        There is no value.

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
SELECT 3, p, '9' || substr(s, 2), 'train' FROM sample UNION ALL SELECT 4, p, 'x', 'test' FROM sample UNION ALL
SELECT 5, replace(p, '4.7.....', '4.......'), p, 'test' FROM sample;
.read sql/audit.sql
--> status         rows
--> unique            2
--> wrong solution    2
--> multiple          1
-->
--> Bad rows: 3
--> test      4  wrong solution  Not a Sudoku grid: found 1 cell, expected 81.
--> test      5  multiple    The grid has 56 empty cells. It has more than one solution. The stored solution is none of them.
--> train      3  wrong solution  Row 1 has a problem. Column 1 has a problem. Square 1 has a problem.
