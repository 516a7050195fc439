-- The audit in all kinds of table, and in statements that write or that ask again and again.
.nullvalue -
CREATE TEMP TABLE g AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 8)
SELECT i, sudoku_generate(100 * i) AS p FROM n;
UPDATE g SET p = substr(p, 1, 54) || printf('%.27c', '.') WHERE i = 2;

-- Generated columns give no duplicates and no fixes.
CREATE TABLE t (zeros AS (replace(p, '.', '0')) STORED, same AS (p), p TEXT, form AS (sudoku_canonical(p)));
INSERT INTO t (p) SELECT p FROM g;
SELECT column_name, id, finding, fix NOT NULL FROM sudoku_audit;
--> zeros|2|multiple|0
--> same|2|multiple|0
--> p|2|multiple|1
--> form|2|multiple|0
DROP TABLE t;

-- One that cannot be computed hides nothing else, and is reported if it could be the grids.
CREATE TABLE t (p TEXT);
INSERT INTO t SELECT p FROM g;
ALTER TABLE t ADD slug AS (abs(-9223372036854775807 - (p NOT NULL)));
ALTER TABLE t ADD solution AS (abs(-9223372036854775807 - (p NOT NULL)));
SELECT column_name, id, finding FROM sudoku_audit;
--> p|2|multiple
--> solution|-|unreadable
DROP TABLE t;

-- WITHOUT ROWID is read in its key's order, whatever other indexes it has.
CREATE TABLE t (k TEXT PRIMARY KEY, p TEXT, wide) WITHOUT ROWID;
CREATE INDEX by_puzzle ON t (p);
INSERT INTO t SELECT 'a', replace(p, '.', '0'), 0 FROM g WHERE i = 1 UNION ALL SELECT 'b', p, 0 FROM g WHERE i = 1;
SELECT id, other_id FROM sudoku_audit;
--> b|a
DROP TABLE t;

-- A row whose key is NULL goes by its rowid.
CREATE TABLE t (k TEXT PRIMARY KEY, p TEXT);
INSERT INTO t SELECT nullif(i, 2), p FROM g;
SELECT quote(id), message LIKE '% key is NULL, so its id here is its rowid.' FROM sudoku_audit;
--> 2|1
DROP TABLE t;

-- A statement sees none of its own rows, and a table of findings is not audited.
CREATE TABLE t (id INTEGER PRIMARY KEY, p TEXT);
INSERT INTO t SELECT * FROM g;
CREATE TABLE kept AS SELECT * FROM sudoku_audit;
INSERT INTO kept SELECT * FROM sudoku_audit;
INSERT INTO t (p) SELECT value FROM sudoku_audit;
SELECT (SELECT count(*) FROM kept), (SELECT count(*) FROM t);
--> 2|9

-- Joins and subqueries give the same rows from what was kept, whatever the key's affinity.
SELECT t.id, group_concat(finding) FROM t LEFT JOIN sudoku_audit AS a ON a.id = t.id WHERE t.id IN (1, 2, 9) GROUP BY 1;
CREATE TEMP TABLE keys (k TEXT);
INSERT INTO keys VALUES (1), (2), (9), ('x');
SELECT k, (SELECT count(*) FROM sudoku_audit('t') WHERE id = CAST(k AS INTEGER)), (SELECT count(fix) FROM sudoku_audit WHERE id <> k + 0) FROM keys;
SELECT k, role FROM keys LEFT JOIN sudoku_collections ON table_name = replace(k, 'x', 'T') COLLATE NOCASE WHERE k > '5';
UPDATE t SET p = ifnull((SELECT fix FROM sudoku_audit WHERE id = t.id AND fix NOT NULL), p);
SELECT id, finding FROM sudoku_audit WHERE id IN (2, 9, 10);
INSERT INTO kept SELECT * FROM sudoku_audit('absent');
--> 1|-
--> 2|multiple
--> 9|multiple,duplicate
--> 1|0|2
--> 2|1|1
--> 9|2|1
--> x|0|2
--> 9|-
--> x|puzzle
--> 9|duplicate
--> Error: sudoku_audit: no such table or view: absent
