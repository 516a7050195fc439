# The summary says what was taken for what, and what could not be seen.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(6)

# Sets `result` to a solution without its first cells. Up to 9 of them, that rates 1.0.
function(blank_out result solution count)
  string(REPEAT . ${count} blanks)
  string(SUBSTRING ${solution} ${count} -1 rest)
  set(${result} "${blanks}${rest}" PARENT_SCOPE)
endfunction()

# A level has a line with its count and medians, the easiest first.
blank_out(clues80 ${s1} 1)
blank_out(clues79 ${s2} 2)
blank_out(clues72 ${s3} 9)
set(rates23 ..........83..2.9..9748..5.5..8.....72.534.61.....1..5.3..7894..7.6..53..........)
set(rates15 ...............1473.17.4.6.9...8.67...4.9.3...26.5...9.9.5.28.1158...............)
run_sql(levels.db "CREATE TABLE t (puzzle TEXT, level TEXT); INSERT INTO t VALUES
  ('${rates15}', 'hard'), ('${clues72}', 'easy'), ('${clues80}', 'easy'), ('${rates23}', 'hard'),
  ('${clues79}', 'easy');")
expect_audit(0 "\nLevels:
  t, easy: 3 puzzles, median rating 1[.]0, median clues 79
  t, hard: 2 puzzles, median rating 1[.]9, median clues 28\n\n${clean}" levels.db)
expect_audit(0 "${clean}" good.txt)
expect_absent("a summary without levels" "${output}" Levels)

# Files whose names are levels are compared, in any order of the arguments.
file(WRITE "${WORK}/right/easy.txt" "${clues80}\n${clues79}\n")
file(WRITE "${WORK}/right/hard.txt" "${rates15}\n${rates23}\n")
file(WRITE "${WORK}/wrong/hard.txt" "${clues80}\n${clues79}\n")
file(WRITE "${WORK}/wrong/easy.txt" "${rates15}\n${rates23}\n")
foreach(order "easy;hard" "hard;easy")
  list(POP_FRONT order first second)
  expect_audit(0 "Levels:\n${line}easy${line}: 2 puzzles${line}\n${line}hard${line}\n\n${clean}"
               right/${first}.txt right/${second}.txt)
  expect_findings("-:- level order" wrong/${first}.txt wrong/${second}.txt)
  expect("the level at fault" "${output}" [["table_name":"wrong/hard.txt"]])
endforeach()

# Wrong answers are counted, and are no errors.
file(WRITE "${WORK}/marks.csv" "puzzle,solution,prediction\n${p1},${s1},${s1}\n${p2},${s2},${s6}\n"
     "${p3},${s3},${s3}\n${p4},${s4},${p4}\n${p5},${s5},${s5}\n")
run_sql(marks.db ".mode csv\n.import marks.csv t")
foreach(kind csv db)
  expect_audit(0 "prediction[)]?: progress, 9x9/3x3, 5 rows; 3 of 5 right\n" marks.${kind})
endforeach()

# A pipe cannot bring a database's -wal file along.
if(CMAKE_HOST_UNIX AND NOT EMULATOR)
  foreach(mode wal delete)
    run_sql(${mode}.db "PRAGMA journal_mode = ${mode}; ${bad_table}")
  endforeach()
  expect_script(1 "\nNotes:\n  ${line}without its -wal file" "cat wal.db | sudoku-audit")
  foreach(script "sudoku-audit wal.db" "cat delete.db | sudoku-audit")
    expect_script(1 "${one_error}" "${script}")
    expect_absent("${script}" "${output}" "-wal")
  endforeach()
endif()

# Advice names the command's options, and no function of SQL.
file(WRITE "${WORK}/small.txt" "1......2.3....4.\n")
run_sql(small.db "CREATE TABLE t (puzzle TEXT);
  INSERT INTO t VALUES ('${p1}'), ('${p2}'), ('${p3}'), ('1......2.3....4.');")
foreach(arguments "--size;9x9;small.txt" "--size;9x9;small.db" "--json;--size;9x9;small.txt")
  expect_audit(1 "malformed${line}--size 4x4" ${arguments})
  expect_absent("the advice of '${arguments}'" "${output}" sudoku_sized)
endforeach()
expect_audit(1 "malformed" --html report.html --size 9x9 small.txt)
file(READ "${WORK}/report.html" report)
expect("the report's advice" "${report}" "--size 4x4")
expect_absent("the report's advice" "${report}" sudoku_sized)
