-- sudoku_count_solutions and sudoku_solutions.
.nullvalue NULL
.read tests/support/statuses.sql

SELECT name, sudoku_count_solutions(g), sudoku_count_solutions(g, 3), sudoku_count_solutions(g, NULL),
       (SELECT count(*) FROM sudoku_solutions(g)), (SELECT count(*) FROM sudoku_solutions(g, 1)),
       (SELECT count(*) FROM sudoku_solutions(g, NULL))
FROM t;
--> solved|1|1|NULL|1|1|0
--> unique|1|1|NULL|1|1|0
--> multiple|23|3|NULL|2|1|0
--> unsolvable|0|0|NULL|0|0|0
--> conflict|0|0|NULL|0|0|0
--> empty|1000|3|NULL|2|1|0
--> malformed|0|0|NULL|0|0|0
--> null|NULL|NULL|NULL|0|0|0

-- Completions differ, are valid, and keep the clues.
SELECT name, count(DISTINCT completion), sum(sudoku_valid(completion, g)), min(sudoku_limit)
FROM t, sudoku_solutions(g, 500) GROUP BY name ORDER BY name;
--> empty|500|500|500
--> multiple|23|23|500
--> solved|1|1|500
--> unique|1|1|500

-- The limit may come from another table, and holds under OR.
SELECT n, count(*) FROM sudoku_solutions(g, n), t, (SELECT 3 AS n UNION ALL SELECT 100000)
WHERE name = 'empty' AND (completion < '5' OR completion >= '5') GROUP BY n;
--> 3|3
--> 100000|100000
SELECT sudoku_count_solutions(g, 100000000) FROM t WHERE name = 'unique';
--> 1

-- A whole REAL is an INTEGER, and the hidden column shows the limit that was used.
SELECT sudoku_count_solutions(g, 5.0), (SELECT count(*) FROM sudoku_solutions(g, 5e0)),
       (SELECT min(sudoku_limit) FROM sudoku_solutions(g))
FROM t WHERE name = 'empty';
--> 5|5|2

-- A bad limit raises, whatever the grid.
SELECT sudoku_count_solutions(NULL, 0);
--> Error: sudoku_count_solutions: the limit must be an INTEGER from 1 to 100000000
SELECT sudoku_count_solutions('x', 100000001);
--> Error: sudoku_count_solutions: the limit must be an INTEGER from 1 to 100000000
SELECT sudoku_count_solutions(g, 2.5) FROM t;
--> Error: sudoku_count_solutions: the limit must be an INTEGER from 1 to 100000000
SELECT sudoku_count_solutions(g, 1e999) FROM t;
--> Error: sudoku_count_solutions: the limit must be an INTEGER from 1 to 100000000
SELECT sudoku_count_solutions(g, '2') FROM t;
--> Error: sudoku_count_solutions: the limit must be an INTEGER from 1 to 100000000
SELECT * FROM sudoku_solutions(NULL, -1);
--> Error: sudoku_solutions: takes a grid, and optionally a limit that is an INTEGER from 1 to 100000
SELECT * FROM sudoku_solutions('x', 100001);
--> Error: sudoku_solutions: takes a grid, and optionally a limit that is an INTEGER from 1 to 100000
SELECT * FROM sudoku_solutions('x', '2');
--> Error: sudoku_solutions: takes a grid, and optionally a limit that is an INTEGER from 1 to 100000
SELECT * FROM sudoku_solutions WHERE sudoku_limit = 2;
--> Error: sudoku_solutions: takes a grid, and optionally a limit that is an INTEGER from 1 to 100000
