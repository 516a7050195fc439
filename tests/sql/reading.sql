-- What is read, and the reason for what is not.
.read tests/support/sample.sql

-- Each sample in tests/data/reads is the same grid, alone and as a file.
SELECT count(*), sudoku_format(data), (SELECT group_concat(grid) FROM sudoku_each(data)) = sudoku_format(data)
FROM fsdir('tests/data/reads') WHERE data NOT NULL GROUP BY 2, 3;
--> 34|...1.3.85..........96..4.7..74..........4571.8...7.3...276....1.....2.4.....3.9..|1

SELECT substr(name, 20), sudoku_problems(data)
FROM fsdir('tests/data/refused') WHERE data NOT NULL ORDER BY name;
--> 80-cells.txt|Not a Sudoku grid: found 80 cells, expected 81.
--> 82-cells.txt|Not a Sudoku grid: found 82 cells, expected 81.
--> damaged-puzzle-beside-solution.txt|Not a Sudoku grid: found 79 cells, expected 81.
--> eight-rows.txt|Not a Sudoku grid: found 8 rows, expected 9.
--> four-by-four.txt|Not a Sudoku grid: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> json-ten.txt|Not a Sudoku grid: found 10, expected one digit, in cell 1.
--> letter.txt|Not a Sudoku grid: unexpected character 'l' in cell 41.
--> nul-inside.txt|Not a Sudoku grid: unexpected character U+0000 in cell 41.
--> pencil-marks.txt|Not a Sudoku grid: found pencil marks in row 1, cell 1.
--> spreadsheet-number.txt|Not a Sudoku grid: it was stored as a number; the column must be TEXT.
--> two-grids.txt|Not a Sudoku grid: found two grids, expected one.
--> uneven-rows.txt|Not a Sudoku grid: row 4 has 8 cells, expected 9.

CREATE TABLE t (name TEXT, text);
INSERT INTO t SELECT 'full-width digits', replace(p, '8', char(65304)) FROM v;
INSERT INTO t SELECT 'no-break spaces', replace(pretty, ' ', char(160)) FROM v;
INSERT INTO t SELECT 'bad bytes in a title', CAST(x'e9ff' AS TEXT) || 'tude' || n || r FROM v;
INSERT INTO t SELECT 'date as a title', '25/12/2026' || n || r || n || '25.12.2026 Friday' FROM v;
INSERT INTO t SELECT 'number as a title', '1465' || n || r FROM v;
INSERT INTO t SELECT 'decorated title', '---------- Puzzle 1 ----------' || n || r FROM v;
INSERT INTO t SELECT 'blank lines between rows', replace(r, n, n || n) FROM v;
INSERT INTO t SELECT 'a grid in comments', '# ' || s || n || '<!-- ' || n || s || ' -->' || p || ' // ' || s FROM v;
INSERT INTO t SELECT 'hash beside it', 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855,' || p FROM v;
INSERT INTO t SELECT 'hexadecimal id', '000e12345678 ' || p FROM v;
INSERT INTO t SELECT 'section as a title', '[Easy]' || n || r FROM v;
INSERT INTO t SELECT 'section before the puzzle', '[State]' || n || s || n || '[Puzzle]' || n || r FROM v;
INSERT INTO t SELECT 'array in a pair', '(7, ' || j || ')' FROM v;
INSERT INTO t SELECT 'array with empty fields', replace(j, ',0,', ',,') FROM v;
INSERT INTO t SELECT 'semicolons in brackets', '[' || replace(spaced, ' ', ';') || ';]' FROM v;
INSERT INTO t SELECT 'in a link', 'https://example.org/play?p=' || z || '&level=2' FROM v;
INSERT INTO t SELECT 'spare column', replace(replace(substr(j, 3), '],[', ',' || n), ']]', ',') FROM v;
INSERT INTO t SELECT 'full grid, last comma', replace(replace(sudoku_format(s, 'json'), '[', ''), ']', '') || ',' FROM v;
INSERT INTO t SELECT 'curly quotes', char(8220) || p || char(8221) FROM v;
INSERT INTO t SELECT 'numpy scalars', '[np.int64(' || replace(spaced, ' ', '), np.int64(') || ')]' FROM v;
INSERT INTO t SELECT 'numpy savetxt', replace(spaced || ' ', ' ', '.000000000000000000e+00 ') FROM v;
INSERT INTO t SELECT 'pandas header', '0,1,2,3,4,5,6,7,8' || n || replace(replace(substr(j, 3), '],[', n), ']]', '') FROM v;
INSERT INTO t SELECT 'forum post', '--- 1 ---' || n || '[code]' || n || r || n || '[/code]' || n || '15-1-2024' FROM v;
INSERT INTO t SELECT 'c comment', '/* ' || s || ' */' || n || j FROM v;
INSERT INTO t SELECT 'a date for a row', substr(r, 11) || n || '15-1-2024' FROM v;
INSERT INTO t SELECT 'a cell a line', replace(spaced, ' ', n) FROM v;
INSERT INTO t SELECT 'number sign in a field', s || ',no #1,' || p FROM v;
INSERT INTO t SELECT 'rows in letters, then the solution', replace(pretty, '.', 'o') || n || n || s FROM v;
INSERT INTO t SELECT 'numbered rows, then the solution', 'Row: ' || replace(r, n, n || 'Row: ') || n || n || s FROM v;
INSERT INTO t SELECT 'labels, a column short', ',A,B,C,D,E,F,G,H' || n || (SELECT group_concat(value || ',1,0,0,0,0,0,0,0', char(10)) FROM json_each('[1,2,3,4,5,6,7,8,9]')) FROM v;
INSERT INTO t SELECT 'full rows and a spacer', '| ' || replace(replace(sudoku_format(s, 'pretty'), '------+-------+------', '      |       |      '), n, ' |' || n || '| ') || ' |' FROM v;
INSERT INTO t SELECT 'low quotes', replace(j, '0', char(8216) || '.' || char(8217)) FROM v;
INSERT INTO t SELECT 'frame broken off', replace('|' || replace(replace(substr(j, 3, 177), '],[', '|' || n || '|'), ',', '|') || '|', '|6|0|0|0|0|0|0|0|4|', '|6|||||||4') FROM v;
INSERT INTO t SELECT 'blanks in two marks', printf('%.80c', '-') || '0' FROM v;
INSERT INTO t SELECT 'utf-16 beyond the basic plane', x'fffe3dd800de' FROM v;
INSERT INTO t SELECT 'utf-16 with half a unit', x'feff003100' FROM v;
INSERT INTO t SELECT 'invisible character', substr(p, 2) || char(131070) FROM v;
INSERT INTO t SELECT 'short json members', '{' || n || replace('aaaaaa', 'a', '"id": 1234,' || n) || '"grid": ' || j || n || '}' FROM v;
INSERT INTO t SELECT 'only spaces', printf('%81s', '') FROM v;
INSERT INTO t SELECT 'only dashes', printf('%.81c', '-') FROM v;
INSERT INTO t SELECT 'words', 'to do' FROM v;
INSERT INTO t SELECT 'a comment alone', '# ' || p FROM v;
INSERT INTO t SELECT 'a few digits', '12345' FROM v;
INSERT INTO t SELECT 'one row', substr(r, 1, 9) FROM v;
INSERT INTO t SELECT 'too long', p || printf('%65536s', '') FROM v;
INSERT INTO t SELECT 'bad byte', substr(p, 1, 40) || CAST(x'ff' AS TEXT) || substr(p, 42) FROM v;
INSERT INTO t SELECT 'letter with an accent', substr(p, 1, 9) || char(233) || substr(p, 11) FROM v;
INSERT INTO t SELECT 'punctuation for a cell', substr(p, 1, 20) || ':' || substr(p, 22) FROM v;
INSERT INTO t SELECT 'hash for a cell', substr(p, 1, 40) || '#' || substr(p, 42) FROM v;
INSERT INTO t SELECT 'hash for the first cell', '#' || substr(p, 2) FROM v;
INSERT INTO t SELECT 'stray in a row', substr(r, 1, 31) || 'l' || substr(r, 33) FROM v;
INSERT INTO t SELECT 'stray in a tenth row', r || n || '12345678o' FROM v;
INSERT INTO t SELECT 'stray in an empty row', replace(r, '6.......4', '....o....') FROM v;
INSERT INTO t SELECT 'row cut short', replace(r, '6.......4', '6..') FROM v;
INSERT INTO t SELECT 'ten rows', r || n || '123456789' FROM v;
INSERT INTO t SELECT 'cell in the next group', replace(nine, '6.......4 4', '6....... 44') FROM v;
INSERT INTO t SELECT 'uneven separators', substr(p, 1, 20) || ' ' || substr(p, 21, 30) || ' ' || substr(p, 51) FROM v;
INSERT INTO t SELECT 'stripped spaces', rtrim(replace(p, '.', ' ')) FROM v;
INSERT INTO t SELECT 'two marks in a cell', replace(spaced, '0 8 0 9', '0 8 .. 9') FROM v;
INSERT INTO t SELECT 'two packed grids', p || s FROM v;
INSERT INTO t SELECT 'two blocks', r || n || n || r FROM v;
INSERT INTO t SELECT 'line and block', p || n || r FROM v;
INSERT INTO t SELECT 'packed and spaced', spaced || ',' || s FROM v;
INSERT INTO t SELECT 'nine groups and packed', nine || ' ' || s FROM v;
INSERT INTO t SELECT 'two arrays', '[' || j || ',' || j || ']' FROM v;
INSERT INTO t SELECT 'puzzle split in two', substr(p, 1, 40) || ' ' || substr(p, 42) || ',' || s FROM v;
INSERT INTO t SELECT 'puzzle in letters', replace(p, '.', 'o') || ',' || s FROM v;
INSERT INTO t SELECT 'puzzle in spaces', replace(p, '.', ' ') || ',' || s FROM v;
INSERT INTO t SELECT 'puzzle in spaces, spaced', replace(p, '.', ' ') || ' ' || s FROM v;
INSERT INTO t SELECT 'puzzle cut up', substr(spaced, 3) || ' ' || s FROM v;
INSERT INTO t SELECT 'puzzle as a number', '4,30021E+78;' || s FROM v;
INSERT INTO t SELECT 'broken puzzle member', '{"puzzle":"' || substr(nine, 2) || '","solution":"' || s || '"}' FROM v;
INSERT INTO t SELECT 'array never closed', substr(j, 1, 120) FROM v;
INSERT INTO t SELECT 'array closed wrongly', substr(j, 1, 180) || '}' FROM v;
INSERT INTO t SELECT 'array of eight rows', substr(j, 1, 160) || ']' FROM v;
INSERT INTO t SELECT 'letter in an array', replace(j, '2,7', '2,"a"') FROM v;
INSERT INTO t SELECT 'letter in a row string', '["' || replace(replace(r, n, '","'), '27', '2a') || '"]' FROM v;
INSERT INTO t SELECT 'comment never closed', '<!-- ' || p FROM v;
INSERT INTO t SELECT 'pencil marks in a line', replace(spaced, '0', '1579') FROM v;
INSERT INTO t SELECT 'pencil marks in an array', replace(j, ',0', ',[1,5]') FROM v;
INSERT INTO t SELECT 'pencil marks in every cell', '[' || replace(printf('%.80c', '#'), '#', '[1,5],') || '[2]]' FROM v;
INSERT INTO t SELECT 'pencil marks packed', printf('%.729c', '.') FROM v;
INSERT INTO t SELECT '4x4 rows', '1.3.' || n || '..2.' || n || '.1..' || n || '4..1' FROM v;
INSERT INTO t SELECT '4x4 array', '[[1,0,3,0],[0,0,2,0],[0,1,0,0],[4,0,0,1]]' FROM v;
INSERT INTO t SELECT '6x6 rows', replace(printf('%.6c', '#'), '#', '1 2 0 4 0 6' || n) FROM v;
INSERT INTO t SELECT '16x16 line', replace(printf('%.16c', '#'), '#', '12.4.6789ABC.EFG') FROM v;
INSERT INTO t SELECT '16x16 rows', replace(printf('%.16c', '#'), '#', '12.4.6789ABC.EFG' || n) FROM v;
INSERT INTO t SELECT '16x16 numbers', replace(printf('%.16c', '#'), '#', '1 2 0 4 5 6 7 8 9 10 11 12 13 0 15 16' || n) FROM v;
SELECT name || ': ' || CASE sudoku_format(text) WHEN p THEN 'the puzzle' WHEN s THEN 'the solution'
                       ELSE replace(sudoku_problems(text), 'Not a Sudoku grid: ', '') END
FROM t, sample;
--> full-width digits: the puzzle
--> no-break spaces: the puzzle
--> bad bytes in a title: the puzzle
--> date as a title: the puzzle
--> number as a title: the puzzle
--> decorated title: the puzzle
--> blank lines between rows: the puzzle
--> a grid in comments: the puzzle
--> hash beside it: the puzzle
--> hexadecimal id: the puzzle
--> section as a title: the puzzle
--> section before the puzzle: the puzzle
--> array in a pair: the puzzle
--> array with empty fields: the puzzle
--> semicolons in brackets: the puzzle
--> in a link: the puzzle
--> spare column: the puzzle
--> full grid, last comma: the solution
--> curly quotes: the puzzle
--> numpy scalars: the puzzle
--> numpy savetxt: the puzzle
--> pandas header: the puzzle
--> forum post: the puzzle
--> c comment: the puzzle
--> a date for a row: found 8 rows, expected 9.
--> a cell a line: found 81 cells, expected 81 in one line or in nine rows.
--> number sign in a field: found two grids, expected one.
--> rows in letters, then the solution: unexpected character 'o' in row 1, cell 1.
--> numbered rows, then the solution: unexpected character 'R' in row 1, cell 1.
--> labels, a column short: row 1 has 8 cells, expected 9.
--> full rows and a spacer: the solution
--> low quotes: the puzzle
--> frame broken off: uneven separators in row 5.
--> blanks in two marks: found no digit; write an empty grid in '.' or '0'.
--> utf-16 beyond the basic plane: found no grid, only text with the character '😀'.
--> utf-16 with half a unit: found 1 cell, expected 81.
--> invisible character: unexpected character U+1FFFE in cell 81.
--> short json members: the puzzle
--> only spaces: the text is empty.
--> only dashes: found no digit; write an empty grid in '.' or '0'.
--> words: found no grid, only text with the character 't'.
--> a comment alone: found no grid.
--> a few digits: found 5 cells, expected 81.
--> one row: found 9 cells, expected 81.
--> too long: the text is too long: one grid may take 64 KiB.
--> bad byte: unexpected byte 0xFF in cell 41.
--> letter with an accent: unexpected character 'é' in cell 10.
--> punctuation for a cell: unexpected character ':' in cell 21.
--> hash for a cell: unexpected character '#' in cell 41.
--> hash for the first cell: unexpected character '#' in cell 1.
--> stray in a row: unexpected character 'l' in row 4, cell 2.
--> stray in a tenth row: unexpected character 'o' in row 10, cell 9.
--> stray in an empty row: unexpected character 'o' in row 5, cell 5.
--> row cut short: row 5 has 3 cells, expected 9.
--> ten rows: found 10 rows, expected 9.
--> cell in the next group: row 5 has 8 cells, expected 9.
--> uneven separators: uneven separators in cell 20.
--> stripped spaces: found 76 cells, expected 81.
--> two marks in a cell: found several marks, expected one, in cell 7.
--> two packed grids: found 162 cells, expected 81 (two grids?).
--> two blocks: found two grids, expected one.
--> line and block: found two grids, expected one.
--> packed and spaced: found two grids, expected one.
--> nine groups and packed: found two grids, expected one.
--> two arrays: found two grids, expected one.
--> puzzle split in two: found 80 cells, expected 81.
--> puzzle in letters: unexpected character 'o' in cell 1.
--> puzzle in spaces: found two grids, expected one.
--> puzzle in spaces, spaced: found 71 cells, expected 81.
--> puzzle cut up: found 80 cells, expected 81.
--> puzzle as a number: it was stored as a number; the column must be TEXT.
--> broken puzzle member: row 1 has 8 cells, expected 9.
--> array never closed: missing the closing character ']'.
--> array closed wrongly: missing the closing character ']'.
--> array of eight rows: found 8 rows, expected 9.
--> letter in an array: unexpected character 'a' in row 2, cell 6.
--> letter in a row string: unexpected character 'a' in row 2, cell 6.
--> comment never closed: missing the closing character '>'.
--> pencil marks in a line: found pencil marks in cell 1.
--> pencil marks in an array: found pencil marks in row 1, cell 2.
--> pencil marks in every cell: found pencil marks.
--> pencil marks packed: found 729 cells, expected 81 (pencil marks?).
--> 4x4 rows: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> 4x4 array: found 16 cells, expected 81 (a 4x4 grid?); try sudoku_sized(value, '4x4').
--> 6x6 rows: found 36 cells, expected 81 (a 6x6 grid?); try sudoku_sized(value, '6x6').
--> 16x16 line: found 256 cells, expected 81 (a 16x16 grid?); try sudoku_sized(value, '16x16').
--> 16x16 rows: found 256 cells, expected 81 (a 16x16 grid?); try sudoku_sized(value, '16x16').
--> 16x16 numbers: found 256 cells, expected 81 (a 16x16 grid?); try sudoku_sized(value, '16x16').

-- Any printable character that is no cell, in any cell of a line, is refused; and named, unless it
-- is a delimiter.
WITH RECURSIVE code(c) AS (SELECT 33 UNION ALL SELECT c + 1 FROM code WHERE c < 126),
               cell(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM cell WHERE i < 81)
SELECT sum(sudoku_status(substr(p, 1, i - 1) || char(c) || substr(p, i + 1)) = 'malformed') = count(*),
       group_concat(DISTINCT CASE WHEN NOT instr(
         sudoku_problems(substr(p, 1, i - 1) || char(c) || substr(p, i + 1)), '''' || char(c) || '''')
       THEN char(c) END)
FROM sample, code, cell WHERE NOT instr('0123456789._-*?xX', char(c));
--> 1|,,/,;,|

-- Damage in the rarer layouts is an error even between good grids, and borrows nothing from them.
DELETE FROM t;
CREATE VIEW more AS SELECT *,
  (SELECT group_concat(CASE WHEN key % 9 THEN '  - ' ELSE '- - ' END || value, n)
   FROM json_each('[' || replace(spaced, ' ', ',') || ']')) AS yaml,
  (SELECT group_concat(CASE WHEN value THEN '**' || value || '**' ELSE '.' END, ' ')
   FROM json_each('[' || replace(spaced, ' ', ',') || ']')) AS bold,
  replace(replace(substr(j, 3, 177), '],[', n), '0', '') AS csv FROM v;
INSERT INTO t SELECT 'yaml cells', yaml FROM more;
INSERT INTO t SELECT 'yaml cells, a row twice', substr(yaml, 1, 54) || yaml FROM more;
INSERT INTO t SELECT 'yaml cells, a row lost, then more', substr(yaml, 55) || n || yaml FROM more;
INSERT INTO t SELECT 'a yaml list of grids, a row lost', '- ' || substr(yaml, 55) || n || '- ' || yaml FROM more;
INSERT INTO t SELECT 'yaml rows, a cell lost', '- ' || replace(substr(r, 2), n, n || '- ') FROM v;
INSERT INTO t SELECT 'bold line, a cell lost', substr(bold, 3) FROM more;
INSERT INTO t SELECT 'line breaks as tags', replace(r, n, '<br>' || n) FROM v;
INSERT INTO t SELECT 'line breaks as tags, a cell lost', replace(replace(r, n, '<br>' || n), '6..', '6.') FROM v;
INSERT INTO t SELECT 'placed digits, a row lost', replace('########', '#', '+1+2+3+4+5+6+7+8+9' || n) FROM v;
INSERT INTO t SELECT 'groups that start blank, a cell lost', replace('########', '#', '.2345678. ') || '.2345678' FROM v;
INSERT INTO t SELECT 'saved game, a cell lost', 'version: 1' || n || replace(substr(spaced, 3) || ' ', ' ', '|-|1|') FROM v;
INSERT INTO t SELECT 'two grids with CR CR LF', replace(r || n || r, n, char(13, 13, 10)) FROM v;
INSERT INTO t SELECT 'half a tag for a cell', '>' || csv FROM more;
INSERT INTO t SELECT 'title and spacer', 'Monday,,,,,,,,' || n || ',,,,,,,,' || n || csv FROM more;
INSERT INTO t SELECT 'rating for a row', '7.2/1.2/1.2' || n || substr(r, 11) FROM v;
INSERT INTO t SELECT 'row like a rating', replace('########', '#', '.23/45./789' || n) || '7.2/1.2/1.2' FROM v;
INSERT INTO t VALUES ('spreadsheet error', '#VALUE!'), ('spreadsheet error, padded', '#N/A,,');
INSERT INTO t SELECT 'a tag per cell', '<tr><td>' || replace(spaced, ' ', '</td><td>') || '</td></tr>' FROM v;
INSERT INTO t SELECT 'from zero, in a line', replace(replace(spaced, '0', '-1'), '9', '0') FROM v;
INSERT INTO t SELECT 'from zero, in an array', replace(replace(j, '0', '-1'), '9', '0') FROM v;
INSERT INTO t SELECT 'from zero, in yaml', replace(replace(yaml, '0', '-1'), '9', '0') FROM more;
INSERT INTO t SELECT 'zero and minus one, with a nine', replace(j, '[0', '[-1') FROM v;
SELECT name || ': ' || (
  SELECT group_concat(coalesce(error, CASE WHEN grid = p THEN 'the puzzle' ELSE 'a grid' END), '; ')
  FROM sudoku_each(s || n || n || text || n || n || s) WHERE grid IS NOT s)
FROM t, v;
--> yaml cells: the puzzle
--> yaml cells, a row twice: found 90 cells, expected 81
--> yaml cells, a row lost, then more: found 153 cells, expected 81
--> a yaml list of grids, a row lost: found 72 cells, expected 81; the puzzle
--> yaml rows, a cell lost: row 1 has 8 cells, expected 9
--> bold line, a cell lost: found 80 cells, expected 81
--> line breaks as tags: the puzzle
--> line breaks as tags, a cell lost: row 5 has 8 cells, expected 9
--> placed digits, a row lost: found 8 rows, expected 9
--> groups that start blank, a cell lost: row 9 has 8 cells, expected 9
--> saved game, a cell lost: found 80 cells, expected 81
--> two grids with CR CR LF: the puzzle; the puzzle
--> half a tag for a cell: unexpected character '>' in row 1, cell 1
--> title and spacer: the puzzle
--> rating for a row: found 8 rows, expected 9
--> row like a rating: a grid
--> spreadsheet error: found a spreadsheet's error value, such as #VALUE!
--> spreadsheet error, padded: found a spreadsheet's error value, such as #VALUE!
--> a tag per cell: found an object or element per cell, expected a string or an array of digits
--> from zero, in a line: found both 0 and -1 but no 9, so it counts from zero; try sudoku_sized(value, '9x9', '012345678')
--> from zero, in an array: found both 0 and -1 but no 9, so it counts from zero; try sudoku_sized(value, '9x9', '012345678')
--> from zero, in yaml: found both 0 and -1 but no 9, so it counts from zero; try sudoku_sized(value, '9x9', '012345678')
--> zero and minus one, with a nine: the puzzle
