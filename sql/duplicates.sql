-- Finds puzzles that are the same in disguise. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/duplicates.sql
--
-- To compare tables as well, give the view a column `source`:
--
--   CREATE TEMP VIEW audited(id, grid, source) AS
--     SELECT rowid, puzzle, 'train' FROM train UNION ALL SELECT rowid, puzzle, 'test' FROM test;
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.distinct_puzzles;
DROP TABLE IF EXISTS temp.puzzle_forms;
CREATE TEMP TABLE puzzle_forms (is_end, source, id, grid, form, is_large);

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- The natural join supplies a NULL `source` if the view has none. A conflict or a malformed value
-- has no form. The end row tells an empty table from a failure, after which some shells go on.
; INSERT INTO puzzle_forms (is_end, source, id, grid, form)
SELECT 0, source, id, grid, sudoku_canonical(grid)
FROM (SELECT source, id,
             CASE WHEN @symbols NOT NULL THEN sudoku_sized(grid, coalesce(@size, '9x9'), trim(@symbols))
                  WHEN @size NOT NULL THEN sudoku_sized(grid, @size) ELSE grid END AS grid
      FROM audited NATURAL LEFT JOIN (SELECT NULL AS source))
UNION ALL SELECT 1, NULL, NULL, NULL, NULL
ORDER BY 2, 3

-- Above 9x9 there is no canonical form. There, digits are renamed a, b, c as they first appear.
; UPDATE puzzle_forms SET is_large = 1, form = (
  WITH RECURSIVE
    parts(line, label) AS (
      SELECT sudoku_format(grid), rtrim(sudoku_format(grid), '.123456789ABCDEFGHIJKLMNOP')),
    renamed(label, cells, names) AS (
      SELECT label, replace(line, label, ''), '.' FROM parts
      UNION ALL
      SELECT label, replace(cells, substr(ltrim(cells, names), 1, 1), char(96 + length(names))),
             names || char(96 + length(names))
      FROM renamed WHERE ltrim(cells, names) <> '')
  SELECT label || cells FROM renamed WHERE ltrim(cells, names) = '')
WHERE form IS NULL AND grid NOT NULL AND NOT EXISTS (SELECT 1 FROM sudoku_bad_units(grid))
; CREATE INDEX temp.puzzle_forms_by_form ON puzzle_forms (form, source)

; SELECT (SELECT printf('Rows: %d. Different puzzles: %d. Not compared: %d.',
                        count(*), count(DISTINCT form), count(*) - count(form))
          FROM puzzle_forms WHERE NOT is_end)
FROM puzzle_forms WHERE is_end
; SELECT 'Above 9x9, puzzles are alike only if they are the same but for renamed digits.'
FROM puzzle_forms WHERE is_large LIMIT 1

-- 1. Groups within a table.
; SELECT 'Alike' || coalesce(' in ' || source, '') || ': ' || group_concat(id, ', ')
FROM puzzle_forms
WHERE form NOT NULL
GROUP BY form, source HAVING count(*) > 1
ORDER BY min(rowid)

-- 2. Overlap between tables: each row, with its first twin in a table that sorts later.
; SELECT printf('%s %s is also %s %s', source, id, twin_source, twin_id)
FROM (SELECT a.rowid AS place, a.source, a.id, b.source AS twin_source, b.id AS twin_id, min(b.rowid)
      FROM puzzle_forms a JOIN puzzle_forms b ON b.form = a.form AND b.source > a.source
      GROUP BY a.rowid, b.source)
ORDER BY place, twin_source

-- 3. A UNIQUE index keeps duplicates out, up to 9x9. Copy it to your own table, once that is clean.
; CREATE TEMP TABLE distinct_puzzles (source, id, grid)
; CREATE UNIQUE INDEX temp.one_of_each ON distinct_puzzles (sudoku_canonical(grid))
; INSERT INTO distinct_puzzles SELECT source, id, grid FROM puzzle_forms
WHERE rowid IN (SELECT min(rowid) FROM puzzle_forms WHERE form NOT NULL GROUP BY form)
; SELECT printf('The first of each is in temp.distinct_puzzles (%d).',
                (SELECT count(*) FROM distinct_puzzles))
FROM puzzle_forms WHERE is_end;

DROP TABLE temp.puzzle_forms;
