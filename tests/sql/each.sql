-- sudoku_each.
.nullvalue -
.read tests/support/sample.sql

CREATE TABLE t (name TEXT, text);
INSERT INTO t SELECT 'null', NULL FROM v;
INSERT INTO t SELECT 'number', 4.3e78 FROM v;
INSERT INTO t SELECT 'no text', '' FROM v;
INSERT INTO t SELECT 'no grid', 'quizzes,solutions' || n FROM v;
INSERT INTO t SELECT 'pairs', p || ',' || s || n || p || ',' || p || n || s || ' ' || s || ' ' || s FROM v;
INSERT INTO t SELECT 'fields', 'id,grid,note' || n || '7,,"' || p || '","say ""hi"", twice",' || n || ' a  ' || p || '  b' || n || 'x;' || p || '; 1,5 ' || n || 'Day 1: ' || p FROM v;
INSERT INTO t SELECT 'markdown', '| id | grid |' || n || '|---|---|' || n || '| 7 | `' || p || '` |' FROM v;
INSERT INTO t SELECT 'odd bytes in fields', p || ',a' || char(9, 1) || '\' || CAST(x'ff' AS TEXT) || char(128512) FROM v;
INSERT INTO t SELECT 'json lines', '{"id":7,"grid":' || j || ',"note":"a\"b\u00e9\q","answer":"' || s || '"}' || n || '{"id":8,"grid":null}' FROM v;
INSERT INTO t SELECT 'json document', '[' || n || ' {' || n || '  "grid": "' || p || '",' || n || '  "id": 1' || n || ' }' || n || ']' FROM v;
INSERT INTO t SELECT 'arrays in an array', '[' || replace(j, '],', '],' || n) || ', ' || replace(j, '],', '],' || n) || ']' FROM v;
INSERT INTO t SELECT 'array cut off', substr(j, 1, 120) || n || j || n || substr(j, 1, 101) || n || j || n || substr(j, 1, 150) || n || p FROM v;
INSERT INTO t SELECT 'titled array', 'Monday' || n || 'grid = ' || j || ';' FROM v;
INSERT INTO t SELECT 'xml', '<set>' || n || '<game id="1" data="' || z || '"/>' || n || '<game data=""/>' || n || '<!-- ' || s || ' -->' || n || '</set>' FROM v;
INSERT INTO t SELECT 'damaged lines', substr(p, 2) || ',' || s || n || p || ',' || substr(s, 2) || n || substr(p, 1, 30) || n || p FROM v;
INSERT INTO t SELECT 'lost grid', '1,' || p || ',easy' || n || '2,,easy' || n || 'id,grid,level' || n || '3,' || p || ',hard' FROM v;
INSERT INTO t SELECT 'first grid lost', 'id,grid' || n || '1,#VALUE!' || n || '2,' || p FROM v;
INSERT INTO t SELECT 'numbers as a header', '0,1' || n || p || ',' || s FROM v;
INSERT INTO t SELECT 'comment after a grid', p || ' 7 # easy one' FROM v;
INSERT INTO t SELECT 'ruled off early', substr(r, 11) || n || '=====' || n || r || n || '123456789' FROM v;
INSERT INTO t SELECT 'ruled off evenly', r || n || '=====' || n || r FROM v;
INSERT INTO t SELECT 'six rows, then bands', substr(r, 31) || n || n || replace(pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT 'titles', 'Monday,,' || n || n || r || n || r || n || '<pre>' || n || r || n || '[Hard]' || n || r FROM v;
INSERT INTO t SELECT 'short block', substr(r, 11) || n || 'Next' || n || r || n || n || substr(r, 11) || n || r FROM v;
INSERT INTO t SELECT 'comments part blocks', substr(r, 11) || n || '# next' || n || r || n || '123456789' FROM v;
INSERT INTO t SELECT 'comment in a block', substr(r, 1, 40) || '# half way' || n || substr(r, 41) FROM v;
INSERT INTO t SELECT 'bands', replace(replace(pretty || n || n || pretty, '------+-------+------', ''), '.', '0') FROM v;
INSERT INTO t SELECT 'band too short', replace(substr(pretty, 23) || n || n || pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT 'band lost', replace(substr(pretty, 89) || n || n || pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT 'band lost, wide gaps', replace(substr(pretty, 89) || n || n || n || pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT 'sdk among others', '[Puzzle]' || n || r || n || '[State]' || n || r || n || p || n || '[State]' || n || s || n || n || p FROM v;
INSERT INTO t SELECT 'small grid among others', p || n || '1.3.' || n || '..2.' || n || '.1..' || n || '4..1' || n || p FROM v;
INSERT INTO t SELECT 'joined files', char(65279) || p || char(13) || char(65279) || p || char(13, 10) || p FROM v;
SELECT name, line, CASE grid WHEN p THEN 'puzzle' WHEN s THEN 'solution' ELSE grid END,
       solution = s, fields, error
FROM t, sample, sudoku_each(text);
--> null|1|-|-|[]|the value is NULL, as for a file that cannot be read
--> number|1|-|-|[]|it was stored as a number; the column must be TEXT
--> no text|1|-|-|[]|the text is empty
--> no grid|1|-|-|[]|found no grid, only text with the character 'q'
--> pairs|1|puzzle|1|[]|-
--> pairs|2|puzzle|0|[]|-
--> pairs|3|solution|1|[]|-
--> pairs|3|solution|-|[]|-
--> fields|2|puzzle|-|["7","","say \"hi\", twice",""]|-
--> fields|3|puzzle|-|["a","b"]|-
--> fields|4|puzzle|-|["x","1,5"]|-
--> fields|5|puzzle|-|["Day 1"]|-
--> markdown|3|puzzle|-|["7"]|-
--> odd bytes in fields|1|puzzle|-|["a\t\u0001\\�😀"]|-
--> json lines|1|puzzle|1|["7","a\"bé\\q"]|-
--> json lines|2|-|-|["8"]|found no grid
--> json document|3|puzzle|-|["1"]|-
--> arrays in an array|1|puzzle|-|[]|-
--> arrays in an array|9|puzzle|-|[]|-
--> array cut off|1|-|-|[]|the line is cut short, or is not valid JSON
--> array cut off|2|puzzle|-|[]|-
--> array cut off|3|-|-|[]|the line is cut short, or is not valid JSON
--> array cut off|4|puzzle|-|[]|-
--> array cut off|5|-|-|[]|the line is cut short, or is not valid JSON
--> array cut off|6|puzzle|-|[]|-
--> titled array|2|puzzle|-|[]|-
--> xml|2|puzzle|-|[]|-
--> xml|3|-|-|[]|found no grid
--> damaged lines|1|-|-|[]|found 80 cells, expected 81
--> damaged lines|2|-|-|[]|found 80 cells, expected 81
--> damaged lines|3|-|-|[]|found 30 cells, expected 81
--> damaged lines|4|puzzle|-|[]|-
--> lost grid|1|puzzle|-|["1","easy"]|-
--> lost grid|2|-|-|["2","easy"]|found no grid
--> lost grid|4|puzzle|-|["3","hard"]|-
--> first grid lost|2|-|-|["1"]|found a spreadsheet's error value, such as #VALUE!
--> first grid lost|3|puzzle|-|["2"]|-
--> numbers as a header|2|puzzle|1|[]|-
--> comment after a grid|1|puzzle|-|["7"]|-
--> ruled off early|1|-|-|[]|found 18 rows, expected 9
--> ruled off evenly|1|puzzle|-|[]|-
--> ruled off evenly|11|puzzle|-|[]|-
--> six rows, then bands|1|-|-|[]|found 6 rows, expected 9
--> six rows, then bands|8|puzzle|-|[]|-
--> titles|3|puzzle|-|["Monday"]|-
--> titles|12|puzzle|-|["Monday"]|-
--> titles|22|puzzle|-|[]|-
--> titles|32|puzzle|-|["Hard"]|-
--> short block|1|-|-|[]|found 8 rows, expected 9
--> short block|10|puzzle|-|["Next"]|-
--> short block|20|-|-|[]|found 17 rows, expected 9
--> comments part blocks|1|-|-|[]|found 8 rows, expected 9
--> comments part blocks|10|-|-|[]|found 10 rows, expected 9
--> comment in a block|1|puzzle|-|[]|-
--> bands|1|puzzle|-|[]|-
--> bands|13|puzzle|-|[]|-
--> band too short|1|-|-|[]|found 8 rows, expected 9
--> band too short|12|puzzle|-|[]|-
--> band lost|1|-|-|[]|found 3 rows, expected 9
--> band lost|5|-|-|[]|found 3 rows, expected 9
--> band lost|9|-|-|[]|found 3 rows, expected 9
--> band lost|13|-|-|[]|found 3 rows, expected 9
--> band lost|17|-|-|[]|found 3 rows, expected 9
--> band lost, wide gaps|1|-|-|[]|found 3 rows, expected 9
--> band lost, wide gaps|5|-|-|[]|found 3 rows, expected 9
--> band lost, wide gaps|10|puzzle|-|[]|-
--> sdk among others|2|puzzle|-|[]|-
--> sdk among others|21|puzzle|-|[]|-
--> sdk among others|25|puzzle|-|[]|-
--> small grid among others|1|puzzle|-|[]|-
--> small grid among others|2|-|-|[]|found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> small grid among others|6|puzzle|-|[]|-
--> joined files|1|puzzle|-|[]|-
--> joined files|2|puzzle|-|[]|-
--> joined files|3|puzzle|-|[]|-

-- Fields are whole, however long or many: in a table, and in plain text, quoted or not.
SELECT json_array_length(fields), length(json_extract(fields, '$[0]'))
FROM v, sudoku_each(p || ',' || replace(printf('%.5000c', 'e'), 'e', char(233)) || ',more' || n
                    || p || replace(printf('%.3000c', ','), ',', ',ab'));
--> 2|5000
--> 3000|2
SELECT json_array_length(fields), length(json_extract(fields, '$[0]'))
FROM v, sudoku_each(p || ' ' || printf('%.70000c', 'x') || ' more' || n
                    || p || ' "' || printf('%.70000c', 'x') || ' y" more');
--> 2|70000
--> 2|70002

-- A file may be longer than one grid may, but not one record.
SELECT count(*), max(line) FROM v, sudoku_each(replace(printf('%.2000c', '#'), '#', p || ' '));
--> 2000|1
SELECT error FROM v, sudoku_each(replace(j, '],[', ']' || printf('%9000s', ',') || '[') || n || printf('%.70000c', 'a'));
--> the text is too long: one grid may take 64 KiB

-- An array may have any number of blank lines, but is given up on after 200 comments without a grid.
SELECT count(grid), max(line) FROM v, sudoku_each('[' || printf('%.300c', n) || substr(j, 2));
--> 1|301
SELECT count(grid), count(error)
FROM v, sudoku_each('[' || replace(printf('%.300c', n), n, '#' || n) || substr(j, 2));
--> 0|1

SELECT * FROM sudoku_each;
--> Error: sudoku_each: takes one argument, the text or the bytes of a file
