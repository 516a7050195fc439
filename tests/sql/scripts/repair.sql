CREATE TABLE puzzles (puzzle TEXT);
INSERT INTO puzzles VALUES
  ('123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  (sudoku_format('123456782456789123789123456234567891567891234891234567345678912678912345912345678', 'json')),
  ('.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  (printf('%.81c', '5')),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  (NULL),
  ('.....8.9.....25.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;

-- Without the trigger nothing is changed, and nothing is logged.
.read sql/repair.sql
--> Error: cannot modify audited because it is a view
-->      1  could not be saved
-->      2  could not be saved
-->      3  could not be saved
-->      4  left alone: no single change mends it
-->      7  left alone: 2 repairs fit
SELECT count(*) FROM repair_log;
--> 0

CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/repair.sql
-->      1  r8c6 changed from 8 to 2
-->      2  r1c9 changed from 2 to 9
-->      3  r1c8 changed from 1 to 9
-->      4  left alone: no single change mends it
-->      7  left alone: 2 repairs fit
SELECT sudoku_status(puzzle), substr(puzzle, 1, 21) FROM puzzles;
--> solved|123456789456789123789
--> solved|[[1,2,3,4,5,6,7,8,9],
--> unique|.....8.9.....27.8.7.4
--> conflict|555555555555555555555
--> multiple|.....8.9.....27.8.7.4
--> |
--> unsolvable|.....8.9.....25.8.7.4
SELECT id, sudoku_status(old_grid), cell, found, digit FROM repair_log;
--> 1|conflict|r8c6|8|2
--> 2|conflict|r1c9|2|9
--> 3|unsolvable|r1c8|1|9
