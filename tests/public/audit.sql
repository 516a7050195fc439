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
