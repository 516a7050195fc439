-- Writes an audit as one self-contained HTML page, with pictures of bad rows and duplicates.
--
--   CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;
--   .parameter set @report 'audit.html'    -- default: sudoku-report.html
--   .parameter set @limit 20               -- most rows, and most groups, to show; default: 100
--   .read sql/report.sql
--
-- For another size, set @size (such as 4x4), and @symbols if they are not the usual ones.

.mode list --reset
.headers off

DROP TABLE IF EXISTS temp.report_rows; DROP TABLE IF EXISTS temp.report_groups;
DROP TABLE IF EXISTS temp.report_page; DROP TABLE IF EXISTS temp.report_file;
CREATE TEMP TABLE report_rows (id, grid, status, form);

-- The page, piece by piece. `text` is escaped at the end, in one place; `html` and `close` hold
-- only markup of this script's own, and pictures.
CREATE TEMP TABLE report_page (html TEXT, text TEXT, close TEXT);

CREATE TEMP TABLE report_file (path, most, problem, page, is_tried);
CREATE TEMP TRIGGER report_failed BEFORE DELETE ON report_file WHEN old.problem NOT NULL
BEGIN SELECT RAISE(ABORT, 'the report was not written'); END;

-- A leading semicolon joins statements into one batch, which gives at most one error.
SELECT 'Name the rows first: '
       || 'CREATE TEMP VIEW audited(id, grid) AS SELECT rowid, puzzle FROM puzzles;'
WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('audited'))

-- A last row of NULLs tells an empty table from a failure, after which some shells go on.
; INSERT INTO report_rows
SELECT id, grid, coalesce(sudoku_status(grid), 'NULL'), sudoku_canonical(grid)
FROM (SELECT id, CASE WHEN @symbols NOT NULL THEN sudoku_sized(grid, coalesce(@size, '9x9'), trim(@symbols))
                      WHEN @size NOT NULL THEN sudoku_sized(grid, @size) ELSE grid END AS grid
      FROM audited)
UNION ALL SELECT NULL, NULL, NULL, NULL
-- Above 9x9 there is no canonical form, and only copies count as duplicates.
; UPDATE report_rows SET form = sudoku_format(grid) WHERE form IS NULL AND status <> 'conflict'

; INSERT INTO report_file (path, most, problem)
SELECT coalesce(@report, 'sudoku-report.html'), max(CAST(coalesce(@limit, 100) AS INTEGER), 0), CASE
  WHEN typeof(@report) IN ('integer', 'real')
    THEN '@report is the number ' || @report || '. Name the file as: .parameter set @report ./NAME'
  WHEN CAST(@limit AS INTEGER) <> @limit THEN '@limit must be a whole number.'
END
FROM report_rows WHERE status IS NULL
; DELETE FROM report_rows WHERE status IS NULL

; INSERT INTO report_page (html) VALUES ('<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sudoku audit</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1f2328; background: #f6f7f9;
       max-width: 1120px; margin: 32px auto; padding: 0 20px }
h1, h2 { margin: 28px 0 2px } p { margin: 6px 0 0 } .note { color: #59636e; margin-bottom: 12px }
table { width: 100%; max-width: 600px; border-collapse: collapse }
td, th { padding: 4px 14px 4px 0; text-align: left; font-weight: normal }
td.count { text-align: right; font-variant-numeric: tabular-nums } td:last-child { width: 65% }
.bar { height: 14px; min-width: 2px; border-radius: 2px; background: var(--ink) }
.status { padding: 1px 9px; border-radius: 10px; font-size: 13px; color: #fff;
          background: var(--ink) }
.solved, .unique { --ink: #1a7f37 } .multiple { --ink: #9a6700 } .unsolvable { --ink: #8250df }
.repair { color: #1a7f37 } .conflict { --ink: #b3261e } .malformed, .NULL { --ink: #59636e }
.cards { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(250px, 1fr)) }
article { background: #fff; border: 1px solid #d8dde3; border-radius: 8px; padding: 14px;
          overflow-wrap: anywhere; break-inside: avoid }
h3 { display: flex; justify-content: space-between; align-items: baseline; gap: 8px;
     margin: 0 0 10px; font-size: 15px } h3 .status { flex: none; font-weight: normal }
svg { display: block; width: 100%; height: auto }
pre { margin: 0; padding: 10px; white-space: pre-wrap; background: #f6f7f9; border-radius: 4px }
</style>
<h1>Sudoku audit</h1>')

; INSERT INTO report_page (html)
SELECT printf('<p class="note">Rows: %,d. Bad: %,d.</p><table>',
              count(*), total(status NOT IN ('solved', 'unique')))
FROM report_rows

; INSERT INTO report_page (html)
SELECT printf('<tr class="%s"><th scope="row"><span class="status">%s</span><td class="count">%,d'
              || '<td><div class="bar" style="width: %.1f%%"></div>',
              status, status, count(*), 100.0 * count(*) / (SELECT count(*) FROM report_rows))
FROM report_rows
GROUP BY status
ORDER BY count(*) DESC, status

; INSERT INTO report_page (html)
SELECT printf('</table><h2>Bad rows</h2><p class="note">%s</p><div class="cards">',
              CASE WHEN count(*) = 0 THEN 'There are none.'
                   ELSE printf('Showing %,d of %,d. Bad units are tinted, and repeated digits ringed.',
                               min(count(*), (SELECT most FROM report_file)), count(*)) END)
FROM report_rows
WHERE status NOT IN ('solved', 'unique')

; WITH shown AS (SELECT row_number() OVER (ORDER BY id) AS card, * FROM report_rows
                 WHERE status NOT IN ('solved', 'unique')
                 ORDER BY card LIMIT (SELECT total(most) FROM report_file)),
       pieces(card, place, html, text, close) AS (
  SELECT card, 1, '<article class="' || status || '"><h3><span>',
         CASE typeof(id) WHEN 'blob' THEN quote(id) ELSE id END,
         '</span> <span class="status">' || status || '</span></h3>'
         || coalesce(sudoku_format(grid, 'svg'), '')
  FROM shown
  UNION ALL
  SELECT card, 2, '<pre>',
         CASE typeof(grid) WHEN 'blob' THEN quote(substr(grid, 1, 200)) ELSE substr(grid, 1, 400) END,
         CASE WHEN length(grid) > 400 THEN '…' ELSE '' END || '</pre>'
  FROM shown WHERE status = 'malformed'
  UNION ALL
  SELECT card, 3, '<p>', coalesce(sudoku_problems(grid), 'There is no value.'), '</p>'
  FROM shown
  UNION ALL
  SELECT card, 4,
         (SELECT CASE WHEN count(*) = 0 THEN ''
                      WHEN count(*) = 1 THEN '<p class="repair">Change ' || max(change) || '.</p>'
                      ELSE printf('<p class="repair">%d changes fit, such as %s.</p>',
                                  count(*), min(change)) END
          FROM (SELECT printf('%s from %d to %d', cell, found, digit) AS change
                FROM sudoku_repairs(shown.grid))),
         NULL, '</article>'
  FROM shown)
INSERT INTO report_page SELECT html, text, close FROM pieces ORDER BY card, place

; CREATE TEMP TABLE report_groups AS
SELECT min(rowid), grid, count(*) AS size,
       group_concat(CASE typeof(id) WHEN 'blob' THEN quote(id) ELSE id END, ', ') AS ids
FROM report_rows WHERE form NOT NULL
GROUP BY form HAVING size > 1
ORDER BY size DESC, 1

; INSERT INTO report_page (html)
SELECT printf('</div><h2>Duplicates</h2><p class="note">%s</p><div class="cards">',
              CASE WHEN count(*) = 0 THEN 'There are none.'
                   ELSE printf('Groups of rows that are the same puzzle in disguise. Showing %,d of %,d.',
                               min(count(*), (SELECT most FROM report_file)), count(*)) END)
FROM report_groups

; INSERT INTO report_page
SELECT printf('<article><h3>%,d alike</h3>%s<p>', size, sudoku_format(grid, 'svg')),
       substr(ids, 1, 400), CASE WHEN length(ids) > 400 THEN '…' ELSE '' END || '</p></article>'
FROM report_groups ORDER BY rowid LIMIT (SELECT total(most) FROM report_file)

; INSERT INTO report_page (html) VALUES ('</div>')

-- The byte-order mark keeps the page readable when the database is in UTF-16. A page that lacks
-- a card is not written.
; UPDATE report_file SET page = CAST(char(65279) || (
  SELECT group_concat(html || replace(replace(replace(coalesce(text, ''),
                                '&', '&amp;'), '<', '&lt;'), '>', '&gt;')
                      || coalesce(close, ''), char(10))
           OVER (ORDER BY rowid ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)
  FROM report_page LIMIT 1) AS BLOB)
WHERE (SELECT count(*) FROM report_page WHERE html LIKE '<article%')
      = min(most, (SELECT count(*) FROM report_rows WHERE status NOT IN ('solved', 'unique')))
        + min(most, (SELECT count(*) FROM temp.report_groups))

-- writefile() misses a disk that fills during its last block, so the page is read back. A pipe
-- cannot be: links are followed to the file's type, where 1 is a pipe and 10 a link.
; WITH RECURSIVE link(path) AS (
  SELECT path FROM report_file
  UNION ALL
  SELECT (SELECT CASE WHEN data GLOB '/*' OR data GLOB 'pipe:*' THEN data
                      ELSE rtrim(link.path, replace(link.path, '/', '')) || data END
          FROM fsdir(link.path))
  FROM link
  WHERE path NOT GLOB 'pipe:*' AND (SELECT mode >> 12 FROM fsdir(link.path)) = 10 LIMIT 40)
UPDATE report_file SET is_tried = 1, problem = CASE
  WHEN writefile(path, page) IS NULL THEN 'Cannot write ' || path
  WHEN EXISTS (SELECT 1 FROM link
               WHERE path GLOB 'pipe:*' OR (SELECT mode >> 12 FROM fsdir(link.path)) = 1) THEN NULL
  WHEN readfile(path) IS NOT page THEN 'Cannot write ' || path || ': it does not read back whole.'
END
WHERE problem IS NULL AND page NOT NULL

; SELECT coalesce(problem, 'Wrote ' || path) FROM report_file WHERE is_tried OR problem NOT NULL;

DELETE FROM report_file;
DROP TABLE temp.report_file; DROP TABLE temp.report_page;
DROP TABLE temp.report_rows; DROP TABLE IF EXISTS temp.report_groups;
