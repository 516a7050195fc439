-- Known results on other people's variants, with no option. tests/cli/public.cmake has them as files.
.mode csv
.import public/variants/killer.csv a
.import public/variants/jigsaw.csv b
.import public/variants/diagonals.csv c
.import public/variants/hyper.csv d
.mode tabs
.import public/variants/marks.tsv e
.import public/variants/jigsaw-layouts.tsv layouts
.import public/variants/hard-killers.tsv forum
.mode list
DELETE FROM forum WHERE rowid > 12; -- the rest take seconds
DELETE FROM e WHERE "set" = 'hard' AND rowid % 5;
DELETE FROM layouts WHERE rowid > 112;
CREATE TABLE f AS SELECT json_extract(value, '$.cages') AS cages, json_extract(value, '$.solution') AS solution
FROM json_each('[' || replace(trim(CAST(readfile('public/variants/killer-sizes.jsonl') AS TEXT), char(10)), char(10), ',') || ']');
SELECT table_name, sudoku_rules, sum(row_count) FROM sudoku_collections WHERE role = 'puzzle' GROUP BY 1, 2;
--> a|killer|1000
--> b|jigsaw|680
--> c|diagonals|120
--> d|hyper|120
--> e|marks|22
--> f|killer|810
--> forum|killer|12
--> layouts|jigsaw|112
SELECT table_name, finding, count(*), count(fix), sum(message LIKE '%diagonals%') FROM sudoku_audit WHERE severity = 'error' GROUP BY 1, 2;
--> b|multiple|15|0|15
--> f|multiple|14|0|14
--> layouts|unsolvable|12|0|0
