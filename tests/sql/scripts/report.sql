CREATE TABLE audited (id, grid);
INSERT INTO audited VALUES
  (1, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'),
  (2, '123456789456789123789123456234567891567891234891234567345678912678918345912345678'),
  (3, '.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'),
  (4, x'00ff'),
  (5, NULL),
  ('<script>id</script>', '<img src=x onerror=alert(1)> & more'),
  ('<script>twin', '000008090000027080704003000503000609600000004409000208000300507030560000040700000'),
  ('last', '.....8.1.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
CREATE VIEW page AS SELECT CAST(content AS TEXT) AS html FROM saved;
CREATE VIEW tally AS SELECT (length(html) - length(replace(html, word, ''))) / length(word) AS n, word
FROM page, (SELECT '<article' AS word UNION ALL SELECT '<svg' UNION ALL SELECT '<script'
            UNION ALL SELECT '<img' UNION ALL SELECT '&lt;img src=x onerror=alert(1)&gt; &amp; more'
            UNION ALL SELECT 'Change r8c6 from 8 to 2.' UNION ALL SELECT '<p>1, &lt;script&gt;twin</p>'
            UNION ALL SELECT 'Showing 6 of 6' UNION ALL SELECT 'Showing 2 of 6');

.read sql/report.sql
--> Wrote sudoku-report.html
CREATE TABLE saved AS SELECT readfile('sudoku-report.html') AS content;
SELECT * FROM tally;
--> 7|<article
--> 4|<svg
--> 0|<script
--> 0|<img
--> 1|&lt;img src=x onerror=alert(1)&gt; &amp; more
--> 1|Change r8c6 from 8 to 2.
--> 1|<p>1, &lt;script&gt;twin</p>
--> 1|Showing 6 of 6
--> 0|Showing 2 of 6

.parameter set @report 'two rows.html'
.parameter set @limit 2
.read sql/report.sql
--> Wrote two rows.html
UPDATE saved SET content = readfile('two rows.html');
SELECT * FROM tally WHERE n > 0;
--> 3|<article
--> 3|<svg
--> 1|Change r8c6 from 8 to 2.
--> 1|<p>1, &lt;script&gt;twin</p>
--> 1|Showing 2 of 6

-- When the audit fails, the old page stays, and so does a user's table that shares a name with ours.
DROP TABLE audited;
CREATE VIEW audited(id, grid) AS SELECT 1, json('[');
CREATE TABLE report_groups AS SELECT 'mine' AS kept;
.read sql/report.sql
--> Error: malformed JSON
SELECT readfile('two rows.html') = content, kept FROM saved, report_groups;
--> 1|mine
