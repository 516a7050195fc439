-- Makes a small app's table to try the audit on: 60 puzzles, a few of them damaged.

.mode list --reset
.headers off

-- The leading semicolon makes one batch of both statements, which ends here if the table exists.
CREATE TABLE main.puzzles (id INTEGER PRIMARY KEY, difficulty TEXT, puzzle TEXT, solution TEXT)
; WITH RECURSIVE
  n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 60),
  levels AS (
    SELECT id, CASE WHEN id <= 20 THEN 'medium' WHEN id <= 40 THEN 'hard' ELSE 'diabolical' END AS level
    FROM n),
  sound AS (
    SELECT id, level, sudoku_format(CASE id WHEN 52 THEN sudoku_shuffle(sudoku_generate(3, 'medium'), 1)
                                            ELSE sudoku_generate(id, level) END, 'zeros') AS puzzle
    FROM levels LIMIT 60 OFFSET 0) -- OFFSET keeps the subquery whole, so each puzzle is drawn once
INSERT INTO main.puzzles
SELECT id, level,
       CASE id WHEN 12 THEN substr(puzzle, 1, 79) || '00' WHEN 19 THEN substr(puzzle, 2) ELSE puzzle END,
       CASE id WHEN 33 THEN '0' || substr(sudoku_fill(puzzle), 2) ELSE sudoku_fill(puzzle) END
FROM sound WHERE NOT EXISTS (SELECT 1 FROM main.puzzles);
