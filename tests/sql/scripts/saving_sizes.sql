-- At other sizes a mended cell keeps its layout and symbols, and has a label only if it had one.
.read tests/support/sized.sql
CREATE TABLE t (puzzle, answer);
CREATE TEMP VIEW audited(id, grid, solution) AS SELECT rowid, puzzle, answer FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE rowid = old.id; END;

-- Stored labels need no size, and may differ.
INSERT INTO t (puzzle) SELECT sudoku_sized(typo, '4x4') FROM four
UNION ALL VALUES (sudoku_sized('ABCD CDAB BADC DCBB', '4x4', 'ABCD'));
.read sql/repair.sql
--> Broken: 2. Repaired: 2.
-->      1  r4c4 changed from 2 to 1
-->      2  r4c4 changed from 2 to 1
SELECT puzzle FROM t;
--> sudoku:4x4/2x2:1234341221434321
--> sudoku:4x4/2x2/ABCD:ABCD CDAB BADC DCBA

-- With @size, values without a label get none. The stored solution has that size too.
DELETE FROM t; DELETE FROM mend_log;
INSERT INTO t SELECT typo, NULL FROM four UNION ALL SELECT CAST(typo AS BLOB), '' FROM four
UNION ALL SELECT sudoku_format(sudoku_sized(typo, '4x4'), 'json'), solved FROM four
UNION ALL SELECT sudoku_sized(typo, '4x4'), NULL FROM four UNION ALL SELECT ambiguous, solved FROM four;
.parameter set @size 4x4
.read sql/repair.sql
--> Broken: 4. Repaired: 4.
-->      1  r4c4 changed from 2 to 1
-->      2  r4c4 changed from 2 to 1
-->      3  r4c4 changed from 2 to 1
-->      4  r4c4 changed from 2 to 1
.read sql/disambiguate.sql
--> Ambiguous: 1. Made unique: 1. Clues added: 2.
SELECT puzzle, typeof(puzzle), new_grid = puzzle FROM t JOIN mend_log ON id = t.rowid ORDER BY id;
--> 1234341221434321|text|1
--> 1234341221434321|blob|1
--> [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]|text|1
--> sudoku:4x4/2x2:1234341221434321|text|1
--> 1234341200000021|text|1

-- Symbols of one's own. They can be written into a BLOB only in the database's encoding.
DELETE FROM t;
INSERT INTO t SELECT typo, NULL FROM hex UNION ALL SELECT CAST(typo AS BLOB), NULL FROM hex
UNION ALL SELECT ambiguous, solved FROM hex;
.parameter set @size 16x16
.parameter set @symbols 0123456789ABCDEF
.read sql/repair.sql
--> Broken: 2. Repaired: 2.
-->      1  r1c1 changed from 16 to 1
-->      2  r1c1 changed from 16 to 1
.read sql/disambiguate.sql
--> Ambiguous: 1. Made unique: 1. Clues added: 2.
SELECT typeof(t.puzzle), length(t.puzzle), CAST(t.puzzle AS TEXT) = solved,
       sudoku_valid(sudoku_sized(solved, @size, @symbols), sudoku_sized(t.puzzle, @size, @symbols))
FROM t, hex;
--> text|256|1|1
--> blob|256|1|1
--> text|256|0|1
DELETE FROM t;
INSERT INTO t (puzzle) VALUES (x'FFFE4100420043004400430044004100420042004100440043004400430042004200');
.parameter set @size 4x4
.parameter set @symbols ABCD
.read sql/repair.sql
--> Broken: 1. Repaired: 0.
-->      1  left alone: its layout or encoding could not be kept

-- Symbols alone mean 9x9.
DELETE FROM t;
INSERT INTO t (puzzle) VALUES ('112345678345678012678012345123456780456780123780123456234567801567801234801234567');
.parameter unset @size
.parameter set @symbols "CAST('012345678' AS BLOB)"
.read sql/repair.sql
--> Broken: 1. Repaired: 1.
-->      1  r1c1 changed from 2 to 1
SELECT puzzle FROM t;
--> 012345678345678012678012345123456780456780123780123456234567801567801234801234567
.parameter unset @symbols

-- A view may add labels, even through another view, but its trigger may not store them.
DELETE FROM t; DROP VIEW audited;
INSERT INTO t (puzzle) SELECT typo FROM four UNION ALL SELECT sudoku_sized(typo, '4x4') FROM four
UNION ALL VALUES ('123456789456789123789123456234567891567891234891234567345678912678918345912345678');
CREATE VIEW labelled AS
SELECT rowid AS id, CASE length(puzzle) WHEN 81 THEN puzzle ELSE sudoku_sized(puzzle, '4x4') END AS grid FROM t;
CREATE TEMP VIEW audited AS SELECT * FROM labelled;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/repair.sql
--> Error: nothing was saved: the trigger would store the label that the view adds; set @size instead, or save sudoku_format_like(new.grid, COLUMN)
SELECT puzzle FROM t WHERE rowid = 1;
--> 1234341221434322
DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = sudoku_format_like(new.grid, puzzle) WHERE rowid = old.id; END;
.read sql/repair.sql
--> Broken: 3. Repaired: 3.
-->      1  r4c4 changed from 2 to 1
-->      2  r4c4 changed from 2 to 1
-->      3  r8c6 changed from 8 to 2
SELECT puzzle FROM t;
--> 1234341221434321
--> sudoku:4x4/2x2:1234341221434321
--> 123456789456789123789123456234567891567891234891234567345678912678912345912345678

-- Reading back catches a column that makes a number of 16 digits.
DROP VIEW audited; DROP TABLE t;
CREATE TABLE t (puzzle STRING);
INSERT INTO t VALUES ('1234 3412 2143 4322');
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = replace(new.grid, ' ', '') WHERE rowid = old.id; END;
.parameter set @size 4x4
.read sql/repair.sql
--> Error: nothing was saved: the rows did not read back as intended; the trigger must save new.grid, in a TEXT column, to the row old.id alone
SELECT puzzle FROM t;
--> 1234 3412 2143 4322
