# A lone grid is drawn, and judged in words.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

function(expect_said wanted pattern grid)
  file(WRITE "${WORK}/one.txt" "${grid}\n")
  expect_audit(${wanted} "${pattern}" one.txt ${ARGN})
endfunction()

set(rest 4678912672195348198342567859761423426853791713924856961537284287419635345286179)
set(first_row "5 3 4 [|] 6 7 8 [|] 9 1 2\n")
expect_said(0 "1 row\n\n${first_row}${drawing}It is a valid solution.\n\n${clean}" 53${rest})
expect_said(0 "\n\nThe missing digit is 3, in r1c2:\n\n${first_row}${drawing}${clean}" 5.${rest})
expect_said(0 "\n\nIt has one solution:\n\n${first_row}${drawing}${clean}" ${good})
expect_said(1 "\n\nA digit repeats. r8c6 should be 2.\n\nErrors:.*${one_error}" ${typo})
expect_said(1 "\n\nA digit repeats. No change of one digit puts it right.\n" 11${rest})
expect_said(1 "\n\nIt has more than one solution.\n\nErrors:.*${one_error}" ${ambiguous})
string(REGEX REPLACE "^535" 531 unsolvable ${clashing})
expect_said(1 "\n\nIt has no solution. r1c3 should be 4.\n\nErrors:" ${unsolvable})

# Two changes each give a puzzle with one solution.
expect_said(1 "\n\nA digit repeats. r1c1 should be 2, or r1c2 should be 2.\n" 11343412..434321 --size 4x4)

expect_said(0 "\n1 2 [|] 3 4\n3 4 [|] 1 2\n----[+]----\n4 3 [|] 2 1\n2 1 [|] 4 3\n\n${clean}"
            1......2.3....4.)
expect_said(0 "The missing digit is w, in r4c4:\n\nw x [|] y z\n" wxyzyzwxxwzyzyx. --symbols wxyz)
expect_said(1 "A digit repeats. r4c4 should be w.\n" wxyzyzwxxwzyzyxx --symbols wxyz)
expect_said(0 "The missing digit is 2, in r6c6:\n" "123456\n456123\n231564\n564231\n312645\n64531.")

# Nothing is drawn for a program, nor where there is a second value.
expect_said(0 "^[[][]]\n$" ${good} --json)
expect_said(0 "^${clean}" ${good} --format github)
expect_said(1 "^[^|]*${one_error}" "${good}\n${clashing}")
expect_said(0 "^[^|]*Passed" ${good} disguised.txt)
