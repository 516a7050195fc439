-- level_pack.sql makes different puzzles of each level, with their solutions and ratings.
CREATE VIEW outcome AS
SELECT count(*), count(DISTINCT sudoku_canonical(puzzle)), sum(sudoku_level(puzzle) = level),
       sum(sudoku_fill(puzzle) = solution), sum(sudoku_rating(puzzle) = rating) FROM level_pack;
.read sql/level_pack.sql
--> easy           10 in the table, rated 1.2 to 1.2
--> medium         10 in the table, rated 1.5 to 2.3
--> hard           10 in the table, rated 2.5 to 4.2
--> diabolical     10 in the table, rated 5.2 to 8.8
SELECT * FROM outcome;
--> 40|40|40|40|40

-- It adds only what is not there, even in disguise.
UPDATE level_pack SET puzzle = sudoku_shuffle(puzzle, id), solution = sudoku_shuffle(solution, id);
.parameter set @count 11
.output said.txt
.read sql/level_pack.sql
.parameter set @symmetry mirror
.read sql/level_pack.sql
.output
SELECT *, (SELECT sum(sudoku_symmetry(puzzle) LIKE '%mirror%') FROM level_pack) FROM outcome;
--> 88|88|88|88|88|44

-- A bad request, or a column that would make numbers of solutions, adds nothing.
.parameter set @symmetry spiral
.read sql/level_pack.sql
--> Error: sudoku_generate: the symmetry must be none, rotate180, rotate90, mirror, flip, diagonal or antidiagonal
.parameter set @symmetry flip
.parameter set @count many
.read sql/level_pack.sql
--> Error: nothing was added: @count must be a whole number from 1 to 1000000
SELECT count(*) FROM level_pack;
--> 88
DROP TABLE level_pack;
CREATE TABLE level_pack (level, seed, puzzle STRING, solution STRING, rating);
.parameter set @count 1
.read sql/level_pack.sql
--> Error: nothing was added: the column solution of level_pack must be TEXT
SELECT count(*) FROM level_pack;
--> 0
