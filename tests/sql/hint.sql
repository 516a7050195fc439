-- sudoku_hint points at a mistake, or else at a wrong note, or else at the next step.
.nullvalue NULL
CREATE TABLE t AS SELECT '346.9.572189527463527634189912...35.764953218853...94.2783..69.435769821691.8.73.' AS p;

-- Each kind. A mistake comes before a note, and a note on a filled cell counts for nothing.
SELECT h.* FROM t, sudoku_hint('.' || substr(p, 2, 79) || '4', p, '{"r1c4":[2]}') AS h;
--> mistake|NULL|NULL|r1c1|3|NULL|["r1c1","r9c9"]|The clue in r1c1 has been rubbed out. Put it back.
SELECT kind, cell, digit, reason FROM t, sudoku_hint('8' || substr(p, 2), p);
--> mistake|r1c1|3|The clue in r1c1 has been changed. Put it back.
SELECT kind, cell, digit, reason FROM t, sudoku_hint(substr(p, 1, 80) || '4', p);
--> mistake|r9c9|5|The digit in r9c9 is wrong.
SELECT h.* FROM t, sudoku_hint(p, p, '{"r1c1":[9],"r1c4":[2],"r9c9":[4]}') AS h;
--> note|NULL|NULL|r1c4|1|NULL|["r1c4","r9c9"]|The notes of r1c4 leave out its right digit.
SELECT technique, rating, cell, digit, removed, pattern FROM t, sudoku_hint(p, p, NULL);
--> xy-wing|4.2|NULL|NULL|{"r6c5":[1]}|["r6c4","r7c5","r9c4"]

-- The same notes, however they are written, lead on from that step.
CREATE TABLE cells AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81)
SELECT i, CASE i WHEN 49 THEN '.23456789' ELSE '123456789' END AS marks FROM n;
SELECT DISTINCT technique, cell, digit FROM t, (
  SELECT '{"r6c5":[2,4,7]}' AS notes UNION ALL SELECT group_concat(marks, '') FROM cells
  UNION ALL SELECT json_group_array(ltrim(marks, '.')) FROM cells
  UNION ALL SELECT group_concat(ltrim(marks, '.') || CASE i % 9 WHEN 8 THEN char(10) ELSE ' ' END, '') FROM cells),
  sudoku_hint(p, p, notes);
--> hidden single|r7c5|1

-- Where there is nothing to go by.
SELECT kind, coalesce(technique, rating, cell, digit, removed, pattern), reason
FROM (SELECT NULL AS g, p, NULL AS n FROM t UNION ALL SELECT p, NULL, NULL FROM t UNION ALL SELECT p, p, 'r1c1' FROM t
      UNION ALL SELECT p, p, '{"r1c4":[10]}' FROM t UNION ALL SELECT p, printf('%.81c', '.'), NULL FROM t
      UNION ALL SELECT p, '1' || substr(p, 2), NULL FROM t), sudoku_hint(g, p, n);
--> grid|NULL|Not a Sudoku grid: the value is NULL, as for a file that cannot be read.
--> grid|NULL|The puzzle is not a Sudoku grid: the value is NULL, as for a file that cannot be read.
--> grid|NULL|There is no hint: the notes name something that is no cell of a grid of 9x9.
--> grid|NULL|There is no hint: the notes of r1c4 are not different digits from 1 to 9.
--> grid|NULL|There is no hint: the puzzle has more than one solution.
--> grid|NULL|There is no hint: the puzzle has no solution.
SELECT count(*) FROM t, (SELECT sudoku_fill(p) AS g, p AS q FROM t UNION ALL SELECT p, sudoku_variant(p, 'diagonals') FROM t),
  sudoku_hint(g, q);
--> 0
SELECT * FROM sudoku_hint('');
--> Error: sudoku_hint: takes two or three arguments: a game, its puzzle, and the player's notes

-- Other sizes have singles and trials, and notes in their own symbols.
SELECT h.* FROM (SELECT sudoku_sized('..43...1.2..4...', '4x4') AS p), sudoku_hint(p, p) AS h;
--> step|hidden single|1.0|r2c3|2|{}|["r1c3","r1c4","r2c3","r2c4"]|In square 2, r2c3 is the last empty cell, and 2 is missing.
SELECT kind, cell FROM (SELECT sudoku_sized('..DC...A.B..D...', '4x4', 'ABCD') AS p), sudoku_hint(p, p, '{"r1c1":"CD"}');
--> note|r1c1
SELECT group_concat(kind) FROM (SELECT sudoku_generate(5, 'any', 'none', '12x12') AS p),
  json_each('[[12], ["12"], "1, 12", "C", "12", null]'), sudoku_hint(p, p, CASE type WHEN 'null' THEN 'null'
  ELSE json_object('r1c1', CASE type WHEN 'array' THEN json(value) ELSE value END) END);
--> step,step,step,step,note,step
WITH RECURSIVE games(g, p, technique, reason) AS (
  SELECT p, p, NULL, NULL FROM (SELECT sudoku_generate(1, 'any', 'none', '12x12') AS p)
  UNION ALL SELECT substr(g, 1, at - 1) || substr(sudoku_fill(p), at, 1) || substr(g, at + 1), p, h.technique, h.reason
  FROM games, sudoku_hint(g, p) AS h, (SELECT value AS at FROM json_each('[' || (
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 200) SELECT group_concat(i) FROM n) || ']'))
  WHERE at = length(g) - 156 + 12 * substr(cell, 2) + substr(cell, instr(cell, 'c') + 1))
SELECT max(sudoku_valid(g)), (SELECT reason FROM games WHERE technique = 'trial') FROM games;
--> 1|No technique applies here. r4c1 must be 5 or 10, and only 5 leads to a solution when each is tried.

-- A step's candidates are notes from which the hint is that step, or as easy a one.
SELECT count(*) > 50, min(h.kind = 'step' AND h.rating <= s.rating) FROM (
  SELECT p, rating, sudoku_notes AS notes, lag(after, 1, p) OVER (ORDER BY step) AS before
  FROM (SELECT '..96..7......8...2.7.5...........9..35.9....1..1....4..4....12...5..2..97..34.5..' AS p), sudoku_steps(p)) AS s,
  sudoku_hint(before, p, notes) AS h;
--> 1|1
