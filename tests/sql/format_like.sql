-- sudoku_format_like writes a grid in a model's layout, type and encoding.
.nullvalue NULL
.read tests/support/sample.sql

-- Every sample layout takes another grid, and its own again, and keeps its type.
CREATE TABLE models AS
SELECT name, data AS model FROM fsdir('tests/data/reads') WHERE data NOT NULL
UNION ALL
SELECT name, data FROM fsdir('tests/data/files') WHERE sudoku_format(data) NOT NULL;
SELECT count(*) > 45, sum(sudoku_format_like(model, model) IS NOT model),
       group_concat(DISTINCT typeof(sudoku_format_like(p, model))),
       sum(sudoku_format(sudoku_format_like(p, model)) IS NOT p),
       sum(sudoku_format(sudoku_format_like(s, model)) IS NOT s)
FROM models, sample;
--> 1|0|blob|0|0

-- A new digit is written like the first digit, and a new blank like the first blank.
CREATE TABLE t (model);
INSERT INTO t SELECT replace(replace(j, '0', 'null'), '8', '"8"') FROM v;
INSERT INTO t SELECT replace(replace(spaced || ' ', ' ', '.0 '), '0.0', 'nan') FROM v;
INSERT INTO t SELECT replace(replace(spaced, '0', ''), ' ', ',') FROM v;
INSERT INTO t SELECT json_object('id', 7, 'rows', replace(replace(j, '0', '""'), '8', '"8"')) FROM v;
INSERT INTO t SELECT replace(replace(p, '...', char(8230)), '8', char(65304)) FROM v;
INSERT INTO t SELECT '<a b="&#10;' || replace(r, n, '&#10;') || '"/>' FROM v;
INSERT INTO t SELECT json_quote(replace(p, '...', 'E')) FROM v;
UPDATE t SET model = replace(model, 'E', '\u2026');
SELECT substr(sudoku_format_like('3....8..' || substr(p, 9), model), 1, 66) FROM t, sample;
--> [["3",null,null,null,null,"8",null,null,null],[null,null,null,null
--> 3.0 nan nan nan nan 8.0 nan nan nan nan nan nan nan 2.0 7.0 nan 8.
--> 3,,,,,8,,,,,,,,2,7,,8,,7,,4,,,3,,,,5,,3,,,,6,,9,6,,,,,,,,4,4,,9,,,
--> {"id":7,"rows":"[[\"3\",\"\",\"\",\"\",\"\",\"8\",\"\",\"\",\"\"],
--> ３....８..…..27.８.7.4..3…5.3…6.96…….44.9…2.８…3..5.7.3.56…..4.7…..
--> <a b="&#10;3....8...&#10;....27.8.&#10;7.4..3...&#10;5.3...6.9&#10
--> "3....8..\u2026..27.8.7.4..3\u20265.3\u20266.96\u2026\u2026.44.9\u

-- With no blank to copy it is 0, and with no digit a plain one.
SELECT substr(sudoku_format_like(p, s), 1, 9), substr(sudoku_format_like(p, printf('%.81c', '.')), 1, 9)
FROM sample;
--> 000008090|.....8.9.

-- UTF-16 keeps its byte order and its mark.
CREATE TABLE utf16 AS SELECT readfile('tests/data/reads/rows-utf16.txt') AS model;
SELECT hex(substr(sudoku_format_like(s, model), 1, 6)), length(sudoku_format_like(s, model)) = length(model)
FROM utf16, sample;
--> FFFE33003600|1

-- NULL if either is malformed, or if it would not read back: 81 spaces are no grid.
SELECT sudoku_format_like('x', p), sudoku_format_like(p, 'x'), sudoku_format_like(p, 5),
       sudoku_format_like(NULL, p), sudoku_format_like(p, NULL), sudoku_format_like(p, p || ',' || s),
       sudoku_format_like(printf('%.81c', '.'), replace(p, '.', ' '))
FROM sample;
--> NULL|NULL|NULL|NULL|NULL|NULL|NULL
