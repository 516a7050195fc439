-- sudoku_format and sudoku_version.
.nullvalue NULL
CREATE TABLE t AS SELECT '000008090000027080704003000503000609600000004409000208000300507030560000040700000' AS g;
SELECT sudoku_format(g), sudoku_format(g) = sudoku_format(g, 'LINE') FROM t;
--> .....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....|1
SELECT sudoku_format(sudoku_format(g), 'Zeros') FROM t;
--> 000008090000027080704003000503000609600000004409000208000300507030560000040700000
SELECT sudoku_format(g, 'rows') FROM t;
--> .....8.9.
--> ....27.8.
--> 7.4..3...
--> 5.3...6.9
--> 6.......4
--> 4.9...2.8
--> ...3..5.7
--> .3.56....
--> .4.7.....
SELECT sudoku_format(g, 'pretty') FROM t;
--> . . . | . . 8 | . 9 .
--> . . . | . 2 7 | . 8 .
--> 7 . 4 | . . 3 | . . .
--> ------+-------+------
--> 5 . 3 | . . . | 6 . 9
--> 6 . . | . . . | . . 4
--> 4 . 9 | . . . | 2 . 8
--> ------+-------+------
--> . . . | 3 . . | 5 . 7
--> . 3 . | 5 6 . | . . .
--> . 4 . | 7 . . | . . .
SELECT sudoku_format(g, 'json') FROM t;
--> [[0,0,0,0,0,8,0,9,0],[0,0,0,0,2,7,0,8,0],[7,0,4,0,0,3,0,0,0],[5,0,3,0,0,0,6,0,9],[6,0,0,0,0,0,0,0,4],[4,0,9,0,0,0,2,0,8],[0,0,0,3,0,0,5,0,7],[0,3,0,5,6,0,0,0,0],[0,4,0,7,0,0,0,0,0]]

-- No answer is NULL.
SELECT sudoku_format('x'), sudoku_format(NULL, 'json'), sudoku_format(g, NULL) FROM t;
--> NULL|NULL|NULL

-- A bad style raises, whatever the grid.
SELECT sudoku_format(NULL, 'fancy');
--> Error: sudoku_format: the style must be line, zeros, rows, pretty, json or svg
SELECT sudoku_format('x', 3);
--> Error: sudoku_format: the style must be line, zeros, rows, pretty, json or svg
SELECT sudoku_format(g, 'line' || char(0)) FROM t;
--> Error: sudoku_format: the style must be line, zeros, rows, pretty, json or svg

SELECT sudoku_version();
--> 0.3.0

-- The picture has a rectangle per bad unit, a ring per repeated digit and a text per digit.
SELECT (length(svg) - length(replace(svg, tag, ''))) / length(tag), tag
FROM (SELECT sudoku_format('123456789456789123789123456234567891567891234891234567345678912678918345912345678', 'svg') AS svg),
     (SELECT '<rect x' AS tag UNION ALL SELECT '<circle' UNION ALL SELECT '<text');
--> 3|<rect x
--> 3|<circle
--> 81|<text

-- The largest picture is whole.
SELECT substr(sudoku_format(printf('%.81c', '5'), 'SVG'), -10);
--> </g></svg>
