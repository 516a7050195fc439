# How findings are shown: to a person, and as JSON.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

expect_audit(0 "^Checked:\n  good.txt: puzzle, 9x9/3x3, 1 row\n\n${filled_in}${clean}" good.txt)
expect_audit(1 "\n\nErrors:\n  bad.txt:2: conflict: ${line}\n(    fix: ${line}\n)?
Found:\n  1 conflict [(]error[)]\n\n${one_error}" bad.txt)
run_sql(app.db "${bad_table}")
expect_audit(1 "  puzzles.puzzle: puzzle, 9x9/3x3, 2 rows\n.*  puzzles.puzzle, id 7: conflict" app.db)
file(WRITE "${WORK}/prose.txt" "There is no grid here.\n")
expect_audit(1 "^Errors:\n  ${line}nothing found: .*${one_error}" prose.txt)
run_sql(prose.db "CREATE TABLE notes (note TEXT);")
expect_audit(1 "^Errors:\n  prose.db: nothing found: .*${one_error}" prose.db)

# Duplicates are found across files and databases.
expect_audit(1 "Warnings:\n  disguised.txt:1: duplicate: ${line}app.db:puzzles" app.db disguised.txt)

# A fix is shown if it fits on a line.
file(WRITE "${WORK}/ambiguous.txt" "${ambiguous}\n")
expect_audit(1 ":1: multiple: ${line}\n    fix: [.1-9]+\n" ambiguous.txt)
string(REGEX REPLACE "(.........)" "\\1\n" block "${ambiguous}")
run_sql(block.db "CREATE TABLE t (puzzle TEXT); INSERT INTO t VALUES ('${block}');")
expect_audit(1 "    fix: see --json\n" block.db)

# Ten findings are shown, and errors take the room of warnings that came before them.
string(REPEAT "${good}\n" 13 twelve_warnings)
foreach(case "0;10;2" "3;7;5" "10;0;12" "11;0;13")
  list(POP_FRONT case error_count warning_count rest)
  string(REPEAT "${clashing}\n" ${error_count} rows)
  string(REPLACE "535" "53x5" rows "${rows}") # malformed, and so nobody's duplicate
  file(WRITE "${WORK}/many.txt" "${twelve_warnings}${rows}")
  math(EXPR shown "10 - ${warning_count}")
  string(REPEAT "  many.txt:[0-9]+: malformed: ${line}\n" ${shown} error_lines)
  string(REPEAT "  many.txt:[0-9]+: duplicate: ${line}\n" ${warning_count} warning_lines)
  expect_audit(1 "12 duplicate [(]warning[)]\n\nFailed: ${error_count} errors, 12 warnings" --strict
               many.txt)
  string(REGEX REPLACE "    fix: ${line}\n|(Errors|Warnings):\n" "" output "${output}")
  expect("the first findings" "${output}"
         "rows\n\n${error_lines}${warning_lines}To see the other ${rest}, use --json")
endforeach()

# JSON has an object to a line, and the columns of sudoku_audit.
expect_audit(0 "^[[][]]\n$" --json good.txt)
expect_audit(1 "^[[]\n{${line}},\n{${line}}\n[]]\n$" --json bad.txt disguised.txt)
expect("a finding" "${output}" "\n{\"table_name\":\"bad.txt\",\"column_name\":\"grid\",\"id\":2,\
\"severity\":\"error\",\"finding\":\"conflict\",\"message\":\"${line}\",\"value\":\"${clashing}\",\
\"fix\":${line},\"other_table\":null,\"other_id\":null},\n")
string(JSON other GET "${output}" 1 other_table)
expect("a duplicate's other table" "${other}" "^bad.txt$")

# Values keep their types.
run_sql(types.db "CREATE TABLE t (id PRIMARY KEY, puzzle TEXT);
  INSERT INTO t SELECT column1, '${ambiguous}' FROM (VALUES (-9e999), (0.1), (0.1 + 0.2), (2.0),
    (9007199254740993), (9e999), ('a\"' || char(0, 10)), (x''), (x'00ff'));")
expect_audit(1 "" --json types.db)
foreach(id -9e999 0.1 0.30000000000000004 2[.]0 9007199254740993 9e999 [["a\\"\\u0000\\(n|u000A)"]]
           [[{"blob":""}]] [[{"blob":"00FF"}]])
  expect("an id" "${output}" "\"id\":${id},")
endforeach()
expect_audit(1 "t.puzzle, id 00FF: multiple" types.db)

# Names cannot steer a terminal.
string(ASCII 27 escape)
run_sql(odd.db "CREATE TABLE \"a${escape}c\nb\" (\"%s'é\" TEXT);
                INSERT INTO \"a${escape}c\nb\" VALUES ('${ambiguous}');")
expect_audit(1 [[  a\\u001Bc\\u000Ab.%s'é, id 1: multiple]] odd.db)
expect("the summary" "${output}" "^[^${escape}]*$")
expect_audit(1 "^[^${escape}]*$" --json odd.db)
string(JSON table GET "${output}" 0 table_name)
expect("a name in JSON" "${table}" "^a${escape}c\nb$")
expect_audit(2 [[cannot read a\\u001Bc: .+]] "a${escape}c")

# A file may mix sizes, and a damaged grid of any is still an error.
file(WRITE "${WORK}/mixed.txt" "${good}\n1......2.3....4.\n1234............\n1......2.3....4\n"
     "1234341221434321\n${clashing}0\n\n1...\n...2\n.3..\n..4.\n\n${disguised}\n")
expect_audit(1 "4x4/2x2, 5 rows\n.*9x9/3x3, 3 rows\n.*:3: multiple.*:4: malformed: ${line}15 cells.*:6: \
malformed: ${line}82 cells.*:5: already solved.*:8: duplicate.*:13: duplicate" mixed.txt)
file(WRITE "${WORK}/tall.txt" "12|34|56\n34|56|12\n56|12|34\n21|43|65\n43|65|21\n65|21|4.\n")
expect_audit(0 "6x6/3x2, 1 row" tall.txt)
file(WRITE "${WORK}/zero.txt" "0......1.2....3.\n")
expect_audit(0 "4x4/2x2 in 0123, 1 row" zero.txt)

# One that takes several pieces, whose first grid comes late.
string(REPEAT "# and so on, for a line of about a hundred bytes, which is what a grid would take here.\n"
       2000 comments)
string(REPEAT "${comments}" 50 more)
file(WRITE "${WORK}/long.txt" "${comments}1......2.3....4.\n${more}1234............\n")
expect_audit(1 "4x4/2x2, 2 rows\n.*long.txt:102002: multiple" long.txt)

# UTF-16, as Windows saves it.
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../data/reads/rows-utf16.txt" DESTINATION "${WORK}")
expect_audit(0 "rows-utf16.txt: puzzle, 9x9/3x3, 1 row\n" rows-utf16.txt)

# A file has no column whose type could be changed.
file(WRITE "${WORK}/sheet.csv" "puzzle,solution\n4.30021E+78,8.64371E+80\n")
expect_audit(1 ":2: malformed: It was stored as a number, as by a spreadsheet" sheet.csv)

# The summary says why a table that is mostly wrong has no fixes.
string(REPEAT "${clashing}\n" 5 rows)
file(WRITE "${WORK}/misread.txt" "${rows}")
expect_audit(1 "\n  misread.txt: Most of its records have errors" misread.txt)
expect_absent("a table that is mostly wrong" "${output}" "fix:")
