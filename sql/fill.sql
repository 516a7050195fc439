-- Fills blanks in place, shown on a temporary table. Copy the UPDATE.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_filled;
CREATE TEMP TABLE _sudoku_filled (id INTEGER PRIMARY KEY, grid TEXT);
INSERT INTO _sudoku_filled VALUES
  (1, '123456789456789123789123456234567891567891234891234567345678912678912345912345670'),
  (2, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  (3, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  (4, 'to do');

-- sudoku_fill is NULL unless there is exactly one completion. Without the WHERE, that NULL would
-- replace rows 3 and 4. A column declared JSON, STRING or the like would make a number of 81 digits,
-- so it gets an array. A value with a label, which sudoku_sized leaves as it is, keeps that label.
UPDATE _sudoku_filled
SET grid = CASE
  WHEN sudoku_sized(grid, '9x9') IS grid THEN coalesce(sudoku_format_like(sudoku_fill(grid), grid), grid)
  ELSE sudoku_format(sudoku_fill(grid), (
    SELECT CASE WHEN upper(type) IN ('', 'TEXT') OR type LIKE '%CHAR%' THEN 'line' ELSE 'json' END
    FROM pragma_table_info('_sudoku_filled') WHERE name = 'grid'))
END
WHERE sudoku_status(grid) = 'unique';

-- For a TEXT column of another size, without labels:
--
--   UPDATE _sudoku_filled
--   SET grid = coalesce(sudoku_format_like(sudoku_fill(sudoku_sized(grid, '4x4')), grid), grid);

SELECT printf('%d  %-9s  %s', id, sudoku_status(grid), grid) FROM _sudoku_filled ORDER BY id;
