-- Queen's University's CISC 124 samples: the status, the missing digit, and the bad units.
SELECT substr(name, 22), sudoku_status(data),
       substr(sudoku_fill(data), nullif(instr(sudoku_format(data), '.'), 0), 1),
       (SELECT group_concat(unit || number, ' ') FROM sudoku_bad_units(data))
FROM fsdir('public/files/cisc124') WHERE data NOT NULL ORDER BY name;
--> error01.txt|conflict||row4 column8 square6
--> error02.txt|conflict||column1 column2 column3 column4 column5 column6 column7 column8 column9 square1 square2 square3
--> error03.txt|conflict||column2 column3
--> missing01.txt|unique|6|
--> missing02.txt|unique|5|
--> missing03.txt|unique|7|
--> puzzle01.txt|solved||
--> puzzle02.txt|solved||
