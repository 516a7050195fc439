-- Makes a small app's table to try the audit on: 60 puzzles, a few of them damaged.

.mode list --reset
.headers off

CREATE TABLE puzzles (id INTEGER PRIMARY KEY, difficulty TEXT, puzzle TEXT, solution TEXT);
WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 60)
INSERT INTO puzzles (id, difficulty)
SELECT id, CASE WHEN id <= 20 THEN 'medium' WHEN id <= 40 THEN 'hard' ELSE 'diabolical' END FROM n;
UPDATE puzzles SET puzzle = sudoku_format(sudoku_generate(id, difficulty), 'zeros');
UPDATE puzzles SET puzzle = sudoku_format(sudoku_shuffle(sudoku_generate(3, 'medium'), 1), 'zeros') WHERE id = 52;
UPDATE puzzles SET solution = sudoku_fill(puzzle);

UPDATE puzzles SET puzzle = substr(puzzle, 1, 79) || '00' WHERE id = 12;
UPDATE puzzles SET puzzle = substr(puzzle, 2) WHERE id = 19;
UPDATE puzzles SET solution = '0' || substr(solution, 2) WHERE id = 33;
