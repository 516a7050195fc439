-- Finds puzzles that are the same in disguise. Name the rows first:
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .read sql/duplicates.sql
--
-- To compare tables as well, give the view a column `source`:
--
--   CREATE TEMP VIEW audited(id, grid, source) AS
--     SELECT rowid, puzzle, 'train' FROM train UNION ALL SELECT rowid, puzzle, 'test' FROM test;

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.distinct_puzzles;
DROP TABLE IF EXISTS temp.puzzle_forms;
CREATE TEMP TABLE puzzle_forms (is_end, source, id, grid, form);

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- The natural join supplies a NULL `source` if the view has none. A conflict or a malformed value
-- has no form. The end row tells an empty table from a failure, after which some shells go on.
; INSERT INTO puzzle_forms
SELECT 0, source, id, grid, sudoku_canonical(grid)
FROM audited NATURAL LEFT JOIN (SELECT NULL AS source)
UNION ALL SELECT 1, NULL, NULL, NULL, NULL
ORDER BY 2, 3
; CREATE INDEX temp.puzzle_forms_by_form ON puzzle_forms (form, source)

; SELECT (SELECT printf('Rows: %d. Different puzzles: %d. Not compared: %d.',
                        count(*), count(DISTINCT form), count(*) - count(form))
          FROM puzzle_forms WHERE NOT is_end)
FROM puzzle_forms WHERE is_end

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

-- 3. A UNIQUE index keeps duplicates out. Copy it to your own table, once that is clean.
; CREATE TEMP TABLE distinct_puzzles (source, id, grid)
; CREATE UNIQUE INDEX temp.one_of_each ON distinct_puzzles (sudoku_canonical(grid))
; INSERT OR IGNORE INTO distinct_puzzles SELECT source, id, grid FROM puzzle_forms WHERE form NOT NULL
; SELECT printf('The first of each is in temp.distinct_puzzles (%d).',
                (SELECT count(*) FROM distinct_puzzles))
FROM puzzle_forms WHERE is_end;

DROP TABLE temp.puzzle_forms;
