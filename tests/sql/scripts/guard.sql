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
