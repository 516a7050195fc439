# A file is a table: what its records and columns are, and where its findings are placed.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(4)

# Where records share a line, the message gives the record's number.
set(records "{'puzzle':'${p1}'}" "{'puzzle':'${p2}'}" "{'puzzle':'${clashing}'}" "{'puzzle':'${p3}'}")
string(REPLACE "'" "\"" records "${records}")
list(JOIN records "," text)
expect_in_file(one-line.json "[${text}]" "puzzle:1 conflict")
expect("a record that shares its line" "${output}" "This is record 3[.]")
list(JOIN records ",\n" text)
expect_in_file(four-lines.json "[${text}]" "puzzle:3 conflict")
expect_absent("a record on its own line" "${output}" "This is record")

# A line may have any length: here over 10 MiB, with the fault at its end.
string(REPEAT "and so on " 1024 note)
string(REPEAT "{\"note\":\"${note}\",\"puzzle\":\"${good}\"}," 1024 text)
file(WRITE "${WORK}/long.json" "[${text}{\"note\":\"\",\"puzzle\":\"${clashing}\"}]")
expect_audit(1 "1,025 rows\n.*long.json:1: conflict: ${line}This is record 1,?025[.].*Failed: 1 error"
             long.json)

# Lists of one length are matched by position.
expect_in_file(lists.json "{\"puzzles\": [\n\"${p1}\",\n\"${p2}\",\n\"${p3}\"],
\"solutions\": [\n\"${s1}\",\n\"${s4}\",\n\"${s3}\"]}" "solutions:7 wrong solution")
expect("the fix in a list" "${fixes}" "^${s2}$")
expect_in_file(lists.py "PUZZLES = [\n'${p1}',\n'${p2}',\n'${p3}',\n]
SOLUTIONS = [\n'${s1}',\n'${s2}',\n'${s4}',\n]\n" "SOLUTIONS:9 wrong solution")
expect("the fix in a list in code" "${fixes}" "^${s3}$")

# In plain text, puzzles and solutions may take turns, as lines or as blocks.
set(turns "${p1}\n${s1}\n${p2}\n${s4}\n${p3}\n${s3}\n")
expect_in_file(turns.txt "${turns}" "solution:4 wrong solution")
expect("the fix of a line" "${fixes}" "^${s2}$")
string(REPEAT "[.1-9]" 9 row)
string(REGEX REPLACE "(${row})" "\\1\n" blocks "${turns}")
expect_in_file(blocks.txt "${blocks}" "solution:31 wrong solution")
expect_in_file(no-turns.txt "${p1}\n${p2}\n${p3}\n${s4}\n" "grid:4 already solved")

# 81 columns side by side are one grid, with a header or without.
set(header id)
foreach(cell RANGE 1 81)
  string(APPEND header ",c${cell}")
endforeach()
set(rows "")
foreach(grid ${p1} ${clashing} ${p2})
  string(REPLACE . 0 grid ${grid})
  string(REGEX REPLACE "(.)" ",\\1" cells ${grid})
  string(APPEND rows "day${cells}\n")
endforeach()
expect_in_file(cells.csv "${header}\n${rows}" "grid:3 conflict")
expect_in_file(bare-cells.csv "${rows}" "grid:2 conflict")

# A grid quoted in prose is audited only where its record has no puzzle of its own.
set(prompt "\"prompt\": \"Here is one that went wrong: ${clashing} (now solve yours).\"")
expect_in_file(quoted.jsonl "{${prompt}, \"puzzle\": \"${p1}\"}\n{${prompt}, \"puzzle\": \"${p2}\"}\n" "")
expect_in_file(only-quoted.jsonl "{${prompt}}\n" "prompt:1 conflict")

# The audit's own findings are not audited.
audit_as_json(bad.txt)
expect_in_file(findings.json "${output}" "-:- nothing found")

# An object for each cell is reported once, without a place.
string(REGEX REPLACE "(.)" "{\"value\":\"\\1\"}," cells "${clashing}")
string(REGEX REPLACE ",$" "" cells "${cells}")
expect_in_file(objects.jsonl "{\"cells\":[${cells}]}\n{\"cells\":[${cells}]}\n" "cells:- unchecked")
expect("the fix of what is unchecked" "${fixes}" "^-$")

# A map of regions makes a jigsaw of an ambiguous puzzle. A program's index of the squares does not.
set(squares 000111222000111222000111222333444555333444555333444555666777888666777888666777888)
string(REGEX REPLACE "^000111222000111222000111" 001111222000111222000011 regions ${squares})
foreach(case "${squares};puzzle:2 multiple" "${regions};puzzle:2 unsolvable")
  list(POP_FRONT case map wanted)
  string(REGEX REPLACE "(.)" "\\1, " map ${map})
  expect_in_file(map.js "const lookup = [${map}];\nconst puzzle = '${ambiguous}';\n" "${wanted}")
endforeach()

# The only solution of a small puzzle counts, though it has a typo.
expect_in_file(small.txt "3102200002100320\n3142243142131344\n" "solution:2 wrong solution")

# Indented words, spread names, fonts and questions of other kinds are no puzzles.
function(expect_no_grids name text)
  file(WRITE "${WORK}/${name}" "${text}")
  expect_audit(1 "1 nothing found .error.\n\nFailed: 1 error" ${name})
endfunction()
expect_no_grids(call.py "entries = generate(\n            size,\n            count,\n            1234,\n        )\n")
expect_no_grids(spread.js "const newHistory = [newGrid, ...state.history]\nconst puzzle = [...level1.puzzle]\n")
expect_no_grids(font.py [=[GLYPHS = {"A": ["01110", "10001", "10001", "11111", "10001", "10001", "10001"]}]=])
expect_no_grids(maths.json [=[[{"question": "Find $x^2+3x-7$ if $2^{x}=4^{3}+\\frac{15}{16}$ and $(x,y)=(12,-35)$, $y<10$."}]]=])
