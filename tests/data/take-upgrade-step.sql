-- Takes the upgrade step on the main database. The text is cut out of docs/schemas.md, and its names
-- are filled in as that page says, so the tests run what users are told to run.
.output said.txt
WITH
  page(text) AS (SELECT replace(CAST(readfile('docs/schemas.md') AS TEXT), char(13), '')),
  onward(text) AS (SELECT substr(text, instr(text, '.bail on')) FROM page),
  step(text, first, last) AS (
    SELECT substr(text, 1, instr(text, '```') - 1), instr(text, 'CREATE TABLE'), instr(text, 'COMMIT;')
    FROM onward),
  parts(head, body, tail) AS (
    SELECT substr(text, 1, first - 1), substr(text, first, last - first), substr(text, last) FROM step),
  tables(name) AS (
    SELECT DISTINCT tbl_name FROM main.sqlite_master
    WHERE type IN ('table', 'index') AND sql LIKE '%sudoku!_%' ESCAPE '!'),
  shapes(name, key, columns) AS (
    SELECT name,
      (SELECT group_concat(c.name, ', ') FROM pragma_table_info(t.name) AS c WHERE pk),
      (SELECT group_concat(c.name, ', ') FROM pragma_table_info(t.name) AS c)
    FROM tables AS t),
  forms(name, key, columns, body) AS (
    SELECT name, key, columns, body FROM shapes, parts WHERE key NOT NULL
    UNION ALL
    SELECT name, 'rowid', 'rowid, ' || columns,
      replace(replace(body, 'SELECT *', 'SELECT rowid, *'), 'INTO puzzles', 'INTO puzzles (id, grid)')
    FROM shapes, parts WHERE key IS NULL),
  filled(text) AS (
    SELECT group_concat(replace(replace(replace(replace(replace(replace(body,
      'id, grid', '<columns>'), '(id)', '(' || key || ')'), ' id ', ' ' || key || ' '),
      ' id;', ' ' || key || ';'), 'puzzles', name), '<columns>', columns), '')
    FROM forms)
SELECT writefile('step.sql', head || text || tail) FROM parts, filled;
.read step.sql
.bail off
.dbconfig enable_trigger on
.output
