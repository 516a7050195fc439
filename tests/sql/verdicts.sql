-- sudoku_valid, sudoku_status, sudoku_problems, sudoku_fill and sudoku_clues.
.nullvalue NULL
CREATE TABLE t (name TEXT, g);
INSERT INTO t VALUES
  ('solved', '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('solved blob', CAST('123456789456789123789123456234567891567891234891234567345678912678912345912345678' AS BLOB)),
  ('one blank', '0' || substr('123456789456789123789123456234567891567891234891234567345678912678912345912345678', 2)),
  ('unique', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('multiple', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  ('unsolvable', '.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('conflict', '123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  ('sparse conflict', '11' || printf('%.79c', '.')),
  ('sums to 45', printf('%.81c', '5')),
  ('empty grid', printf('%.81c', '0')),
  ('short', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....'),
  ('integer', 7),
  ('real', 1.5e80),
  ('no text', ''),
  ('no bytes', x''),
  ('null', NULL);

SELECT name, sudoku_valid(g), sudoku_status(g), sudoku_clues(g), sudoku_fill(g) FROM t;
--> solved|1|solved|81|123456789456789123789123456234567891567891234891234567345678912678912345912345678
--> solved blob|1|solved|81|123456789456789123789123456234567891567891234891234567345678912678912345912345678
--> one blank|0|unique|80|123456789456789123789123456234567891567891234891234567345678912678912345912345678
--> unique|0|unique|26|362418795951627483784953162523874619618295374479136258896341527237569841145782936
--> multiple|0|multiple|25|NULL
--> unsolvable|0|unsolvable|26|NULL
--> conflict|0|conflict|81|NULL
--> sparse conflict|0|conflict|2|NULL
--> sums to 45|0|conflict|81|NULL
--> empty grid|0|multiple|0|NULL
--> short|0|malformed|NULL|NULL
--> integer|0|malformed|NULL|NULL
--> real|0|malformed|NULL|NULL
--> no text|0|malformed|NULL|NULL
--> no bytes|0|malformed|NULL|NULL
--> null|NULL|NULL|NULL|NULL

SELECT name, sudoku_problems(g) FROM t WHERE name <> 'sums to 45';
--> solved|
--> solved blob|
--> one blank|The grid has 1 empty cell.
--> unique|The grid has 55 empty cells.
--> multiple|The grid has 56 empty cells. It has more than one solution.
--> unsolvable|The grid has 55 empty cells. It has no solution.
--> conflict|Row 8 has a problem. Column 6 has a problem. Square 8 has a problem.
--> sparse conflict|Row 1 has a problem. Square 1 has a problem. The grid has 79 empty cells.
--> empty grid|The grid has 81 empty cells. It has more than one solution.
--> short|Not a Sudoku grid: found 80 cells, expected 81.
--> integer|Not a Sudoku grid: it was stored as a number; the column must be TEXT.
--> real|Not a Sudoku grid: it was stored as a number; the column must be TEXT.
--> no text|Not a Sudoku grid: the text is empty.
--> no bytes|Not a Sudoku grid: the text is empty.
--> null|NULL

-- With a puzzle, the answer must keep its clues.
CREATE TABLE pairs (name TEXT, answer, puzzle);
INSERT INTO pairs VALUES
  ('right', '362418795951627483784953162523874619618295374479136258896341527237569841145782936', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('unstarted', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('changed', '123456789456789123789123456234567891567891234891234567345678912678912345912345678', '2' || printf('%.79c', '.') || '1'),
  ('erased', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('conflict kept', '123456782456789123789123456234567891567891234891234567345678912678912345912345678', printf('%.81c', '.')),
  ('conflict altered', '123456782456789123789123456234567891567891234891234567345678912678912345912345678', '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('bad answer', 'x', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  ('bad puzzle', '123456789456789123789123456234567891567891234891234567345678912678918345912345678', '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....'),
  ('both bad', 1, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....'),
  ('null answer', NULL, 'x'),
  ('null puzzle', 'x', NULL);
SELECT name, sudoku_valid(answer, puzzle), sudoku_status(answer, puzzle),
       sudoku_problems(answer, puzzle) FROM pairs;
--> right|1|solved|
--> unstarted|0|unique|The grid has 55 empty cells.
--> changed|0|altered|Cell r1c1 must keep the clue 2. Cell r9c9 must keep the clue 1.
--> erased|0|altered|Cell r9c4 must keep the clue 7. The grid has 56 empty cells. It has more than one solution.
--> conflict kept|0|conflict|Row 1 has a problem. Column 9 has a problem. Square 3 has a problem.
--> conflict altered|0|altered|Row 1 has a problem. Column 9 has a problem. Square 3 has a problem. Cell r1c9 must keep the clue 9.
--> bad answer|0|malformed|Not a Sudoku grid: found 1 cell, expected 81.
--> bad puzzle|0|malformed|The puzzle is not a Sudoku grid: found 80 cells, expected 81.
--> both bad|0|malformed|Not a Sudoku grid: it was stored as a number; the column must be TEXT.
--> null answer|NULL|NULL|NULL
--> null puzzle|NULL|NULL|NULL

-- A column that is not TEXT turns 81 digits into a number.
CREATE TABLE loose (g STRING);
INSERT INTO loose VALUES ('123456789456789123789123456234567891567891234891234567345678912678912345912345678');
SELECT typeof(g), sudoku_problems(g) FROM loose;
--> real|Not a Sudoku grid: it was stored as a number; the column must be TEXT.
