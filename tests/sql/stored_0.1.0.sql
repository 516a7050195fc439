-- A database that release 0.1.0 wrote. Its documented results are permanent: a failure here means that
-- one changed under users' CHECKs and indexes. Reasons and pictures may change, so it takes the upgrade step.
PRAGMA trusted_schema = OFF;
.restore tests/data/stored-0.1.0.db
SELECT count(*), sum((valid, status, valid2, status2, fill, clues, count, count2, canonical, line) IS
  (sudoku_valid(g), sudoku_status(g), sudoku_valid(g, puzzle), sudoku_status(g, puzzle), sudoku_fill(g), sudoku_clues(g),
   sudoku_count_solutions(g), sudoku_count_solutions(g, 5), sudoku_canonical(g), sudoku_format(g)))
FROM grids NOT INDEXED;
--> 9|9
SELECT count(grid), sum(grid = sudoku_format(g)) FROM layouts NOT INDEXED;
--> 34|34

CREATE TEMP VIEW kept (source, id, g, puzzle) AS
  SELECT 'grids', rowid, g, puzzle FROM grids UNION ALL SELECT 'layouts', rowid, g, NULL FROM layouts;
CREATE TEMP TABLE before AS SELECT * FROM kept;
.read tests/data/take-upgrade-step.sql
PRAGMA integrity_check;
--> ok
SELECT (SELECT count(*) FROM kept), (SELECT count(*) FROM (SELECT * FROM before INTERSECT SELECT * FROM kept));
--> 55|55

-- It can still be written to.
INSERT INTO grids (g, puzzle) SELECT puzzle, g FROM grids;
DELETE FROM layouts WHERE rowid > 34;
PRAGMA integrity_check;
--> ok
