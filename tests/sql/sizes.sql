-- sudoku_sized, labels, and every function at other sizes.
.nullvalue NULL

-- It labels, and reads nothing.
SELECT sudoku_sized('x', '4x4'), sudoku_sized('', '6x6'), sudoku_sized(x'31', '6x6/3x2'),
       sudoku_sized('x', '9x9'), sudoku_sized('x', '4x4', 'abCD'), typeof(sudoku_sized(x'31', '4x4'));
SELECT group_concat(sudoku_sized('', column1), ' ')
FROM (VALUES ('8x8'), ('10x10'), ('12x12'), ('18x18'), ('24x24'), ('25x25'), ('22x22/11x2'));
SELECT sudoku_sized(12, '4x4'), sudoku_sized(1.5, '4x4'), sudoku_sized('sudoku:6x6/2x3:1', '4x4'),
       sudoku_sized('sudoku:7x7/1x7:1', '4x4'), sudoku_sized('sudoku:6x6:1', '4x4');
SELECT sudoku_sized(NULL, '4x4'), sudoku_sized('x', NULL), sudoku_sized('x', '4x4', NULL),
       hex(substr(CAST(sudoku_sized(x'310032', '4x4') AS BLOB), 16));
--> sudoku:4x4/2x2:x|sudoku:6x6/2x3:|sudoku:6x6/3x2:1|sudoku:9x9/3x3:x|sudoku:4x4/2x2/abCD:x|text
--> sudoku:8x8/2x4: sudoku:10x10/2x5: sudoku:12x12/3x4: sudoku:18x18/3x6: sudoku:24x24/4x6: sudoku:25x25/5x5: sudoku:22x22/11x2:
--> 12|1.5|sudoku:6x6/2x3:1|sudoku:7x7/1x7:1|sudoku:4x4/2x2:sudoku:6x6:1
--> NULL|NULL|NULL|310032

-- A bad call raises, whatever the value.
SELECT sudoku_sized(NULL, '5x5');
SELECT sudoku_sized('x', 4);
SELECT sudoku_sized(NULL, '4x4', 'AaBC');
SELECT sudoku_sized('x', '4x4', 1234);
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
--> Error: sudoku_sized: the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a square has H rows and W columns, both at least 2, and N is H times W and at most 25
--> Error: sudoku_sized: the symbols must be a TEXT of 4 different letters or digits
--> Error: sudoku_sized: the symbols must be a TEXT of 4 different letters or digits

-- A label that is not allowed is malformed, and other text has none.
SELECT sudoku_problems(column1 || '1234341221434321')
FROM (VALUES ('sudoku:4x4/2x2:'), ('sudoku:04x04/2x2/4321:'), ('sudoku:4x6/2x2:'), ('sudoku:4x4/1x4:'),
             ('sudoku:26x26/2x13:'), ('sudoku:99999999999999999999x4/2x2:'), ('sudoku:4x4/2x2/:'),
             ('sudoku:4x4/2x2/123:'), ('sudoku:4x4/2x2/123!:'), ('sudoku:4x4:'), ('sudoku:4x4/2x2 '),
             (' sudoku:4x4/2x2:'));
SELECT line, error FROM sudoku_each('sudoku:4x4/4x1:1234341221434321');
SELECT sudoku_clues('sudoku:easy:' || printf('%.80c', '.') || 1);
-->
-->
--> Not a Sudoku grid: the size in its label is not allowed: in NxN/HxW, N is H times W, both at least 2, and at most 25.
--> Not a Sudoku grid: the size in its label is not allowed: in NxN/HxW, N is H times W, both at least 2, and at most 25.
--> Not a Sudoku grid: the size in its label is not allowed: in NxN/HxW, N is H times W, both at least 2, and at most 25.
--> Not a Sudoku grid: the size in its label is not allowed: in NxN/HxW, N is H times W, both at least 2, and at most 25.
--> Not a Sudoku grid: the symbols in its label must be 4 different letters or digits.
--> Not a Sudoku grid: the symbols in its label must be 4 different letters or digits.
--> Not a Sudoku grid: the symbols in its label must be 4 different letters or digits.
--> Not a Sudoku grid: found no grid, only text with the character 's' (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> Not a Sudoku grid: unexpected character 's' in cell 1 (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> Not a Sudoku grid: found a label unlike the first; read this value by itself (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> 1|the size in its label is not allowed: in NxN/HxW, N is H times W, both at least 2, and at most 25
--> 1

CREATE TABLE small (name, grid);
INSERT INTO small VALUES
  ('solved', '1234341221434321'), ('unique', '1......2.3....4.'), ('multiple', '1234............'),
  ('unsolvable', '12.....3..4.....'), ('conflict', '1234341221434322'), ('malformed', '1234');
UPDATE small SET grid = sudoku_sized(grid, '4x4');

SELECT name = sudoku_status(grid), sudoku_valid(grid), sudoku_clues(grid), sudoku_count_solutions(grid),
       sudoku_fill(grid), sudoku_canonical(grid), sudoku_problems(grid) FROM small;
SELECT sudoku_minimize(grid), sudoku_disambiguate(grid), sudoku_shuffle(grid, 1), sudoku_symmetry(grid),
       sudoku_rating(grid), sudoku_level(grid), (SELECT count(*) FROM sudoku_steps(grid))
FROM small WHERE rowid <= 3;
SELECT r.* FROM small, sudoku_repairs(grid) r WHERE name = 'conflict';
SELECT count(DISTINCT completion), count(DISTINCT sudoku_canonical(completion)), sum(sudoku_valid(completion))
FROM sudoku_solutions(sudoku_sized('................', '4x4'), 1000);
--> 1|1|16|1|sudoku:4x4/2x2:1234341221434321|sudoku:4x4/2x2:1234341221434321|
--> 1|0|4|1|sudoku:4x4/2x2:1234341243212143|sudoku:4x4/2x2:...1.2....3.4...|The grid has 12 empty cells.
--> 1|0|4|12|NULL|sudoku:4x4/2x2:............1234|The grid has 12 empty cells. It has more than one solution.
--> 1|0|4|0|NULL|sudoku:4x4/2x2:.......1..2.34..|The grid has 12 empty cells. It has no solution.
--> 1|0|16|0|NULL|NULL|Row 4 has a problem. Column 4 has a problem. Square 4 has a problem.
--> 1|0|NULL|0|NULL|NULL|Not a Sudoku grid: found 4 cells, expected 16.
--> sudoku:4x4/2x2:......12.1.3.32.|sudoku:4x4/2x2:1234341221434321|sudoku:4x4/2x2:4213134231242431|["rotate180","rotate90","mirror","flip","diagonal","antidiagonal"]|NULL|NULL|0
--> sudoku:4x4/2x2:1......2.3....4.|sudoku:4x4/2x2:1......2.3....4.|sudoku:4x4/2x2:4.....2..1.....3|[]|NULL|NULL|0
--> NULL|sudoku:4x4/2x2:1234.........32.|sudoku:4x4/2x2:.2...3...1...4..|["mirror"]|NULL|NULL|0
--> r4c4|2|1|sudoku:4x4/2x2:1234341221434321
--> 288|2|288

-- Digits are numbers in columns, JSON and sentences, and symbols in grids.
CREATE TABLE large AS
WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 255)
SELECT group_concat(substr('123456789ABCDEFG', (i / 16 % 4 * 4 + i / 64 + i % 16) % 16 + 1, 1), '') AS cells
FROM n;
CREATE VIEW hex AS
SELECT sudoku_sized(cells, '16x16') AS solution,
       sudoku_sized(substr(cells, 1, 159) || 'c' || substr(cells, 161), '16x16') AS typo,
       sudoku_sized(substr(cells, 1, 150) || '..........' || substr(cells, 161), '16x16') AS puzzle
FROM large;
SELECT b.* FROM hex, sudoku_bad_units(typo) b;
SELECT cell, found, digit, repaired = solution FROM hex, sudoku_repairs(typo);
SELECT m.* FROM hex, sudoku_mistakes(typo, puzzle) m;
SELECT sudoku_status(puzzle), sudoku_fill(puzzle) = solution, sudoku_canonical(puzzle),
       sudoku_problems(puzzle, solution) LIKE '%Cell r10c7 must keep the clue 13.%',
       substr(sudoku_format(puzzle, 'json'), 1, 45), substr(sudoku_format(puzzle, 'zeros'), 145, 16)
FROM hex;
--> row|10|[12]|[6]|["r10c6","r10c16"]|Row 10 has a problem.
--> column|16|[12]|[6]|["r4c16","r10c16"]|Column 16 has a problem.
--> square|12|[12]|[6]|["r10c16","r12c14"]|Square 12 has a problem.
--> r10c16|12|6|1
--> r10c16|12|6|wrong|Cell r10c16 should be 6, not 12.
--> unique|1|NULL|1|[[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16],[5,|789ABC0000000000

-- Two shapes in one call.
CREATE VIEW two AS
SELECT sudoku_sized(printf('%.36c', '.'), '6x6') AS wide, sudoku_sized(printf('%.36c', '.'), '6x6/3x2') AS tall;
SELECT sudoku_status(wide, tall), sudoku_valid(wide, tall), sudoku_problems(wide, tall),
       sudoku_disambiguate(wide, sudoku_fill(sudoku_disambiguate(tall))), sudoku_format_like(wide, tall),
       (SELECT kind FROM sudoku_mistakes(wide, printf('%.81c', '.'))) FROM two;
--> malformed|0|Not a Sudoku grid: it is 6x6/2x3, but its puzzle is 6x6/3x2.|NULL|NULL|grid

-- The styles.
SELECT sudoku_format(sudoku_sized('..36...2...45...6..3...53...1...14..', '6x6'), 'pretty');
SELECT sudoku_format(grid, 'rows'), sudoku_format(grid, 'json') FROM small WHERE name = 'unique';
SELECT svg LIKE '%viewBox=''0 0 582 582''%', svg LIKE '%bold''>C</text>%'
FROM (SELECT sudoku_format(typo, 'svg') AS svg FROM hex);
SELECT svg LIKE '%M3 75h216%', svg LIKE '%stroke-width=''2'' d=''M3 3h216M3 3v216M3 75h216M111 3v216%'
FROM (SELECT sudoku_format(wide, 'svg') AS svg FROM two);
--> . . 3 | 6 . .
--> . 2 . | . . 4
--> ------+------
--> 5 . . | . 6 .
--> . 3 . | . . 5
--> ------+------
--> 3 . . | . 1 .
--> . . 1 | 4 . .
--> 1...
--> ...2
--> .3..
--> ..4.|[[1,0,0,0],[0,0,0,2],[0,3,0,0],[0,0,4,0]]
--> 1|1
--> 1|1

-- Symbols, numbers and blanks. A ~ is a line break.
CREATE TABLE texts (size, symbols, text);
INSERT INTO texts VALUES
  ('4x4', 'WXYZ', 'w.y.x...0..Z....'), ('4x4', '0123', '0.2.1......3....'),
  ('4x4', '0123', '[[0,-1,2,-1],[01,-1,-1,-1],[-1,-1,-1,3],[-1,-1,-1,-1]]'),
  ('4x4', 'ABCD', '1 . 3 .~B . . .~. . . 04~. . . 00'), ('4x4', '1234', '01 00 03 00~02 00 00 00~00 00 00 04~0 0 0 0'),
  ('4x4', '0123', '0 00 2 00~1 00 00 00~00 00 00 3~00 00 00 00'),
  ('4x4', '1234', '1.3.2...0..4....'), ('4x4', '0123', '00 . 02 .~01 . . .~. . . 03~. . . .'),
  ('4x4', '2345', '1 . . .~. . . .~. . . .~. . . .'), ('4x4', '1234', '1.3.2......5....'),
  ('4x4', '1234', '1 . 3 .~2 . . .~. . . 5~. . . .'), ('4x4', '1234', 'A.C.B......D....'),
  ('6x6', '123456', '1.3.2......4....'), ('4x4', '1234', '1.3.~2...~...4'), ('4x4', '1234', '1.3.2......4....1.3.2......4....'),
  ('4x4', '1234', '4~1.3.~2...~...4~....'), ('4x4', '1234', '100~4 2 2~1.3.~2...~...4~....'),
  ('4x4', '1234', '4x4~1.3.~2...~...4~....'), ('4x4', '1234', '1234~1.3.~2...~...4~....'),
  ('4x4', '1234', '   1   2   3   4~   3   4   1   2~   2   1   4   3~   4   3   2   1'),
  ('4x4', '1234', '1.34/3.12/2.43/4.21'), ('4x4', '1234', '140432014020000 2143432114323214');
SELECT coalesce(sudoku_format(g, 'zeros'), sudoku_problems(g))
FROM (SELECT sudoku_sized(replace(text, '~', char(10)), size, symbols) AS g FROM texts);
SELECT sudoku_clues(sudoku_sized('[0,8' || replace(printf('%.79c', '.'), '.', ',-1') || ']', '9x9', '012345678'));
--> 1030200000040000
--> 1030200000040000
--> 1030200000040000
--> 1030200000040000
--> 1030200000040000
--> 1030200000040000
--> Not a Sudoku grid: found both 0 and another blank mark, so 0 may be a digit; try sudoku_sized(value, '4x4', '0123').
--> Not a Sudoku grid: found both 00, which is a blank, and another blank mark; write the digit as 0.
--> Not a Sudoku grid: unexpected character '1' in row 1, cell 1; check the size and the symbols given to sudoku_sized.
--> Not a Sudoku grid: unexpected character '5' in cell 12; check the size and the symbols given to sudoku_sized.
--> Not a Sudoku grid: found 5, too large for 4x4, in row 3, cell 4; check the size and the symbols given to sudoku_sized.
--> Not a Sudoku grid: found no grid, only text with the character 'A'; try sudoku_sized(value, '4x4', 'ABCD').
--> Not a Sudoku grid: found 16 cells, expected 36 (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> Not a Sudoku grid: found 3 rows, expected 4.
--> Not a Sudoku grid: found 32 cells, expected 16 (two grids?).
--> 1030200000040000
--> 1030200000040000
--> 1030200000040000
--> Not a Sudoku grid: found 5 rows, expected 4.
--> 1234341221434321
--> 1034301220434021
--> Not a Sudoku grid: found 15 cells, expected 16.
--> 2

-- Two numerals to a cell: aligned in a frame, beside doubled marks, and under pandas' labels.
CREATE VIEW tens AS
WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 9)
SELECT group_concat(printf('| %2d          10 |                |', i % 9 + 1), char(10)) AS framed,
       group_concat(printf('%02d .. .. .. 10 .. .. .. .. ..', i % 9 + 1), char(10)) AS doubled,
       ',1,2,3,4,5,6,7,8,9,10' || group_concat(printf('%s%d,%d,,,,10,,,,,', char(10), i + 1, i % 9 + 1), '') AS labelled
FROM n;
SELECT substr(sudoku_format(sudoku_sized(text, '10x10')), 1, 30),
       substr(sudoku_format_like(sudoku_sized('A2' || printf('%.98c', '.'), '10x10'), text), 1, 35)
FROM (SELECT framed AS text FROM tens UNION ALL SELECT doubled FROM tens);
SELECT substr(sudoku_format(sudoku_sized(labelled, '10x10')), -10) FROM tens;
--> sudoku:10x10/2x5:1...A.....2..|| 10  2          |                |
--> sudoku:10x10/2x5:1...A.....2..|10 02 .. .. .. .. .. .. .. ..
--> .. ..
--> 1...A.....

-- Writing back keeps a model's label and symbols, and reads one without a label at the grid's shape.
SELECT sudoku_format_like(grid, column1)
FROM small, (VALUES ('sudoku:4x4/2x2/abcd:a... .... .... ....'), ('sudoku:4x4/2x2/0123:0123230110323210'),
                    ('[[4,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]'), ('1234341221434321'), (printf('%.81c', '.')))
WHERE name = 'unique';
--> sudoku:4x4/2x2/abcd:a... ...b .c.. ..d.
--> sudoku:4x4/2x2/0123:0......1.2....3.
--> [[1,0,0,0],[0,0,0,2],[0,3,0,0],[0,0,4,0]]
--> 1000000203000040
--> NULL

-- Files: ids, dates and scores are as long as a small grid, and are no damage.
SELECT line, grid, solution, error FROM sudoku_each(sudoku_sized(replace(
  'id,puzzle,at,score,uuid,ms,solution~' ||
  '1,3102200002100320,2024-01-12 10:22:31,0.3333333333333333,550e8400-e29b-41d4-a716-446655440000,1700000000000,3142243142131324~' ||
  '2,0140432014020000,2024-01-12T10:22:31Z,12.333333333333333,110e2400-e21b-41d4-a316-442233440000,1712341234123,~' ||
  '3,2100320,2024-01-12,0.33333333333333,,,3142243142131324~' ||
  '4,1.40432E+14,2024-01-12,1,,,2143432114323214', '~', char(10)), '4x4'));
SELECT line, grid, error FROM sudoku_each(replace(
  'sudoku:4x4/2x2:1......2.3....4.~sudoku:4x4/2x2:1234............~sudoku:4x4/2x2/4321:1234............',
  '~', char(10)));
SELECT line, grid, fields FROM sudoku_each(sudoku_sized(replace('99~1.3.~2...~...4~....~100~1...~2...~...4~....', '~', char(10)), '4x4'));
SELECT line, sudoku_clues(grid), sudoku_fields
FROM large, sudoku_each(sudoku_sized('id,bad,grid' || char(10) || '7,face,' || cells, '16x16'));
SELECT DISTINCT error FROM sudoku_each(replace('Puzzle,Solution~3102200002100320,3142243142131324', '~', char(10)));
--> 2|sudoku:4x4/2x2:31.22....21..32.|sudoku:4x4/2x2:3142243142131324|NULL
--> 3|sudoku:4x4/2x2:.14.432.14.2....|NULL|NULL
--> 4|NULL|NULL|found 7 cells, expected 16
--> 5|NULL|NULL|it was stored as a number; the column must be TEXT
--> 1|sudoku:4x4/2x2:1......2.3....4.|NULL
--> 2|sudoku:4x4/2x2:1234............|NULL
--> 3|sudoku:4x4/2x2:4321............|NULL
--> 2|sudoku:4x4/2x2:1.3.2......4....|["99"]
--> 7|sudoku:4x4/2x2:1...2......4....|["100"]
--> 2|256|{"id":7,"bad":"face"}
--> found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')

-- A solution that was saved as a number is damage, and not some other column.
SELECT error FROM (VALUES ('3142243142131324.0'), ('"3,142,243,142,131,324"')),
  sudoku_each(sudoku_sized('puzzle,solution' || char(10) || '3102200002100320,' || column1, '4x4'));
--> found 18 cells, expected 16
--> uneven separators in cell 3

-- A 9x9 among small grids is never passed over for a title.
SELECT count(*) > 0, count(grid) FROM (VALUES ('line'), ('rows'), ('json'), ('pretty')),
  sudoku_each(sudoku_sized('1......2.3....4.' || char(10, 10) || sudoku_format(sudoku_generate(1), column1), '4x4'))
WHERE line > 1 GROUP BY column1;
--> 1|0
--> 1|0
--> 1|0
--> 1|0
