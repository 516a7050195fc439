-- booklet.sql prints a page of puzzles, and their key.
CREATE TEMP VIEW page AS SELECT CAST(readfile('booklet.html') AS TEXT) AS html;
CREATE TEMP VIEW counts AS SELECT (length(html) - length(replace(html, '<figure', ''))) / 7,
  (length(html) - length(replace(html, 'class=''answer', ''))) / 13 FROM page;

-- Without a table, a sample.
.output booklet.html
.read sql/booklet.sql
.output
SELECT instr(html, '<!doctype html>'), instr(html, '<b>No. 12</b>&emsp;diabolical') > 0 FROM page;
--> 1|1

-- Sizes are found, each blank has its answer in the key, and titles stay text.
CREATE TABLE booklet (puzzle, title);
INSERT INTO booklet VALUES (sudoku_format(sudoku_generate(1, 'easy', 'none', '6x6', 16), 'zeros'), '<i>&'),
  (CAST(sudoku_generate(1, 'easy', 'none', '9x9', 40) AS BLOB), NULL),
  (sudoku_variant('', 'killer', 'AABCADCCEDFFEEGF', '6,3,7,5,9,8,2'), 3);
.parameter set @title "'</title>'"
.output booklet.html
.read sql/booklet.sql
.output
SELECT counts.*, instr(html, '&lt;i&gt;&amp;') > 0, instr(html, '<title>&lt;/title>') > 0 FROM counts, page;
--> 6|77|1|1

-- No page has a puzzle without one key.
INSERT INTO booklet (puzzle) VALUES ('none'), (printf('%.81c', '.')), (NULL);
.read sql/booklet.sql
--> Puzzle 4 is not a grid, or not one with just one solution.
--> Puzzle 5 has more than one solution.
--> Puzzle 6 is not a grid, or not one with just one solution.
--> Error: the booklet was not printed
DROP TABLE booklet;
CREATE TABLE booklet (grid);
.read sql/booklet.sql
--> No puzzles came from booklet. It needs rows, and a column puzzle; and @size must be a size, such as 6x6.
--> Error: the booklet was not printed
