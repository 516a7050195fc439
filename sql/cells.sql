-- Audits a table that has a row per cell, shown on a temporary table. Copy the view, and
-- name your size in `shape`.

.mode list --reset
.headers off

DROP VIEW IF EXISTS temp._sudoku_cell_grids;
DROP TABLE IF EXISTS temp._sudoku_cells;

-- Rows and columns count from 1. A blank may be NULL, 0 or absent.
CREATE TEMP TABLE _sudoku_cells (puzzle INTEGER, row INTEGER, col INTEGER, digit INTEGER);
WITH RECURSIVE n(i) AS (SELECT 80 UNION ALL SELECT i - 1 FROM n WHERE i > 0)
INSERT INTO _sudoku_cells
SELECT puzzle, i / 9 + 1, i % 9 + 1, substr(grid, i + 1, 1)
FROM n, (SELECT 1 AS puzzle, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....' AS grid
         UNION ALL
         SELECT 2, '123456789456789123789123456234567891567891234891234567345678912678918345912345678')
WHERE substr(grid, i + 1, 1) <> '.';

-- Each puzzle gets all its places, so absent cells cannot shift the rest. The window fixes their
-- order: plain group_concat follows whichever index SQLite picks. A cell that is stored twice, lies
-- outside the grid or holds no digit makes its puzzle malformed.
CREATE TEMP VIEW _sudoku_cell_grids(id, grid) AS
WITH RECURSIVE
  shape(size) AS (VALUES ('9x9')),
  lines(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM lines, shape WHERE n < CAST(size AS INTEGER)),
  places(row, col) AS (SELECT * FROM lines AS across, lines AS down),
  placed AS (
    SELECT puzzle, row, col, CASE WHEN count(digit) > 1 THEN '!' ELSE max(digit) END AS digit
    FROM (SELECT puzzle, row, col, digit FROM _sudoku_cells
          UNION ALL
          SELECT puzzle, row, col, NULL FROM (SELECT DISTINCT puzzle FROM _sudoku_cells), places)
    GROUP BY puzzle, row, col),
  joined(puzzle, cells) AS (
    SELECT DISTINCT puzzle, group_concat(coalesce(digit, 0), ',') OVER (
      PARTITION BY puzzle ORDER BY row, col ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
    FROM placed)
SELECT puzzle, CASE size WHEN '9x9' THEN cells ELSE sudoku_sized(cells, size) END FROM joined, shape;

SELECT printf('%d  %-9s  %s', id, sudoku_status(grid), sudoku_problems(grid))
FROM _sudoku_cell_grids ORDER BY id;
