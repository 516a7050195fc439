-- guard.sql keeps bad grids out of a table, on INSERT and on UPDATE.
.read sql/guard.sql
--> Of 4 rows, the guards let in 1.
UPDATE OR IGNORE _sudoku_checked SET grid = NULL;
INSERT INTO _sudoku_watched VALUES (5, NULL);
--> Error: the grid must be a puzzle with one solution
UPDATE _sudoku_watched SET grid = sudoku_fill(grid);
--> Error: the grid must be a puzzle with one solution
SELECT sudoku_status(grid) FROM _sudoku_checked UNION ALL SELECT sudoku_status(grid) FROM _sudoku_watched;
--> unique
--> unique

-- Another size gets in only behind a label.
INSERT OR IGNORE INTO _sudoku_checked VALUES (6, '1.3.3..2.1.34.2.'), (7, sudoku_sized('1.3.3..2.1.34.2.', '4x4'));
SELECT id FROM _sudoku_checked WHERE id > 1;
--> 7
