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

-- Pairs.
INSERT INTO files VALUES
  ('second is full', '{"a":"$Q","b":"$S"}'),
  ('the first says solution', '{"solution":"$S","puzzle":"$T"}'),
  ('first says solution', '{"ANSWER":"$S","b":"$Q"}'),
  ('unsolved, yet full', '{"unsolved":"$S","b":"$Q"}'),
  ('named, and keeps the clues', '{"a":"$S","b":"$P"}'),
  ('unnamed', '["$S","$P"]'),
  ('array of just two', '["$Q","$S"]'),
  ('siblings that agree', '[{"grid":"$P"},{"grid":"$S"}]'),
  ('siblings that do not', '[{"grid":"$Q"},{"grid":"$S"}]'),
  ('third grid', '{"puzzle":"$P","saved":"$P","solution":"$S"}'),
  ('at any depth', '{"puzzle":{"cells":$J},"meta":{"more":{"solution":"$S"}}}'),
  ('two lists', '{"puzzles":["$P","$Q"],"solutions":["$S","$T"]}'),
  ('both in one value', '[{"game":"$P,$S"},{"game":"$Q,$T"}]'),
  ('one quoted column', 'grid¶"$N"¶"$N"'),
  ('array in a field', '1;$J¶2;$J'),
  ('puzzles as keys', '{"$P":"$S","$Q":"$T"}'),
  ('xml', '<a><g><puzzle level="2">$P</puzzle><solution><![CDATA[$S]]></solution></g></a>'),
  ('solution first', 'solution;puzzle¶$S;$P');
INSERT INTO files SELECT 'element per row', '<?xml version="1.0"?><g><puzzle><row>' || replace(r, n, '</row><row>') || '</row></puzzle><solution>$S</solution></g>' FROM v;
SELECT * FROM rows;
--> second is full|1 QS
--> the first says solution|1 TS
--> first says solution|1 QS
--> unsolved, yet full|1 QS
--> named, and keeps the clues|1 PS
--> unnamed|1 PS
--> array of just two|1 QS
--> siblings that agree|1 PS
--> siblings that do not|1 Q; 1 S
--> third grid|1 PS; 1 P
--> at any depth|1 PS
--> two lists|1 PS; 1 QT
--> both in one value|1 PS; 1 QT
--> one quoted column|2 P; 11 P
--> array in a field|1 P; 2 P
--> puzzles as keys|1 PS; 1 QT
--> xml|1 PS
--> solution first|2 PS
--> element per row|1 PS

-- Every record is accounted for, and an error has the line of its start.
DELETE FROM files;
INSERT INTO files VALUES
  ('first and last', '[¶{¶"data":null},¶{¶"data":"$P"},¶{¶"data":"$X"}]'),
  ('absent from a list of two', '[{"id":1},¶{"id":2,"data":"$P"}]'),
  ('other values in its place', '[{"puzzle":"$P"},¶null,¶{},¶{"puzzle":"n/a"},¶{"puzzle":17}]'),
  ('gaps in a list', '["$P",¶"",¶"$Q",¶null,¶[]]'),
  ('cut short in rows', 'id,data¶1,"$N"¶2,"1234.....¶5678.....¶9.."'),
  ('records with names', '{"a":{"puzzle":"$P","solution":"$S"},¶"b":{"puzzle":null},¶"c":{"solution":"$T"},¶"d":{"puzzle":"$Q","solution":null}}'),
  ('solution may be missing', 'puzzle,solution¶$P,$S¶$P,¶$P¶$P,N/A¶$P,-1'),
  ('but not damaged', 'puzzle,solution¶$P,$S¶$P,362¶$P,#VALUE!'),
  ('wrapped solution may be null', '[{"a":{"c":"$P"},"b":{"c":"$S"}},¶{"a":{"c":"$Q"},"b":{"c":null}},¶{"a":{"c":"$X"},"b":{"c":"$S"}}]'),
  ('in the only record too', '{"puzzle":{"cells":"$P"},"solution":{"cells":null}}'),
  ('saved game', '[{"puzzle":"$P","saved":"$P"},¶{"puzzle":"$Q","saved":null},¶{"puzzle":"$Q","saved":"$X"}]'),
  ('hash starts a record', 'name,puzzle¶#1,$P¶# 2,$Q'),
  ('but not without a header', '1,$P¶#2,$Q'),
  ('one column', 'puzzle¶$P¶""¶Hard¶NULL¶$Q'),
  ('attributes', '<a><g id="1" data="$P"/>¶<g id="2"/>¶<g id="3" data=""/></a>'),
  ('elements', '<a><g><p>$P</p><s>$S</s></g>¶<g><p/><s>$T</s></g>¶<g/></a>'),
  ('no whole grid at all', '[{"puzzle":"$X"},¶{"puzzle":null}]'),
  ('damaged lines', '{"puzzle":"$P"}¶{"puzzle":"$X¶$X"}¶{"puzzle":"$Q"}¶{"puzzle":"$Q"}'),
  ('damaged arrays', '[1,"$P"]¶[2,¶[3,"$Q"]¶[4,"$Q"]¶[5,'),
  ('unclosed quote', 'id,puzzle¶1,"$X¶2,"$Q"');
SELECT * FROM rows;
--> first and last|2 found no grid; 5 P; 6 found 30 cells, expected 81
--> absent from a list of two|1 found no grid; 2 P
--> other values in its place|1 P; 2 found no grid; 3 found no grid; 4 found no grid, only text with the character 'n'; 5 found 2 cells, expected 81
--> gaps in a list|1 P; 2 found no grid; 3 Q; 4 found no grid; 5 found no grid
--> cut short in rows|2 P; 11 found 2 rows, expected 9
--> records with names|1 PS; 2 found no grid; 3 found no grid; 4 Q
--> solution may be missing|2 PS; 3 P; 4 P; 5 found no grid, only text with the character 'N'; 6 found 2 cells, expected 81
--> but not damaged|2 PS; 3 found 3 cells, expected 81; 4 found a spreadsheet's error value, such as #VALUE!
--> wrapped solution may be null|1 PS; 2 Q; 3 found 30 cells, expected 81
--> in the only record too|1 P
--> saved game|1 P; 1 P; 2 Q; 3 Q; 3 found 30 cells, expected 81
--> hash starts a record|2 P
--> but not without a header|1 P
--> one column|2 P; 3 found no grid; 5 found no grid; 6 Q
--> attributes|1 P; 2 found no grid; 3 found no grid
--> elements|1 PS; 2 found no grid; 3 found no grid
--> no whole grid at all|1 found 30 cells, expected 81; 2 found no grid
--> damaged lines|1 P; 2 found 30 cells, expected 81; 4 Q; 5 Q
--> damaged arrays|1 P; 2 the line is cut short, or is not valid JSON; 3 Q; 4 Q; 5 the text is cut off: it ends before its brackets or tags close
--> unclosed quote|2 unexpected character '"' in cell 1; 3 Q

-- A solution never stands in for its puzzle.
DELETE FROM files;
INSERT INTO files VALUES
  ('empty', '{"puzzle":"","solution":"$S"}'),
  ('null', '{"puzzle":null,"solution":"$S"}'),
  ('array', '{"puzzle":[1],"solution":"$S"}'),
  ('object', '{"puzzle":{},"solution":"$S"}'),
  ('16 cells', '{"puzzle":"1234567890123456","solution":"$S"}'),
  ('15 cells', '{"puzzle":"123456789012345","solution":"$S"}'),
  ('title', '{"puzzle":"Monday","solution":"$S"}'),
  ('in a table', 'quiz,answer¶,$S');
SELECT * FROM rows;
--> empty|1 found no grid
--> null|1 found no grid
--> array|1 found 1 cell, expected 81
--> object|1 found no grid
--> 16 cells|1 found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4')
--> 15 cells|1 found 15 cells, expected 81
--> title|1 found no grid, only text with the character 'M'
--> in a table|2 found no grid

-- What is no grid is no error.
DELETE FROM files;
INSERT INTO files VALUES
  ('chat', '{"messages":[{"role":"system","content":"Use 1-9."},{"role":"user","content":"Solve:\n$R"},{"role":"assistant","content":"$S"}]}¶{"messages":[{"role":"user","content":"$Q"},{"role":"assistant","content":""}]}¶{"messages":[{"role":"user","content":""},{"role":"assistant","content":"$T"}]}'),
  ('prompt, hash and moves', '{"prompt":"Solve\n$R","puzzle":"$P","answer":"$S","sha":"9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08","moves":[[1,2,3],[4,5,6]]}'),
  ('a line about the file', '{"set":"One","count":1}¶{"puzzle":"$P"}'),
  ('titles and spacers', 'Week 1,,¶,,¶id,puzzle,note¶1,$P,x¶,,¶id,puzzle,note¶2,$Q,y'),
  ('doctype', '<!DOCTYPE a [<!ELEMENT a ANY>]><a><p>$P</p><s>$S</s></a>'),
  ('plain doctype', '<!DOCTYPE a><a><p>$P</p><s>$S</s></a>'),
  ('rating above rows', '7.2/1.2/1.2¶$N'),
  ('python', '{''puzzle'': ''$P'',¶''solution'': ''$S''}'),
  ('a last comma', '{"puzzle":"$P",¶"solution":"$S",}');
SELECT * FROM rows;
--> chat|1 PS; 2 Q; 3 T
--> prompt, hash and moves|1 PS
--> a line about the file|2 P
--> titles and spacers|4 P; 7 Q
--> doctype|1 PS
--> plain doctype|1 PS
--> rating above rows|2 P
--> python|1 PS
--> a last comma|1 PS

-- pandas.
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

-- OpenSudoku's saved games.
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

-- Refusals.
DELETE FROM files;
INSERT INTO files VALUES
  ('file name', 'data/top95.txt'),
  ('longest ending', 'a.opensudoku'),
  ('longer ending', 'a.opensudokus');
INSERT INTO files SELECT 'zip', x'504B03041400' FROM v;
INSERT INTO files SELECT 'gzip', x'1F8B0800' FROM v;
INSERT INTO files SELECT 'database', CAST('SQLite format 3' || char(0) AS BLOB) FROM v;
INSERT INTO files SELECT 'object per cell', '{"grid":[' || replace(hex(zeroblob(80)), '00', '{"v":1},') || '{"v":1}]}' FROM v;
INSERT INTO files SELECT 'too few for that', '{"grid":[' || replace(hex(zeroblob(79)), '00', '{"v":1},') || '{"v":1}]}' FROM v;
INSERT INTO files SELECT 'element per cell', '<grid>' || replace(hex(zeroblob(81)), '00', '<c v="1"/>') || '</grid>' FROM v;
INSERT INTO files SELECT 'counts from zero', replace(replace(j, '0', '-1'), '9', '0') FROM v;
SELECT * FROM rows;
--> file name|1 found a file name, expected its contents, as from readfile()
--> longest ending|1 found a file name, expected its contents, as from readfile()
--> longer ending|1 found no grid, only text with the character 'a'
--> zip|1 found a zip file (or .xlsx or .ods); unpack it, or save it as CSV
--> gzip|1 found a gzip file; unpack it first
--> database|1 found a SQLite database; open it, or ATTACH it
--> object per cell|1 found an object or element per cell, expected a string or an array of digits
--> too few for that|1 found no grid, only text with the character '"'
--> element per cell|1 found an object or element per cell, expected a string or an array of digits
--> counts from zero|1 found both 0 and -1 but no 9, so it counts from zero; try sudoku_sized(value, '9x9', '012345678')

-- Fields, and their types by name.
DELETE FROM files;
INSERT INTO files VALUES
  ('json', '{"id":7,"big":12345678901234567890,"text":"5","ok":true,"none":null,"nan":NaN,"more":{"a":[1,"x"]},"puzzle":"$P"}'),
  ('table', 'a,b,c,d,e,puzzle¶123456789012345,1234567890123456,007,-1.5e3,"x ""y""",$P'),
  ('xml', '<g id="7" data="$P"><note>a &amp; b&#xD800;</note></g>'),
  ('no names', '7,$P,easy'),
  ('other records are no fields', '{"id":1,"puzzle":"$P","more":{"puzzle":"$Q"}}'),
  ('nor in xml', '<a id="1" p="$P"><b id="2" p="$Q"/></a>'),
  ('apostrophes', 'name,puzzle¶''O''''Neil'',$P'),
  ('no exponent', 'a,puzzle¶1e,$P'),
  ('lost puzzle is no field', '{"id":1,"puzzle":null,"solution":"$S"}'),
  ('gaps are no fields', '["$P",null,"$Q"]'),
  ('title over arrays', 'Monday¶$J¶$J'),
  ('error', 'id,puzzle¶1,$P¶2,$X');
SELECT * FROM fields;
--> json|["7","12345678901234567890","5","true","null","NaN","1","x"]|{"id":7,"big":12345678901234567890,"text":"5","ok":true,"none":null,"nan":null,"more":{"a":[1,"x"]}}
--> table|["123456789012345","1234567890123456","007","-1.5e3","x \"y\""]|{"a":123456789012345,"b":"1234567890123456","c":"007","d":-1.5e3,"e":"x \"y\""}
--> xml|[]|{"id":7,"note":"a & b�"}
--> no names|["7","easy"]|{}
--> other records are no fields|["1"]|{"id":1}
--> other records are no fields|["1"]|{"id":1}
--> nor in xml|[]|{"id":1,"id":2}
--> nor in xml|[]|{"id":1,"id":2}
--> apostrophes|["O'Neil"]|{"name":"O'Neil"}
--> no exponent|["1e"]|{"a":"1e"}
--> lost puzzle is no field|["1"]|{"id":1}
--> gaps are no fields|[]|{}
--> gaps are no fields|[]|{}
--> gaps are no fields|[]|{}
--> title over arrays|["Monday"]|{}
--> title over arrays|[]|{}
--> error|["1"]|{"id":1}
--> error|["2"]|{"id":2}

-- No value is cut or left out.
DELETE FROM files;
INSERT INTO files SELECT 'long values', '{"a":"' || printf('%.70000c', 'a') || '","b":["' || printf('%.70000c', 'b') || '"],"puzzle":"$P"}' FROM v;
INSERT INTO files SELECT 'a long column', 'a,puzzle,b¶' || printf('%.5000c', 'a') || ',$P,7' FROM v;
INSERT INTO files SELECT 'many names', '{' || (SELECT group_concat('"n' || value || '":1,', '') FROM numbers WHERE value <= 999) || '"puzzle":"$P"}' FROM v;
SELECT * FROM sizes;
--> long values|140007|140017|a text, b array
--> a long column|5008|5014|a text, b integer
--> many names|4001|8891|n0 integer, n1 integer, n2 integer

-- Each side of each limit.
DELETE FROM files;
INSERT INTO files SELECT '200 deep in JSON', replace(hex(zeroblob(199)), '00', '{"a":') || '["$P","$Q"]' || replace(hex(zeroblob(199)), '00', '}') FROM v;
INSERT INTO files SELECT '201 deep in JSON', replace(hex(zeroblob(200)), '00', '{"a":') || '["$P","$Q"]' || replace(hex(zeroblob(200)), '00', '}') FROM v;
INSERT INTO files SELECT '200 deep in XML', replace(hex(zeroblob(200)), '00', '<a>') || '<p>$P</p><p>$Q</p>' || replace(hex(zeroblob(200)), '00', '</a>') FROM v;
INSERT INTO files SELECT '201 deep in XML', replace(hex(zeroblob(201)), '00', '<a>') || '<p>$P</p><p>$Q</p>' || replace(hex(zeroblob(201)), '00', '</a>') FROM v;
INSERT INTO files SELECT 'a line too deep', '{"a":"$P"}¶' || replace(hex(zeroblob(201)), '00', '[') || '¶{"a":"$Q"}' FROM v;
INSERT INTO files SELECT 'reference of 8 digits', '<p>&#' || replace(hex(zeroblob(6)), '00', '0') || '46;' || substr(p, 2) || '</p>' FROM v;
INSERT INTO files SELECT 'reference of 9 digits', '<p>&#' || replace(hex(zeroblob(7)), '00', '0') || '46;' || substr(p, 2) || '</p>' FROM v;
INSERT INTO files SELECT '999 damaged rows first', 'solution,puzzle¶' || replace(hex(zeroblob(999)), '00', '$X$X$X,¶') || '$S,$P' FROM v;
INSERT INTO files SELECT '1000 damaged rows first', 'solution,puzzle¶' || replace(hex(zeroblob(1000)), '00', '$X$X$X,¶') || '$S,$P' FROM v;
INSERT INTO files SELECT '2 runs of columns', '17,$C' || replace(hex(zeroblob(1)), '00', ',$D') FROM v;
INSERT INTO files SELECT '3 runs of columns', '17,$C' || replace(hex(zeroblob(2)), '00', ',$D') FROM v;
SELECT * FROM totals;
--> 200 deep in JSON|2 grids, 0 solutions, 0 errors
--> 201 deep in JSON|2 grids, 0 solutions, 1 errors: the text is nested too deep: the limit is 200 levels
--> 200 deep in XML|2 grids, 0 solutions, 0 errors
--> 201 deep in XML|2 grids, 0 solutions, 1 errors: the text is nested too deep: the limit is 200 levels
--> a line too deep|2 grids, 0 solutions, 2 errors: the text is cut off: it ends before its brackets or tags close
--> reference of 8 digits|1 grids, 0 solutions, 0 errors
--> reference of 9 digits|0 grids, 0 solutions, 1 errors: found 80 cells, expected 81
--> 999 damaged rows first|1 grids, 1 solutions, 999 errors: found no grid
--> 1000 damaged rows first|1 grids, 1 solutions, 1000 errors: found no grid
--> 2 runs of columns|1 grids, 1 solutions, 0 errors
--> 3 runs of columns|2 grids, 1 solutions, 0 errors

-- A tab beside the first or last cell pads it, unless a header or a second row makes it a table.
CREATE TEMP VIEW padded AS
SELECT '2' || char(9) || printf('%.80c', ',') || '7' AS first_cell,
       '2' || printf('%.80c', ',') || char(9) || '7' AS last_cell;
SELECT replace(sudoku_format(first_cell), '.', ''), replace(sudoku_format(last_cell), '.', '') FROM padded;
--> 27|27
SELECT replace(sudoku_format('"2"' || char(9) || replace(printf('%.79c', ','), ',', ',""') || ',"7"'), '.', '');
--> 27
SELECT replace(grid, '.', ''), fields
FROM padded, sudoku_each('id' || char(9) || 'grid' || char(10) || first_cell);
--> 7|["2"]
SELECT replace(grid, '.', ''), fields FROM padded, sudoku_each(first_cell || char(10) || first_cell);
--> 27|[]
--> 27|[]

-- A scrap of a page is no list of records, and a label with # is no comment. Names still count.
SELECT key, sudoku_clues(replace(replace(value, '$P', p), '$S', s)) FROM v, json_each('[
  "<td>1</td><td>$P</td>", "<td>#1</td><td>$S</td>", "<p>#1 $P</p>", "<td>#$P</td>",
  "<puzzle></puzzle><solution>$S</solution>"]');
--> 0|26
--> 1|81
--> 2|26
--> 3|26
--> 4|-
