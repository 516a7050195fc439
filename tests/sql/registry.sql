-- Everything that the extension registers: its flags, and whether it has docs and tests.
CREATE TEMP VIEW registered AS
SELECT name, narg, flags FROM pragma_function_list WHERE name LIKE 'sudoku%'
UNION ALL
SELECT name, 'table', NULL FROM pragma_module_list WHERE name LIKE 'sudoku%';

CREATE TABLE files AS
SELECT name AS path, CAST(data AS TEXT) AS text FROM fsdir('.')
WHERE data NOT NULL AND (name LIKE '%.md' OR name LIKE '%.sql' OR name LIKE '%.c');

-- 0x800 is SQLITE_DETERMINISTIC, 0x200000 SQLITE_INNOCUOUS and 0x80000 SQLITE_DIRECTONLY.
SELECT name, narg, printf('%x', flags & 0x280800),
       (SELECT count(*) FROM files WHERE instr(text, mention || name || ending) AND path GLOB place)
FROM registered, (SELECT '### ' AS mention, '(' AS ending, './docs/reference/functions.md' AS place)
ORDER BY name, narg;
--> sudoku_answer|1|200800|1
--> sudoku_answer|2|200800|1
--> sudoku_audit|table|0|1
--> sudoku_bad_units|table|0|1
--> sudoku_canonical|1|200800|1
--> sudoku_clues|1|200800|1
--> sudoku_collections|table|0|1
--> sudoku_count_solutions|1|200800|1
--> sudoku_count_solutions|2|200800|1
--> sudoku_disambiguate|1|200800|1
--> sudoku_disambiguate|2|200800|1
--> sudoku_each|table|0|1
--> sudoku_fill|1|200800|1
--> sudoku_format|1|200800|1
--> sudoku_format|2|200800|1
--> sudoku_format_like|2|200800|1
--> sudoku_generate|1|200800|1
--> sudoku_generate|2|200800|1
--> sudoku_generate|3|200800|1
--> sudoku_generate|4|200800|1
--> sudoku_generate|5|200800|1
--> sudoku_hint|table|0|1
--> sudoku_level|1|200800|1
--> sudoku_minimize|1|200800|1
--> sudoku_mistakes|table|0|1
--> sudoku_problems|1|200800|1
--> sudoku_problems|2|200800|1
--> sudoku_rating|1|200800|1
--> sudoku_rating|2|200800|1
--> sudoku_repairs|table|0|1
--> sudoku_report|0|80000|1
--> sudoku_report|1|80000|1
--> sudoku_report|2|80000|1
--> sudoku_shuffle|2|200800|1
--> sudoku_sized|2|200800|1
--> sudoku_sized|3|200800|1
--> sudoku_solutions|table|0|1
--> sudoku_status|1|200800|1
--> sudoku_status|2|200800|1
--> sudoku_steps|table|0|1
--> sudoku_symmetry|1|200800|1
--> sudoku_valid|1|200800|1
--> sudoku_valid|2|200800|1
--> sudoku_variant|1|200800|1
--> sudoku_variant|2|200800|1
--> sudoku_variant|3|200800|1
--> sudoku_variant|4|200800|1
--> sudoku_version|0|200800|1

SELECT 'missing from ' || place, name
FROM registered, (SELECT './docs/README.md' AS place UNION ALL SELECT './tests/support/workload.c'
                  UNION ALL SELECT './tests/sql/*')
WHERE NOT EXISTS (SELECT 1 FROM files WHERE path GLOB place AND path NOT LIKE '%registry%'
                                        AND instr(text, name || '('));

-- Table functions show no flags. They are innocuous if an untrusted schema may use them.
PRAGMA trusted_schema = OFF;
CREATE VIEW every_table AS
SELECT (SELECT count(*) FROM sudoku_bad_units('')), (SELECT count(*) FROM sudoku_each('')),
       (SELECT count(*) FROM sudoku_repairs('')), (SELECT count(*) FROM sudoku_solutions('')),
       (SELECT count(*) FROM sudoku_steps('')), (SELECT count(*) FROM sudoku_mistakes('', '')),
       (SELECT count(*) FROM sudoku_hint('', ''));
SELECT * FROM every_table;
--> 1|1|0|0|0|1|1
