-- The permanent results of release 0.1.0, as a database that it wrote holds them. A failure here means
-- that a result changed under users' CHECKs and indexes: mend the code, never this test. The results
-- that may change are in stored_changeable.sql.
PRAGMA trusted_schema = OFF;
.restore tests/data/stored-0.1.0.db

-- Some results are only in an index. Declared as a WITHOUT ROWID table, it shows what it holds.
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
WITH indexes(name, columns) AS (
  VALUES ('styles', 'zeros, rows, pretty, json, id'), ('readings', 'status, problems, id'))
UPDATE main.sqlite_master SET type = 'table', tbl_name = name, sql = (
  SELECT printf('CREATE TABLE %s (%s, PRIMARY KEY (%s)) WITHOUT ROWID', name, columns, columns)
  FROM indexes WHERE name = sqlite_master.name)
WHERE name IN ('styles', 'readings');
.read tests/data/reread-schema.sql

CREATE TEMP TABLE old_grids AS
SELECT id, g, puzzle, valid, status, problems, valid2, status2, problems2, fill, clues, count, count2,
  canonical, line, styles.zeros AS zeros, styles.rows AS rows, styles.json AS json
FROM styles CROSS JOIN grids ON grids.rowid = id;
CREATE TEMP TABLE old_layouts AS
SELECT id, g, grid, status, problems FROM readings CROSS JOIN layouts ON layouts.rowid = id;

-- A malformed value may become readable. Until it does, its results are permanent too.
CREATE TEMP VIEW one AS
SELECT * FROM old_grids WHERE status IS NOT 'malformed' OR sudoku_status(g) IS 'malformed';
CREATE TEMP VIEW two AS
SELECT * FROM old_grids WHERE status2 IS NOT 'malformed' OR sudoku_status(g, puzzle) IS 'malformed';
CREATE TEMP VIEW laid_out AS
SELECT * FROM old_layouts WHERE status IS NOT 'malformed' OR sudoku_status(g) IS 'malformed';

CREATE TEMP VIEW results (result, id, was, now) AS
  SELECT 'valid', id, valid, sudoku_valid(g) FROM one UNION ALL
  SELECT 'status', id, status, sudoku_status(g) FROM one UNION ALL
  SELECT 'problems', id, problems, sudoku_problems(g) FROM one UNION ALL
  SELECT 'valid2', id, valid2, sudoku_valid(g, puzzle) FROM two UNION ALL
  SELECT 'status2', id, status2, sudoku_status(g, puzzle) FROM two UNION ALL
  SELECT 'problems2', id, problems2, sudoku_problems(g, puzzle) FROM two UNION ALL
  SELECT 'fill', id, fill, sudoku_fill(g) FROM one UNION ALL
  SELECT 'clues', id, clues, sudoku_clues(g) FROM one UNION ALL
  SELECT 'count', id, count, sudoku_count_solutions(g) FROM one UNION ALL
  SELECT 'count2', id, count2, sudoku_count_solutions(g, 5) FROM one UNION ALL
  SELECT 'canonical', id, canonical, sudoku_canonical(g) FROM one UNION ALL
  SELECT 'line', id, line, sudoku_format(g) FROM one UNION ALL
  SELECT 'zeros', id, zeros, sudoku_format(g, 'zeros') FROM one UNION ALL
  SELECT 'rows', id, rows, sudoku_format(g, 'rows') FROM one UNION ALL
  SELECT 'json', id, json, sudoku_format(g, 'json') FROM one UNION ALL
  SELECT 'layout', id, grid, sudoku_format(g) FROM laid_out UNION ALL
  SELECT 'layout status', id, status, sudoku_status(g) FROM laid_out UNION ALL
  SELECT 'layout problems', id, problems, sudoku_problems(g) FROM laid_out;

-- A reason may be reworded, but not the sentence around it.
CREATE TEMP VIEW changed AS
SELECT * FROM results WHERE quote(was) IS NOT quote(now) AND NOT coalesce(
  was GLOB '*a Sudoku grid: *' AND now GLOB substr(was, 1, instr(was, ':')) || ' ?*.', 0);

SELECT group_concat(DISTINCT status), group_concat(DISTINCT status2), count(*)
FROM (SELECT * FROM old_grids ORDER BY id);
--> solved,unique,multiple,unsolvable,conflict,malformed|solved,unique,altered,malformed,multiple|9
SELECT count(*), count(grid) FROM old_layouts;
--> 46|34
SELECT * FROM changed;
SELECT count(*) FROM changed;
--> 0

-- The comparison passes over a reason, and over nothing else in its sentence.
UPDATE old_grids SET problems = 'Not a Sudoku grid: other words.' WHERE id = 7;
UPDATE old_grids SET problems = 'The puzzle is not a Sudoku grid: other words.' WHERE id = 8;
SELECT result, id FROM changed;
--> problems|8

-- And it notices a change in each result: here other grids stand in for changed functions.
UPDATE old_grids SET g = '.' || substr(g, 2) WHERE id = 1;
UPDATE old_grids SET g = printf('%.81c', '.') WHERE id = 2;
UPDATE old_layouts SET g = 'no grid' WHERE id = 1;
SELECT count(DISTINCT result), (SELECT count(DISTINCT result) FROM results) FROM changed WHERE id < 3;
--> 18|18
