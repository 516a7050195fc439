-- What repair.sql and disambiguate.sql save, and what they refuse to.
CREATE TABLE g AS SELECT
  '123456789456789123789123456234567891567891234891234567345678912678918345912345678' AS typo,
  '123456782456789123789123456234567891567891234891234567345678912678912345912345678' AS other_typo,
  '362418795951627483784953162523874619618295374479136258896341527237569841145782936' AS good,
  '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......' AS ambiguous;
CREATE VIEW flat AS
SELECT '[' || replace(replace(sudoku_format(typo, 'json'), '[', ''), ']', '') || ']' AS flat_typo,
       '[' || replace(replace(sudoku_format(ambiguous, 'json'), '[', ''), ']', '') || ']' AS flat_ambiguous
FROM g;

-- The two scripts save with the same code, so most cases below run only one.
SELECT count(*), count(DISTINCT substr(code, first, last - first)), min(last - first) > 1000
FROM (SELECT *, instr(code, '.mode list') AS first, instr(code, 'only if all went well') AS last
      FROM (SELECT replace(replace(readfile('sql/' || column1 || '.sql'), column1, ''), column2, '') AS code
            FROM (VALUES ('repair', '''conflict'', ''unsolvable'''), ('disambiguate', '''multiple'''))));
--> 2|1|1

-- In a column declared JSON, each value keeps its layout: a flat array, a BLOB, a string.
CREATE TABLE t (puzzle JSON);
INSERT INTO t SELECT flat_typo FROM flat UNION ALL SELECT CAST(typo AS BLOB) FROM g
UNION ALL SELECT '"' || typo || '"' FROM g UNION ALL SELECT flat_ambiguous FROM flat;
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE rowid = old.id; END;

-- A preview is the user's to end.
BEGIN;
.read sql/repair.sql
--> Broken: 3. Repaired: 3.
-->      1  r8c6 changed from 8 to 2
-->      2  r8c6 changed from 8 to 2
-->      3  r8c6 changed from 8 to 2
ROLLBACK;
SELECT count(*) FROM t WHERE sudoku_status(puzzle) = 'conflict';
--> 3

.output said.txt
.read sql/repair.sql
.read sql/disambiguate.sql
.output
SELECT sudoku_status(puzzle), substr(puzzle, 1, 2), run, typeof(old_grid), new_grid = puzzle
FROM t JOIN mend_log ON id = t.rowid ORDER BY id;
--> solved|[1|1|text|1
--> solved|12|1|blob|1
--> solved|"1|1|text|1
--> unique|[0|2|text|1

-- So does a row that leaves the view, and cannot be read back.
DELETE FROM t; DELETE FROM mend_log; DROP VIEW audited;
INSERT INTO t SELECT '"' || typo || '"' FROM g;
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM t WHERE sudoku_status(puzzle) = 'conflict';
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE rowid = old.id; END;
.read sql/repair.sql
--> Broken: 1. Repaired: 1.
-->      1  r8c6 changed from 8 to 2
SELECT sudoku_status(puzzle) FROM t;
--> solved

-- Where the trigger lets the column make a number, reading back catches it. The user's own
-- transaction goes on, with its earlier work.
DELETE FROM t; DELETE FROM mend_log; DROP VIEW audited;
CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle || '' FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = sudoku_format(new.grid) WHERE rowid = old.id; END;
BEGIN;
INSERT INTO t SELECT '"' || typo || '"' FROM g;
.read sql/repair.sql
--> Error: nothing was saved: the rows did not read back as intended; the trigger must save new.grid, in a TEXT column, to the row old.id alone
COMMIT;
SELECT sudoku_status(puzzle), (SELECT count(*) FROM mend_log) FROM t;
--> conflict|0

-- A trigger may change the layout, but not the grid.
DROP TABLE t; DROP VIEW audited;
CREATE TABLE t (id, puzzle TEXT);
INSERT INTO t SELECT 1, typo FROM g UNION ALL SELECT 2, good FROM g;
CREATE TEMP VIEW audited(id, grid) AS SELECT id, puzzle FROM t;
CREATE TEMP VIEW outcome AS SELECT quote(id), sudoku_status(puzzle), (SELECT count(*) FROM mend_log) FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = (SELECT good FROM g) WHERE id = old.id; END;
.read sql/repair.sql
--> Error: nothing was saved: the rows did not read back as intended; the trigger must save new.grid, in a TEXT column, to the row old.id alone

-- It may not change or delete another row.
DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited BEGIN UPDATE t SET puzzle = new.grid; END;
.read sql/repair.sql
--> Error: nothing was saved: the rows did not read back as intended; the trigger must save new.grid, in a TEXT column, to the row old.id alone
DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE id = old.id; DELETE FROM t WHERE id = 2; END;
.read sql/repair.sql
--> Error: nothing was saved: the rows did not read back as intended; the trigger must save new.grid, in a TEXT column, to the row old.id alone

-- It may refuse.
DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited BEGIN SELECT RAISE(ABORT, 'frozen'); END;
.read sql/repair.sql
--> Error: frozen
SELECT * FROM outcome;
--> 1|conflict|0
--> 2|solved|0

-- RAISE(FAIL) keeps what came before it, and the old value is in the log.
DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = new.grid WHERE id = old.id; SELECT RAISE(FAIL, 'half way'); END;
BEGIN;
.read sql/repair.sql
--> Error: half way
SELECT id, old_grid = typo FROM mend_log, g;
--> 1|1
ROLLBACK;

DROP TRIGGER save;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited
  BEGIN UPDATE t SET puzzle = sudoku_format(new.grid, 'pretty') WHERE id = old.id; END;
.read sql/repair.sql
--> Broken: 1. Repaired: 1.
-->      1  r8c6 changed from 8 to 2

-- Ids that differ only in case, or are BLOBs, are different.
DELETE FROM t; DELETE FROM mend_log;
INSERT INTO t SELECT 'a', typo FROM g UNION ALL SELECT 'A', other_typo FROM g
UNION ALL SELECT x'00ff', typo FROM g UNION ALL SELECT x'00fe', good FROM g;
.output said.txt
.read sql/repair.sql
.output
SELECT * FROM outcome;
--> 'a'|solved|3
--> 'A'|solved|3
--> X'00FF'|solved|3
--> X'00FE'|solved|3

-- Under NOCASE they are the same.
DROP TABLE t; DELETE FROM mend_log;
CREATE TABLE t (id TEXT COLLATE NOCASE, puzzle TEXT);
INSERT INTO t SELECT 'a', typo FROM g UNION ALL SELECT 'A', good FROM g UNION ALL SELECT 'B', typo FROM g;
.read sql/repair.sql
--> Broken: 2. Repaired: 1.
-->      B  r8c6 changed from 8 to 2
-->      a  left alone: its id is NULL or not unique
SELECT * FROM outcome;
--> 'a'|conflict|1
--> 'A'|solved|1
--> 'B'|solved|1

-- So are 1 and '1', which a trigger's comparison cannot tell apart.
DELETE FROM t; DELETE FROM mend_log; DROP VIEW audited;
CREATE TABLE numbered (id INTEGER, puzzle TEXT);
INSERT INTO numbered SELECT 1, typo FROM g;
INSERT INTO t SELECT '1', good FROM g UNION ALL SELECT '2', typo FROM g;
CREATE TEMP VIEW audited(id, grid) AS SELECT * FROM numbered UNION ALL SELECT * FROM t;
CREATE TEMP TRIGGER save INSTEAD OF UPDATE ON audited BEGIN
  UPDATE numbered SET puzzle = new.grid WHERE id = old.id;
  UPDATE t SET puzzle = new.grid WHERE id = old.id;
END;
.read sql/repair.sql
--> Broken: 2. Repaired: 1.
-->      1  left alone: its id is NULL or not unique
-->      2  r8c6 changed from 8 to 2
SELECT id, sudoku_status(puzzle), puzzle = good, (SELECT group_concat(id) FROM mend_log) FROM t, g;
--> 1|solved|1|2
--> 2|solved|0|2

-- A row that the log does not take is not changed.
UPDATE t SET puzzle = (SELECT typo FROM g) WHERE id = '2';
DELETE FROM numbered;
CREATE TRIGGER deaf BEFORE INSERT ON mend_log BEGIN SELECT RAISE(IGNORE); END;
.read sql/repair.sql
--> Broken: 1. Repaired: 0.
-->      2  could not be saved
--> Error: some mends could not be saved
SELECT sudoku_status(puzzle) FROM t WHERE id = '2';
--> conflict

-- The log must be the main database's, and last as long as what was mended.
DROP TRIGGER deaf;
CREATE TEMP TABLE mend_log AS SELECT * FROM main.mend_log WHERE 0;
.read sql/repair.sql
--> Error: nothing was saved: mend_log would be lost with this session; drop temp.mend_log, or open the attached file instead
DROP TABLE temp.mend_log;
ATTACH 'app.db' AS app;
.read sql/repair.sql
--> Error: nothing was saved: mend_log would be lost with this session; drop temp.mend_log, or open the attached file instead
DETACH app;

-- Nothing of the scripts' own is left.
SELECT name FROM sqlite_temp_master ORDER BY name;
--> audited
--> outcome
--> save
