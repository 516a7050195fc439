-- sudoku_steps. The puzzles were made for these tests, but for that of `trial`: Easter Monster, by JPF
-- of the Enjoy Sudoku forum.
.nullvalue NULL
.read tests/support/statuses.sql

-- Only a puzzle with one solution has steps.
SELECT name, count(digit) FROM t, sudoku_steps(g) GROUP BY name;
--> unique|55
SELECT * FROM sudoku_steps;
--> Error: sudoku_steps: takes one argument, a grid

-- The columns of a placement.
.headers on
SELECT *, length(sudoku_input) AS input
FROM sudoku_steps('.23456789456789123789123456234567891567891234891234567345678912678912345912345678');
--> step|technique|rating|cell|digit|removed|pattern|reason|after|input
--> 1|hidden single|1.0|r1c1|1|{}|["r1c1","r1c2","r1c3","r2c1","r2c2","r2c3","r3c1","r3c2","r3c3"]|In square 1, r1c1 is the last empty cell, and 1 is missing.|123456789456789123789123456234567891567891234891234567345678912678912345912345678|81
.headers off

-- LIMIT gives the first steps, and a cursor that was left early starts afresh for the next grid.
SELECT step FROM t, sudoku_steps(g) WHERE name = 'unique' LIMIT 3;
--> 1
--> 2
--> 3
SELECT (SELECT step FROM sudoku_steps(g) LIMIT 1 OFFSET 4)
FROM (SELECT g FROM t WHERE name = 'unique' UNION ALL SELECT g FROM t WHERE name = 'unique');
--> 5
--> 5

-- A puzzle for each kind of deduction. Most need their technique just once, so that the order of the
-- steps does not matter; `wording` picks the kind where a name has several.
CREATE TABLE examples (name TEXT, wording TEXT, g TEXT);
INSERT INTO examples VALUES
  ('hidden single', '%last empty%', '....9.1.7..1.4...33..5...6..2..389.4.....2.....7...........4.....41..5.89.6......'),
  ('hidden single', 'In square%only%', '.147.9..5.....6..7.8.3.....1.....3...781..2....29.7..........4....5.38....529....'),
  ('naked single', '%', '..3...6.1.........4.7..2..52.95.7.......63.1..8.4......9.3.5..........62.5....4..'),
  ('direct pointing', '%', '..824.7...7.9...........351..6......3....72.....6..93...2.8.....9....1.243......5'),
  ('pointing', '%', '....3..1.3.....8.9.6.72.3..........8.47.6......2..5......2..4.3..9.1....5..89.1..'),
  ('claiming', '%', '..6...3...916....8.2..7...........46...1.85..2..75.8..6..2...1....31......9...4..'),
  ('direct hidden pair', '%', '5.43.....3....76.5....8..........2..459........19....3..5..6...6...1897.1.......2'),
  ('direct hidden triplet', '%', '..4...9..72..4..6.8......17....7...8.178.....4.839.........5.391...6............5'),
  ('hidden pair', '%', '..92....483..6..9.4.....1.......5..7.1........7361.4..6..7...5...8.2.......5.98..'),
  ('hidden triplet', '%', '.1.3......2.8...7.75........9...........2.4........7369.3.1.8.....6...5.56.79...4'),
  ('hidden quad', '%', '7...58.4.....3..8......1..631..4...........276.....9..54...........957....2.6...8'),
  ('naked pair', '%', '.92........8..3.9....59.1...4.6....2.5...84..87..4...6....71.....7...........56.3'),
  ('naked triplet', '%', '..9....8......6.71.6.73...9..2.......5..4........81.6.3.4....9...1.6324......2..7'),
  ('naked quad', '%', '.9..431......785.........6...3...62...98......6....8.7.31....8.58..6...1..6...4..'),
  ('x-wing', '%', '..3.5.7..9.56.14.318....5.98....4..7.....2.......7...1..........3.1.6..5...73...4'),
  ('swordfish', '%', '1..58.7.2..4..291..2......5.6.7.15.........6.....38.7.4.....1..21.9..........5..4'),
  ('jellyfish', '%', '..5..4....19....347.....8....4.3.....9..6...31....85.......275..5..8.......71..8.'),
  ('xy-wing', '%', '...7...9.78.3.9...6.....7...........45...3..89.1..6..5.2..........9.1.6.1...782.3'),
  ('xyz-wing', '%', '..5.9....9....6.1.1.8..5..4.7..8.63...4..3...........8...2....63.9.5..42.8...75..'),
  ('unique rectangle', '%', '....8...3..6...5..4..3.2..9..59...28..9.......8...4..5.67...9..1....3....5.2.7...'),
  ('unique loop', '%', '....8....421......5....6.1.9....36.....9..8.1.3...87..3...5..4...63......74.2....'),
  ('unique rectangle', '%', '..3..6..1..64...537..3.....9...1.7........6.......4..24....3..88.9562.3..........'),
  ('unique rectangle', '%', '75.2.8....6...4.2...4.......4.69...38.5.3..........4.........4..8....65.....61..2'),
  ('unique rectangle', '%', '.4..21.3..13...4....98....7.....6..1....8...3...7...62.54.1....7...6..2..3.9.....'),
  ('unique rectangle', '%', '...72.9..71...4..8..2..3..5...9.........3.24.....8...62.5...6.1..86...3...7......'),
  ('bug', '%', '2...94..7.....8.56.....7..3.........4..2..8....3...6.1.263.....3.7........48..5..'),
  ('bug', '%', '.....19...9......557...2...2..1...6.....3...4..6..78.94......933.....5...2.86.4..'),
  ('bug', '%', '1...5...8.5.........2.37.....47.3.6..1.9..2...2...6..3.8.47..16.3.........5....9.'),
  ('bug', '%', '...921.....6...5.......7..1..2.4.1..54.....32.3.8....5.9..75..84....93...........'),
  ('aligned pair', '%', '.5...7..1....9...51.....42......1.4...65........84.9.....43..1.2..9.6...56..1....'),
  ('aligned triplet', '%', '4........3....2.....19..73.9.3..42.....7...9.65.3...8.....67..8...5.86....2......'),
  ('cycle', '%', '.58...32.9......7..3..9.......5....6..6.4...8...16..9...52...1.1...8.....4.6..8..'),
  ('forcing chain', '%', '..96..7......8...2.7.5...........9..35.9....1..1....4..4....12...5..2..97..34.5..'),
  ('forcing chain', '%', '..46.9..5.3.7..12.7.........8.2..6...4..6.2.1.......5.82.....7.3...54.......7.3..'),
  ('nishio', '%', '...5..73..9..3......2.67.....18.2..59..3......23.7.1...5....64.1.......8268.5....'),
  ('cell chains', '%', '.....8.455......7...7...6.224...6...6..12.49...9..5.2..8.4.........3...1.3...9.6.'),
  ('unit chains', '%', '.1.......7.4.9.2..839....5.....245.........89...71..3..7154.....8.2..7..2.......5'),
  ('dynamic chains', '%', '.....1......4......74.2.91..8..5..........6...31.9.2....2..7..589.1...2..1..62.7.'),
  ('dynamic chains', '%', '.4..9........3.7.67....5.9..9..8.31.41....57...35....9......82...1..3....6...2.3.'),
  ('dynamic chains', '%', '2.........9...7....4.5.6.3.7.9.5.......2..4...5..683.......16.3....9.2.8.1....57.'),
  ('dynamic chains', 'Suppose r_c_ is not%(as supposed)%impossible%', '.8..93.......5..17.6......8..9.38.....65..1.....2.......7...5....5..1.694......73'),
  ('dynamic chains', 'Suppose%Suppose instead%', '..7631..2......613...2...57.4.......8354.6......37..8.......23..6.......9.1......'),
  ('trial', '%', '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1');
CREATE TABLE steps AS
SELECT e.rowid AS example, e.*, s.*, lag(after, 1, g) OVER (PARTITION BY e.rowid ORDER BY step) AS before,
       substr(cell, 2, 1) * 9 + substr(cell, 4) - 9 AS position
FROM examples e, sudoku_steps(g) s;

-- Steps count from 1, end in the solution, and reach the rating.
SELECT count(*), sum(numbered), sum(finished), sum(rated)
FROM (SELECT min(step) = 1 AND max(step) = count(*) AS numbered,
             sum(after = sudoku_fill(g)) = 1 AS finished, max(rating) = sudoku_rating(g) AS rated
      FROM steps GROUP BY example);
--> 43|43|43|43

-- A step fills one empty cell, or else removes candidates and leaves the grid alone.
SELECT typeof(cell), typeof(digit), min(json(removed) = removed AND json(pattern) = pattern),
       min(CASE WHEN cell IS NULL THEN removed <> '{}' AND after = before AND pattern <> '[]'
                ELSE removed = '{}' AND substr(before, position, 1) = '.'
                     AND after = substr(before, 1, position - 1) || digit || substr(before, position + 1) END)
FROM steps GROUP BY 1, 2;
--> null|null|1|1
--> text|integer|1|1

-- No candidate is removed twice, from a full cell, or wrongly.
SELECT count(*) > 100, count(*) = count(DISTINCT example || name || digit),
       sum(substr(before, position, 1) <> '.'), sum(substr(sudoku_fill(g), position, 1) + 0 = digit)
FROM (SELECT example, g, before, c.key AS name, d.value AS digit,
             substr(c.key, 2, 1) * 9 + substr(c.key, 4) - 9 AS position
      FROM steps, json_each(removed) c, json_each(c.value) d);
--> 1|1|0|0

-- The JSON of a removal.
SELECT technique, removed, pattern FROM steps
WHERE technique = name AND name IN ('hidden pair', 'x-wing', 'xy-wing') ORDER BY example;
--> hidden pair|{"r4c3":[2],"r5c3":[2,5]}|["r4c3","r5c3"]
--> x-wing|{"r1c1":[2],"r1c2":[2],"r7c1":[2],"r7c2":[2],"r7c3":[2],"r7c5":[2],"r7c7":[2],"r7c8":[2]}|["r1c4","r1c9","r7c4","r7c9"]
--> xy-wing|{"r1c5":[8]}|["r1c7","r6c5","r6c7"]

-- The wording of each kind: its example's shortest reason.
SELECT name, (SELECT reason FROM steps WHERE example = e.rowid AND technique = e.name AND reason LIKE e.wording
              ORDER BY length(reason), reason LIMIT 1)
FROM examples e WHERE name <> 'trial';
--> hidden single|In row 2, r2c4 is the last empty cell, and 2 is missing.
--> hidden single|In square 1, only r1c1 can hold 2.
--> naked single|r1c2 can only be 2: every other digit is in its row, column or square, or was ruled out earlier.
--> direct pointing|In square 7, only r7c1 or r7c2 can hold 6. They also lie in row 7, so the 6 of row 7 is in one of them. That leaves only r9c7 for the 6 of square 9.
--> pointing|In square 4, only r4c2 or r4c3 can hold 5. They also lie in row 4, so the 5 of row 4 is in one of them. So r4c7 and r4c8 cannot be 5.
--> claiming|In column 4, only r1c4 or r3c4 can hold 4. They also lie in square 2, so the 4 of square 2 is in one of them. So r1c5, r1c6, r2c5, r2c6 and r3c6 cannot be 4.
--> direct hidden pair|In row 8, the digits 2 and 3 fit only in r8c2 and r8c3, so they fill those two cells. That leaves only r8c9 for the 4 of row 8.
--> direct hidden triplet|In square 7, the digits 4, 7 and 8 fit only in r7c2, r8c2 and r9c2, so they fill those three cells. That leaves only r8c3 for the 5 of square 7.
--> hidden pair|In column 3, the digits 4 and 6 fit only in r4c3 and r5c3, so they fill those two cells. So r4c3 cannot be 2, and r5c3 cannot be 2 or 5.
--> hidden triplet|In square 5, the digits 3, 6 and 7 fit only in r4c5, r4c6 and r5c6, so they fill those three cells. So r4c5 cannot be 4, 5 or 8, r4c6 cannot be 1, 4, 5 or 8, and r5c6 cannot be 1, 5 or 8.
--> hidden quad|In column 4, the digits 1, 3, 5 and 8 fit only in r5c4, r6c4, r7c4 and r9c4, so they fill those four cells. So r5c4 cannot be 6 or 9, r6c4 cannot be 7, r7c4 cannot be 2 or 7, and r9c4 cannot be 4.
--> naked pair|In row 5, r5c5 and r5c8 can only be 1 or 3, so they use up those two digits. So r5c4 cannot be 1 or 3, and r5c9 cannot be 1.
--> naked triplet|In square 5, r4c5, r4c6 and r5c6 can only be 5, 7 or 9, so they use up those three digits. So r4c4 and r6c4 cannot be 5.
--> naked quad|In row 3, r3c4, r3c5, r3c6 and r3c7 can only be 1, 2, 5 or 9, so they use up those four digits. So r3c1 cannot be 1 or 2, r3c2 cannot be 1, 2 or 5, r3c3 cannot be 2 or 5, and r3c9 cannot be 2 or 9.
--> x-wing|In columns 4 and 9, the digit 2 fits only in rows 1 and 7. Each of those two columns needs one, so between them they take the 2 of each of those two rows. So r1c1, r1c2, r7c1, r7c2, r7c3, r7c5, r7c7 and r7c8 cannot be 2.
--> swordfish|In rows 1, 4 and 8, the digit 4 fits only in columns 5, 6 and 8. Each of those three rows needs one, so between them they take the 4 of each of those three columns. So r3c5, r3c6, r3c8 and r5c6 cannot be 4.
--> jellyfish|In rows 2, 4, 5 and 8, the digit 2 fits only in columns 1, 4, 7 and 8. Each of those four rows needs one, so between them they take the 2 of each of those four columns. So r1c1, r1c7, r1c8, r3c8, r6c4, r6c8, r9c1 and r9c7 cannot be 2.
--> xy-wing|r6c7 must be 3 or 4. If it is 3, then r1c7 (3 or 8, in the same column) must be 8. If it is 4, then r6c5 (4 or 8, in the same row) must be 8. So r1c7 or r6c5 is 8. r1c5 shares a row, column or square with each of those cells, and so cannot be 8.
--> xyz-wing|r9c3 must be 1, 2 or 6. If it is 2, then r4c3 (1 or 2, in the same column) must be 1. If it is 6, then r8c2 (1 or 6, in the same square) must be 1. Otherwise it is 1 itself. So r4c3, r8c2 or r9c3 is 1. r7c3 shares a row, column or square with each of those cells, and so cannot be 1.
--> unique rectangle|If each of r5c4, r5c6, r7c4 and r7c6 were 5 or 8, those two digits could be swapped in all of these cells, giving a second solution. The puzzle has only one solution, so r7c4 must be 1 or 4. That rules out 5 and 8 there.
--> unique loop|If each of r2c8, r2c9, r7c4, r7c9, r9c4 and r9c8 were 6 or 8, those two digits could be swapped in all of these cells, giving a second solution. The puzzle has only one solution, so r9c8 must be 5 or 9. That rules out 6 and 8 there.
--> unique rectangle|If each of r7c2, r7c8, r9c2 and r9c8 were 2 or 6, those two digits could be swapped in all of these cells, giving a second solution. The puzzle has only one solution, so at least one of r7c8 and r9c8 must be 9. r3c8, r5c8, r6c8, r7c7, r9c7 and r9c9 share a row, column or square with each of those cells, and so cannot be 9.
--> unique rectangle|If each of r2c1, r2c4, r3c1 and r3c4 were 3 or 9, those two digits could be swapped in all of these cells, giving a second solution. The puzzle has only one solution, so at least one of r2c1 and r3c1 must be 1 or 2. Also in column 1, r4c1 can only be 1 or 2. With whichever of r2c1 and r3c1 is 1 or 2, that makes two cells, which use up those two digits. So r8c1 cannot be 1 or 2.
--> unique rectangle|If each of r3c5, r3c6, r6c5 and r6c6 were 3 or 4, those two digits could be swapped in all of these cells, giving a second solution. The puzzle has only one solution, so at least one of r6c5 and r6c6 must be 5 or 9. In row 6, the digits 3 and 4 then fit only in the other of those two cells and in r6c1, so they fill these two cells. So r6c1 cannot be 1 or 9.
--> unique rectangle|If each of r1c1, r1c2, r5c1 and r5c2 were 5 or 8, those two digits could be swapped in all of these cells, giving a second solution. The puzzle has only one solution, so at least one of r5c1 and r5c2 must be 6, 7 or 9. In square 4, only r5c1 or r5c2 can hold 8. One of the two is therefore 8, and the other 6, 7 or 9. So r5c1 and r5c2 cannot be 5.
--> bug|Without the candidate 9 in r4c8, every empty cell would have two candidates, and every row, column and square two places for each digit that it lacks. Any solution would then give a second, by taking the other candidate everywhere. The puzzle has only one solution, so r4c8 is 9. That rules out 4 and 7 there.
--> bug|Without the candidates 8 in r2c6 and 8 in r4c5, every empty cell would have two candidates, and every row, column and square two places for each digit that it lacks. Any solution would then give a second, by taking the other candidate everywhere. The puzzle has only one solution, so r2c6 is 8 or r4c5 is 8. r2c5, r3c5, r4c6 and r5c6 share a row, column or square with each of those cells, and so cannot be 8.
--> bug|Without the candidates 8 in r2c1 and 7 in r9c1, every empty cell would have two candidates, and every row, column and square two places for each digit that it lacks. Any solution would then give a second, by taking the other candidate everywhere. The puzzle has only one solution, so r2c1 is 8 or r9c1 is 7. Also in column 1, r6c1 can only be 7 or 8. With whichever of r2c1 and r9c1 is 7 or 8, that makes two cells, which use up those two digits. So r3c1 cannot be 8, and r8c1 cannot be 7.
--> bug|As before, r6c7 is 9 or r6c8 is 7. In row 6, only r6c7 or r6c8 can hold 4. Each of the two is therefore 4, or a digit just named for it. So r6c8 cannot be 9.
--> aligned pair|Suppose r6c6 is 2. Then no digit fits r8c5, which must be 5, 7 or 8.
--> Adding 5 in r8c5 leaves nothing for r7c6, which must be 2 or 5.
--> Adding 7 in r8c5 leaves nothing for r5c5, which must be 2 or 7.
--> Adding 8 in r8c5 leaves nothing for r9c6, which must be 2 or 8.
--> So r6c6 cannot be 2.
--> aligned triplet|Suppose r7c2 is 4. Then no digit fits r7c1, which must be 1 or 5.
--> Adding 1 in r7c1 leaves nothing for r7c8, which must be 1 or 4.
--> Adding 5 in r7c1 leaves nothing for r7c3, which must be 4, 5 or 9: there, 4 repeats the 4 of row 7; 5 repeats the 5 of row 7; 9 leaves nothing for r8c3, which must be 4 or 9.
--> So r7c2 cannot be 4.
--> cycle|Suppose r5c4 is 3.
--> Then r5c8 is not 3 (row 5 has its 3 in r5c4), so the 3 of column 8 must be in r9c8.
--> Then r9c1 is not 3 (row 9 has its 3 in r9c8), so the 3 of square 7 must be in r8c3.
--> Then r8c4 is not 3 (row 8 has its 3 in r8c3), so the 3 of column 4 must be in r5c4.
--> That is where we began. Each statement leads round to all the others, so they are all true or all false.
--> If they are true, r5c4 is 3; if they are false, r5c8 is 3. r5c1 shares a row, column or square with each of those cells, and so cannot be 3.
--> forcing chain|Suppose r2c3 is 4.
--> Then r2c4 is not 4 (row 2 has its 4 in r2c3), so the 4 of column 4 must be in r4c4.
--> Then r5c6 is not 4 (square 5 has its 4 in r4c4), so the 4 of row 5 must be in r5c3.
--> Then r2c3 is not 4 (column 3 has its 4 in r5c3).
--> That makes r2c3 both 4 and not 4, which is impossible.
--> So r2c3 is not 4.
--> forcing chain|Suppose r1c5 is not 8.
--> Then the 8 of row 1 must be in r1c8.
--> Then r5c8 is not 8 (column 8 has its 8 in r1c8), so the 8 of row 5 must be in r5c6.
--> Then r6c5 is not 8 (square 5 has its 8 in r5c6), so the 8 of column 5 must be in r1c5.
--> That makes r1c5 both 8 and not 8, which is impossible.
--> So r1c5 is 8.
--> nishio|Suppose r8c5 is 2.
--> Then r7c4 is not 2 (square 8 has its 2 in r8c5) and r7c5 is not 2 (column 5 has its 2 in r8c5), so the 2 of row 7 must be in r7c9.
--> Then r1c5 is not 2 (column 5 has its 2 in r8c5), so the 2 of row 1 must be in r1c9.
--> Then r1c9 is not 2 (column 9 has its 2 in r7c9).
--> That makes r1c9 both 2 and not 2, which is impossible.
--> So r8c5 is not 2.
--> cell chains|r7c1 must be 1, 7 or 9.
--> Suppose r7c1 is 1.
--> Then r1c1 is not 1 (column 1 has its 1 in r7c1).
--> Suppose instead that r7c1 is 9.
--> Then r7c9 is not 9 (row 7 has its 9 in r7c1), so the 9 of column 9 must be in r2c9.
--> Then r1c7 is not 9 (square 3 has its 9 in r2c9), so r1c7 can only be 1.
--> Then r1c1 is not 1 (row 1 has its 1 in r1c7).
--> Suppose instead that r7c1 is 7.
--> Then r9c1 is not 7 (column 1 has its 7 in r7c1), so r9c1 can only be 1.
--> Then r1c1 is not 1 (column 1 has its 1 in r9c1).
--> So in every case r1c1 is not 1.
--> unit chains|The 1 of row 9 must be in r9c4, r9c6 or r9c8.
--> Suppose r9c6 is 1.
--> Then r9c6 is not 7 (it is 1), so the 7 of square 8 must be in r9c5.
--> Then r3c5 is not 7 (column 5 has its 7 in r9c5), so r3c5 can only be 6.
--> Then r3c7 is not 6 (row 3 has its 6 in r3c5), so r3c7 can only be 1.
--> Suppose instead that r9c4 is 1.
--> Then r3c4 is not 1 (column 4 has its 1 in r9c4), so the 1 of row 3 must be in r3c7.
--> Suppose instead that r9c8 is 1.
--> Then r2c8 is not 1 (column 8 has its 1 in r9c8), so the 1 of square 3 must be in r3c7.
--> So in every case r3c7 is 1.
--> dynamic chains|The 8 of row 3 must be in r3c4, r3c6 or r3c9.
--> Suppose r3c9 is 8.
--> Then r1c7 is not 8 (square 3 has its 8 in r3c9) and r2c7 is not 8 (square 3 has its 8 in r3c9), so the 8 of column 7 must be in r9c7.
--> Then r9c4 is not 8 (row 9 has its 8 in r9c7).
--> Suppose instead that r3c6 is 8.
--> Then r1c5 is not 8 (square 2 has its 8 in r3c6) and r2c5 is not 8 (square 2 has its 8 in r3c6), so the 8 of column 5 must be in r7c5.
--> Then r9c4 is not 8 (square 8 has its 8 in r7c5).
--> Suppose instead that r3c4 is 8.
--> Then r9c4 is not 8 (column 4 has its 8 in r3c4).
--> So in every case r9c4 is not 8.
--> dynamic chains|r6c1 must be 2 or 8.
--> Suppose r6c1 is 8.
--> Then r5c3 is not 8 (square 4 has its 8 in r6c1), so the 8 of row 5 must be in r5c9.
--> Suppose instead that r6c1 is 2.
--> Then r8c1 is not 2 (column 1 has its 2 in r6c1), so the 2 of square 7 must be in r8c2.
--> Then r2c1 is not 2 (column 1 has its 2 in r6c1) and r2c2 is not 2 (column 2 has its 2 in r8c2), so the 2 of row 2 must be in r2c4.
--> Then r3c5 is not 2 (square 2 has its 2 in r2c4) and r6c5 is not 2 (row 6 has its 2 in r6c1), so the 2 of column 5 must be in r5c5.
--> Then r5c9 is not 2 (row 5 has its 2 in r5c5), so r5c9 can only be 8.
--> So in every case r5c9 is 8.
--> dynamic chains|Suppose r2c4 is 3.
--> Then r1c6 is not 3 (square 2 has its 3 in r2c4), so r1c6 can only be 4.
--> Then r8c4 is not 3 (column 4 has its 3 in r2c4) and r9c4 is not 3 (column 4 has its 3 in r2c4), so the 3 of square 8 must be in r9c5.
--> Then r1c5 is not 4 (row 1 has its 4 in r1c6) and r2c5 is not 4 (square 2 has its 4 in r1c6), so the 4 of column 5 must be in r9c5.
--> Then r9c5 is not 4 (it is 3).
--> That makes r9c5 both 4 and not 4, which is impossible.
--> So r2c4 is not 3.
--> dynamic chains|Suppose r9c7 is not 2.
--> Then the 2 of square 9 must be in r7c8.
--> Then r9c7 is not 2 (as supposed), so the 2 of row 9 must be in r9c3.
--> Then r9c7 is not 2 (as supposed), so the 2 of column 7 must be in r1c7.
--> Then r7c8 is not 4 (it is 2), so the 4 of row 7 must be in r7c6.
--> Then r2c3 is not 2 (column 3 has its 2 in r9c3) and r3c3 is not 2 (column 3 has its 2 in r9c3), so the 2 of square 1 must be in r2c2.
--> Then r1c7 is not 6 (it is 2), so the 6 of square 3 must be in r2c7.
--> Then r2c6 is not 2 (row 2 has its 2 in r2c2) and r2c6 is not 4 (column 6 has its 4 in r7c6), so r2c6 can only be 6.
--> Then r2c6 is not 6 (row 2 has its 6 in r2c7).
--> That makes r2c6 both 6 and not 6, which is impossible.
--> So r9c7 is 2.
--> dynamic chains|Suppose r6c3 is 6.
--> Then r6c3 is not 2 (it is 6).
--> Suppose instead that r6c3 is not 6.
--> Then the 6 of square 4 must be in r4c3.
--> Then r6c3 is not 6 (as supposed), so the 6 of row 6 must be in r6c9.
--> Then r6c9 is not 4 (it is 6), so the 4 of square 6 must be in r6c7.
--> Then r1c7 is not 4 (column 7 has its 4 in r6c7) and r3c7 is not 4 (column 7 has its 4 in r6c7), so the 4 of square 3 must be in r1c8.
--> Then r1c1 is not 4 (row 1 has its 4 in r1c8), so the 4 of square 1 must be in r2c3.
--> Then r2c3 is not 9 (it is 4) and r4c3 is not 9 (it is 6), so the 9 of column 3 must be in r6c3.
--> Then r6c3 is not 2 (it is 9).
--> So in every case r6c3 is not 2.

-- Where the techniques run out. Which cell is tried is not promised.
SELECT rating, replace(replace(reason, cell, 'CELL'), digit, 'N')
               GLOB 'No technique applies here. CELL must be *, and only N leads to a solution when each is tried.',
       pattern = json_array(cell)
FROM steps WHERE technique = 'trial' ORDER BY example, step LIMIT 1;
--> 9.5|1|1
