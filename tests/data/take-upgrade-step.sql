-- Takes the upgrade step on the main database. The text is cut out of docs/reference/schemas.md, so the tests
-- run what users are told to run.
.output said.txt
WITH
  page(text) AS (SELECT replace(CAST(readfile('docs/reference/schemas.md') AS TEXT), char(13), '')),
  onward(text) AS (SELECT substr(text, instr(text, '.bail on')) FROM page)
SELECT writefile('step.sql', substr(text, 1, instr(text, '```') - 1)) FROM onward;
.read step.sql
.output
