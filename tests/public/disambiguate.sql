-- Mends a copy of a shipped app's table, and a data set that has stored solutions.
ATTACH 'file:public/files/app-lines.db?immutable=1' AS app;
CREATE TABLE audited AS SELECT id, puzzle_unsolved AS grid, puzzle_unsolved AS original FROM app.Puzzle;
DETACH app;
.read sql/disambiguate.sql
--> Ambiguous: 103. Made unique: 103. Clues added: 149.
SELECT sudoku_status(grid, original), count(*), sum(grid <> original), sum(instr(grid, '.')) FROM audited;
--> unique|250|103|0

DROP TABLE audited;
CREATE TABLE audited AS SELECT line AS id, grid, solution, grid AS original
FROM sudoku_each(readfile('public/files/ambiguous.csv'));
.output said.txt
.read sql/disambiguate.sql
.output
SELECT count(*), sum(sudoku_fill(grid) = solution), sum(sudoku_status(original) = 'multiple'),
       sum(grid <> original) FROM audited;
--> 8960|8946|3701|3687

-- The rest might be variants that have lost their rule.
CREATE TEMP VIEW mended AS SELECT grid FROM audited;
SELECT count(*), sum(message LIKE '%it would be unique.') FROM sudoku_audit('mended') WHERE finding = 'multiple';
--> 14|14
