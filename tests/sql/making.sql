-- sudoku_generate, sudoku_minimize, sudoku_disambiguate, sudoku_shuffle and sudoku_symmetry.
.nullvalue NULL
.read tests/support/sample.sql

-- Every pair of level and symmetry gives what was asked for. Names ignore case.
CREATE TABLE made AS
SELECT l.column1 AS level, s.column1 AS symmetry, sudoku_generate('x', upper(l.column1), upper(s.column1)) AS g
FROM (VALUES ('any'), ('easy'), ('medium'), ('hard'), ('diabolical')) l,
     (VALUES ('none'), ('rotate180'), ('rotate90'), ('mirror'), ('flip'), ('diagonal'), ('antidiagonal')) s;
SELECT count(*), sum(sudoku_status(g) = 'unique'), sum(level IN ('any', sudoku_level(g))),
       sum(symmetry = 'none' OR instr(sudoku_symmetry(g), '"' || symmetry || '"') > 0),
       sum(symmetry = 'none' AND sudoku_minimize(g) = g)
FROM made;
--> 35|35|35|35|5

-- A whole number is its decimal text, and the defaults are any and none.
SELECT sudoku_generate(7) = sudoku_generate('7'), sudoku_generate(7.0) = sudoku_generate('7', 'any', 'none'),
       sudoku_generate(-9223372036854775808) = sudoku_generate('-9223372036854775808'),
       sudoku_generate('07') = sudoku_generate(7), sudoku_shuffle(p, 7.0) = sudoku_shuffle(j, '7')
FROM v;
--> 1|1|1|0|1
SELECT sudoku_generate(NULL), sudoku_generate(1, NULL), sudoku_generate(1, 'any', NULL), sudoku_shuffle(p, NULL) FROM v;
--> NULL|NULL|NULL|NULL

-- A bad call raises, whatever the other arguments are.
SELECT sudoku_generate(1.5);
--> Error: sudoku_generate: the seed must be TEXT or an INTEGER
SELECT sudoku_generate(x'31', NULL);
--> Error: sudoku_generate: the seed must be TEXT or an INTEGER
SELECT sudoku_generate(NULL, 'expert');
--> Error: sudoku_generate: the level must be any, easy, medium, hard or diabolical
SELECT sudoku_generate(NULL, NULL, 180);
--> Error: sudoku_generate: the symmetry must be none, rotate180, rotate90, mirror, flip, diagonal or antidiagonal
SELECT sudoku_shuffle(NULL, 1e300);
--> Error: sudoku_shuffle: the seed must be TEXT or an INTEGER

-- Bad grids never raise.
CREATE TABLE t (name, g);
INSERT INTO t SELECT 'solved', s FROM v UNION ALL SELECT 'unique', j FROM v
UNION ALL SELECT 'multiple', substr(p, 1, 75) || '......' FROM v
UNION ALL SELECT 'unsolvable', substr(p, 1, 7) || '1' || substr(p, 9) FROM v
UNION ALL SELECT 'conflict', '8' || substr(p, 2) FROM v
UNION ALL VALUES ('malformed', 'x'), ('number', 5), ('null', NULL);
SELECT name, sudoku_clues(sudoku_minimize(g)), sudoku_clues(sudoku_disambiguate(g)),
       sudoku_fill(sudoku_disambiguate(g, s)) = s, sudoku_status(sudoku_shuffle(g, 1)), sudoku_symmetry(g)
FROM t, sample;
--> solved|25|81|1|solved|["rotate180","rotate90","mirror","flip","diagonal","antidiagonal"]
--> unique|24|26|1|unique|["rotate180"]
--> multiple|NULL|26|1|multiple|[]
--> unsolvable|NULL|NULL|NULL|unsolvable|["rotate180"]
--> conflict|NULL|NULL|NULL|conflict|[]
--> malformed|NULL|NULL|NULL|NULL|NULL
--> number|NULL|NULL|NULL|NULL|NULL
--> null|NULL|NULL|NULL|NULL|NULL

-- A solution that is not one of the grid's gives NULL.
SELECT sudoku_disambiguate(p, sudoku_shuffle(s, 1)), sudoku_disambiguate(p, p), sudoku_disambiguate(p, 'x'),
       sudoku_disambiguate(p, NULL), sudoku_disambiguate(printf('%.81c', '.'), printf('%.81c', '1'))
FROM sample;
--> NULL|NULL|NULL|NULL|NULL

-- Without one it starts from the smallest completion.
SELECT sudoku_fill(sudoku_disambiguate(printf('%.81c', '.')));
--> 123456789456789123789123456214365897365897214897214365531642978642978531978531642

SELECT sudoku_symmetry('1' || printf('%.80c', '.')), sudoku_symmetry('.1.....2.' || printf('%.72c', '.')),
       sudoku_symmetry('.12' || printf('%.78c', '.'));
--> ["diagonal"]|["mirror"]|[]

-- Sizes and floors.
SELECT sudoku_generate(1, 'hard', 'flip', '9x9', 0) = sudoku_generate(1, 'hard', 'flip'),
       sudoku_clues(sudoku_generate(1, 'easy', 'none', '9x9', 40.0)),
       coalesce(sudoku_generate(1, 'any', 'none', NULL, 200), sudoku_generate(1, 'any', 'none', '4x4', NULL)) IS NULL;
--> 1|40|1
SELECT sudoku_generate(1, 'medium', 'none', '6x6');
--> Error: sudoku_generate: at a size other than 9x9, the level must be any or easy
SELECT sudoku_generate(1, 'any', 'none', '18x18');
--> Error: sudoku_generate: the size may be up to 16x16
SELECT sudoku_generate(1, 'any', 'none', '4x4', 17);
--> Error: sudoku_generate: the floor of clues must be a whole number from 0 to 16
SELECT sudoku_generate(1, 'diabolical', 'none', '9x9', 78);
--> Error: sudoku_generate: found no puzzle of that level with 78 clues or more in 10000 draws; lower the floor of clues
