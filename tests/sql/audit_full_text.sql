-- The audit of full-text tables.
.nullvalue -
CREATE TEMP TABLE g AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 8)
SELECT i, sudoku_generate(100 * i) AS p FROM n;
UPDATE g SET p = substr(p, 1, 54) || printf('%.27c', '.') WHERE i = 2;

-- A full-text table is audited where it has the only copy. A table that is named like its store is the user's.
CREATE VIRTUAL TABLE found USING fts5(title, puzzle);
CREATE TABLE levels_content (puzzle);
CREATE TABLE levels_data (puzzle);
INSERT INTO found SELECT 'a title', p FROM g WHERE i <= 2;
INSERT INTO levels_content SELECT p FROM g WHERE i = 3;
INSERT INTO levels_data SELECT p FROM g WHERE i = 4;
CREATE VIRTUAL TABLE levels USING fts4(puzzle, content="levels_content");
SELECT table_name, column_name FROM sudoku_collections;
SELECT table_name, id, finding FROM sudoku_audit;
--> found|puzzle
--> levels_content|puzzle
--> levels_data|puzzle
--> found|2|multiple
