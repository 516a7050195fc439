-- The audit of public apps' databases, and of one again once its fixes are applied.
.open file:public/files/app-json.db?immutable=1
.load build/sudoku
SELECT count(*) FROM sudoku_audit WHERE severity = 'error';
.open file:public/files/app-semicolons.db?immutable=1
.load build/sudoku
SELECT count(*) FROM sudoku_audit WHERE severity = 'error';
.open file:public/files/app-mixed-sizes.db?immutable=1
.load build/sudoku
SELECT size, row_count FROM sudoku_collections;
SELECT finding, count(*) FROM sudoku_audit WHERE severity = 'error' GROUP BY 1;
--> 0
--> 0
--> 4x4/2x2|424
--> 9x9/3x3|407
--> multiple|588

.open file:public/files/app-lines.db?immutable=1
.save copy.db
.open copy.db
.load build/sudoku
SELECT column_name, count(*) FROM sudoku_audit WHERE severity = 'error' GROUP BY 1;
CREATE TEMP TABLE fixes AS SELECT id, value, fix FROM sudoku_audit WHERE column_name = 'puzzle_unsolved';
UPDATE Puzzle SET puzzle_unsolved = (SELECT fix FROM fixes WHERE fixes.id = Puzzle.id)
WHERE (id, puzzle_unsolved) IN (SELECT id, value FROM fixes);
SELECT finding, count(*) FROM sudoku_audit WHERE finding <> 'level order' GROUP BY 1;
--> puzzle_unsolved|103
--> altered|103

-- One typo in each of 1,000 puzzles: those that broke their puzzle are undone, and no solution changes.
CREATE TABLE typos AS SELECT grid AS puzzle, sudoku_fill(grid) AS solution
FROM sudoku_each(readfile('public/bench/17-clue.txt')) LIMIT 1000;
CREATE TEMP TABLE was AS SELECT rowid AS id, puzzle AS sound, 82 - length(ltrim(puzzle, '.')) AS at FROM typos;
UPDATE typos SET puzzle = (SELECT substr(sound, 1, at - 1) || ((substr(sound, at, 1) + id % 8) % 9 + 1) || substr(sound, at + 1)
                           FROM was WHERE id = typos.rowid);
SELECT column_name, count(*) > 0, count(fix) IN (0, count(*)), count(fix) = total(fix = sound), count(fix) > 0
FROM sudoku_audit('typos') JOIN was USING (id) WHERE severity = 'error' GROUP BY 1;
--> puzzle|1|1|1|1
--> solution|1|1|1|0
