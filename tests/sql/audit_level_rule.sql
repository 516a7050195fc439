-- A level must have the harder puzzle in 60% of its pairs with the level before.
CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 300) SELECT i FROM n;
CREATE TEMP TABLE full AS SELECT i, sudoku_fill(sudoku_generate(i)) AS s FROM n;
CREATE TABLE t (puzzle TEXT, level TEXT);
CREATE TEMP VIEW warned AS
SELECT coalesce(group_concat(value || ' in ' || (0 + substr(message, instr(message, 'harder in ') + 10))), 'in order')
FROM sudoku_audit('t') WHERE finding = 'level order';

-- Up to 9 blanks in the first row rate 1.0, so that only the clues tell these puzzles apart.
CREATE TEMP VIEW blanked AS
SELECT full.i, n.i AS blanks, printf('%.*c', n.i, '.') || substr(s, n.i + 1) AS p FROM full, n WHERE n.i <= 9;
SELECT DISTINCT sudoku_rating(p) FROM blanked WHERE i <= 101;
--> 1.0

-- At equal ratings, fewer clues are harder. 60 pairs of 100 are enough, and 59 are not.
INSERT INTO t SELECT p, 'easy' FROM blanked WHERE i <= 100 AND blanks = CASE WHEN i <= 60 THEN 2 ELSE 8 END;
INSERT INTO t SELECT p, 'hard' FROM blanked WHERE i = 101 AND blanks = 5;
SELECT * FROM warned;
--> in order
UPDATE t SET puzzle = '........' || substr(puzzle, 9) WHERE rowid = (SELECT min(rowid) FROM t WHERE sudoku_clues(puzzle) = 79);
SELECT * FROM warned;
--> hard in 59

-- A tie counts half.
DELETE FROM t WHERE level = 'easy';
INSERT INTO t SELECT p, 'easy' FROM blanked WHERE i <= 100 AND blanks = CASE WHEN i <= 18 THEN 2 ELSE 5 END;
SELECT * FROM warned;
--> hard in 59

-- The rating outranks the clues.
DELETE FROM t;
INSERT INTO t VALUES
  ('............2.4.3836....1..2.843.5..5.......1..1.894.2..3....2949.7.3............', 'easy'),
  ('..........83..2.9..9748..5.5..8.....72.534.61.....1..5.3..7894..7.6..53..........', 'hard');
SELECT level, sudoku_rating(puzzle), sudoku_clues(puzzle) FROM t;
--> easy|1.2|26
--> hard|2.3|29
SELECT * FROM warned;
--> in order

-- casual and beginner come before easy.
UPDATE t SET level = CASE WHEN rowid = 1 THEN 'casual' ELSE 'easy' END; SELECT * FROM warned;
--> in order
UPDATE t SET level = CASE WHEN rowid = 1 THEN 'easy' ELSE 'casual' END; SELECT * FROM warned;
--> easy in 0
UPDATE t SET level = CASE WHEN rowid = 1 THEN 'beginner' ELSE 'easy' END; SELECT * FROM warned;
--> in order
UPDATE t SET level = CASE WHEN rowid = 1 THEN 'easy' ELSE 'beginner' END; SELECT * FROM warned;
--> easy in 0

-- Two puzzles that rate 9.5 are left out, where a tie would warn; one beside a lower rating counts.
-- Both are Easter Monster, by JPF of the Enjoy Sudoku forum.
DELETE FROM t;
INSERT INTO t
SELECT sudoku_shuffle('1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1', column1), column2
FROM (VALUES (1, 'hard'), (2, 'expert'));
SELECT * FROM warned;
--> in order
INSERT INTO t VALUES (sudoku_generate(1, 'easy'), 'expert');
SELECT * FROM warned;
--> expert in 0

-- Levels that are too large to rate whole have the same verdict in any order of their rows.
CREATE TEMP TABLE pool AS
SELECT i, p, CASE WHEN i % 2 THEN 'easy' ELSE 'hard' END AS level FROM blanked WHERE blanks = 1 + i / 34;
CREATE TEMP TABLE verdicts (verdict TEXT);
DELETE FROM t;
INSERT INTO t SELECT p, level FROM pool ORDER BY i;
INSERT INTO verdicts SELECT * FROM warned;
DELETE FROM t;
INSERT INTO t SELECT p, level FROM pool ORDER BY CASE WHEN i % 2 THEN i ELSE -i END;
INSERT INTO verdicts SELECT * FROM warned;
DELETE FROM t;
INSERT INTO t SELECT p, level FROM pool ORDER BY substr(p, 40);
INSERT INTO verdicts SELECT * FROM warned;
SELECT count(*), count(DISTINCT verdict), min(verdict) LIKE 'hard in %' FROM verdicts;
--> 3|1|1
