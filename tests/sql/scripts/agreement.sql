-- The scripts' findings and fixes are the audit's.
.read tests/support/sized.sql
CREATE TABLE t (puzzle TEXT);
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE rowid = old.id; END;

-- No clues are invented for a grid that a spreadsheet has rounded.
INSERT INTO t VALUES ('530070000600195' || printf('%.66c', '0'));
.read sql/disambiguate.sql
--> Ambiguous: 1. Made unique: 0. Clues added: 0.
-->      1  left alone: the audit has no safe fix for it
.parameter set @size 9x9
.read sql/disambiguate.sql
--> Ambiguous: 1. Made unique: 0. Clues added: 0.
-->      1  left alone: the audit has no safe fix for it
.parameter unset @size
SELECT rtrim(puzzle, '0') FROM t;
--> 530070000600195

-- The size is detected.
DELETE FROM t;
INSERT INTO t SELECT puzzle FROM four UNION ALL SELECT substr(puzzle, 9) || substr(puzzle, 1, 8) FROM four;
.read sql/audit.sql
--> status         rows
--> unique            2
-->
--> Bad rows: 0
.read sql/duplicates.sql
--> Rows: 2. Different puzzles: 1. Not compared: 0.
--> Alike: 1, 2
--> The first of each is in temp.distinct_puzzles (1).
INSERT INTO t SELECT typo FROM four UNION ALL SELECT ambiguous FROM four;
.read sql/repair.sql
--> Broken: 1. Repaired: 1.
-->      3  r4c4 changed from 2 to 1
.read sql/disambiguate.sql
--> Ambiguous: 1. Made unique: 1. Clues added: 2.
SELECT count(*) FROM sudoku_audit('audited') WHERE severity = 'error';
--> 0
.read sql/audit.sql
--> status         rows
--> unique            3
--> solved            1
-->
--> Bad rows: 0

-- No fix is saved that the column would make a number of.
DROP VIEW audited;
CREATE TABLE audited (id INTEGER PRIMARY KEY, grid STRING);
-- Its one dash is in the cell that gets the clue.
INSERT INTO audited SELECT 1, substr(grid, 1, at - 1) || '-' || substr(grid, at + 1)
FROM (SELECT grid, 9 * substr(cell, 2, 1) - 9 + substr(cell, 4) AS at
      FROM (SELECT '000008090000027080704003000503000609600000004409000208000300507030560000040000000' AS grid),
           sudoku_mistakes(grid, sudoku_disambiguate(grid)) WHERE kind = 'clue');
.read sql/disambiguate.sql
--> Ambiguous: 1. Made unique: 0. Clues added: 0.
-->      1  left alone: its layout or encoding could not be kept
SELECT typeof(grid) FROM audited;
--> text

-- Nor one that a stored solution, which the view leaves out, would not fit.
DROP TABLE audited;
CREATE TABLE solved AS SELECT '.........' || substr(p, 10) AS puzzle, sudoku_fill(p) AS solution
FROM (SELECT sudoku_generate(column1) AS p FROM (VALUES (1), (2), (3)));
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM solved;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE solved SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/disambiguate.sql
--> Error: nothing was saved: stored solutions would no longer fit; give the view a column solution
SELECT finding, count(*) FROM sudoku_audit('solved') GROUP BY 1;
--> multiple|3
