-- sudoku_canonical gives all disguises of a grid one form, and a bad grid none.
.nullvalue NULL
SELECT sudoku_canonical('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
--> .......12..1.23.....4561.........246.7......5842..........576.....1384..38.......
SELECT sudoku_canonical('362418795951627483784953162523874619618295374479136258896341527237569841145782936');
--> 123456789457189236689372145261947853345821967978563412512738694794615328836294571
SELECT sudoku_canonical('7' || printf('%.80c', '0')), sudoku_canonical(printf('%.81c', '0'));
--> ................................................................................1|.................................................................................
SELECT sudoku_canonical(NULL), sudoku_canonical('x'), sudoku_canonical(1);
--> NULL|NULL|NULL

-- A conflict in only a row, only a column or only a square has no form.
SELECT sudoku_canonical('1' || printf('%.*c', gap, '.') || '1' || printf('%.*c', 79 - gap, '.'))
FROM (SELECT 7 AS gap UNION ALL SELECT 71 UNION ALL SELECT 9);
--> NULL
--> NULL
--> NULL

-- A UNIQUE index keeps a disguise out, with an untrusted schema too.
PRAGMA trusted_schema = OFF;
CREATE TABLE t (g TEXT);
CREATE UNIQUE INDEX one_of_each ON t (sudoku_canonical(g));
INSERT INTO t VALUES ('.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....');
INSERT INTO t SELECT replace(replace(replace(g, '8', 'a'), '9', '8'), 'a', '9') FROM t;
--> Error: UNIQUE constraint failed: index 'one_of_each'
