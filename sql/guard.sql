-- Two ways to keep bad rows out of a table, shown on temporary tables. Copy the one that fits.
--
-- Both take labelled grids of any size. For a column of another size, without labels, write
-- sudoku_sized(grid, '4x4') in place of grid.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_checked;
DROP TABLE IF EXISTS temp._sudoku_watched;

-- 1. A CHECK. It says IS because `=` would let NULL in. From now on, writing to this table needs
--    the extension.
CREATE TEMP TABLE _sudoku_checked (
  id INTEGER PRIMARY KEY,
  grid TEXT CONSTRAINT grid_has_one_solution CHECK (sudoku_status(grid) IS 'unique')
);

-- 2. Triggers. They can be added to a table that exists, and dropped without the extension.
CREATE TEMP TABLE _sudoku_watched (id INTEGER PRIMARY KEY, grid TEXT);

CREATE TEMP TRIGGER _sudoku_watch_insert BEFORE INSERT ON _sudoku_watched
WHEN sudoku_status(new.grid) IS NOT 'unique'
BEGIN SELECT RAISE(ABORT, 'the grid must be a puzzle with one solution'); END;

CREATE TEMP TRIGGER _sudoku_watch_update BEFORE UPDATE OF grid ON _sudoku_watched
WHEN sudoku_status(new.grid) IS NOT 'unique'
BEGIN SELECT RAISE(ABORT, 'the grid must be a puzzle with one solution'); END;

-- A bad row now raises an error in either table. OR IGNORE makes the CHECK skip it instead.
INSERT OR IGNORE INTO _sudoku_checked VALUES
  (1, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  (2, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  (3, 'to do'),
  (4, NULL);
INSERT INTO _sudoku_watched SELECT * FROM _sudoku_checked;

SELECT 'Of 4 rows, the guards let in ' || count(*) || '.' FROM _sudoku_watched;
