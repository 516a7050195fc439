# Variants in files, and --rules.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

set(diagonal "12343...........")
expect_in_file(one.txt "${diagonal}\n" "grid:1 multiple")
expect_audit(0 "4x4/2x2 diagonals, 1 row" --rules Diagonals one.txt)
expect_in_file(diagonal.txt "${diagonal}\n" "grid:1 multiple" --rules none)
expect_audit(2 "--rules must be none, or some of diagonals.*" --rules diagonals,killer one.txt)
expect_in_file(kinds.json "{\"diagonal\":[{\"puzzle\":\"${diagonal}\"}],\n\"plain\":[{\"puzzle\":\"${diagonal}\"}]}"
               "puzzle:2 multiple")

# A label at the start holds for the whole file, unless other values have their own.
set(label "sudoku:4x4/2x2/1234/diagonals:")
expect_in_file(all.txt "${label}${diagonal}\n${diagonal}\n" "grid:2 duplicate")
expect_in_file(own.txt "${label}${diagonal}\n${diagonal}\n${label}${diagonal}\n" "grid:2 multiple, grid:3 duplicate")

# Cages with nothing beside them, and the forums' strings on their own lines.
set(cages [=[{"cages":[{"sum":3,"cells":[{"row":0,"col":0},{"row":0,"col":1}]}]}]=])
string(REPLACE ":3," ":18," impossible "${cages}")
expect_in_file(cages.jsonl "${cages}\n${impossible}\n" "cages:1 multiple, cages:2 unsolvable")
string(REPEAT "7:" 79 rest)
expect_in_file(forum.txt "3x3::k:769:769:${rest}\n3x3::k:257:257:${rest}\n3x3::k:769:${rest}\n"
               "grid:1 multiple, grid:2 unsolvable, grid:3 malformed")

# A copy mends a jigsaw's solution in its own layout.
set(row "..43...1.2......,AAABABBBCCDDCCDD")
file(WRITE "${WORK}/shapes.csv" "puzzle,regions,solution\n${row},2143342112344311\n")
expect_audit(0 "Clean" --fix --output mended.csv shapes.csv)
file(READ "${WORK}/mended.csv" copy)
expect("the copy" "${copy}" "${row},2143342112344312\n$")

# A word that is denied names no rule; a kind that is stated once holds for all records.
expect_in_file(non_diagonal.txt "${diagonal}\n" "grid:1 multiple")
expect_in_file(stated.json "{\"variant\":\"diagonal\",\"puzzles\":[{\"puzzle\":\"${diagonal}\"}]}" "")

# Rules that cannot be read, or that no record holds, never pass for the classic ones.
function(expect_unchecked name text)
  file(WRITE "${WORK}/${name}" "${text}")
  expect_audit(1 "1 unchecked .error.\n\nFailed: 1 error, 0 warnings" ${name})
endfunction()
set(full "184652793526793184739184562653278419941365827278941356895427631412836975367519248")
string(REPEAT "." 77 blanks)
expect_unchecked(kinds.csv "puzzle,variant\n1846${blanks},XV\n")
expect_unchecked(blocks.yaml "- solution: \"${full}\"\n  cages:\n    - sum: 11\n      cells: [0, 9]\n")
string(REPEAT [=[{"sum":6,"cells":[{"x":0,"y":0},{"x":0,"y":1},{"x":1,"y":1}]},]=] 27 by_xy)
expect_unchecked(xy.json "[{\"solution\":\"${full}\",\"cages\":[${by_xy}{}]}]")
set(regions AAAAABBBBCCCAABBBBCCCAABDDDCCCEEEDDDFFFEEEDDDFFFEEEGGGFFFHIIGGGHHHHIIGGGHHHHIIIII)
expect_unchecked(once.json "{\"regions\":\"${regions}\",\"puzzles\":[{\"puzzle\":\"1846${blanks}\"}]}")

# A killer that has lost its cages has lost its puzzle.
set(key 1234341221434321)
expect_in_file(lost.csv "cage_map,sums,solution\nAABCADCCEDFFEEGF,\"6,3,7,5,9,8,2\",${key}\n,,${key}\n" "cage_map:3 missing")

# Its solutions count by their name, though none can be read.
expect_in_file(unread.csv "cage_map,sums,solution\nAABCADCCEDFFEEGF,\"6,3,7,5,9,8,2\",1.234.341.221.434.321\n" "solution:2 malformed")
