-- sudoku_audit: each kind of finding, its fix, and the tables that it can be pointed at.
.nullvalue -
.read tests/support/sample.sql
CREATE TEMP TABLE s AS SELECT *, replace(p, '4.7.....', '4.......') AS loose, '9' || substr(p, 2) AS typo FROM v;
DROP VIEW v;
DROP TABLE sample;
SELECT * FROM sudoku_audit;
--> -|-|-|error|nothing found|No column holds grids, so nothing was checked.|-|-|-|-

CREATE TABLE t (puzzle TEXT, solution TEXT, current TEXT);
INSERT INTO t SELECT p, s, substr(s, 1, 9) || substr(p, 10) FROM s;
SELECT count(*) FROM sudoku_audit;
--> 0
INSERT INTO t SELECT sudoku_shuffle(loose, 1), sudoku_shuffle(s, 1), '' FROM s;
INSERT INTO t SELECT replace(p, '8.9', '8.1'), s, NULL FROM s;
INSERT INTO t SELECT replace(p, '8.9', '8.8'), NULL, NULL FROM s;
INSERT INTO t SELECT substr(p, 2), '2' || substr(s, 2), 'x' FROM s;
INSERT INTO t VALUES (NULL, NULL, NULL), (' ', '', '');
INSERT INTO t SELECT sudoku_format(sudoku_shuffle(p, 2), 'json'), s, sudoku_shuffle(replace(p, '8.9', '1..'), 2) FROM s;
INSERT INTO t SELECT s, substr(s, 2), s FROM s;
INSERT INTO t SELECT substr(z, 1, 20) || printf('%.61c', '0'), NULL, NULL FROM s;
INSERT INTO t SELECT printf('%.81c', '.'), p, NULL FROM s;
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 9)
INSERT INTO t SELECT sudoku_generate(i), sudoku_fill(sudoku_generate(i)), sudoku_generate(i) FROM n;
SELECT id, column_name, severity, finding, other_id, message FROM sudoku_audit;
SELECT id, column_name, sudoku_status(fix), substr(fix, 1, 12) FROM sudoku_audit WHERE fix NOT NULL;
--> 2|puzzle|error|multiple|-|It has 23 solutions. Two of them differ in r2c7, r2c8, r3c2, r3c3, r3c4, r3c5, r4c2, r4c3, r4c5, r4c7 and 16 more cells.
--> 3|puzzle|error|unsolvable|-|It has no solution, though no digit repeats. Its stored solution points at a typo in r1c8.
--> 4|puzzle|error|conflict|-|Row 1 has a problem. Column 8 has a problem. Square 3 has a problem. A digit repeats in r1c6, r1c8 and r2c8.
--> 5|puzzle|error|malformed|-|Not a Sudoku grid: found 80 cells, expected 81.
--> 5|solution|error|conflict|-|Row 1 has a problem. Column 1 has a problem. Square 1 has a problem. A digit repeats in r1c1, r1c3 and r8c1.
--> 5|current|error|malformed|-|Not a Sudoku grid: found 1 cell, expected 81.
--> 6|puzzle|error|missing|-|There is no puzzle: the value is NULL.
--> 7|puzzle|error|missing|-|There is no puzzle: the value is empty.
--> 8|puzzle|warning|duplicate|1|It repeats the puzzle with id 1 in t, as it is or in disguise.
--> 8|solution|error|wrong solution|-|It does not solve its puzzle. It must keep the puzzle's digit in r1c4, r1c5, r2c1, r2c2, r2c3, r2c9, r3c2, r3c3, r3c9, r4c7 and 15 more cells.
--> 8|current|warning|altered|-|The saved game has lost the clue in r4c7 and r8c7.
--> 9|puzzle|warning|already solved|-|It is already solved: no cell is empty.
--> 9|solution|error|malformed|-|Not a Sudoku grid: found 80 cells, expected 81.
--> 10|puzzle|error|multiple|-|It was rounded by a spreadsheet, which kept 15 digits and made zeros of the rest. Restore it from its source, and keep it as text.
--> 11|puzzle|error|multiple|-|It has at least 1000 solutions. Two of them differ in r7c5, r7c8, r8c2, r8c8, r9c2 and r9c5.
--> 11|solution|error|wrong solution|-|It does not solve its puzzle. It has 55 empty cells.
--> 2|puzzle|unique|89..5....273
--> 3|puzzle|unique|.....8.9....
--> 4|puzzle|unique|.....8.9....
--> 5|solution|solved|362418795951
--> 8|solution|solved|421789563576
--> 8|current|unique|...78....576

-- A fix follows the stored solution, and keeps the cell's layout, type and encoding.
DROP TABLE t;
CREATE TABLE t (a, b);
INSERT INTO t SELECT sudoku_format(loose, column1), completion
FROM s, (VALUES ('zeros'), ('pretty')), sudoku_solutions(loose, 23) WHERE completion = s;
INSERT INTO t SELECT CAST(sudoku_format(loose, 'json') AS BLOB), NULL FROM s;
INSERT INTO t SELECT sudoku_format_like(loose, CAST(x'fffe' || replace(hex(zeroblob(81)), '00', '0' || char(0)) AS BLOB)), NULL FROM s;
SELECT typeof(fix), length(fix) = length(value), sudoku_status(fix), sudoku_fill(fix) = s OR id > 2
FROM s, sudoku_audit WHERE severity = 'error';
CREATE TABLE small (a, b);
INSERT INTO small VALUES ('1234............', NULL), ('sudoku:4x4/2x2/abcd:abcd............', NULL),
  ('1......2.3....4.', 'sudoku:6x6/2x3:123456456123231564564231312645645312'), ('1......2.3....4.', '1234341221434321');
SELECT id, finding, fix, message FROM sudoku_audit('small') WHERE severity = 'error';
--> text|1|unique|1
--> text|1|unique|1
--> blob|1|unique|1
--> blob|1|unique|1
--> 1|multiple|1234.........32.|It has 12 solutions. Two of them differ in r3c2, r3c4, r4c2 and r4c4.
--> 2|multiple|sudoku:4x4/2x2/abcd:abcd.........cb.|It has 12 solutions. Two of them differ in r3c2, r3c4, r4c2 and r4c4.
--> 3|malformed|-|Not a Sudoku grid: it is 6x6/2x3, but its puzzle is 4x4/2x2.
--> 4|wrong solution|-|It does not solve its puzzle. It differs from the clue in r3c2 and r4c3. No digit repeats in it, so either may be at fault.

-- It is NULL where two repairs fit, or the column would make a number of it.
CREATE TABLE unsafe (a, b NUMERIC);
INSERT INTO unsafe SELECT '11' || substr(sudoku_format(s), 3), NULL FROM s;
INSERT INTO unsafe SELECT p, '..' || substr(s, 3) FROM s;
INSERT INTO unsafe SELECT sudoku_shuffle(p, 1), sudoku_format(sudoku_shuffle(s, 1), 'rows') FROM s;
INSERT INTO unsafe SELECT sudoku_shuffle(p, 2), sudoku_format(s, 'rows') FROM s;
SELECT id, finding, fix IS NULL FROM sudoku_audit('unsafe') WHERE severity = 'error';
--> 1|conflict|1
--> 2|wrong solution|1
--> 4|wrong solution|0

-- Above 9x9: duplicates are the same but for their digits, and a fix must be quick.
CREATE TEMP TABLE hex AS SELECT substr(completion, 18) AS h FROM sudoku_solutions(sudoku_sized(printf('%.256c', '.'), '16x16'), 1);
CREATE TABLE large AS SELECT '.' || substr(h, 2) AS a FROM hex
UNION ALL SELECT replace(replace(replace('.' || substr(h, 2), 'A', '#'), 'B', 'A'), '#', 'B') FROM hex
UNION ALL SELECT substr(sudoku_shuffle(sudoku_sized('.' || substr(h, 2), '16x16'), 1), 18) FROM hex
UNION ALL SELECT printf('%.32c', '.') || substr(h, 33) FROM hex UNION ALL SELECT sudoku_sized(printf('%.625c', '.'), '25x25');
SELECT id, finding, other_id, sudoku_status(sudoku_sized(fix, '16x16')), substr(message, 1, 20) FROM sudoku_audit('large') WHERE id <> 4;
SELECT sudoku_status(sudoku_sized(fix, '16x16')) FROM sudoku_audit('large') WHERE id = 4;
--> 2|duplicate|1|-|It repeats the puzzl
--> 5|multiple|-|-|It has at least 10 s
--> unique
DROP TABLE t; DROP TABLE small; DROP TABLE unsafe; DROP TABLE large;

-- Ids, odd names, generated columns, and duplicates across tables.
CREATE TABLE "a ""b"".c" ("x""y", "select" TEXT, PRIMARY KEY ("x""y" DESC));
CREATE TABLE pairs (n, g, k, PRIMARY KEY (k, n)) WITHOUT ROWID;
CREATE TABLE shadowed (rowid, g);
CREATE TABLE made (rowid, oid, _rowid_, seed, g AS (sudoku_generate(seed)));
CREATE TABLE indexed (g, other);
CREATE INDEX backward ON indexed (g DESC);
INSERT INTO "a ""b"".c" SELECT column1, sudoku_generate(column2) FROM (VALUES ('one', 1), (2.5, 2), (x'00ff', 3), (NULL, 4));
INSERT INTO pairs SELECT column1, sudoku_generate(column2), column3 FROM (VALUES (1, 1, 'q"' || char(10, 233)), (2.5, 2, x'41'), (3, 5, 'z'));
INSERT INTO shadowed (_rowid_, rowid, g) VALUES (7, 'no', sudoku_generate(3));
INSERT INTO made VALUES (9, 9, 9, 4), (9, 9, 9, 5);
INSERT INTO indexed SELECT sudoku_shuffle(sudoku_generate(6), column1), 0 FROM (VALUES (1), (2), (3));
SELECT table_name, column_name, quote(id), other_table, quote(other_id), message FROM sudoku_audit;
--> pairs|g|'["q\"\né",1]'|a "b".c|'one'|It repeats the puzzle with id one in a "b".c, as it is or in disguise.
--> pairs|g|'["41",2.5]'|a "b".c|2.5|It repeats the puzzle with id 2.5 in a "b".c, as it is or in disguise.
--> shadowed|g|7|a "b".c|X'00FF'|It repeats the puzzle with id x'00FF' in a "b".c, as it is or in disguise.
--> made|g|1|a "b".c|4|It repeats the puzzle with id 4 in a "b".c, as it is or in disguise.
--> made|g|2|pairs|'["z",3]'|It repeats the puzzle with id ["z",3] in pairs, as it is or in disguise.
--> indexed|g|2|indexed|1|It repeats the puzzle with id 1 in indexed, as it is or in disguise.
--> indexed|g|3|indexed|1|It repeats the puzzle with id 1 in indexed, as it is or in disguise.

-- Names: as they stand, then as schema.table; temporary ones first.
ATTACH ':memory:' AS "my.db";
CREATE TABLE "my.db".far AS SELECT loose FROM s;
CREATE TABLE "my.db".pairs AS SELECT typo FROM s;
CREATE TEMP VIEW near AS SELECT 'x' AS id, p AS a FROM s UNION ALL SELECT 'y', loose FROM s;
CREATE TEMP VIEW numbered AS SELECT a FROM near;
CREATE TEMP VIEW named AS SELECT 'junk' AS grid, p AS other FROM s;
CREATE TEMP VIEW none AS SELECT p AS grid FROM s WHERE 0;
SELECT column1, table_name, id, finding
FROM (VALUES ('FAR'), ('my.db.far'), ('my.db.pairs'), ('pairs'), ('a "b".c'), ('temp.near'), ('numbered'), ('named'), ('none')), sudoku_audit(column1);
SELECT count(*) FROM sudoku_audit('near') WHERE finding = 'multiple' OR finding = 'duplicate';
SELECT * FROM sudoku_audit('main.far');
SELECT * FROM sudoku_collections(7);
--> FAR|far|1|multiple
--> my.db.far|far|1|multiple
--> my.db.pairs|pairs|1|conflict
--> temp.near|near|y|multiple
--> numbered|numbered|2|multiple
--> named|named|1|malformed
--> none|none|-|nothing found
--> 1
--> Error: sudoku_audit: no such table or view: main.far
--> Error: sudoku_collections: the name must be that of a table or a view, as TEXT

-- A schema may not call it, and a view that leads back to itself is cut short.
CREATE VIEW sneaky AS SELECT * FROM sudoku_audit;
SELECT * FROM sneaky;
CREATE TEMP VIEW loop AS SELECT message AS grid FROM sudoku_audit('loop');
SELECT count(*) FROM loop;
--> Error: unsafe use of virtual table "sudoku_audit"
--> 1

-- A table that cannot be read is reported. The log of mended grids is not audited.
CREATE TEMP VIEW failing AS SELECT p AS grid FROM s UNION ALL SELECT abs(-9223372036854775807 - 1);
CREATE TEMP VIEW lacking AS SELECT no_such(p) AS grid FROM s;
SELECT table_name, finding, message FROM (VALUES ('failing'), ('lacking')), sudoku_audit(column1);
CREATE TABLE mend_log AS SELECT typo AS old_grid FROM s;
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(sql, 'sudoku_generate', 'gone') WHERE name = 'made';
.read tests/data/reread-schema.sql
CREATE TABLE findings AS SELECT * FROM sudoku_audit;
SELECT table_name, finding, message LIKE '%gone%' FROM findings WHERE severity = 'error';
--> failing|unreadable|It cannot be read, and so was not checked: integer overflow.
--> lacking|unreadable|It cannot be read, and so was not checked: no such function: no_such.
--> made|unreadable|1
