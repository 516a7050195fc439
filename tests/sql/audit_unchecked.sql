-- Puzzles that cannot be judged are `unchecked`: once a table, and in place of its other findings.
.nullvalue -
CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81) SELECT i FROM n;
CREATE TEMP TABLE g AS
SELECT i AS id, sudoku_format(sudoku_generate(i), 'zeros') AS p, sudoku_fill(sudoku_generate(i)) AS s
FROM n WHERE i BETWEEN 1 AND 3;
CREATE TEMP TABLE cell AS
SELECT id, i, CAST(substr(p, i + 1, 1) AS INTEGER) AS clue, CAST(substr(s, i + 1, 1) AS INTEGER) AS digit
FROM g, n ORDER BY id, i;
CREATE TEMP VIEW found AS SELECT table_name, id, severity, finding, fix FROM sudoku_audit ORDER BY 1, 2;

-- A row for each cell, by its place or by its row and column. Other tables are audited as usual.
CREATE TABLE by_place AS SELECT id AS board, i AS place, clue FROM cell;
CREATE TABLE by_row AS SELECT id AS board, i / 9 + 1 AS row, i % 9 + 1 AS col, clue FROM cell;
CREATE TABLE clues_only AS SELECT * FROM by_row WHERE clue > 0;
CREATE TABLE plain AS SELECT s AS puzzle FROM g WHERE id = 1 UNION ALL SELECT p FROM g WHERE id > 1;
SELECT * FROM found;
--> by_place|-|error|unchecked|-
--> by_row|-|error|unchecked|-
--> clues_only|-|error|unchecked|-
--> plain|1|warning|already solved|-
SELECT message LIKE '%row for each cell%cells.sql%' FROM sudoku_audit('by_place');
--> 1
DROP TABLE by_place; DROP TABLE by_row; DROP TABLE clues_only; DROP TABLE plain;

-- An object for each cell.
CREATE TABLE objects AS
SELECT '[' || group_concat(printf('{"value":%d,"fixed":%d}', clue, clue > 0)) || ']' AS puzzle
FROM cell GROUP BY id;
SELECT * FROM found;
--> objects|-|error|unchecked|-
SELECT message LIKE '%object or element for each cell%' FROM sudoku_audit;
--> 1
DROP TABLE objects;

-- Rules that cannot be read. By the classic rules alone, each of these puzzles is ambiguous.
CREATE TEMP VIEW sparse AS SELECT id, substr(p, 1, 27) || printf('%.54c', '0') AS puzzle, s AS solution FROM g;
CREATE TABLE in_words AS SELECT puzzle, solution, 'r1c1+r1c2=9 r1c3+r1c4=6 r1c5+r1c6=9' AS cages FROM sparse;
CREATE TABLE lines AS SELECT puzzle, '[[0,1,2],[10,11,12],[20,21,30]]' AS thermometers FROM sparse;
CREATE TABLE jigsaw AS SELECT puzzle FROM sparse;
CREATE TABLE kinds AS SELECT puzzle, CASE id WHEN 2 THEN 'Kropki' ELSE 'classic' END AS type FROM sparse;
CREATE TABLE samurai_puzzles AS SELECT p FROM g;
SELECT * FROM found;
--> in_words|-|error|unchecked|-
--> jigsaw|-|error|unchecked|-
--> kinds|-|error|unchecked|-
--> lines|-|error|unchecked|-
--> samurai_puzzles|-|error|unchecked|-

-- A view that names the columns has them judged all the same, as the message says.
CREATE TEMP VIEW classic AS SELECT puzzle AS grid, solution FROM in_words;
SELECT message LIKE '%view whose column grid%' FROM sudoku_audit('in_words');
--> 1
SELECT finding, count(*) FROM sudoku_audit('classic') GROUP BY 1;
--> multiple|3
DROP VIEW classic; DROP TABLE in_words; DROP TABLE lines; DROP TABLE jigsaw; DROP TABLE kinds; DROP TABLE samurai_puzzles;

-- Small numbers that are no puzzles: a player's moves, and a survey's ratings.
CREATE TABLE puzzles AS SELECT id, p AS puzzle FROM g;
CREATE TABLE moves AS SELECT id AS game, i / 9 + 1 AS row, i % 9 + 1 AS col, digit FROM cell WHERE clue = 0;
CREATE TABLE survey AS
SELECT 1 + i * i % 17 % 9 AS fun, 1 + i * i % 23 % 9 AS looks, 1 + i * i * i % 29 % 9 AS speed FROM n;
SELECT count(*) FROM found;
--> 0

-- The moves are told from a puzzle's cells by their table's name.
ALTER TABLE moves RENAME TO spots;
SELECT * FROM found;
--> spots|-|error|unchecked|-
