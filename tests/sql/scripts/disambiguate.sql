-- disambiguate.sql adds clues to ambiguous puzzles, in their own layout, and logs each change.
CREATE TABLE puzzles (puzzle TEXT, answer TEXT, original TEXT);
INSERT INTO puzzles (puzzle, answer) VALUES
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......', '362418795951627483784953162523874619618295374479136258896341527237569841145782936'),
  (sudoku_format('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......', 'json'), NULL),
  ('123456789456789123789123456' || printf('%.54c', '0'), '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......', ''),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....', NULL),
  ('to do', NULL);
UPDATE puzzles SET original = puzzle;
CREATE VIEW outcome AS
SELECT rowid, sudoku_status(puzzle, original), sudoku_fill(puzzle) = answer, substr(puzzle, 1, 2) = '[[',
       instr(puzzle, '.') > 0, puzzle = original FROM puzzles;

CREATE TEMP VIEW audited(id, grid, solution) AS SELECT rowid, puzzle, answer FROM puzzles;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE puzzles SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/disambiguate.sql
--> Ambiguous: 4. Made unique: 4. Clues added: 21.
SELECT * FROM outcome;
--> 1|unique|1|0|1|0
--> 2|unique||1|0|0
--> 3|unique|1|0|0|0
--> 4|unique|0|0|1|0
--> 5|unique||0|1|1
--> 6|malformed||0|0|1

-- Every clue added to the one row is needed.
WITH RECURSIVE cell(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM cell LIMIT 81)
SELECT DISTINCT sudoku_status(substr(puzzle, 1, n - 1) || '0' || substr(puzzle, n + 1))
FROM puzzles, cell WHERE puzzles.rowid = 3 AND n > 27 AND substr(puzzle, n, 1) <> '0';
--> multiple

SELECT id, script, old_grid = original, new_grid = puzzle FROM mend_log JOIN puzzles ON puzzles.rowid = id
ORDER BY id;
--> 1|disambiguate|1|1
--> 2|disambiguate|1|1
--> 3|disambiguate|1|1
--> 4|disambiguate|1|1

-- Rows without an id of their own are never written.
DROP VIEW audited;
CREATE TABLE audited AS SELECT nullif(rowid / 4, 0) AS id, original AS grid FROM puzzles WHERE rowid > 2;
.read sql/disambiguate.sql
--> Ambiguous: 2. Made unique: 0. Clues added: 0.
-->         left alone: its id is NULL or not unique
-->      1  left alone: its id is NULL or not unique
SELECT count(*) FROM audited WHERE grid NOT IN (SELECT original FROM puzzles);
--> 0
