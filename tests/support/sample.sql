-- One puzzle, its solution, and the puzzle in several layouts, for tests to cut and join.
CREATE TABLE sample AS SELECT '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....' AS p,
  '362418795951627483784953162523874619618295374479136258896341527237569841145782936' AS s;
CREATE VIEW v AS SELECT p, s, sudoku_format(p, 'zeros') AS z, sudoku_format(p, 'rows') AS r,
  sudoku_format(p, 'json') AS j, sudoku_format(p, 'pretty') AS pretty, char(10) AS n,
  replace(replace(replace(sudoku_format(p, 'json'), '[', ''), ']', ''), ',', ' ') AS spaced,
  replace(sudoku_format(p, 'rows'), char(10), ' ') AS nine FROM sample;
