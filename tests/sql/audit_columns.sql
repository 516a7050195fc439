-- Which values of a table are audited, and which were never meant for puzzles.
.nullvalue -
CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 81) SELECT i FROM n;
CREATE TEMP TABLE g AS SELECT i AS id, sudoku_format(sudoku_generate(i), 'zeros') AS p FROM n WHERE i <= 4;
UPDATE g SET p = '55' || substr(p, 3) WHERE id = 2;
CREATE TEMP VIEW found AS SELECT table_name, id, finding FROM sudoku_audit ORDER BY 1, 2;

-- 81 columns side by side are one grid, with 0 or NULL for a blank. 80 are none.
SELECT writefile('wide.sql', group_concat(statement, char(10))) > 0 FROM (
  SELECT printf('CREATE TABLE %s AS SELECT ''day '' || id AS title, %s FROM g;', column1,
                group_concat(printf('nullif(0 + substr(p, %d, 1), %d) AS c%d', i, column2, i))) AS statement
  FROM (VALUES ('zeros', -1, 81), ('nulls', 0, 81), ('narrow', -1, 80)), n WHERE i <= column3 GROUP BY column1);
--> 1
.read wide.sql
SELECT 'zeros', id, finding, fix FROM sudoku_audit('zeros');
--> zeros|2|conflict|-
SELECT 'nulls', id, finding, fix FROM sudoku_audit('nulls');
--> nulls|2|conflict|-
SELECT table_name FROM sudoku_collections ORDER BY 1;
--> nulls
--> zeros
DROP TABLE zeros; DROP TABLE nulls; DROP TABLE narrow;

-- A table of the audit's own findings is not audited, though it holds the faulty grids.
CREATE TABLE puzzles AS SELECT p AS puzzle FROM g;
CREATE TABLE kept AS SELECT * FROM sudoku_audit;
SELECT value = (SELECT p FROM g WHERE id = 2) FROM kept;
--> 1
SELECT * FROM found;
--> puzzles|2|conflict
DROP TABLE puzzles; DROP TABLE kept;

-- One grid among an app's settings is judged, and the other settings are not.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT);
INSERT INTO settings VALUES ('theme', 'dark'), ('volume', '7'), ('name', ''), ('token', NULL),
  ('opened', '2024-02-01 09:30:00'), ('board', (SELECT p FROM g WHERE id = 1));
SELECT count(*) FROM found;
--> 0
UPDATE settings SET value = (SELECT p FROM g WHERE id = 2) WHERE key = 'board';
SELECT * FROM found;
--> settings|board|conflict
DROP TABLE settings;

-- A grid quoted in prose is audited only where its row has no puzzle of its own.
CREATE TABLE lessons AS
SELECT sudoku_generate(100 + id) AS puzzle, 'Compare it with ' || p || ' from last week.' AS note FROM g;
SELECT column_name FROM sudoku_collections;
--> puzzle
SELECT count(*) FROM found;
--> 0
CREATE TABLE notes AS SELECT note FROM lessons;
SELECT * FROM found;
--> notes|2|conflict
