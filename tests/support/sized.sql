-- Grids of other sizes, without labels. The 16x16 is written in 0 to F, and its rows are shifts.
CREATE TABLE four AS SELECT '1234341221434321' AS solved, '1234341221434322' AS typo,
                            '1.3.3..2.1.34.2.' AS puzzle, '1234341200000000' AS ambiguous;
CREATE TABLE hex AS
WITH RECURSIVE rows(n, cells) AS (
  SELECT 0, '' UNION ALL
  SELECT n + 1, cells || substr('0123456789ABCDEF0123456789ABCDEF', 1 + n % 4 * 4 + n / 4, 16)
  FROM rows WHERE n < 16)
SELECT cells AS solved, 'F' || substr(cells, 2) AS typo, replace(cells, 'A', '.') AS puzzle,
       replace(replace(cells, 'A', '.'), '0', '.') AS ambiguous
FROM rows WHERE n = 16;
