-- sudoku_bad_units, and with it the skeleton of every table-valued function.
.nullvalue NULL
CREATE TABLE t (id INTEGER PRIMARY KEY, grid TEXT, unit_name TEXT);
INSERT INTO t (id, grid) VALUES
  (1, '123456789456789123789123456234567891567891234891234567345678912678912345912345678'),
  (2, '123456782456789123789123456234567891567891234891234567345678912678912345912345678'),
  (3, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7....'),
  (4, NULL),
  (5, '1.1.22..1' || printf('%.72c', '.')),
  (6, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');

-- A comma join.
SELECT id, b.* FROM t, sudoku_bad_units(grid) b;
--> 2|row|1|[2]|[9]|["r1c2","r1c9"]|Row 1 has a problem.
--> 2|column|9|[2]|[9]|["r1c9","r7c9"]|Column 9 has a problem.
--> 2|square|3|[2]|[9]|["r1c9","r2c8"]|Square 3 has a problem.
--> 3|grid|NULL|NULL|NULL|NULL|Not a Sudoku grid: found 80 cells, expected 81.
--> 5|row|1|[1,2]|[3,4,5,6,7,8,9]|["r1c1","r1c3","r1c5","r1c6","r1c9"]|Row 1 has a problem.
--> 5|square|1|[1]|[2,3,4,5,6,7,8,9]|["r1c1","r1c3"]|Square 1 has a problem.
--> 5|square|2|[2]|[1,3,4,5,6,7,8,9]|["r1c5","r1c6"]|Square 2 has a problem.

-- A LEFT JOIN keeps clean rows.
SELECT id, count(unit) FROM t LEFT JOIN sudoku_bad_units(t.grid) GROUP BY id;
--> 1|0
--> 2|3
--> 3|1
--> 4|0
--> 5|3
--> 6|0

-- Named before its table, in subqueries, and in a view with an untrusted schema.
SELECT count(*) FROM sudoku_bad_units(t.grid), t;
--> 7
SELECT id, (SELECT max(number) FROM sudoku_bad_units(grid)) FROM t
WHERE EXISTS (SELECT 1 FROM sudoku_bad_units(grid) WHERE unit = 'square');
--> 2|9
--> 5|2
PRAGMA trusted_schema = OFF;
CREATE VIEW damage AS SELECT id, unit, number FROM t, sudoku_bad_units(t.grid);
SELECT * FROM damage WHERE unit = 'column';
--> 2|column|9

-- Under OR, the planner asks about each branch without the argument.
SELECT id, unit FROM t, sudoku_bad_units(t.grid) WHERE unit = 'row' OR unit = 'column';
--> 2|row
--> 2|column
--> 5|row
SELECT id, unit FROM damage WHERE id = 3 OR number = 9;
--> 2|column
--> 3|grid

-- Branches of an OR that pass different grids lose no rows, and repeat none.
SELECT unit, number FROM sudoku_bad_units
WHERE (sudoku_input = '123456782456789123789123456234567891567891234891234567345678912678912345912345678' AND number < 5)
   OR (sudoku_input = '123456789456789123789123456234567891567891234891234567345678912678918345912345678' AND number > 6)
   OR (sudoku_input = '123456789456789123789123456234567891567891234891234567345678912678918345912345678' AND unit = 'row')
ORDER BY unit, number;
--> row|1
--> row|8
--> square|3
--> square|8

-- The hidden column gives the argument back.
SELECT DISTINCT id, sudoku_input IS grid FROM t, sudoku_bad_units(t.grid);
--> 2|1
--> 3|1
--> 5|1

-- It does not turn 81 digits into a number.
CREATE TABLE kept AS SELECT sudoku_input FROM t, sudoku_bad_units(t.grid) WHERE id = 2;
SELECT DISTINCT typeof(sudoku_input) FROM kept;
--> text
SELECT unit FROM sudoku_bad_units WHERE sudoku_input IN (SELECT grid FROM t WHERE id <= 2);
--> row
--> column
--> square

-- A call without its argument raises.
SELECT * FROM sudoku_bad_units;
--> Error: sudoku_bad_units: takes one argument, a grid
SELECT * FROM sudoku_bad_units() WHERE sudoku_input > '';
--> Error: sudoku_bad_units: takes one argument, a grid
