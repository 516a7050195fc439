-- sudoku_repairs lists each change of one digit that gives a broken grid one solution.
CREATE TABLE t (name TEXT, g);
INSERT INTO t VALUES
  ('one typo', '123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  ('two typos', '9' || substr('123456789456789123789123456234567891567891234891234567345678912678918345912345678', 2)),
  ('unsolvable', '.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('two fit', '.....8.9.....25.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('solved', '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('multiple', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  ('malformed', 'x'),
  ('null', NULL);
SELECT name, cell, found, digit, sudoku_status(repaired) FROM t LEFT JOIN sudoku_repairs(g);
--> one typo|r8c6|8|2|solved
--> two typos||||
--> unsolvable|r1c8|1|9|unique
--> two fit|r2c6|5|7|unique
--> two fit|r7c7|5|1|unique
--> solved||||
--> multiple||||
--> malformed||||
--> null||||
SELECT * FROM sudoku_repairs((SELECT g FROM t WHERE name = 'one typo'));
--> r8c6|8|2|123456789456789123789123456234567891567891234891234567345678912678912345912345678
SELECT * FROM sudoku_repairs;
--> Error: sudoku_repairs: takes one argument, a grid
