-- How stored-0.1.0.db was made, from the top of a built clone:
--
--   sqlite3 tests/data/stored-0.1.0.db '.load build/sudoku' '.read tests/data/stored-0.1.0.sql'
--
-- It stands for the databases that users made with that release, so it is never made again.
-- Each result is pinned three times: in a stored column, by a CHECK that computes it afresh, and
-- in an index. sudoku_version is left out, as it changes by design.
PRAGMA page_size = 1024;

CREATE TABLE grids (
  g, puzzle,
  valid AS (sudoku_valid(g)) STORED CHECK (valid IS sudoku_valid(g)),
  status AS (sudoku_status(g)) STORED CHECK (status IS sudoku_status(g)),
  problems AS (sudoku_problems(g)) STORED CHECK (problems IS sudoku_problems(g)),
  valid2 AS (sudoku_valid(g, puzzle)) STORED CHECK (valid2 IS sudoku_valid(g, puzzle)),
  status2 AS (sudoku_status(g, puzzle)) STORED CHECK (status2 IS sudoku_status(g, puzzle)),
  problems2 AS (sudoku_problems(g, puzzle)) STORED CHECK (problems2 IS sudoku_problems(g, puzzle)),
  fill AS (sudoku_fill(g)) STORED CHECK (fill IS sudoku_fill(g)),
  clues AS (sudoku_clues(g)) STORED CHECK (clues IS sudoku_clues(g)),
  count AS (sudoku_count_solutions(g)) STORED CHECK (count IS sudoku_count_solutions(g)),
  count2 AS (sudoku_count_solutions(g, 5)) STORED CHECK (count2 IS sudoku_count_solutions(g, 5)),
  canonical AS (sudoku_canonical(g)) STORED CHECK (canonical IS sudoku_canonical(g)),
  line AS (sudoku_format(g)) STORED CHECK (line IS sudoku_format(g)),
  zeros AS (sudoku_format(g, 'zeros')), rows AS (sudoku_format(g, 'rows')),
  pretty AS (sudoku_format(g, 'pretty')), json AS (sudoku_format(g, 'json'))
);
CREATE INDEX verdicts ON grids (sudoku_valid(g), sudoku_status(g), sudoku_problems(g));
CREATE INDEX answers ON grids (sudoku_valid(g, puzzle), sudoku_status(g, puzzle), sudoku_problems(g, puzzle));
CREATE INDEX solutions ON grids (sudoku_fill(g), sudoku_count_solutions(g), sudoku_count_solutions(g, 5));
CREATE INDEX forms ON grids (sudoku_canonical(g), sudoku_clues(g), sudoku_format(g));
CREATE INDEX styles ON grids (zeros, rows, pretty, json);
CREATE INDEX pictures ON grids (sudoku_format(g, 'svg')) WHERE status IN ('unique', 'conflict');

INSERT INTO grids (g, puzzle) VALUES
  ('362418795951627483784953162523874619618295374479136258896341527237569841145782936', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....', NULL),
  ('123456789456789123789123456234567891567891234891234567345678912678918345912345678', 'no puzzle'),
  (printf('%.81c', '0'), printf('%.81c', '.')),
  ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  (4.3e78, 7),
  (NULL, NULL);

-- What is read, and what is refused, in every sample layout.
CREATE TABLE layouts (g, grid AS (sudoku_format(g)) STORED CHECK (grid IS sudoku_format(g)));
CREATE INDEX readings ON layouts (sudoku_status(g), sudoku_problems(g));
INSERT INTO layouts (g)
SELECT data FROM (SELECT * FROM fsdir('tests/data/reads') UNION ALL SELECT * FROM fsdir('tests/data/refused'))
WHERE data NOT NULL ORDER BY name;
VACUUM;
