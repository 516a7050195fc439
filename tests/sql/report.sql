-- sudoku_report. `cards` takes the latest page apart, and counts the marks in each card.
CREATE TEMP TABLE page (html);
INSERT INTO page VALUES ('');
CREATE TEMP VIEW cards AS
WITH RECURSIVE parts(card, rest) AS (
  SELECT NULL, html FROM page UNION ALL
  SELECT substr(rest, instr(rest, '<article'), instr(rest, '</article>') - instr(rest, '<article')),
         substr(rest, instr(rest, '</article>') + 1)
  FROM parts WHERE instr(rest, '<article'))
SELECT card, substr(card, instr(card, '<h3>') + 4, instr(card, '</h3>') - instr(card, '<h3>') - 4) AS fault,
       (SELECT group_concat(n || ' ' || mark, ', ')
        FROM (SELECT column1 AS mark, (length(card) - length(replace(card, column2, ''))) / length(column2) AS n
              FROM (VALUES ('pictures', '<svg'), ('tinted', '<rect'), ('ringed', '''ringed'''),
                           ('dashed', '''dashed'''), ('split', '''split'''), ('boxed', '''boxed''')))
        WHERE n > 0) AS marks
FROM parts WHERE card NOT NULL;

-- Lines of the page without their tags.
CREATE TEMP VIEW lines AS
WITH RECURSIVE split(line, rest) AS (
  SELECT '', substr(html, instr(html, '<h1>')) FROM page UNION ALL
  SELECT substr(rest, 1, instr(rest, char(10)) - 1), substr(rest, instr(rest, char(10)) + 1)
  FROM split WHERE rest <> ''),
stripped(line, words) AS (
  SELECT line, line FROM split UNION ALL
  SELECT line, substr(words, 1, instr(words, '<') - 1) || ' ' || substr(words, instr(words, '>') + 1)
  FROM stripped WHERE instr(words, '<') AND line NOT LIKE '<article%')
SELECT line, trim(replace(replace(replace(words, '  ', ' '), '  ', ' '), '  ', ' ')) AS words
FROM stripped WHERE NOT instr(words, '<');

CREATE TEMP VIEW known AS SELECT
  '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....' AS puzzle,
  '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......' AS loose,
  '123456789456789123789123456234567891567891234891234567345678912678918345912345678' AS typo,
  '362418795951627483784953162523874619618295374479136258896341527237569841145782936' AS solution;

-- Without grids it is not clean.
UPDATE page SET html = sudoku_report();
SELECT words FROM lines WHERE line LIKE '%verdict%';
--> Nothing could be checked No grids were found.
SELECT fault, marks FROM cards;
--> No column holds grids, so nothing was checked.|

-- A clean table.
CREATE TABLE games (puzzle TEXT, solution TEXT, saved TEXT);
WITH RECURSIVE seeds(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seeds WHERE n < 1002)
INSERT INTO games (puzzle) SELECT sudoku_generate(n) FROM seeds;
UPDATE games SET solution = sudoku_fill(puzzle), saved = substr(sudoku_fill(puzzle), 1, 9) || substr(puzzle, 10);
UPDATE page SET html = sudoku_report('games');
SELECT words FROM lines WHERE line GLOB '<h1*' OR line GLOB '*verdict*' OR line GLOB '<tr>*' ORDER BY words;
--> All is well Checked 3,006 values in 3 columns. There are no errors and no warnings.
--> Sudoku audit a database in memory
--> games puzzle puzzles 9&times;9 1,002
--> games saved saved games or answers 9&times;9 1,002
--> games solution solutions 9&times;9 1,002

-- A saved game that has lost clues: one is blank, and one has another digit.
UPDATE games SET (puzzle, solution, saved) =
  (SELECT puzzle, solution, '.......1' || substr(puzzle, 9) FROM known) WHERE rowid = 1;
UPDATE page SET html = sudoku_report('games');
SELECT words FROM lines WHERE line LIKE '%verdict%';
--> No errors, but 1 warning Checked 3,006 values in 3 columns. A warning is worth a look, but may be intended.
SELECT fault, marks, card LIKE '%table <bdi>games</bdi>, column <bdi>saved</bdi>, id <bdi>1</bdi>%' FROM cards;
--> The saved game has lost the clue in r1c6 and r1c8.|2 pictures, 1 ringed, 1 dashed, 2 boxed|1

-- Each kind marks its cause, and then its cure. Errors come first.
CREATE TABLE rows (id, grid, solution);
CREATE VIEW faults AS SELECT * FROM rows;
INSERT INTO rows
SELECT 1, puzzle, '.' || '2' || substr(solution, 3) FROM known UNION ALL
SELECT 2, sudoku_shuffle(puzzle, 1), NULL FROM known UNION ALL
SELECT 3, loose, '.....1' || substr(solution, 7) FROM known UNION ALL
SELECT 4, typo, NULL FROM known UNION ALL
SELECT 5, replace(puzzle, '.8.9.', '.8.1.'), solution FROM known UNION ALL
SELECT 6, substr(puzzle, 2), NULL FROM known UNION ALL
SELECT 7, NULL, NULL UNION ALL
SELECT 8, solution, NULL FROM known UNION ALL
SELECT 9, '11' || substr(loose, 3), NULL FROM known;
UPDATE page SET html = sudoku_report('faults');
SELECT words FROM lines WHERE line LIKE '%verdict%';
--> 8 errors and 2 warnings Checked 18 values in 2 columns. An error has to be put right. A warning is worth a look, but may be intended.
SELECT substr(fault, 1, 40), marks FROM cards;
--> Not a Sudoku grid: found 80 cells, expec|
--> Row 8 has a problem. Column 6 has a prob|2 pictures, 3 tinted, 3 ringed, 1 boxed
--> Row 1 has a problem. Square 1 has a prob|1 pictures, 2 tinted, 2 ringed
--> It has no solution, though no digit repe|2 pictures, 1 ringed, 1 boxed
--> It has 23 solutions. Two of them differ |1 pictures, 21 split
--> There is no puzzle: the value is NULL.|
--> It does not solve its puzzle. Row 1 has |2 pictures, 1 ringed, 1 dashed, 2 boxed
--> It does not solve its puzzle. It must ke|2 pictures, 1 tinted, 2 ringed, 5 dashed, 1 boxed
--> It repeats the puzzle with id 1 in fault|2 pictures
--> It is already solved: no cell is empty.|1 pictures
SELECT html LIKE '%<script%', html LIKE '%src=%', html LIKE '%url(%', html LIKE '%http%' FROM page;
--> 0|0|0|0

-- The typo is in r8c6, where an 8 should be a 2. A split cell has the digits of two solutions.
SELECT instr(card, 'translate(201 273)'' class=''ringed''><circle r=''15''/><text y=''7''>8<') > 0,
       card GLOB '*translate(201 273)'' class=''boxed''><path d=''M-15-15h30v30h-30z''/><text y=''7''>2<*',
       instr(card, '<text y=''280'' x=''21 57 93 129 165 237 273 309''>67891345</text>') > 0
FROM cards WHERE card LIKE '%id <bdi>4<%';
--> 1|1|1
SELECT substr(card, instr(card, 'y=''-2''>') + 7, 1) <> substr(card, instr(card, 'y=''14''>') + 7, 1)
FROM cards WHERE marks LIKE '%split%';
--> 1

-- The limit is for each kind, and what it hides is still counted.
UPDATE page SET html = sudoku_report('faults', 1);
SELECT count(*) FROM cards;
--> 8
SELECT words FROM lines WHERE line LIKE '%Not shown%' OR line LIKE '%#conflict%' ORDER BY words;
--> 2 Conflict error A digit appears twice in a row, a column or a square, or breaks another rule.
--> Not shown: 1 of 2.
--> Not shown: 1 of 2.
UPDATE page SET html = sudoku_report('faults', 0);
SELECT count(*), (SELECT count(*) FROM lines WHERE words LIKE 'Not shown: %') FROM cards;
--> 0|8
SELECT sudoku_report('faults', NULL) = sudoku_report('faults'), sudoku_report('faults', 100000) = sudoku_report('faults');
--> 1|1
SELECT sudoku_report('faults', 100001);
--> Error: sudoku_report: the limit must be an INTEGER from 0 to 100000
SELECT sudoku_report('faults', -1);
--> Error: sudoku_report: the limit must be an INTEGER from 0 to 100000
SELECT sudoku_report('absent');
--> Error: sudoku_report: no such table or view: absent

-- Other sizes are drawn in their own symbols, and get room by their size.
.read tests/support/sized.sql
DELETE FROM rows;
INSERT INTO rows (id, grid)
SELECT 1, sudoku_sized('ABCDCDABBADCDCBB', '4x4', 'ABCD') UNION ALL
SELECT 2, sudoku_sized('11' || printf('%.34c', '.'), '6x6/3x2') UNION ALL
SELECT 3, sudoku_sized(typo, '16x16', '0123456789ABCDEF') FROM hex UNION ALL
SELECT 4, sudoku_sized('CC' || printf('%.142c', '.'), '12x12') UNION ALL
SELECT 5, sudoku_sized('PP' || printf('%.623c', '.'), '25x25');
UPDATE page SET html = sudoku_report('faults');
SELECT substr(card, 1, instr(card, '>')), marks, substr(card, instr(card, 'y=''7''>') + 6, 1) FROM cards;
--> <article class='wide'>|2 pictures, 3 tinted, 3 ringed, 1 boxed|B
--> <article class='narrow'>|1 pictures, 2 tinted, 2 ringed|1
--> <article class='full large'>|2 pictures, 3 tinted, 4 ringed, 1 boxed|F
--> <article class='wide large'>|1 pictures, 2 tinted, 2 ringed|C
--> <article class='full huge'>|1 pictures, 2 tinted, 2 ringed|P
SELECT words FROM lines WHERE line LIKE '<tr><th>faults<td>grid%';
--> faults grid puzzles 4&times;4 ABCD 6&times;6 3&times;2 squares 16&times;16 0123456789ABCDEF 12&times;12 25&times;25 5
CREATE VIEW unlabelled AS SELECT puzzle AS grid FROM hex UNION ALL SELECT solved FROM hex UNION ALL SELECT typo FROM hex;
UPDATE page SET html = sudoku_report('unlabelled');
SELECT substr(card, instr(card, 'y=''7''>') + 6, 1) FROM cards WHERE marks LIKE '%ringed%';
--> F

-- Levels are charted in their order, and one that is out of order says so.
CREATE TABLE pack (difficulty, puzzle);
INSERT INTO pack
SELECT column1, sudoku_generate(games.rowid, column2)
FROM (VALUES ('easy', 'easy'), ('medium', 'diabolical'), ('hard', 'medium')), games WHERE games.rowid <= 20;
UPDATE page SET html = sudoku_report('pack');
SELECT words FROM lines WHERE line LIKE '%class=''plot''%' ORDER BY (SELECT instr(html, line) FROM page);
--> table pack , column difficulty Level Puzzles Median Clues 1 2 3 4 5 6 7 8 9
--> easy 20 1.2 24
--> medium 20 7.1 24
--> hard not clearly harder than medium 20 2.0 24
SELECT substr(line, instr(line, '<svg')) FROM lines WHERE words LIKE 'medium%';
--> <svg class='plot' role='img' aria-label='From 5.6 to 8.4'><line class='all' x1='57%' x2='92%' y1='10' y2='10'/><line class='half' x1='76%' x2='77%' y1='10' y2='10'/><circle cx='76%' cy='10' r='5'/></svg>
SELECT fault, marks FROM cards;
--> The level hard is not clearly harder than medium: its puzzle is the harder in 0 of 100 pairs. Its median rating is 2.0, against 7.1.|

-- Users' text stays text: in names, ids, values, levels, and the messages that quote them.
CREATE TABLE "<x-table>" (id PRIMARY KEY, "<x-column>'""&" TEXT, level);
INSERT INTO "<x-table>" SELECT '<x-id>' || rowid, puzzle, '<x-level>' || (rowid % 2) FROM pack;
INSERT INTO "<x-table>"
SELECT '<x-twin>', puzzle, '<x-level>0' FROM pack WHERE rowid = 1 UNION ALL
SELECT 'odd', '</pre><x-value>' || char(27, 8238, 233) || CAST(x'ff' AS TEXT), '<x-level>0' UNION ALL
SELECT 'long', replace(printf('%.401c', 'x'), 'x', char(233)), '<x-level>0' UNION ALL
SELECT 'just fits', printf('%.400c', 'x'), '<x-level>0';
UPDATE page SET html = sudoku_report('<x-table>');
SELECT instr(html, '<x-'), instr(html, '<th>&#60;x-table&#62;<td>') > 0,
       instr(html, '&#60;x-column&#62;&#39;&#34;&#38;') > 0, instr(html, '<bdi>&#60;x-level&#62;1</bdi>') > 0,
       instr(html, '<bdi>&#60;x-twin&#62;</bdi>') > 0,
       instr(html, '<pre>&#60;/pre&#62;&#60;x-value&#62;' || char(65533, 65533, 233, 65533) || '</pre>') > 0
FROM page;
--> 0|1|1|1|1|1
SELECT fault FROM cards WHERE marks NOT NULL;
--> It repeats the puzzle with id &#60;x-id&#62;1 in &#60;x-table&#62;, as it is or in disguise.
SELECT instr(html, '<pre>' || replace(printf('%.400c', 'x'), 'x', char(233)) || '&hellip;</pre>') > 0,
       instr(html, '<pre>' || printf('%.400c', 'x') || '</pre>') > 0
FROM page;
--> 1|1

-- A table that cannot be read is a finding.
CREATE VIEW broken AS SELECT json('[' || puzzle) AS grid FROM games;
UPDATE page SET html = sudoku_report('broken');
SELECT fault FROM cards;
--> It cannot be read, and so was not checked: malformed JSON.

-- In UTF-16, under a hostile name. Tables that are named for levels share a chart.
.open ./a&lt;b.db
.load ./build/sudoku
PRAGMA encoding = 'UTF-16be';
CREATE TABLE easy AS SELECT sudoku_generate(column1, 'easy') AS "é" FROM (VALUES (1), (2), (3));
CREATE TABLE hard AS SELECT sudoku_generate(column1, 'hard') AS "é" FROM (VALUES (1), (2), (3));
SELECT instr(html, 'tables that are named for levels') > 0, instr(html, '<bdi>hard</bdi>') > 0,
       instr(html, '<td>é<') > 0, instr(html, '<title>Sudoku audit: a&#38;lt;b.db</title>') > 0,
       instr(html, '</small> a&#38;lt;b.db</h1>') > 0
FROM (SELECT sudoku_report() AS html);
--> 1|1|1|1|1
