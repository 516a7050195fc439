-- Sudoku Exchange's diabolical puzzles, whose sum was found by a plain implementation of the definition.
SELECT count(*), sum(round(sudoku_rating(grid) * 10)) / 10
FROM sudoku_each(readfile('public/bench/exchange-diabolical.txt'));
--> 39719|282590.0
