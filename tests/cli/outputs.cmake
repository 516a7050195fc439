# Copies from pipes and logs, and writes that fail.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

expect_script(0 "<stdin> to piped.txt: 0 values mended, 1 record dropped"
              "cat bad.txt | sudoku-audit --drop errors --output piped.txt")
expect_file(piped.txt "${good}\n")
expect_script(0 "Passed" "cat bad.txt | sudoku-audit --drop errors --output both - disguised.txt")
expect_file(both/stdin "${good}\n")
expect_script(2 "cannot write link: it exists"
              "ln -s absent link; sudoku-audit --fix --output link bad.txt")
expect_no_output(absent)
expect_audit(2 "cannot write good.txt/new: Not a directory" --fix --output good.txt/new bad.txt)
expect_script(2 "cannot keep a copy in a temporary file: ${line}"
              "TMPDIR=absent sudoku-audit --fix --output new bad.txt")

# Rows that are only in the -wal reach the copy.
file(MAKE_DIRECTORY "${WORK}/parts")
run_sql(live.db "PRAGMA journal_mode = WAL; ${bad_table}\n.shell cp live.db live.db-wal parts")
expect_audit(0 "1 value mended" --fix --output whole.db parts/live.db)
run_sql(whole.db "SELECT puzzle FROM puzzles;")
expect("rows from a -wal" "${output}" "^${good}\n${mended}\n$")

# Each input is larger than the limit, which leaves room for the files of a coverage run.
string(REPEAT "# and so on, for a line of about a hundred bytes, which is what a grid would take here.\n"
       12000 comments)
file(WRITE "${WORK}/in/a.txt" "${good}\n")
file(WRITE "${WORK}/in/sound.txt" "${good}\n${comments}")
file(WRITE "${WORK}/in/faulty.txt" "${good}\n${clashing}\n${comments}")
run_sql(in/app.db "${bad_table} CREATE TABLE padding AS SELECT zeroblob(1000000) AS bytes;")
take_stock(in before)
foreach(inputs in/sound.txt in/faulty.txt in/app.db "in/a.txt in/sound.txt")
  expect_script(2 "cannot (write new|keep a copy)${line}"
                "ulimit -f 500; sudoku-audit --fix --output new ${inputs}")
  expect_no_output(new)
endforeach()
expect_stock(in "${before}")
expect_stock(temporary "")

# The report may not take the place of a copy.
file(WRITE "${WORK}/mendable.txt" "${clashing}\n")
expect_audit(2 "cannot write both.txt: --output has that name too" --fix --output both.txt --html both.txt mendable.txt)
if(EXISTS "${WORK}/both.txt")
  message(SEND_ERROR "a copy was written before the refusal")
endif()
