-- repair.sql saves the one repair that fits a broken grid, and logs it.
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

CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/repair.sql
--> Broken: 5. Repaired: 3.
-->      1  r8c6 changed from 8 to 2
-->      2  r1c9 changed from 2 to 9
-->      3  r1c8 changed from 1 to 9
-->      4  left alone: the audit has no safe fix for it
-->      7  left alone: the audit has no safe fix for it
SELECT sudoku_status(puzzle), substr(puzzle, 1, 21) FROM puzzles;
--> solved|123456789456789123789
--> solved|[[1,2,3,4,5,6,7,8,9],
--> unique|.....8.9.....27.8.7.4
--> conflict|555555555555555555555
--> multiple|.....8.9.....27.8.7.4
--> |
--> unsolvable|.....8.9.....25.8.7.4
SELECT id, sudoku_status(old_grid), sudoku_status(new_grid), run, script FROM mend_log;
--> 1|conflict|solved|1|repair
--> 2|conflict|solved|1|repair
--> 3|unsolvable|unique|1|repair

-- A later run that saves nothing leaves the log of the earlier one.
UPDATE puzzles SET puzzle = '123456789456789123789123456234567891567891234891234567345678912678918345912345678' WHERE rowid = 1;
DELETE FROM puzzles WHERE rowid BETWEEN 2 AND 6;
DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited BEGIN SELECT 0; END;
.read sql/repair.sql
--> Broken: 2. Repaired: 0.
-->      1  could not be saved
-->      7  left alone: the audit has no safe fix for it
--> Error: some mends could not be saved
SELECT count(*) FROM mend_log;
--> 3

-- A stored solution picks among repairs, and a mended row may leave the view.
DROP VIEW audited;
CREATE TEMP VIEW audited(id, grid, solution) AS
  SELECT rowid, puzzle, '362418795951627483784953162523874619618295374479136258896341527237569841145782936'
  FROM puzzles WHERE sudoku_status(puzzle) = 'unsolvable';
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/repair.sql
--> Broken: 1. Repaired: 1.
-->      7  r2c6 changed from 5 to 7

-- Rows without an id of their own are never written, and a UNIQUE column blocks only its own row.
DROP VIEW audited;
CREATE TABLE audited (id, grid TEXT UNIQUE);
INSERT INTO audited VALUES
  (1, '123456782456789123789123456234567891567891234891234567345678912678912345912345678'),
  (1, '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  (NULL, '123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  (2, '9' || substr('123456789456789123789123456234567891567891234891234567345678912678912345912345678', 2)),
  (3, '.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
.read sql/repair.sql
--> Broken: 4. Repaired: 1.
-->         left alone: its id is NULL or not unique
-->      1  left alone: its id is NULL or not unique
-->      2  could not be saved
-->      3  r1c8 changed from 1 to 9
--> Error: some mends could not be saved
SELECT id, sudoku_status(grid) FROM audited ORDER BY rowid;
--> 1|conflict
--> 1|solved
--> |conflict
--> 2|conflict
--> 3|unique
