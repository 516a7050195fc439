-- The results of the scalars that came with release 0.3.0 are permanent, and so are the labels of variants. A
-- failure here means that one changed under users' CHECKs and indexes: mend the code, never this test.
PRAGMA trusted_schema = OFF;
.restore tests/data/stored-0.3.0.db
PRAGMA integrity_check;
--> ok
SELECT count(*), count(solution), sum(status = 'malformed') FROM variants;
--> 14|3|2
SELECT count(puzzle) FROM generated;
--> 8

-- The check does notice: here other arguments stand in for changed functions.
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(replace(sql, '''antiking''', '''hyper'''), 'IS sudoku_fill(labelled)', 'IS sudoku_fill(value)');
.read tests/data/reread-schema.sql
SELECT sum(integrity_check LIKE '%CHECK%variants%') > 0, sum(integrity_check LIKE '%index verdicts%') > 0
FROM pragma_integrity_check;
--> 1|1
