-- How stale-0.1.0.db was made, from the top of a clone, with the module of release 0.1.0:
--
--   sqlite3 tests/data/stale-0.1.0.db '.load 0.1.0/sudoku' '.read tests/data/stale.sql'
--
-- It holds values that 0.1.0 refuses or misreads, under each kind of schema that keeps a result, so it
-- is never made again. Beside each `grid`, `meant` is what a right reader makes of it.
PRAGMA page_size = 512;

CREATE TEMP TABLE known AS SELECT
  '7..42..8....3.12..1.4.6...7.486.5..9.............374...87.561......8....36.1....2' AS puzzle,
  '736429581859371264124568397248615739573942618691837425987256143412783956365194872' AS solution,
  '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....' AS other;
CREATE TEMP TABLE samples (id INTEGER PRIMARY KEY, name, grid, meant);
INSERT INTO samples (name, grid, meant)
-- Read rightly.
SELECT 'line', other, other FROM known UNION ALL
SELECT 'cr-cr-lf.csv', NULL, puzzle FROM known UNION ALL
-- Refused rightly.
SELECT '4x4', '1234341221434321', 'no grid' UNION ALL
-- Refused, but readable. The list is the puzzle above, and the next two are one grid.
SELECT 'list.yaml', NULL, puzzle FROM known UNION ALL
SELECT 'bold.md', NULL, solution FROM known UNION ALL
SELECT 'rows-in-tags.txt', NULL, solution FROM known UNION ALL
SELECT 'hodoku.txt', NULL, '736429' || substr(puzzle, 7) FROM known UNION ALL
-- Misread.
SELECT 'counts-from-zero.json', NULL, 'no grid' UNION ALL
SELECT 'rating-above-eight-rows.txt', NULL, 'no grid' UNION ALL
SELECT 'null-puzzle', '{"puzzle": null, "solution": "' || sudoku_fill(other) || '"}', 'no grid' FROM known;
UPDATE samples SET grid = readfile('tests/data/files/' || name) WHERE grid IS NULL;

-- Stored columns; expression, partial and UNIQUE indexes; a child table and triggers.
CREATE TABLE games (
  id INTEGER PRIMARY KEY, name TEXT, grid, meant TEXT,
  status AS (sudoku_status(grid)) STORED,
  problems AS (sudoku_problems(grid)) STORED
);
CREATE INDEX by_clues ON games (sudoku_clues(grid));
CREATE INDEX by_problems ON games (sudoku_problems(grid));
CREATE INDEX unreadable ON games (name) WHERE sudoku_status(grid) IS 'malformed';
CREATE UNIQUE INDEX no_repeats ON games (sudoku_format(grid));
INSERT INTO games SELECT * FROM samples;

CREATE TABLE plays (game REFERENCES games ON DELETE CASCADE);
INSERT INTO plays SELECT id FROM games;
CREATE TABLE log (event);
CREATE TRIGGER added AFTER INSERT ON games BEGIN INSERT INTO log VALUES ('added ' || new.id); END;
CREATE TRIGGER removed AFTER DELETE ON games BEGIN INSERT INTO log VALUES ('removed ' || old.id); END;

-- WITHOUT ROWID, a key of two columns, and a generated column that is NOT NULL.
CREATE TABLE counted (
  shelf INTEGER, name TEXT, grid, meant TEXT,
  clues AS (sudoku_clues(grid)) STORED NOT NULL,
  PRIMARY KEY (shelf, name)
) WITHOUT ROWID;
INSERT OR IGNORE INTO counted SELECT id % 2, name, grid, meant FROM samples;

-- No key but rowids with gaps, and a CHECK.
CREATE TABLE checked (name TEXT, grid CHECK (sudoku_status(grid) IS NOT 'malformed'), meant TEXT);
INSERT OR IGNORE INTO checked (rowid, name, grid, meant) SELECT 10 * id, name, grid, meant FROM samples;

-- A UNIQUE constraint that cannot be dropped, and that settles a collision by deleting a row.
CREATE TABLE latest (
  id INTEGER PRIMARY KEY, name TEXT, grid, meant TEXT,
  line AS (sudoku_format(grid)) UNIQUE ON CONFLICT REPLACE
);
INSERT INTO latest SELECT * FROM samples;
