-- Prints a booklet of numbered puzzles and their key, as one HTML page for paper.
--
--   CREATE TEMP VIEW booklet(puzzle, title) AS SELECT puzzle, level FROM level_pack;
--   .parameter set @title 'Class 4b'       -- default: Sudoku
--   .output booklet.html
--   .read sql/booklet.sql
--   .output
--
-- `booklet` may be a table, and needs no title. Without one, this prints a sample.
-- To force a size, set @size (such as 6x6/3x2), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp._sudoku_run; DROP TABLE IF EXISTS temp._sudoku_pages; DROP VIEW IF EXISTS temp._sudoku_grids;
CREATE TEMP TABLE _sudoku_run AS SELECT @size AS size, trim(@symbols) AS symbols, 0 AS is_printed;
CREATE TEMP TRIGGER _sudoku_failed BEFORE DELETE ON _sudoku_run WHEN NOT old.is_printed
BEGIN SELECT RAISE(ABORT, 'the booklet was not printed'); END;
CREATE TEMP TABLE _sudoku_pages (number INTEGER PRIMARY KEY, puzzle, title, picture, answers);
-- Of two columns with one name, the first keeps it. A bare value that is no 9x9 takes the size at which it is a puzzle.
CREATE TEMP VIEW _sudoku_grids AS
SELECT CAST(coalesce((SELECT sudoku_sized(sized, value) AS grid
  FROM json_each('["9x9", "4x4", "6x6", "6x6/3x2", "8x8", "8x8/4x2", "10x10", "12x12", "12x12/4x3",
                   "14x14", "15x15", "16x16", "18x18", "20x20", "21x21", "22x22", "24x24", "25x25"]')
  WHERE sudoku_status(grid) = 'unique'), sized) AS TEXT) AS puzzle, CAST(title AS TEXT) AS title
FROM (SELECT coalesce(sudoku_sized(puzzle, coalesce(size, '9x9'), symbols), sudoku_sized(puzzle, size), puzzle) AS sized, title
      FROM (SELECT puzzle, title FROM (SELECT *, NULL AS title FROM booklet)), _sudoku_run);

-- Where this query fails, as it does without `booklet`, the shell quietly gives no array.
.parameter unset @sudoku_rows
.parameter set @sudoku_rows "(SELECT json_group_array(json_array(puzzle, title)) FROM _sudoku_grids)"

INSERT INTO _sudoku_pages (puzzle, title)
SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]')
FROM json_each(CASE WHEN @sudoku_rows GLOB '[[]*' THEN @sudoku_rows END)
UNION ALL
SELECT sudoku_generate(key, json_extract(value, '$[0]'), 'rotate180', json_extract(value, '$[1]'), json_extract(value, '$[2]')),
       json_extract(value, '$[0]')
FROM json_each('[["easy","4x4",8], ["easy","4x4",6], ["easy","6x6",20], ["easy","6x6",14], ["easy","9x9",50], ["easy","9x9",40],
                 ["medium","9x9",34], ["medium","9x9",30], ["hard","9x9",0], ["hard","9x9",0], ["diabolical","9x9",0], ["diabolical","9x9",0]]')
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('booklet'));
.parameter unset @sudoku_rows

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'No puzzles came from booklet. It needs rows, and a column puzzle; and @size must be a size, such as 6x6.'
WHERE NOT EXISTS (SELECT 1 FROM _sudoku_pages)
; SELECT printf('Puzzle %d %s.', number, CASE coalesce(sudoku_status(puzzle), 'malformed')
  WHEN 'malformed' THEN 'is not a grid, or not one with just one solution' WHEN 'solved' THEN 'has no empty cell'
  WHEN 'multiple' THEN 'has more than one solution' ELSE 'has no solution' END)
FROM _sudoku_pages WHERE sudoku_status(puzzle) IS NOT 'unique'
; UPDATE _sudoku_run SET is_printed = (SELECT coalesce(min(sudoku_status(puzzle) IS 'unique'), 0) FROM _sudoku_pages)

-- The answers are the digits that the solution's picture has, and the puzzle's has not.
; UPDATE _sudoku_pages SET picture = sudoku_format(puzzle, 'svg'),
  title = replace(replace(replace(title, '&', '&amp;'), '<', '&lt;'), '>', '&gt;')
; UPDATE _sudoku_pages SET answers = (
  SELECT group_concat(CASE WHEN key = 0 THEN ''
                           WHEN instr(picture, '<text' || substr(value, 1, instr(value, '</text>'))) THEN '<text'
                           ELSE '<text class=''answer''' END || value, '')
  FROM json_each('[' || replace(json_quote(sudoku_format(sudoku_fill(puzzle), 'svg')), '<text', '","') || ']'))

; WITH heading(title) AS (SELECT replace(replace(coalesce(@title, 'Sudoku'), '&', '&amp;'), '<', '&lt;')),
  figures AS (SELECT number, picture, answers,
    '<figure' || CASE WHEN sudoku_clues(sudoku_fill(puzzle)) > 100 THEN ' class="large"' ELSE '' END
    || '><figcaption><b>No. ' || number || '</b>&emsp;' || coalesce(title, '') || '</figcaption>' AS opening FROM _sudoku_pages),
  lines(part, number, line) AS (
    SELECT 1, 0, '<!doctype html><html lang="en"><meta charset="utf-8"><title>' || title || '</title><style>
@page { margin: 12mm }
body { max-width: 180mm; margin: 0 auto; font: 11pt sans-serif; color: #000; background: #fff; widows: 1; orphans: 1 }
h1, figcaption { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
section { font-size: 0 }
h1 { height: 9mm; margin: 0 5mm; font-size: 15pt; break-after: avoid }
figure { display: inline-block; width: 72mm; max-width: 80%; margin: 1.5mm 9mm; vertical-align: top; break-inside: avoid }
figure.large { width: 162mm; max-width: 90% }
figcaption { height: 5mm; font-size: 11pt }
svg { display: block; width: 100%; height: auto }
section.key { break-before: page }
section.key figure { width: 50mm; margin: 2mm 5mm }
section.key figure.large { width: 80mm }
section.key [text-anchor=middle] text { font-weight: bold }
section.key [text-anchor=middle] .answer { font-weight: normal; font-style: italic; fill: #2458b3 }
</style><section><h1>' || title || '</h1>' FROM heading
    UNION ALL SELECT 2, number, opening || picture || '</figure>' FROM figures
    UNION ALL SELECT 3, 0, '</section><section class="key"><h1>Key: clues are bold, and answers slanted</h1>'
    UNION ALL SELECT 4, number, opening || answers || '</figure>' FROM figures
    UNION ALL SELECT 5, 0, '</section></html>')
SELECT line FROM lines WHERE (SELECT is_printed FROM _sudoku_run) ORDER BY part, number;

DELETE FROM _sudoku_run;
DROP VIEW temp._sudoku_grids; DROP TABLE temp._sudoku_pages; DROP TABLE temp._sudoku_run;
