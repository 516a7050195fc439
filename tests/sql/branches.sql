-- SQLite may call a table-valued function once for each branch of an OR, and merges rows by rowid.
.read tests/support/sample.sql

-- Different arguments lose no rows: numbers, and TEXT beside a BLOB of the same bytes.
SELECT count(*) FROM sudoku_bad_units
WHERE (sudoku_input = 1 AND unit > 'a') OR (sudoku_input = 2 AND unit > 'b');
--> 2
SELECT count(*) FROM sudoku_bad_units
WHERE (sudoku_input = 1.5 AND unit > 'a') OR (sudoku_input = 2.5 AND unit > 'b')
   OR (sudoku_input = 'a' AND unit > 'c') OR (sudoku_input = x'61' AND unit > 'd')
   OR (sudoku_input = x'6100' AND unit > 'e') OR (sudoku_input = '' AND unit > 'f');
--> 6

-- Equal arguments repeat none, however they are written.
SELECT count(*) FROM sudoku_bad_units
WHERE (sudoku_input = 1 AND unit > 'a') OR (sudoku_input = 1.0 AND unit > 'b');
--> 1
SELECT count(*) FROM sudoku_solutions
WHERE (sudoku_input = printf('%.81c', '0') AND sudoku_limit = 2.0)
   OR (sudoku_input = printf('%.81c', '0') || '' AND completion > '');
--> 2

-- Branches that differ only in their limit keep their own rows, wherever the grid is given.
SELECT count(*) FROM sudoku_solutions
WHERE (sudoku_input = printf('%.81c', '0') AND sudoku_limit = 3)
   OR (sudoku_input = printf('%.81c', '0') || '' AND sudoku_limit = 4);
--> 7
SELECT count(*) FROM sudoku_solutions(printf('%.81c', '0'))
WHERE (sudoku_limit = 3 AND completion > '0') OR (sudoku_limit = 4 AND completion > '00');
--> 7
SELECT count(*) FROM v CROSS JOIN sudoku_solutions(substr(p, 1, 70) || '...........')
WHERE (sudoku_limit = 3 AND completion > '0') OR (sudoku_limit = 4 AND completion > '00');
--> 7
SELECT count(*) FROM sudoku_solutions(printf('%.81c', '0')) WHERE sudoku_limit IS 5;
--> 5

-- A call's rowids follow one another, and JavaScript can hold them.
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20000)
SELECT count(DISTINCT b.rowid), min(b.rowid) > 0, max(b.rowid) < 1 << 53 FROM n, sudoku_bad_units(i) b;
--> 20000|1|1
SELECT max(rowid) - min(rowid) FROM sudoku_solutions(printf('%.81c', '0'), 50);
--> 49

-- The hidden column gives the argument back, even a file in UTF-16, which is not kept as it came.
CREATE TABLE given AS SELECT readfile('tests/data/reads/rows-utf16.txt') AS a
UNION ALL VALUES (x'feff0031d83dde00'), (x''), (''), ('text'), (7), (7.0), (1.5), (NULL);
SELECT count(*), sum(sudoku_input IS a AND typeof(sudoku_input) = typeof(a)) FROM given, sudoku_each(a);
--> 9|9

-- An argument too many is no value of sudoku_fields.
SELECT count(*) FROM sudoku_each('junk') WHERE sudoku_fields = '{}';
--> 1
SELECT count(*) FROM sudoku_each('junk', '6x6');
--> Error: sudoku_each: takes one argument, the text or the bytes of a file
