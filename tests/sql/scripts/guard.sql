.read sql/guard.sql
--> Of 4 rows, the guards let in 1.
UPDATE OR IGNORE checked_puzzles SET grid = NULL;
INSERT INTO watched_puzzles VALUES (5, NULL);
--> Error: the grid must be a puzzle with one solution
UPDATE watched_puzzles SET grid = sudoku_fill(grid);
--> Error: the grid must be a puzzle with one solution
SELECT sudoku_status(grid) FROM checked_puzzles UNION ALL SELECT sudoku_status(grid) FROM watched_puzzles;
--> unique
--> unique

-- Another size gets in only behind a label.
INSERT OR IGNORE INTO checked_puzzles VALUES (6, '1.3.3..2.1.34.2.'), (7, sudoku_sized('1.3.3..2.1.34.2.', '4x4'));
SELECT id FROM checked_puzzles WHERE id > 1;
--> 7
