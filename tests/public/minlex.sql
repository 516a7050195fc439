-- Forms found by trying every arrangement.
CREATE TABLE v (grid TEXT, minlex TEXT);
.mode tabs
.import public/vectors/minlex.tsv v
DELETE FROM v WHERE rowid = 1; -- the header
.mode list
SELECT count(*), sum(sudoku_canonical(grid) = minlex) FROM v;
--> 151|151

-- No two of the 17-clue puzzles are alike.
SELECT count(DISTINCT sudoku_canonical(grid)) FROM sudoku_each(readfile('public/bench/17-clue.txt'));
--> 49158
