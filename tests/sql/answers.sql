-- sudoku_answer finds the last grid that a reply offers, in any decoration, and never a draft.
.nullvalue -
.read tests/support/sample.sql

CREATE TABLE cases AS
SELECT json_extract(value, '$.name') AS name, json_extract(value, '$.answer') AS answer,
       sudoku_answer(json_extract(value, '$.reply'), json_extract(value, '$.puzzle')) AS found
FROM json_each('[' || replace(trim(readfile('tests/data/replies.jsonl'), char(10)), char(10), ',') || ']');
SELECT count(*), group_concat(CASE WHEN found IS NOT answer THEN name END) FROM cases;
--> 23|-

-- In a form, ~ is a line break, @ the solution, % the puzzle, and # a wrong draft.
CREATE TABLE forms (form, wanted DEFAULT '@');
INSERT INTO forms (form) VALUES
  ('Can you solve @?'), ('**@**'), ('**@**.'), ('*@*'), ('_@_'), ('__@__'), ('`@`'), ('$@$'),
  ('"@"'), ('It is "@".'), ('- @'), ('+ @'), ('> > @'), ('@!'), ('@ ✅'), ('• @ 🎉'), ('Voilà: @'),
  ('```@```'), ('[12:30] Ann: @'), ('The 9x9 is @'), ('# → @'), ('# -> @'), ('x < y, so @'),
  (char(8203) || '@' || char(8206)), (char(8234) || '@' || char(8297)), (char(65279) || '@'),
  ('<p><strong>@</strong></p>'), ('\text{@}'), ('\textcolor{red}{@}'), ('\[@\]'), ('#~@'), ('@~%'),
  ('<think>#</think>@'), ('@<think>#'), ('<answer>#</answer><ANSWER>@</ANSWER>#'), ('<answer>@'),
  ('\boxed{#} \boxed{\text{@}} #'), ('<answer>@</answer>\boxed{#}'), ('@~So row 1 is~3 6 2 4 1 8 7 9 5');
INSERT INTO forms VALUES
  ('@~No, wait:~#', '#'), ('', NULL), ('I give up.', NULL), ('%', NULL), ('<think>@', NULL),
  ('<think>@</think>Sorry.', NULL), ('@<answer>none</answer>', NULL), ('#~Final: @1', NULL),
  ('#~Final: ' || (SELECT substr(s, 2) FROM v), NULL),
  ('#~Final: ' || (SELECT substr(s, 1, 41) FROM v), NULL),
  ('#~A scrap: ' || (SELECT substr(s, 1, 40) FROM v), '#');

-- Nine rows between an opening and a closing. In a row's start, N is its number.
CREATE TABLE layouts (opening, start, gap, between_rows, closing);
INSERT INTO layouts VALUES
  ('Ann, 12:30 ', '', ' ', '~', ''), ('[9:05] Ann: ', '', '', '~', ''), ('```', '', ' ', '~', '```'),
  ('', '> ', ' ', '~', ''), ('', '- ', ' ', '~', ''), ('', '* ', ' ', '~', ''), ('', '', ' ', '~', '.'),
  (char(8206), '', ' ', '~', char(8203)), ('', '', ' ', '~~', ''), ('', '**', ' ', '**~', '**'),
  ('', '', ' ', ' ✓~', ' ✓'), ('', '', ' ', ' (fine)~', ' (fine)'), ('', '', ' ', '\n', ''),
  ('', 'Row N: ', ' ', '~', ''), ('', 'RN ', ' ', '~', ''), ('', 'N. ', ' ', '~', ''),
  ('', 'Line N: ', ', ', '~', ''), ('', '- **Row N:** ', ' ', '~', ''), ('', 'Row N: ', ' ', ', ', ''),
  ('', 'Row N: 1 1 1 1 1 1 1 1 1 → ', ' ', '~', ''), ('', '1 1 1 1 1 1 1 1 1 -> ', ' ', '~', ''),
  ('', 'N) ', ' ', '~', ''), ('', 'Row N - ', ' ', '~', ''), ('', 'Fila N: ', ' ', '~', ''),
  ('', '第N行：', ' ', '~', ''), ('', '| N | ', ' | ', ' |~', ' |'), ('', '[10:41] <ann> ', ' ', '~', ''),
  ('[12/03/2024, 10:41] Ann: ', '', ' ', '~', ''), ('||', '', ' ', '~', '||'), ('[code]', '', ' ', '~', '[/code]'),
  ('{', '"rowN": [', ', ', '], ', ']}'), ('np.array([', '[', ', ', '],~', ']])'), ('[~', '[~', ',~', '~],~', '~]~]'),
  ('\begin{aligned}~', '&', '\ ', ' \\~', '\end{aligned}'),
  ('| | | | | | | | | |~|-|-|-|-|-|-|-|-|-|~', '| ', ' | ', ' |~', ' |'),
  ('| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |~|-|-|-|-|-|-|-|-|-|-|~', '| N | ', ' | ', ' |~', ' |'),
  ('[', '[', ', ', '], ', ']]'), ('', '(', ',', ') ', ')'), ('[', '"', '', '",~', '"]'),
  ('', '', ' ', '<br>', ''), ('<table>', '<tr><td>', '</td>~<td>', '</td></tr>', '</td></tr></table>'),
  ('$$\begin{array}{|ccc|ccc|ccc|}\hline~', '', ' & ', ' \\ \cline{1-9}~', '\end{array}$$'),
  ('\boxed{\begin{pmatrix}', '', '&', '\\', '\end{pmatrix}}'), ('', '', '\,', ' \\~', '');
CREATE TABLE places AS
WITH RECURSIVE n(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM n WHERE n < 9) SELECT n FROM n;
CREATE TABLE rows AS
SELECT r.n, group_concat(substr(s, 9 * r.n - 9 + c.n, 1), ' ') AS cells
FROM v, places r CROSS JOIN places c GROUP BY r.n;
CREATE TABLE drawn AS
SELECT lost, opening || group_concat(replace(start, 'N', n) || replace(cells, ' ', gap), between_rows)
             || closing AS form
FROM layouts, (SELECT 0 AS lost UNION ALL SELECT 5 UNION ALL SELECT 9), rows
WHERE n != lost GROUP BY layouts.rowid, lost;
INSERT INTO forms SELECT '#~That was a draft.~~' || form, CASE lost WHEN 0 THEN '@' END FROM drawn;

-- Columns that are being checked are no attempt.
INSERT INTO forms SELECT '#~' || group_concat('Column ' || n || ': ' || cells, '~'), '#' FROM rows;
INSERT INTO forms SELECT '#~Columns:~' || group_concat(n || '. ' || cells, '~'), '#' FROM rows;
INSERT INTO forms SELECT '#~' || group_concat('Row ' || char(64 + n) || ': ' || cells, '~'), '@' FROM rows;

-- Rows behind a label that we do not know may be the answer, so the draft is not.
INSERT INTO forms SELECT '#~' || group_concat('Wiersz ' || n || ': ' || cells, '~'), NULL FROM rows;
INSERT INTO forms VALUES ('<answer>@</answer> That was in <answer> tags.', '@'),
  ('#~Final: **' || (SELECT substr(s, 2) FROM v) || '**', NULL);

CREATE VIEW marked AS
SELECT form, sudoku_answer(replace(replace(replace(replace(form, '~', char(10)), '@', s), '%', p), '#', d), p)
             IS replace(replace(wanted, '@', s), '#', d) AS agrees
FROM forms, (SELECT s, p, sudoku_shuffle(s, 1) AS d FROM v);
SELECT form FROM marked WHERE NOT agrees;
SELECT count(*) > 120, min(agrees) FROM marked;
--> 1|1

-- Other sizes and symbols, and the blanks of an unfinished answer.
SELECT sudoku_answer(column1, sudoku_sized('1......2.3....4.', '4x4')) FROM (VALUES
  ('So: **1234341243212143**'), ('1__4 3412 4321 2143'), ('1**4 3412 4321 2143'),
  ('1 & & \cdot & 4 \\ & 4 & 1 & \\ 4 & \phantom{3} & 2 & 1 \\ 2 & 1 & \square & 3'),
  ('<tr><td>1</td><td></td><td>3</td><td>4</td></tr>3 4 1 2<br>4 3 2 1<br>2 1 4 3'));
--> sudoku:4x4/2x2:1234341243212143
--> sudoku:4x4/2x2:1..4341243212143
--> sudoku:4x4/2x2:1..4341243212143
--> sudoku:4x4/2x2:1..4.41.4.2121.3
--> sudoku:4x4/2x2:1.34341243212143
SELECT sudoku_answer(sudoku_sized('Try 1234341243212143.', '4x4')), sudoku_answer('Try 1234341243212143.');
--> sudoku:4x4/2x2:1234341243212143|-
SELECT sudoku_valid(sudoku_answer('Answer: ABCDCDABDCBABADC', p), p)
FROM (SELECT sudoku_sized('A......B.C....D.', '4x4', 'ABCD') AS p);
--> 1

-- NULLs; a puzzle that is not given is an attempt like any other.
SELECT sudoku_answer(NULL), sudoku_answer(NULL, p), sudoku_answer(s, NULL), sudoku_answer(1.5),
       sudoku_answer(p) = sudoku_format(p), sudoku_answer(s, 'no puzzle') = s FROM v;
--> -|-|-|-|1|1

-- UTF-16, in both orders.
SELECT sudoku_answer(
  x'fffe53006f0020003100320033003400330034003100320034003300320031003200310034003300',
  sudoku_sized('1......2.3....4.', '4x4'));
--> sudoku:4x4/2x2:1234341243212143
SELECT sudoku_answer(
  x'feff0053006f00200031003200330034003300340031003200340033003200310032003100340033',
  sudoku_sized('1......2.3....4.', '4x4'));
--> sudoku:4x4/2x2:1234341243212143

-- A reply may take 4 MiB.
SELECT sudoku_answer(printf('%*s', 4194304, s)) = s, sudoku_answer(printf('%*s', 4194305, s)) FROM v;
--> 1|-
