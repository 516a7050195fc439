-- sudoku_mistakes lists the cells that keep an answer from solving its puzzle.
.nullvalue -
.read tests/support/sample.sql

-- A clue changed, a clue erased, a blank and a wrong digit, in reading order.
SELECT m.*, sudoku_puzzle = j FROM v, sudoku_mistakes('.7241139.' || '9516.' || substr(s, 15), j) m;
--> r1c1|-|3|blank|Cell r1c1 is empty, and should be 3.|1
--> r1c2|7|6|wrong|Cell r1c2 should be 6, not 7.|1
--> r1c6|1|8|clue|Cell r1c6 must keep the clue 8.|1
--> r1c7|3|7|wrong|Cell r1c7 should be 7, not 3.|1
--> r1c9|-|5|blank|Cell r1c9 is empty, and should be 5.|1
--> r2c5|-|2|clue|Cell r2c5 must keep the clue 2.|1

-- There are no rows exactly when the answer is valid, even for a puzzle with other solutions.
CREATE TABLE t (answer, puzzle);
INSERT INTO t SELECT s, p FROM v UNION ALL SELECT s, printf('%.81c', '.') FROM v
UNION ALL SELECT p, printf('%.81c', '.') FROM v UNION ALL SELECT s, '8' || substr(p, 2) FROM v
UNION ALL SELECT substr(s, 2), p FROM v UNION ALL SELECT s, 4.3e78 FROM v
UNION ALL SELECT NULL, p FROM v UNION ALL SELECT s, NULL FROM v;
SELECT sudoku_valid(answer, puzzle), m.* FROM t LEFT JOIN sudoku_mistakes(answer, puzzle) m;
--> 1|-|-|-|-|-
--> 1|-|-|-|-|-
--> 0|-|-|-|grid|The answer is not right, and its cells cannot be marked: the puzzle has more than one solution.
--> 0|-|-|-|grid|The answer is not right, and its cells cannot be marked: the puzzle has no solution.
--> 0|-|-|-|grid|Not a Sudoku grid: found 80 cells, expected 81.
--> 0|-|-|-|grid|The puzzle is not a Sudoku grid: it was stored as a number; the column must be TEXT.
--> -|-|-|-|grid|Not a Sudoku grid: the value is NULL, as for a file that cannot be read.
--> -|-|-|-|grid|The puzzle is not a Sudoku grid: the value is NULL, as for a file that cannot be read.

SELECT count(*) FROM sudoku_mistakes
WHERE (sudoku_input = 1 AND sudoku_puzzle = 2 AND kind > 'a') OR (sudoku_input = 2 AND sudoku_puzzle = 1 AND kind > 'b');
--> 2
SELECT * FROM sudoku_mistakes(NULL);
--> Error: sudoku_mistakes: takes two arguments, an answer and its puzzle
