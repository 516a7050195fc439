-- duplicates.sql finds a puzzle again in any disguise or layout, in one table or across two.
CREATE TABLE train (puzzle TEXT);
CREATE TABLE test (puzzle TEXT);
INSERT INTO train VALUES
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  ('123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  ('123456789456789123789123456234567891567891234891234567345678912678918345912345678');
-- The first puzzle again: with its first band moved to the bottom, and in another layout.
INSERT INTO train SELECT substr(puzzle, 28) || substr(puzzle, 1, 27) FROM train WHERE rowid = 1;
INSERT INTO test VALUES ('123456789456789123789123456234567891567891234891234567345678912678912345912345678');
INSERT INTO test SELECT sudoku_format(puzzle, 'json') FROM train WHERE rowid = 1;

CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM train;
.read sql/duplicates.sql
--> Rows: 5. Different puzzles: 2. Not compared: 2.
--> Alike: 1, 5
--> The first of each is in temp.distinct_puzzles (2).

DROP VIEW audited;
CREATE TEMP VIEW audited(id, grid, source) AS
  SELECT rowid, puzzle, 'train' FROM train UNION ALL SELECT rowid, puzzle, 'test' FROM test;
.read sql/duplicates.sql
--> Rows: 7. Different puzzles: 3. Not compared: 2.
--> Alike in train: 1, 5
--> test 2 is also train 1
--> The first of each is in temp.distinct_puzzles (3).

-- Many repeats in two tables: each row is listed once, and not once for each twin.
DROP VIEW audited;
CREATE TEMP VIEW audited(id, grid, source) AS
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2000)
SELECT i, puzzle, i % 2 FROM n, train WHERE train.rowid = 1;
.output said.txt
.read sql/duplicates.sql
.output
SELECT (length(said) - length(replace(said, ' is also 1 1', ''))) / 12, (SELECT id FROM distinct_puzzles)
FROM (SELECT CAST(readfile('said.txt') AS TEXT) AS said);
--> 1000|2
