-- cells.sql makes grids of a table that has a row for each cell.
.read sql/cells.sql
--> 1  unique     The grid has 55 empty cells.
--> 2  conflict   Row 8 has a problem. Column 6 has a problem. Square 8 has a problem.

-- An index does not change the order of the cells.
CREATE INDEX temp.by_digit ON _sudoku_cells (puzzle, digit, col, row);
SELECT sudoku_format(grid) FROM _sudoku_cell_grids WHERE id = 1;
--> .....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....

INSERT INTO _sudoku_cells VALUES (3, 1, 1, 5), (3, 1, 1, 6), (4, 10, 1, 5), (5, 2, 2, 12), (6, 9, 9, NULL);
SELECT id, sudoku_problems(grid) FROM _sudoku_cell_grids WHERE id > 2 ORDER BY id;
--> 3|Not a Sudoku grid: unexpected character '!' in cell 1.
--> 4|Not a Sudoku grid: found 82 cells, expected 81.
--> 5|Not a Sudoku grid: found 12, expected one digit, in cell 11.
--> 6|The grid has 81 empty cells. It has more than one solution.

-- The same view at another size, where a digit may take two figures.
SELECT writefile('copy.sql', replace(readfile('sql/cells.sql'), 'VALUES (''9x9'')', 'VALUES (''12x12'')')) > 0;
--> 1
.output said.txt
.read copy.sql
.output
DELETE FROM _sudoku_cells;
INSERT INTO _sudoku_cells VALUES (1, 1, 2, 12), (1, 12, 2, 12);
SELECT substr(sudoku_format(grid), 1, 20), sudoku_problems(grid) FROM _sudoku_cell_grids;
--> sudoku:12x12/3x4:.C.|Column 2 has a problem. The grid has 142 empty cells.
