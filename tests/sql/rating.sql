-- sudoku_rating and sudoku_level. The puzzles were made for these tests, unless they are credited.
.nullvalue NULL
.read tests/support/statuses.sql

SELECT name, sudoku_rating(g), sudoku_rating(g, 1.1), sudoku_rating(g, NULL), sudoku_level(g) FROM t;
--> solved|0.0|0.0|NULL|NULL
--> unique|1.5|1.1|NULL|medium
--> multiple|NULL|NULL|NULL|NULL
--> unsolvable|NULL|NULL|NULL|NULL
--> conflict|NULL|NULL|NULL|NULL
--> empty|NULL|NULL|NULL|NULL
--> malformed|NULL|NULL|NULL|NULL
--> null|NULL|NULL|NULL|NULL

-- Any layout will do, and the result is a REAL even when it is whole.
SELECT sudoku_rating(CAST(sudoku_format(g, 'pretty') AS BLOB)), typeof(sudoku_rating(g, 1))
FROM t WHERE name = 'unique';
--> 1.5|real

-- Ratings at and below each level's bound, and some above. The last is Easter Monster, by JPF
-- of the Enjoy Sudoku forum.
CREATE TABLE p (g TEXT);
INSERT INTO p VALUES
  ('.23456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  ('............2.4.3836....1..2.843.5..5.......1..1.894.2..3....2949.7.3............'),
  ('...............1473.17.4.6.9...8.67...4.9.3...26.5...9.9.5.28.1158...............'),
  ('..........83..2.9..9748..5.5..8.....72.534.61.....1..5.3..7894..7.6..53..........'),
  ('.........32...48.99.1...2731..4......9..1..4......7..5235...6.14.96...38.........'),
  ('75.2.8....6...4.2...4.......4.69...38.5.3..........4.........4..8....65.....61..2'),
  ('.9..431......785.........6...3...62...98......6....8.7.31....8.58..6...1..6...4..'),
  ('4........3....2.....19..73.9.3..42.....7...9.65.3...8.....67..8...5.86....2......'),
  ('2.........9...7....4.5.6.3.7.9.5.......2..4...5..683.......16.3....9.2.8.1....57.'),
  ('1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1');
SELECT sudoku_rating(g), sudoku_level(g), sudoku_rating(sudoku_canonical(g)) FROM p;
--> 1.0|easy|1.0
--> 1.2|easy|1.2
--> 1.5|medium|1.5
--> 2.3|medium|2.3
--> 2.5|hard|2.5
--> 4.6|hard|4.6
--> 5.0|diabolical|5.0
--> 7.5|diabolical|7.5
--> 8.8|diabolical|8.8
--> 9.5|diabolical|9.5

-- Every ceiling gives the lower of itself and the rating.
WITH RECURSIVE ceilings(tenths) AS (SELECT 10 UNION ALL SELECT tenths + 1 FROM ceilings WHERE tenths < 95)
SELECT count(*), sum(sudoku_rating(g, tenths / 10.0) = min(rating, tenths / 10.0))
FROM (SELECT g, sudoku_rating(g) AS rating FROM p LIMIT 9) CROSS JOIN ceilings;
--> 774|774

-- A ceiling may be an INTEGER, a whole REAL, or a sum that is not quite a tenth.
SELECT sudoku_rating(g, 5), sudoku_rating(g, 5.0), sudoku_rating(g, 1.1 + 2.2), sudoku_rating(g, 9.5)
FROM p WHERE rowid = 9;
--> 5.0|5.0|3.3|8.8

-- A bad ceiling raises, whatever the grid.
SELECT sudoku_rating(NULL, 0.9);
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating('x', 9.6);
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, 0) FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, -5) FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, 10) FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, 2.55) FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, 1e999) FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, '5') FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths
SELECT sudoku_rating(g, x'35') FROM p;
--> Error: sudoku_rating: the ceiling must be a number from 1.0 to 9.5, in tenths

-- An untrusted schema may use them.
PRAGMA trusted_schema = OFF;
CREATE TABLE pack (g TEXT CHECK (sudoku_rating(g, 8) < 8), level TEXT AS (sudoku_level(g)));
CREATE INDEX by_rating ON pack (sudoku_rating(g));
INSERT OR IGNORE INTO pack SELECT g FROM p;
SELECT level, count(*) FROM pack INDEXED BY by_rating WHERE sudoku_rating(g) > 2.4 GROUP BY 1;
--> diabolical|2
--> hard|2
PRAGMA integrity_check;
--> ok
