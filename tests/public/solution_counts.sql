-- tdoku's test puzzles, with from 0 to 847 solutions.
SELECT count(*), sum(sudoku_count_solutions(grid) = known), sum(sudoku_fill(grid) IS solution),
       sum((SELECT count(DISTINCT completion) FROM sudoku_solutions(grid, 1000)) = known)
FROM (SELECT *, CAST(json_extract(fields, '$[0]') AS INTEGER) AS known
      FROM sudoku_each(readfile('public/vectors/solution-counts.txt')));
--> 43|43|43|43
