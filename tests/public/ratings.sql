-- Ratings found by plain implementations of the definition.
CREATE TABLE v AS
SELECT grid, CAST(json_extract(fields, '$[0]') AS REAL) AS known
FROM (SELECT 'ratings.tsv' AS file UNION ALL SELECT 'ratings-rare.tsv'),
     sudoku_each(readfile('public/vectors/' || file));
SELECT count(*), sum(sudoku_rating(grid) = known),
       sum(sudoku_level(grid) = CASE WHEN known < 1.5 THEN 'easy' WHEN known < 2.5 THEN 'medium'
                                     WHEN known < 5 THEN 'hard' ELSE 'diabolical' END)
FROM v;
--> 5256|5256|5256

-- A disguise takes its rows and its columns each in one of these orders, is transposed for an odd id,
-- and has its digits renamed.
CREATE TABLE orders (id INTEGER PRIMARY KEY, lines TEXT);
INSERT INTO orders VALUES (0, '987654321'), (1, '465897213'), (2, '312978546'), (3, '798132645'),
                          (4, '546321879'), (5, '231564987'), (6, '879456132');
CREATE TABLE disguised AS
WITH RECURSIVE cells(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM cells WHERE i < 80)
SELECT grid AS original, known,
       (SELECT group_concat(substr('.' || digits.lines, 1 + substr(grid, 1
                 + (substr(r.lines, i / 9 + 1, 1) - 1) * (1 + v.rowid % 2 * 8)
                 + (substr(c.lines, i % 9 + 1, 1) - 1) * (9 - v.rowid % 2 * 8), 1), 1), '')
        FROM cells) AS grid
FROM v JOIN orders r ON r.id = v.rowid % 7 JOIN orders c ON c.id = v.rowid / 7 % 7
       JOIN orders digits ON digits.id = v.rowid / 49 % 7;
SELECT sum(grid <> original), sum(sudoku_rating(grid) = known) FROM disguised;
--> 5256|5256

-- The steps reach the same rating.
SELECT count(*), sum((SELECT max(rating) FROM sudoku_steps(grid)) = known)
FROM disguised WHERE rowid % 8 = 0;
--> 657|657
