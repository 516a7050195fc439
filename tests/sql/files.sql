-- Each file in tests/data/files gives the rows that files.tsv lists for it, in order.
CREATE TABLE listed (file TEXT, grid TEXT, solution TEXT);
.mode tabs
.import tests/data/files.tsv listed
.mode list
DELETE FROM listed WHERE file = 'file';
CREATE TABLE read AS
SELECT substr(name, 18) AS file, coalesce(grid, 'error') AS grid, coalesce(solution, '') AS solution
FROM fsdir('tests/data/files'), sudoku_each(data) WHERE data NOT NULL;
CREATE VIEW both_sides AS
SELECT 'listed' AS side, *, row_number() OVER (PARTITION BY file ORDER BY rowid) AS n FROM listed
UNION ALL
SELECT 'read', *, row_number() OVER (PARTITION BY file ORDER BY rowid) FROM read;

SELECT side, file, n, grid, solution FROM both_sides GROUP BY file, n, grid, solution HAVING count(*) <> 2;
SELECT count(DISTINCT file), count(*) FROM read;
--> 34|54
