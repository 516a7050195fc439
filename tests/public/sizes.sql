-- Public files of other sizes.
CREATE TABLE files (name, size, symbols);
INSERT INTO files VALUES
  ('4x4.csv', '4x4', '1234'), ('6x6.txt', '6x6', '123456'), ('12x12.txt', '12x12', '123456789ABC'),
  ('12x12.txt', '12x12/2x6', '123456789ABC'), ('16x16.txt', '16x16', '123456789ABCDEFG'),
  ('hexadoku.txt', '16x16', '0123456789ABCDEF'), ('janko.json', '16x16', '123456789ABCDEFG'),
  ('janko.json', '9x9', '123456789'), ('25x25.txt', '25x25', '123456789ABCDEFGHIJKLMNOP');
SELECT name, size, sudoku_status(grid), count(*), sum(sudoku_valid(solution, grid))
FROM files, sudoku_each(sudoku_sized(readfile('public/sizes/' || name), size, symbols))
GROUP BY files.rowid, 3;

-- Without a label, each says what to try.
SELECT DISTINCT name, substr(error, instr(error, 'try'))
FROM files, sudoku_each(readfile('public/sizes/' || name)) WHERE error NOT NULL;

ATTACH 'file:public/files/app-mixed-sizes.db?immutable=1' AS app;
SELECT length(sudoku_format(g, 'zeros')), sudoku_status(g), count(*)
FROM (SELECT coalesce(sudoku_format(grid), sudoku_sized(grid, '4x4')) AS g FROM app.sudoku)
GROUP BY 1, 2;
--> 4x4.csv|4x4|multiple|124|124
--> 4x4.csv|4x4|unique|376|376
--> 6x6.txt|6x6|unique|1|
--> 12x12.txt|12x12|conflict|1|
--> 12x12.txt|12x12/2x6|multiple|1|
--> 16x16.txt|16x16|unique|100|
--> hexadoku.txt|16x16|unique|1|
--> janko.json|16x16||1|
--> janko.json|16x16|unique|124|
--> janko.json|9x9||124|
--> janko.json|9x9|unique|1|
--> 25x25.txt|25x25|multiple|1|
--> 4x4.csv|try sudoku_sized(value, '4x4')
--> 6x6.txt|try sudoku_sized(value, '6x6')
--> 12x12.txt|try sudoku_sized(value, '12x12')
--> 16x16.txt|try sudoku_sized(value, '16x16')
--> hexadoku.txt|try sudoku_sized(value, '16x16', '0123456789ABCDEF')
--> janko.json|try sudoku_sized(value, '16x16')
--> 25x25.txt|try sudoku_sized(value, '25x25')
--> 16|multiple|290
--> 16|unique|134
--> 81|multiple|298
--> 81|unique|109
