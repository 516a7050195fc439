-- What is mended, what is left to people, and when a whole table gets no fixes.
.nullvalue -
CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 300) SELECT i FROM n;
CREATE TEMP TABLE g AS SELECT i, p, sudoku_fill(p) AS s, instr(replace(replace(replace(replace(replace(replace(replace(replace(
  p, 2, 1), 3, 1), 4, 1), 5, 1), 6, 1), 7, 1), 8, 1), 9, 1), 1) AS clue, instr(p, '.') AS blank
FROM (SELECT i, sudoku_generate(i) AS p FROM n LIMIT -1);
CREATE TEMP VIEW v AS SELECT *,
  substr(p, 1, clue - 1) || (substr(p, clue, 1) % 9 + 1) || substr(p, clue + 1) AS typo,
  substr(p, 1, clue - 1) || '.' || substr(p, clue + 1) AS loose,
  substr(s, 1, blank - 1) || (substr(s, blank, 1) % 9 + 1) || substr(s, blank + 1) AS wrong,
  substr(s, 1, 18) || substr(p, 19) AS played
FROM g;

-- A typo in every puzzle: each that breaks its puzzle is undone, and no solution is touched.
CREATE TABLE t AS SELECT typo AS puzzle, s AS solution FROM v;
SELECT column_name, finding, count(fix) = count(*), count(fix) = 0, count(fix) = total(fix = p)
FROM sudoku_audit JOIN v ON i = id GROUP BY 1, 2;
SELECT DISTINCT message LIKE '% differs from the clue in r1c_. % either may be at fault.' FROM sudoku_audit WHERE column_name = 'solution';
--> puzzle|conflict|1|0|1
--> puzzle|multiple|1|0|1
--> puzzle|unsolvable|1|0|1
--> solution|wrong solution|0|1|1
--> 1
DROP TABLE t;

-- A solution is replaced if it is damaged or another puzzle's, but not if it is the only copy of the puzzle.
CREATE TABLE t AS SELECT CASE i WHEN 3 THEN s WHEN 4 THEN loose ELSE p END AS puzzle,
  CASE i WHEN 1 THEN wrong WHEN 2 THEN sudoku_shuffle(s, 1) WHEN 3 THEN p WHEN 4 THEN wrong ELSE s END AS solution FROM v WHERE i < 12;
SELECT id, finding, fix = s FROM sudoku_audit JOIN v ON i = id ORDER BY 1, 2;
--> 1|wrong solution|1
--> 2|wrong solution|1
--> 3|already solved|-
--> 3|wrong solution|-
--> 4|multiple|-
--> 4|wrong solution|-
DROP TABLE t;

-- New clues keep a won game won, whichever solution it found.
CREATE TABLE t AS SELECT p AS puzzle, played AS state FROM v WHERE i BETWEEN 2 AND 9
UNION ALL SELECT loose, completion FROM v, sudoku_solutions(loose, 2) WHERE i = 1;
SELECT sudoku_status(fix), sudoku_valid(state, fix) FROM sudoku_audit JOIN t ON t.rowid = id WHERE finding = 'multiple';
--> unique|1
--> unique|1
DROP TABLE t;

-- Answers are not corrected. Alone, `answer` is judged, and gets fixes once a view calls it the solution.
CREATE TABLE three AS SELECT p AS puzzle, s AS solution, CASE i WHEN 1 THEN wrong ELSE s END AS answer FROM v WHERE i < 9;
CREATE TABLE owned AS SELECT puzzle, answer AS student_answer FROM three;
CREATE TABLE unnamed AS SELECT puzzle AS a, answer AS b, solution AS c FROM three;
CREATE TABLE alone AS SELECT puzzle, answer FROM three;
CREATE TABLE copied AS SELECT puzzle, solution, sudoku_format(answer, 'json') AS solution_json FROM three;
CREATE TEMP VIEW named AS SELECT puzzle AS grid, answer AS solution FROM three;
CREATE TEMP VIEW names AS VALUES ('three'), ('owned'), ('unnamed'), ('alone'), ('copied'), ('named');
SELECT table_name, column_name FROM names, sudoku_collections(column1) WHERE role = 'progress';
SELECT table_name, column_name, id, finding, fix NOT NULL FROM names, sudoku_audit(column1);
--> three|answer
--> owned|student_answer
--> unnamed|b
--> alone|answer|1|wrong solution|0
--> copied|solution_json|1|wrong solution|1
--> named|solution|1|wrong solution|1
DROP TABLE three; DROP TABLE owned; DROP TABLE unnamed; DROP TABLE alone; DROP TABLE copied;

-- Nor is what may be someone's work: by an unknown name, the table's name, or a column for whose it is.
CREATE TABLE models AS SELECT p AS puzzle, CASE i WHEN 1 THEN wrong ELSE s END AS output FROM v WHERE i < 9;
CREATE TABLE submissions AS SELECT puzzle, output AS solution FROM models;
CREATE TABLE games AS SELECT 7 AS player, substr(output, 1, 80) || '.' AS board FROM models;
CREATE TABLE marked AS SELECT puzzle, output AS result, sudoku_fill(puzzle) AS correct FROM models;
SELECT table_name, finding, fix FROM sudoku_audit WHERE severity = 'error';
--> models|wrong solution|-
--> submissions|wrong solution|-
--> games|conflict|-
DROP TABLE models; DROP TABLE submissions; DROP TABLE games; DROP TABLE marked;

-- Saved games in a table of their own need only be readable. Without the puzzles they are judged, but not mended.
CREATE TABLE saved_games AS SELECT CASE i WHEN 1 THEN substr(wrong, 1, 80) || '.' WHEN 2 THEN 'x' ELSE played END AS board FROM v WHERE i < 9;
SELECT id, finding, fix FROM sudoku_audit;
CREATE TABLE puzzles AS SELECT p FROM v WHERE i < 9;
SELECT id, finding, fix FROM sudoku_audit;
--> 1|conflict|-
--> 2|malformed|-
--> 2|malformed|-
DROP TABLE saved_games; DROP TABLE puzzles;

-- A name ties nothing: these are two puzzles, and those are moves without their clues. Ids are no grids.
CREATE TABLE pairs AS SELECT p AS current_puzzle, sudoku_generate(-i) AS next_puzzle FROM v WHERE i < 9;
CREATE TABLE moves AS SELECT p AS puzzle, printf('%.*c%s%.*c', blank + 2, '.', '1.2.3', 74 - blank, '.') AS user_input FROM v WHERE i BETWEEN 10 AND 13;
CREATE TABLE orders AS SELECT printf('%016d', 1200 + i) AS puzzle_ref FROM n;
SELECT table_name, column_name, role, puzzle_column FROM sudoku_collections;
SELECT count(*) FROM sudoku_audit;
--> pairs|current_puzzle|puzzle|-
--> pairs|next_puzzle|puzzle|-
--> moves|puzzle|puzzle|-
--> moves|user_input|progress|-
--> 0
DROP TABLE pairs; DROP TABLE moves; DROP TABLE orders;

-- More than half of the records, and at least five: no fixes, until a view names the columns.
CREATE TABLE four_of_four AS SELECT loose FROM v WHERE i <= 4;
CREATE TABLE five_of_ten AS SELECT CASE WHEN i <= 5 THEN loose ELSE p END FROM v WHERE i <= 10;
CREATE TABLE five_of_nine AS SELECT CASE WHEN i <= 5 THEN loose ELSE p END AS a FROM v WHERE i <= 9;
CREATE TEMP VIEW named_nine AS SELECT a AS grid FROM five_of_nine;
SELECT table_name, count(*), count(fix), sudoku_report(table_name) LIKE '%may have been misread%'
FROM (VALUES ('four_of_four'), ('five_of_ten'), ('five_of_nine'), ('named_nine')), sudoku_audit(column1) GROUP BY 1;
--> five_of_nine|5|0|1
--> five_of_ten|5|5|0
--> four_of_four|4|4|0
--> named_nine|5|5|0
