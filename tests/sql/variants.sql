-- sudoku_variant, and every function under rules. core/variants.c has the counts.
CREATE TEMP VIEW k AS SELECT 'AABCADCCEDFFEEGF' AS map, '6,3,7,5,9,8,2' AS sums, '1234341221434321' AS s;
CREATE TEMP VIEW v AS SELECT *, sudoku_variant('', 'killer', map, sums) AS g FROM k;
SELECT g, sudoku_status(g) FROM v;
--> sudoku:4x4/2x2/1234/killer=AABCADCCEDFFEEGF=6-3-7-5-9-8-2:................|unique

-- Every spelling gives that label.
WITH spellings(map, sums) AS (VALUES
  ('zzya' || char(13, 10) || 'zBaa' || char(13, 10) || 'CBDD' || char(13, 10) || 'CCxD', '5 9 8 7 2 3 6'),
  ('[[0,0,1,2],[0,3,2,2],[4,3,5,5],[4,4,10,5]]', '[6,3,7,5,9,8,2.0]'),
  ('["AABC","ADCC","EDFF","EEGF"]', '{"G":2,"A":6,"B":3,"C":7,"D":5,"E":9,"F":8}'),
  (replace('+---+---+/|A A|B C|/|A D|C C|/+---+---+/|E D|F F|/|E E|G F|/+---+---+', '/', char(10)), '6 . 3 . / . 5 . 7 / 9 . 8 . / . . 2 .'),
  ('AABCADCCEDFFEEGF', replace('6,,3,/,5,7,/9,,8,/,,2,', '/', char(10))),
  ('AABCADCCEDFFEEGF', '[[6,6,3,7],[6,5,7,7],[9,5,8,8],[9,9,2,8]]'),
  (CAST('AABCADCCEDFFEEGF' AS BLOB), '6 0 3 0  0 5 7 0  9 0 8 0  0 0 2 0'))
SELECT group_concat(sudoku_variant('', ' Killer', spellings.map, spellings.sums) = g) FROM spellings, v;
--> 1,1,1,1,1,1,1
SELECT g = sudoku_variant(sudoku_variant(sudoku_sized('', '4x4'), 'killer',
  '[{"cells":[[3,2]],"sum":2,"colour":[1,2]}, {"sum":"6","cells":"r1c1 R1C2 r2c1"}, {"sum":3,"cells":[2]}]'), 'killer',
  '{"cages":[{"sum":7,"cells":[3,{"row":1,"col":2},{"col":3,"row":1}]},{"sum":5,"cells":["r2c2","r3c2"]},
     {"sum":9,"cells":[8,12,13]},{"sum":8,"cells":[15,10,11]},]}') FROM v;
--> 1
WITH spellings(notes) AS (VALUES ('{"r1c2":[1,3],"r4c4":"24"}'),
  ('[[],[1,3],"","1234",null,[],[],[],[],[],[],[],[],[],[],"42"]'),
  ('[[[],[1,0,3,0],[],[]],["","","",""],["","","",""],["","","","2 4"]]'),
  ('12341.3.' || replace(printf('%.13c', 'x'), 'x', '1234') || '.2.4'),
  ('. 13 | . .' || char(10) || '. . | . .' || char(10) || '----+----' || char(10) || '. . | . . / . . | 1234 24'))
SELECT DISTINCT sudoku_variant(sudoku_sized('', '4x4'), 'marks', notes) FROM spellings;
--> sudoku:4x4/2x2/1234/marks=-13--------------24:................
SELECT sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_sized('a...............', '4x4', 'abcd'),
  'region', '[15, 0]'), 'odd', 5), 'region', 'r1c1, r2c3'), 'anti-knight');
--> sudoku:4x4/2x2/abcd/antiknight+region=r1c1r2c3+region=r1c1r4c4+odd=r2c2:a...............

-- NULL gives NULL. Without a rule, only a text with its own changes.
SELECT sudoku_variant(NULL, 'hyper') IS NULL, sudoku_variant('', NULL) IS NULL, sudoku_variant('', 'jigsaw', NULL) IS NULL,
       sudoku_variant(12, 'hyper'), sudoku_variant('123'), typeof(sudoku_variant(x'31'));
--> 1|1|1|12|123|blob
CREATE TEMP VIEW forum AS SELECT '3x3:d:k:769:769:4354:4354:' || replace(printf('%.77c', 'x'), 'x', '7:') AS t;
SELECT substr(sudoku_variant(t), 26, 24), substr(sudoku_variant(t), -89, 9), sudoku_problems(t) FROM forum;
--> diagonals+killer=AABB...|..=3-17:.|Not a Sudoku grid: found a killer string or pencil marks; try sudoku_variant(value).

-- Bad rules name their place, and stay bad.
WITH bad(g) AS (
  SELECT sudoku_variant(sudoku_variant('', 'Thermo!'), 'hyper') UNION ALL
  SELECT sudoku_variant(sudoku_sized('', '6x6'), 'hyper') UNION ALL
  SELECT sudoku_variant('', 'jigsaw') UNION ALL
  SELECT sudoku_variant('', 'diagonals', 'r1c1') UNION ALL
  SELECT sudoku_variant('1...............', 'jigsaw', 'AAAABBBBCCCCDDD') UNION ALL
  SELECT sudoku_variant('', 'jigsaw', 'AAAABBBBCCCDDDDD') UNION ALL
  SELECT sudoku_variant('', 'jigsaw', 'AAAABBBBCCCCDDD.') UNION ALL
  SELECT sudoku_variant(sudoku_variant('', 'jigsaw', 'AAAABBBBCCCCDDDD'), 'jigsaw', 'AABBAABBCCDDCCDD') UNION ALL
  SELECT sudoku_variant('', 'killer', map, '6,3,7,5,9,8') FROM k UNION ALL
  SELECT sudoku_variant('', 'killer', map, '6,3,x,5,9,8,2') FROM k UNION ALL
  SELECT sudoku_variant('', 'killer', map, '6,3,7,5,9,8,2,1') FROM k UNION ALL
  SELECT sudoku_variant('', 'killer', 'AABB............', '3 . 7 . . . 1 . . . . . . . . .') UNION ALL
  SELECT sudoku_variant('', 'killer', '[{"sum":3,"cells":[0,1]},{"sum":4,"cells":[2,1]}]') UNION ALL
  SELECT sudoku_variant('', 'killer', '[{"cells":[10,9]}]') UNION ALL
  SELECT sudoku_variant('', 'killer', '[{"sum":3,"cells":[0,81]}]') UNION ALL
  SELECT sudoku_variant('', 'killer', '[{"sum":3,"cells":[0,1]},{"sum":9,"cells":[2,3') UNION ALL
  SELECT sudoku_variant('', 'even', 'r1c1 r10c1') UNION ALL
  SELECT sudoku_variant('', 'marks', '{"r1c2":[1,1]}') UNION ALL
  SELECT sudoku_variant('', 'marks', '{"x":[1]}') UNION ALL
  SELECT sudoku_variant('', 'marks', '12 34') UNION ALL
  SELECT sudoku_variant('', 'odd', zeroblob(5000000)) UNION ALL
  SELECT sudoku_variant('', 'killer', 'AABBCCDDEEFFGGHHIIJJKKLLM', '3,3,3,3,3,3,3,3,3,3,3,3,3') UNION ALL
  SELECT sudoku_variant(substr(t, 1, 100)) FROM forum UNION ALL
  SELECT 'sudoku:9x9/3x3/123456789/thermo=r1c1:' UNION ALL
  SELECT 'sudoku:4x4/2x2:' || g FROM v)
SELECT sudoku_status(g), substr(sudoku_problems(g), 20) FROM bad;
--> malformed|no rule is called 'thermo'; the rules are diagonals, hyper, antiknight, antiking, jigsaw, killer, region, odd, even and marks.
--> malformed|the rule hyper does not go with 6x6.
--> malformed|the rule jigsaw takes a map of its regions, and no sums.
--> malformed|the rule diagonals takes no data.
--> malformed|the jigsaw map has 15 cells, expected 16.
--> malformed|the region at r3c1 has 3 cells, expected 4.
--> malformed|r4c4 is in no region.
--> malformed|it has two jigsaw maps that differ.
--> malformed|the cage at r4c3 has no sum that is one whole number.
--> malformed|the cage at r1c4 has no sum that is one whole number.
--> malformed|found 8 sums for 7 cages.
--> malformed|r2c3 has a sum, but is in no cage.
--> malformed|cages overlap at r1c2.
--> malformed|the cage at r2c1 has no sum that is one whole number.
--> malformed|item 2 of cage 1 is no cell of a grid of 9x9, counting from 0.
--> malformed|cage 1 has no cells, or is cut off.
--> malformed|item 2 of the cells for even is no cell of a grid of 9x9, counting from 0.
--> malformed|the notes of r1c2 are not different digits from 1 to 9.
--> malformed|the notes name something that is no cell of a grid of 9x9.
--> malformed|found notes for 2 cells, expected 81.
--> malformed|the rule odd is past its limit: data may take 4 MiB, sums 64 KiB, and there may be 100 regions.
--> malformed|a grid of 5x5 has no squares, and so needs a jigsaw map.
--> malformed|the killer map has 41 cells, expected 81.
--> malformed|the rules in its label cannot be read.
--> malformed|found a label unlike the first; read this value by itself; try sudoku_sized(value, '4x4').
WITH RECURSIVE n(i, g) AS (SELECT 0, '' UNION ALL
  SELECT i + 1, sudoku_variant(g, 'region', json_array(i % 80, 80 - i / 80)) FROM n WHERE i < 101)
SELECT group_concat(sudoku_status(g)) FROM n WHERE i >= 100;
--> unsolvable,malformed

-- What no digits can do is unsolvable. A cage clashes with its sum only once it is full.
SELECT sudoku_status(sudoku_variant('', 'killer', '[{"sum":18,"cells":[0,1]}]')),
       sudoku_status(sudoku_variant('', 'region', '0 1 2 3 4 5 6 7 8 40')),
       sudoku_status(sudoku_variant('4...............', 'killer', 'AA..............', 3)),
       sudoku_status(sudoku_variant('41..............', 'killer', 'AA..............', 3)),
       sudoku_status(sudoku_variant('', 'jigsaw', 'AAABACBBCCDBCDDD'));
--> unsolvable|unsolvable|unsolvable|conflict|unsolvable

-- An answer takes its puzzle's size and rules, and may have no others.
SELECT sudoku_valid(s, g), sudoku_valid(sudoku_sized(s, '4x4'), g), sudoku_valid(sudoku_fill(g), g),
       sudoku_status('1234341243212143', g), sudoku_problems(sudoku_variant(sudoku_sized(s, '4x4'), 'antiking'), g),
       sudoku_status(sudoku_fill(g), sudoku_sized('................', '4x4')), sudoku_problems(sudoku_sized(printf('%.36c', '.'), '6x6'), g) FROM v;
--> 1|1|1|conflict|Not a Sudoku grid: its rules are not those of its puzzle.|malformed|Not a Sudoku grid: it is 6x6/2x3, but its puzzle is 4x4/2x2.
SELECT cell, expected FROM v, sudoku_mistakes('1234341221434312', g);
--> r4c3|2
--> r4c4|1
SELECT sudoku_valid('12345 34512 51234 23451 45123', sudoku_variant('', 'jigsaw', 'AAAAA BBBBB CCCCC DDDDD EEEEE'));
--> 1

-- Each kind of unit.
SELECT * FROM sudoku_bad_units(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(
  sudoku_variant(sudoku_variant('1.....1..2.2.......3.3.....', 'killer', '[{"sum":9,"cells":[9,11]}]'),
  'region', '0 6'), 'hyper'), 'diagonals'), 'antiknight'), 'antiking'), 'even', 0), 'marks', '{"r1c1":[2]}')
  || '3' || printf('%.52c', '.') || '1') WHERE unit <> 'row';
--> square|1|[2]|[4,5,6,7,8,9]|["r2c1","r2c3"]|Square 1 has a problem.
--> region|1|[1]|[]|["r1c1","r1c7"]|The region at r1c1 repeats 1.
--> diagonal|1|[1]|[2,3,4,5,6,7,8,9]|["r1c1","r9c9"]|The diagonal from r1c1 repeats 1.
--> window|1|[3]|[1,4,5,6,7,8,9]|["r3c2","r3c4"]|The window at r2c2 repeats 3.
--> cage|1|[2]|[]|["r2c1","r2c3"]|The cage at r2c1 repeats 2. The cage at r2c1 adds up to 4, not 9.
--> cell|1|[]|[]|["r1c1"]|Cell r1c1 holds 1, but must be even. Cell r1c1 holds 1, which is not among its marks.
--> cell|20|[3]|[]|["r3c2","r4c1"]|Cells r3c2 and r4c1 touch, and both hold 3.
SELECT unit, number, message FROM sudoku_bad_units(sudoku_variant('1....1..........', 'jigsaw', 'ABBBAABCDACCDDDC'));
--> region|1|The region at r1c1 repeats 1.

-- Grids come back behind their label, or bare.
SELECT sudoku_minimize(sudoku_fill(g)) = g, sudoku_format(sudoku_fill(g), 'zeros'), sudoku_clues(g),
       sudoku_count_solutions(g), (SELECT completion FROM sudoku_solutions(g)) = sudoku_fill(g),
       sudoku_answer('I get **' || s || '**.', g) = sudoku_fill(g), sudoku_format_like(s, g) = sudoku_fill(g),
       sudoku_format_like(sudoku_fill(g), '0000/0000/0000/0000'),
       sudoku_format_like(sudoku_variant(g, 'diagonals'), g) IS NULL FROM v;
--> 1|1234341221434321|0|1|1|1|1|1234/3412/2143/4321|1
SELECT cell, digit FROM v, sudoku_repairs(sudoku_variant('2...............', 'killer', map, sums));
--> r1c1|1
SELECT sudoku_disambiguate(sudoku_variant(sudoku_sized('', '4x4'), 'diagonals'), '1234341243212143');
--> sudoku:4x4/2x2/1234/diagonals:...........1.143
SELECT replace(sudoku_format(sudoku_variant('1...............', 'jigsaw', 'ABBBAABCDACCDDDC'), 'pretty'), char(10), '/');
--> 1 . . ./. . . ./. . . ./. . . .
SELECT group_concat(grid) FROM sudoku_each(sudoku_variant(sudoku_sized('1...............' || char(10) || '.2..3...4.....1.', '4x4'), 'diagonals'));
--> sudoku:4x4/2x2/1234/diagonals:1...............,sudoku:4x4/2x2/1234/diagonals:.2..3...4.....1.

-- Never the classic answer.
WITH p(g) AS (SELECT sudoku_variant(sudoku_generate(1), 'odd', ''))
SELECT sudoku_status(g), coalesce(sudoku_rating(g), sudoku_level(g), sudoku_canonical(g), sudoku_shuffle(g, 1),
       sudoku_canonical(sudoku_variant(sudoku_sized('', '4x4'), 'diagonals')), 'none'), (SELECT count(*) FROM sudoku_steps(g)) FROM p;
--> unique|none|0

-- Pictures: a wash for each region and window, two lines, an outline and a sum for each cage, and marks.
WITH p(svg) AS (SELECT sudoku_format(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(sudoku_variant(
  sudoku_variant('', 'hyper'), 'diagonals'), 'region', '0 80'), 'odd', 1), 'even', 2), 'marks', '{"r5c5":[7]}'),
  'killer', '[{"sum":17,"cells":[0,9,10]}]'), 'svg')),
  parts(part) AS (VALUES ('fill-opacity=''.2'), ('#8fb4e8'), ('<circle'), ('h28v28'), ('dasharray'), ('>17<'), ('>7<'))
SELECT group_concat((length(svg) - length(replace(svg, part, ''))) / length(part)) FROM p, parts;
--> 5,2,1,1,1,1,1
