-- Whole files by their structure. In these texts $P and $Q are puzzles, $S and $T their solutions,
-- and ¶ a line break. A row is shown as its line and its grids' letters, or its error.
.nullvalue -
.read tests/support/sample.sql
CREATE VIEW other AS SELECT substr(p, 28) || substr(p, 1, 27) AS q, substr(s, 28) || substr(s, 1, 27) AS t FROM v;
CREATE TABLE parts (name TEXT, text TEXT);
INSERT INTO parts SELECT key, value FROM v, other, json_each(json_object(
  '$P', p, '$S', s, '$Q', q, '$T', t, '$X', substr(p, 1, 30), '$J', j || '', '$N', r, '¶', n,
  '$R', replace(r, n, '\n'), '$C', replace(spaced, ' ', ','),
  '$D', replace(replace(sudoku_format(s, 'json'), '[', ''), ']', '')));
CREATE TABLE numbers AS WITH RECURSIVE n(value) AS (SELECT 0 UNION ALL SELECT value + 1 FROM n LIMIT 1000) SELECT * FROM n;
CREATE TABLE files (name TEXT, text);
CREATE VIEW expanded AS
WITH RECURSIVE steps (id, name, text, step) AS (
  SELECT rowid, name, text, 0 FROM files
  UNION ALL
  SELECT id, steps.name, CASE WHEN typeof(steps.text) = 'blob' THEN steps.text
    ELSE replace(steps.text, parts.name, parts.text) END, step + 1
  FROM steps JOIN parts ON parts.rowid = step + 1)
SELECT id, name, text FROM steps WHERE step = (SELECT count(*) FROM parts) ORDER BY id;
CREATE VIEW rows AS SELECT name, (
  SELECT group_concat(line || ' ' || coalesce(error,
    coalesce((SELECT substr(name, 2) FROM parts WHERE text = grid), '?') ||
    coalesce((SELECT substr(name, 2) FROM parts WHERE text = solution), '')), '; ')
  FROM sudoku_each(expanded.text)) FROM expanded;
CREATE VIEW fields AS SELECT name, fields, sudoku_fields FROM expanded, sudoku_each(text);
CREATE VIEW totals AS SELECT name, (
  SELECT count(grid) || ' grids, ' || count(solution) || ' solutions, ' || count(error) || ' errors' ||
    coalesce(': ' || min(error), '') FROM sudoku_each(expanded.text)) FROM expanded;
CREATE VIEW sizes AS SELECT name, length(fields), length(sudoku_fields),
  (SELECT group_concat(key || ' ' || type, ', ') FROM (SELECT * FROM json_each(sudoku_fields) LIMIT 3))
FROM expanded, sudoku_each(text);

-- Which two grids become a puzzle and its solution.
INSERT INTO files VALUES
  ('a full second grid is the solution', '{"a":"$Q","b":"$S"}'),
  ('names decide between two full grids', '{"solution":"$S","puzzle":"$T"}'),
  ('a full first grid that says solution is one', '{"ANSWER":"$S","b":"$Q"}'),
  ('so is one that keeps the clues', '{"a":"$S","b":"$P"}'),
  ('so is an unnamed one that keeps them', '["$S","$P"]'),
  ('an array of just two is a pair', '["$Q","$S"]'),
  ('siblings pair up if they agree', '[{"grid":"$P"},{"grid":"$S"}]'),
  ('siblings stay apart if they do not', '[{"grid":"$Q"},{"grid":"$S"}]'),
  ('a third grid is a row of its own', '{"puzzle":"$P","saved":"$P","solution":"$S"}'),
  ('grids pair up at any depth', '{"puzzle":{"cells":$J},"meta":{"more":{"solution":"$S"}}}'),
  ('two lists pair up by position', '{"puzzles":["$P","$Q"],"solutions":["$S","$T"]}'),
  ('one value may hold a pair', '[{"game":"$P,$S"},{"game":"$Q,$T"}]'),
  ('a quoted field may span lines', 'grid¶"$N"¶"$N"'),
  ('a field may hold an array', '1;$J¶2;$J'),
  ('a key may be a puzzle', '{"$P":"$S","$Q":"$T"}'),
  ('elements pair up', '<a><g><puzzle level="2">$P</puzzle><solution><![CDATA[$S]]></solution></g></a>'),
  ('the solution may be the first column', 'solution;puzzle¶$S;$P');
INSERT INTO files SELECT 'a row may be an element', '<?xml version="1.0"?><g><puzzle><row>' || replace(r, n, '</row><row>') || '</row></puzzle><solution>$S</solution></g>' FROM v;
SELECT * FROM rows;
--> a full second grid is the solution|1 QS
--> names decide between two full grids|1 TS
--> a full first grid that says solution is one|1 QS
--> so is one that keeps the clues|1 PS
--> so is an unnamed one that keeps them|1 PS
--> an array of just two is a pair|1 QS
--> siblings pair up if they agree|1 PS
--> siblings stay apart if they do not|1 Q; 1 S
--> a third grid is a row of its own|1 PS; 1 P
--> grids pair up at any depth|1 PS
--> two lists pair up by position|1 PS; 1 QT
--> one value may hold a pair|1 PS; 1 QT
--> a quoted field may span lines|2 P; 11 P
--> a field may hold an array|1 P; 2 P
--> a key may be a puzzle|1 PS; 1 QT
--> elements pair up|1 PS
--> the solution may be the first column|2 PS
--> a row may be an element|1 PS

-- Every record is accounted for, and an error has the line of its start.
DELETE FROM files;
INSERT INTO files VALUES
  ('the first and last puzzles may be lost', '[¶{¶"data":null},¶{¶"data":"$P"},¶{¶"data":"$X"}]'),
  ('an absent puzzle is an error', '[{"id":1},¶{"id":2,"data":"$P"}]'),
  ('so is any other value in its place', '[{"puzzle":"$P"},¶null,¶{},¶{"puzzle":"n/a"},¶{"puzzle":17}]'),
  ('so is a gap in a list', '["$P",¶"",¶"$Q",¶null,¶[]]'),
  ('so is a field with too few rows', 'id,data¶1,"$N"¶2,"1234.....¶5678.....¶9.."'),
  ('records may be members', '{"a":{"puzzle":"$P","solution":"$S"},¶"b":{"puzzle":null},¶"c":{"solution":"$T"},¶"d":{"puzzle":"$Q","solution":null}}'),
  ('a solution may be missing', 'puzzle,solution¶$P,$S¶$P,¶$P¶$P,N/A¶$P,-1'),
  ('a solution may not be damaged', 'puzzle,solution¶$P,$S¶$P,362¶$P,#VALUE!'),
  ('a wrapped solution may be null', '[{"a":{"c":"$P"},"b":{"c":"$S"}},¶{"a":{"c":"$Q"},"b":{"c":null}},¶{"a":{"c":"$X"},"b":{"c":"$S"}}]'),
  ('so may that of the only record', '{"puzzle":{"cells":"$P"},"solution":{"cells":null}}'),
  ('a saved game may be null, but not damaged', '[{"puzzle":"$P","saved":"$P"},¶{"puzzle":"$Q","saved":null},¶{"puzzle":"$Q","saved":"$X"}]'),
  ('a hash starts a record', 'name,puzzle¶#1,$P¶#2,$Q'),
  ('a hash and a space start a comment', 'name,puzzle¶#1,$P¶# 2,$Q'),
  ('without a header, a hash starts a comment', '1,$P¶#2,$Q'),
  ('in one column, a word is a title', 'puzzle¶$P¶""¶Hard¶NULL¶$Q'),
  ('an attribute may be lost', '<a><g id="1" data="$P"/>¶<g id="2"/>¶<g id="3" data=""/></a>'),
  ('an element may be lost', '<a><g><p>$P</p><s>$S</s></g>¶<g><p/><s>$T</s></g>¶<g/></a>'),
  ('errors need no whole grid beside them', '[{"puzzle":"$X"},¶{"puzzle":null}]'),
  ('reading goes on after a damaged line', '{"puzzle":"$P"}¶{"puzzle":"$X¶$X"}¶{"puzzle":"$Q"}¶{"puzzle":"$Q"}'),
  ('and after a damaged array', '[1,"$P"]¶[2,¶[3,"$Q"]¶[4,"$Q"]¶[5,'),
  ('and after an unclosed quote', 'id,puzzle¶1,"$X¶2,"$Q"');
SELECT * FROM rows;
--> the first and last puzzles may be lost|2 found no grid; 5 P; 6 found 30 cells, expected 81
--> an absent puzzle is an error|1 found no grid; 2 P
--> so is any other value in its place|1 P; 2 found no grid; 3 found no grid; 4 found no grid, only text with the character 'n'; 5 found 2 cells, expected 81
--> so is a gap in a list|1 P; 2 found no grid; 3 Q; 4 found no grid; 5 found no grid
--> so is a field with too few rows|2 P; 11 found 2 rows, expected 9
--> records may be members|1 PS; 2 found no grid; 3 found no grid; 4 Q
--> a solution may be missing|2 PS; 3 P; 4 P; 5 found no grid, only text with the character 'N'; 6 found 2 cells, expected 81
--> a solution may not be damaged|2 PS; 3 found 3 cells, expected 81; 4 found a spreadsheet's error value, such as #VALUE!
--> a wrapped solution may be null|1 PS; 2 Q; 3 found 30 cells, expected 81
--> so may that of the only record|1 P
--> a saved game may be null, but not damaged|1 P; 1 P; 2 Q; 3 Q; 3 found 30 cells, expected 81
--> a hash starts a record|2 P; 3 Q
--> a hash and a space start a comment|2 P
--> without a header, a hash starts a comment|1 P
--> in one column, a word is a title|2 P; 3 found no grid; 5 found no grid; 6 Q
--> an attribute may be lost|1 P; 2 found no grid; 3 found no grid
--> an element may be lost|1 PS; 2 found no grid; 3 found no grid
--> errors need no whole grid beside them|1 found 30 cells, expected 81; 2 found no grid
--> reading goes on after a damaged line|1 P; 2 found 30 cells, expected 81; 4 Q; 5 Q
--> and after a damaged array|1 P; 2 the line is cut short, or is not valid JSON; 3 Q; 4 Q; 5 the text is cut off: it ends before its brackets or tags close
--> and after an unclosed quote|2 unexpected character '"' in cell 1; 3 Q

-- A solution never stands in for its puzzle.
DELETE FROM files;
INSERT INTO files VALUES
  ('puzzle is empty', '{"puzzle":"","solution":"$S"}'),
  ('puzzle is null', '{"puzzle":null,"solution":"$S"}'),
  ('puzzle is a short array', '{"puzzle":[1],"solution":"$S"}'),
  ('puzzle is an object', '{"puzzle":{},"solution":"$S"}'),
  ('puzzle is 16 cells', '{"puzzle":"1234567890123456","solution":"$S"}'),
  ('puzzle is an empty field', 'quiz,answer¶,$S');
SELECT * FROM rows;
--> puzzle is empty|1 found no grid
--> puzzle is null|1 found no grid
--> puzzle is a short array|1 found 1 cell, expected 81
--> puzzle is an object|1 found no grid
--> puzzle is 16 cells|1 found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> puzzle is an empty field|2 found no grid

-- What is no grid is no error.
DELETE FROM files;
INSERT INTO files VALUES
  ('a prompt without a grid', '{"messages":[{"role":"system","content":"Use 1-9."},{"role":"user","content":"Solve:\n$R"},{"role":"assistant","content":"$S"}]}¶{"messages":[{"role":"user","content":"$Q"},{"role":"assistant","content":""}]}¶{"messages":[{"role":"user","content":""},{"role":"assistant","content":"$T"}]}'),
  ('prompt, hash and moves', '{"prompt":"Solve\n$R","puzzle":"$P","answer":"$S","sha":"9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08","moves":[[1,2,3],[4,5,6]]}'),
  ('a line about the file', '{"set":"One","count":1}¶{"puzzle":"$P"}'),
  ('titles and spacers', 'Week 1,,¶,,¶id,puzzle,note¶1,$P,x¶,,¶id,puzzle,note¶2,$Q,y'),
  ('a doctype with declarations', '<!DOCTYPE a [<!ELEMENT a ANY>]><a><p>$P</p><s>$S</s></a>'),
  ('a plain doctype', '<!DOCTYPE a><a><p>$P</p><s>$S</s></a>'),
  ('rating above rows', '7.2/1.2/1.2¶$N'),
  ('the quotes of a Python dict', '{''puzzle'': ''$P'',¶''solution'': ''$S''}'),
  ('a last comma', '{"puzzle":"$P",¶"solution":"$S",}');
SELECT * FROM rows;
--> a prompt without a grid|1 PS; 2 Q; 3 T
--> prompt, hash and moves|1 PS
--> a line about the file|2 P
--> titles and spacers|4 P; 7 Q
--> a doctype with declarations|1 PS
--> a plain doctype|1 PS
--> rating above rows|2 P
--> the quotes of a Python dict|1 PS
--> a last comma|1 PS

-- Each of pandas' forms gives the same pairs and errors.
DELETE FROM files;
INSERT INTO files VALUES
  ('columns', '{"puzzle":{"0":"$P","1":null,"2":"$Q"},"solution":{"0":"$S","1":"$S","2":"$T"}}'),
  ('index', '{"0":{"puzzle":"$P","solution":"$S"},"1":{"puzzle":null,"solution":"$T"}}'),
  ('split', '{"columns":["id","puzzle","solution"],"index":[0,1],"data":[[1,"$P","$S"],[2,null,"$T"]]}'),
  ('values', '[["$P","$S"],[null,"$S"],["$Q",null]]'),
  ('table', '{"schema":{"fields":[{"name":"puzzle","type":"string"}]},"data":[{"index":0,"puzzle":"$P"},{"index":1,"puzzle":"$Q"}]}'),
  ('csv', ',puzzle,solution¶0,$P,$S¶1,,$T¶2,$Q,'),
  ('two runs of columns', '$C,$D¶$C,$D'),
  ('runs among others', '17,$C,$D,easy');
INSERT INTO files SELECT 'a column per cell', (SELECT group_concat(',' || value, '') FROM numbers WHERE value <= 80) || '¶0,$C¶1,$C,5¶2,$C' FROM v;
SELECT * FROM rows;
--> columns|1 PS; 1 found no grid; 1 QT
--> index|1 PS; 1 found no grid
--> split|1 PS; 1 found no grid
--> values|1 PS; 1 found no grid; 1 Q
--> table|1 P; 1 Q
--> csv|2 PS; 3 found no grid; 4 Q
--> two runs of columns|1 PS; 2 PS
--> runs among others|1 PS
--> a column per cell|2 P; 3 found 82 cells, expected 81; 4 P

-- OpenSudoku's saved games are read in each version.
DELETE FROM files;
INSERT INTO files SELECT 'version 1', '<opensudoku version="2"><folder name="Mine"><game state="1" data="version: 1&#10;' || replace(spaced, ' ', '|-|1|') || '|-|1|"/></folder><folder name="Empty"/></opensudoku>' FROM v;
INSERT INTO files SELECT 'version 2', '<opensudoku version="2"><folder name="Mine"><game state="1" data="version: 2&#10;' || replace(spaced, ' ', '|0|1|') || '|0|1|"/></folder><folder name="Empty"/></opensudoku>' FROM v;
INSERT INTO files SELECT 'version 3', '<opensudoku version="2"><folder name="Mine"><game state="1" data="version: 3&#10;' || replace(spaced, ' ', '|6|1|') || '|6|1|"/></folder><folder name="Empty"/></opensudoku>' FROM v;
INSERT INTO files SELECT 'version 4', '<opensudoku version="2"><folder name="Mine"><game state="1" data="version: 4&#10;' || replace(spaced, ' ', '|0|6|1|') || '|0|6|1|"/></folder><folder name="Empty"/></opensudoku>' FROM v;
INSERT INTO files SELECT 'version 5', '<opensudoku version="2"><folder name="Mine"><game state="1" data="version: 5&#10;' || replace(spaced, ' ', '|0|0|6|1|') || '|0|0|6|1|"/></folder><folder name="Empty"/></opensudoku>' FROM v;
SELECT * FROM rows;
--> version 1|1 P
--> version 2|1 P
--> version 3|1 P
--> version 4|1 P
--> version 5|1 P

-- What cannot be read says what it is.
DELETE FROM files;
INSERT INTO files VALUES
  ('file name', 'data/top95.txt');
INSERT INTO files SELECT 'zip', x'504B03041400' FROM v;
INSERT INTO files SELECT 'gzip', x'1F8B0800' FROM v;
INSERT INTO files SELECT 'database', CAST('SQLite format 3' || char(0) AS BLOB) FROM v;
INSERT INTO files SELECT 'object per cell', '{"grid":[' || replace(hex(zeroblob(80)), '00', '{"v":1},') || '{"v":1}]}' FROM v;
INSERT INTO files SELECT 'element per cell', '<grid>' || replace(hex(zeroblob(81)), '00', '<c v="1"/>') || '</grid>' FROM v;
INSERT INTO files SELECT 'counts from zero', replace(replace(j, '0', '-1'), '9', '0') FROM v;
SELECT * FROM rows;
--> file name|1 found a file name, expected its contents, as from readfile()
--> zip|1 found a zip file (or .xlsx or .ods); unpack it, or save it as CSV
--> gzip|1 found a gzip file; unpack it first
--> database|1 found a SQLite database; open it, or ATTACH it
--> object per cell|1 found an object or element per cell, expected a string or an array of digits
--> element per cell|1 found an object or element per cell, expected a string or an array of digits
--> counts from zero|1 found both 0 and -1 but no 9, so it counts from zero; try sudoku_sized(value, '9x9', '012345678')

-- Fields, and their types by name.
DELETE FROM files;
INSERT INTO files VALUES
  ('JSON keeps its types', '{"id":7,"big":12345678901234567890,"text":"5","ok":true,"none":null,"nan":NaN,"more":{"a":[1,"x"]},"puzzle":"$P"}'),
  ('a field of up to 15 digits is a number', 'a,b,c,d,e,puzzle¶123456789012345,1234567890123456,007,-1.5e3,"x ""y""",$P'),
  ('XML has only named fields', '<g id="7" data="$P"><note>a &amp; b&#xD800;</note></g>'),
  ('fields without names are only listed', '7,$P,easy'),
  ('other records are no fields', '{"id":1,"puzzle":"$P","more":{"puzzle":"$Q"}}'),
  ('1e is no number', 'a,puzzle¶1e,$P'),
  ('lost puzzle is no field', '{"id":1,"puzzle":null,"solution":"$S"}'),
  ('gaps are no fields', '["$P",null,"$Q"]'),
  ('an error row has its fields', 'id,puzzle¶1,$P¶2,$X');
SELECT * FROM fields;
--> JSON keeps its types|["7","12345678901234567890","5","true","null","NaN","1","x"]|{"id":7,"big":12345678901234567890,"text":"5","ok":true,"none":null,"nan":null,"more":{"a":[1,"x"]}}
--> a field of up to 15 digits is a number|["123456789012345","1234567890123456","007","-1.5e3","x \"y\""]|{"a":123456789012345,"b":"1234567890123456","c":"007","d":-1.5e3,"e":"x \"y\""}
--> XML has only named fields|[]|{"id":7,"note":"a & b�"}
--> fields without names are only listed|["7","easy"]|{}
--> other records are no fields|["1"]|{"id":1}
--> other records are no fields|["1"]|{"id":1}
--> 1e is no number|["1e"]|{"a":"1e"}
--> lost puzzle is no field|["1"]|{"id":1}
--> gaps are no fields|[]|{}
--> gaps are no fields|[]|{}
--> gaps are no fields|[]|{}
--> an error row has its fields|["1"]|{"id":1}
--> an error row has its fields|["2"]|{"id":2}

-- No value is cut or left out.
DELETE FROM files;
INSERT INTO files SELECT 'long values', '{"a":"' || printf('%.70000c', 'a') || '","b":["' || printf('%.70000c', 'b') || '"],"puzzle":"$P"}' FROM v;
INSERT INTO files SELECT 'a long column', 'a,puzzle,b¶' || printf('%.5000c', 'a') || ',$P,7' FROM v;
INSERT INTO files SELECT 'many names', '{' || (SELECT group_concat('"n' || value || '":1,', '') FROM numbers WHERE value <= 999) || '"puzzle":"$P"}' FROM v;
SELECT * FROM sizes;
--> long values|140007|140017|a text, b array
--> a long column|5008|5014|a text, b integer
--> many names|4001|8891|n0 integer, n1 integer, n2 integer

-- Nesting may go 200 levels deep.
DELETE FROM files;
INSERT INTO files SELECT '200 deep in JSON', replace(hex(zeroblob(199)), '00', '{"a":') || '["$P","$Q"]' || replace(hex(zeroblob(199)), '00', '}') FROM v;
INSERT INTO files SELECT '201 deep in JSON', replace(hex(zeroblob(200)), '00', '{"a":') || '["$P","$Q"]' || replace(hex(zeroblob(200)), '00', '}') FROM v;
INSERT INTO files SELECT '200 deep in XML', replace(hex(zeroblob(200)), '00', '<a>') || '<p>$P</p><p>$Q</p>' || replace(hex(zeroblob(200)), '00', '</a>') FROM v;
INSERT INTO files SELECT '201 deep in XML', replace(hex(zeroblob(201)), '00', '<a>') || '<p>$P</p><p>$Q</p>' || replace(hex(zeroblob(201)), '00', '</a>') FROM v;
SELECT * FROM totals;
--> 200 deep in JSON|2 grids, 0 solutions, 0 errors
--> 201 deep in JSON|2 grids, 0 solutions, 1 errors: the text is nested too deep: the limit is 200 levels
--> 200 deep in XML|2 grids, 0 solutions, 0 errors
--> 201 deep in XML|2 grids, 0 solutions, 1 errors: the text is nested too deep: the limit is 200 levels
