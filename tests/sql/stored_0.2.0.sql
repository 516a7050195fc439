-- The results of the scalars that came with release 0.2.0 are permanent. A failure here means that one
-- changed under users' CHECKs and indexes: mend the code, never this test.
PRAGMA trusted_schema = OFF;
.restore tests/data/stored-0.2.0.db
PRAGMA integrity_check;
--> ok
SELECT count(*), count(rating), count(mended), (SELECT count(puzzle) FROM made) FROM grids;
--> 16|10|13|9

-- The check does notice: here other arguments stand in for changed functions.
.output said.txt
.dbconfig defensive off
.output
PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(replace(sql, '''seed''', '''other'''), '(seed)', '(-seed)');
.read tests/data/reread-schema.sql
SELECT sum(integrity_check LIKE '%CHECK%grids%') > 0, sum(integrity_check LIKE '%index looks%') > 0,
       sum(integrity_check LIKE '%index seeds%') > 0
FROM pragma_integrity_check;
--> 1|1|1
