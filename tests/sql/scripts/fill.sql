-- fill.sql fills in grids where they are stored.
.read sql/fill.sql
--> 1  solved     123456789456789123789123456234567891567891234891234567345678912678912345912345678
--> 2  solved     362418795951627483784953162523874619618295374479136258896341527237569841145782936
--> 3  multiple   .....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......
--> 4  malformed  to do

-- The same UPDATE loses no grid in a column that makes numbers of digits.
SELECT writefile('copy.sql', replace(readfile('sql/fill.sql'), 'grid TEXT', 'grid STRING')) > 0;
--> 1
SELECT writefile('copy.sql', replace(readfile('copy.sql'), '345670', '34567-')) > 0;
--> 1
.output said.txt
.read copy.sql
.output
SELECT id, sudoku_status(grid), substr(grid, 1, 6) FROM _sudoku_filled;
--> 1|solved|[[1,2,
--> 2|solved|[[3,6,
--> 3|multiple|.....8
--> 4|malformed|to do

-- A labelled value keeps its label and symbols, even there.
SELECT writefile('copy.sql', replace(readfile('copy.sql'), 'to do', 'sudoku:4x4/2x2/ABCD:A.C.C..B.A.CD.B.')) > 0;
--> 1
.output said.txt
.read copy.sql
.output
SELECT grid FROM _sudoku_filled WHERE id = 4;
--> sudoku:4x4/2x2/ABCD:ABCDCDABBADCDCBA
