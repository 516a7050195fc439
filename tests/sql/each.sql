-- sudoku_each cuts a text into records, each with its line, its fields, and a grid or an error.
.nullvalue -
.read tests/support/sample.sql

CREATE TABLE t (name TEXT, text);
INSERT INTO t SELECT 'NULL is an error', NULL FROM v;
INSERT INTO t SELECT 'a number is an error', 4.3e78 FROM v;
INSERT INTO t SELECT 'empty text is an error', '' FROM v;
INSERT INTO t SELECT 'text without a grid is an error', 'quizzes,solutions' || n FROM v;
INSERT INTO t SELECT 'two grids on a line pair up', p || ',' || s || n || p || ' ' || s FROM v;
INSERT INTO t SELECT 'other values are fields', 'id,grid,note' || n || '7,,"' || p || '","say ""hi"", twice",' || n || ' a  ' || p || '  b' || n || 'x;' || p || '; 1,5 ' || n || 'Day 1: ' || p FROM v;
INSERT INTO t SELECT 'a Markdown row is a record', '| id | grid |' || n || '|---|---|' || n || '| 7 | `' || p || '` |' FROM v;
INSERT INTO t SELECT 'odd bytes in fields are escaped', p || ',a' || char(9, 1) || '\' || CAST(x'ff' AS TEXT) || char(128512) FROM v;
INSERT INTO t SELECT 'a line of JSON is a record', '{"id":7,"grid":' || j || ',"note":"a\"b\u00e9\q","answer":"' || s || '"}' || n || '{"id":8,"grid":null}' FROM v;
INSERT INTO t SELECT 'line is that of the grid', '[' || n || ' {' || n || '  "grid": "' || p || '",' || n || '  "id": 1' || n || ' }' || n || ']' FROM v;
INSERT INTO t SELECT 'an array may hold grids', '[' || replace(j, '],', '],' || n) || ', ' || replace(j, '],', '],' || n) || ']' FROM v;
INSERT INTO t SELECT 'a cut array spoils no other', substr(j, 1, 120) || n || j || n || substr(j, 1, 101) || n || j || n || substr(j, 1, 150) || n || p FROM v;
INSERT INTO t SELECT 'a title above an array gives no row', 'Monday' || n || 'grid = ' || j || ';' FROM v;
INSERT INTO t SELECT 'an XML comment gives no row', '<set>' || n || '<game id="1" data="' || z || '"/>' || n || '<game data=""/>' || n || '<!-- ' || s || ' -->' || n || '</set>' FROM v;
INSERT INTO t SELECT 'damage to either grid spoils a pair', substr(p, 2) || ',' || s || n || p || ',' || substr(s, 2) || n || substr(p, 1, 30) || n || p FROM v;
INSERT INTO t SELECT 'a line without its grid is an error', '1,' || p || ',easy' || n || '2,,easy' || n || 'id,grid,level' || n || '3,' || p || ',hard' FROM v;
INSERT INTO t SELECT 'so is the first line', 'id,grid' || n || '1,#VALUE!' || n || '2,' || p FROM v;
INSERT INTO t SELECT 'a comment is no field', p || ' 7 # easy one' FROM v;
INSERT INTO t SELECT 'a rule inside a grid spoils its block', substr(r, 11) || n || '=====' || n || r || n || '123456789' FROM v;
INSERT INTO t SELECT 'a rule may part two grids', r || n || '=====' || n || r FROM v;
INSERT INTO t SELECT 'a short block borrows no band', substr(r, 31) || n || n || replace(pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT 'a title is a field', 'Monday,,' || n || n || r || n || r || n || '<pre>' || n || r || n || '[Hard]' || n || r FROM v;
INSERT INTO t SELECT 'a block needs 9n rows', substr(r, 11) || n || 'Next' || n || r || n || n || substr(r, 11) || n || r FROM v;
INSERT INTO t SELECT 'a comment parts uneven blocks', substr(r, 11) || n || '# next' || n || r || n || '123456789' FROM v;
INSERT INTO t SELECT 'a comment may stand inside a grid', substr(r, 1, 40) || '# half way' || n || substr(r, 41) FROM v;
INSERT INTO t SELECT 'bands are joined', replace(replace(pretty || n || n || pretty, '------+-------+------', ''), '.', '0') FROM v;
INSERT INTO t SELECT 'a short band spoils its grid', replace(substr(pretty, 23) || n || n || pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT 'five bands are not joined', replace(substr(pretty, 89) || n || n || pretty, '------+-------+------', '') FROM v;
INSERT INTO t SELECT '.sdk gives only its puzzle', '[Puzzle]' || n || r || n || '[State]' || n || r || n || p || n || '[State]' || n || s || n || n || p FROM v;
INSERT INTO t SELECT 'another size is an error', p || n || '1.3.' || n || '..2.' || n || '.1..' || n || '4..1' || n || p FROM v;
INSERT INTO t SELECT 'joined files may keep their marks', char(65279) || p || char(13) || char(65279) || p || char(13, 10) || p FROM v;
SELECT name, line, CASE grid WHEN p THEN 'puzzle' WHEN s THEN 'solution' ELSE grid END,
       solution = s, fields, error
FROM t, sample, sudoku_each(text);
--> NULL is an error|1|-|-|[]|the value is NULL, as for a file that cannot be read
--> a number is an error|1|-|-|[]|it was stored as a number; the column must be TEXT
--> empty text is an error|1|-|-|[]|the text is empty
--> text without a grid is an error|1|-|-|[]|found no grid, only text with the character 'q'
--> two grids on a line pair up|1|puzzle|1|[]|-
--> two grids on a line pair up|2|puzzle|1|[]|-
--> other values are fields|2|puzzle|-|["7","","say \"hi\", twice",""]|-
--> other values are fields|3|puzzle|-|["a","b"]|-
--> other values are fields|4|puzzle|-|["x","1,5"]|-
--> other values are fields|5|puzzle|-|["Day 1"]|-
--> a Markdown row is a record|3|puzzle|-|["7"]|-
--> odd bytes in fields are escaped|1|puzzle|-|["a\t\u0001\\�😀"]|-
--> a line of JSON is a record|1|puzzle|1|["7","a\"bé\\q"]|-
--> a line of JSON is a record|2|-|-|["8"]|found no grid
--> line is that of the grid|3|puzzle|-|["1"]|-
--> an array may hold grids|1|puzzle|-|[]|-
--> an array may hold grids|9|puzzle|-|[]|-
--> a cut array spoils no other|1|-|-|[]|the line is cut short, or is not valid JSON
--> a cut array spoils no other|2|puzzle|-|[]|-
--> a cut array spoils no other|3|-|-|[]|the line is cut short, or is not valid JSON
--> a cut array spoils no other|4|puzzle|-|[]|-
--> a cut array spoils no other|5|-|-|[]|the line is cut short, or is not valid JSON
--> a cut array spoils no other|6|puzzle|-|[]|-
--> a title above an array gives no row|2|puzzle|-|[]|-
--> an XML comment gives no row|2|puzzle|-|[]|-
--> an XML comment gives no row|3|-|-|[]|found no grid
--> damage to either grid spoils a pair|1|-|-|[]|found 80 cells, expected 81
--> damage to either grid spoils a pair|2|-|-|[]|found 80 cells, expected 81
--> damage to either grid spoils a pair|3|-|-|[]|found 30 cells, expected 81
--> damage to either grid spoils a pair|4|puzzle|-|[]|-
--> a line without its grid is an error|1|puzzle|-|["1","easy"]|-
--> a line without its grid is an error|2|-|-|["2","easy"]|found no grid
--> a line without its grid is an error|4|puzzle|-|["3","hard"]|-
--> so is the first line|2|-|-|["1"]|found a spreadsheet's error value, such as #VALUE!
--> so is the first line|3|puzzle|-|["2"]|-
--> a comment is no field|1|puzzle|-|["7"]|-
--> a rule inside a grid spoils its block|1|-|-|[]|found 18 rows, expected 9
--> a rule may part two grids|1|puzzle|-|[]|-
--> a rule may part two grids|11|puzzle|-|[]|-
--> a short block borrows no band|1|-|-|[]|found 6 rows, expected 9
--> a short block borrows no band|8|puzzle|-|[]|-
--> a title is a field|3|puzzle|-|["Monday"]|-
--> a title is a field|12|puzzle|-|["Monday"]|-
--> a title is a field|22|puzzle|-|[]|-
--> a title is a field|32|puzzle|-|["Hard"]|-
--> a block needs 9n rows|1|-|-|[]|found 8 rows, expected 9
--> a block needs 9n rows|10|puzzle|-|["Next"]|-
--> a block needs 9n rows|20|-|-|[]|found 17 rows, expected 9
--> a comment parts uneven blocks|1|-|-|[]|found 8 rows, expected 9
--> a comment parts uneven blocks|10|-|-|[]|found 10 rows, expected 9
--> a comment may stand inside a grid|1|puzzle|-|[]|-
--> bands are joined|1|puzzle|-|[]|-
--> bands are joined|13|puzzle|-|[]|-
--> a short band spoils its grid|1|-|-|[]|found 8 rows, expected 9
--> a short band spoils its grid|12|puzzle|-|[]|-
--> five bands are not joined|1|-|-|[]|found 3 rows, expected 9
--> five bands are not joined|5|-|-|[]|found 3 rows, expected 9
--> five bands are not joined|9|-|-|[]|found 3 rows, expected 9
--> five bands are not joined|13|-|-|[]|found 3 rows, expected 9
--> five bands are not joined|17|-|-|[]|found 3 rows, expected 9
--> .sdk gives only its puzzle|2|puzzle|-|[]|-
--> .sdk gives only its puzzle|21|puzzle|-|[]|-
--> .sdk gives only its puzzle|25|puzzle|-|[]|-
--> another size is an error|1|puzzle|-|[]|-
--> another size is an error|2|-|-|[]|found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> another size is an error|6|puzzle|-|[]|-
--> joined files may keep their marks|1|puzzle|-|[]|-
--> joined files may keep their marks|2|puzzle|-|[]|-
--> joined files may keep their marks|3|puzzle|-|[]|-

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

-- An array may have any number of blank lines.
SELECT count(grid), count(error) FROM v, sudoku_each('[' || printf('%.300c', n) || substr(j, 2));
--> 1|0

SELECT * FROM sudoku_each;
--> Error: sudoku_each: takes one argument, the text or the bytes of a file
