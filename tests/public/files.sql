-- Whole files: records, statuses, and stored solutions that are right.
CREATE TABLE grids AS
SELECT substr(f.name, 8) AS file, e.*, sudoku_status(grid) AS status
FROM (SELECT * FROM fsdir('public/bench') UNION ALL SELECT * FROM fsdir('public/files')) f,
     sudoku_each(f.data) e
WHERE f.data NOT NULL AND f.name NOT LIKE '%.db' AND f.name NOT LIKE '%cisc124%';
SELECT file, coalesce(status, error), count(*), sum(sudoku_valid(solution, grid))
FROM grids GROUP BY 1, 2 ORDER BY 1, 2;
--> bench/17-clue.txt|unique|49158|
--> bench/exchange-diabolical.txt|unique|39719|
--> bench/hardest-11plus.txt|unique|10000|
--> bench/kaggle.csv|unique|20000|20000
--> bench/top1465.txt|unique|1465|
--> bench/two-solutions.txt|multiple|10000|
--> files/ambiguous.csv|multiple|3701|3701
--> files/ambiguous.csv|unique|5259|5259
--> files/euler96.txt|unique|50|
--> files/levels.json|unique|40|40
--> files/medium.opensudoku|unique|1067|
--> files/ruined-by-spreadsheet.csv|it was stored as a number; the column must be TEXT|99|

SELECT min(fields), max(fields) FROM grids WHERE file = 'files/euler96.txt'
GROUP BY grid HAVING count(*) > 1;
--> ["Grid 09"]|["Grid 41"]
