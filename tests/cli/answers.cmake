# --answer: a column of replies is scored, and never mended.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(2)
string(SUBSTRING ${s1} 1 80 tail)
string(REGEX REPLACE "[1-9]$" . unfinished ${s1})

set(lines "")
set(rows "")
foreach(reply "It is **${s1}**." "Try ${s2}" "So far: ${unfinished}" "I give up." "${s1} or rather ${tail}")
  string(APPEND lines "{\"puzzle\": \"${p1}\", \"reply\": \"${reply}\"}\n")
  string(APPEND rows "INSERT INTO t VALUES ('${p1}', '${reply}');")
endforeach()
file(WRITE "${WORK}/r.jsonl" "${lines}")
run_sql(r.db "CREATE TABLE t (puzzle TEXT, reply TEXT); ${rows}")

foreach(input r.jsonl r.db)
  expect_audit(0 "reply[)]?: 5 answers. 1 right, 1 wrong, 1 unfinished, 2 absent\n" --answer reply ${input})
  # No duplicates, though all share a puzzle.
  expect_findings("reply:2 wrong answer, reply:3 wrong answer, reply:4 wrong answer, reply:5 wrong answer"
                  --answer reply ${input})
  expect("the fixes" "${fixes}" "^-.-.-.-$")
  foreach(cause "wrong. It must keep the puzzle's digit in " "unfinished: 1 cell is empty"
                "absent: no grid is offered" "absent: its last grid is damaged or cut off")
    expect("the messages" "${output}" "The answer is ${cause}")
  endforeach()
  expect_audit(2 "${line}no such column beside puzzles: nope" --answer nope ${input})
endforeach()

expect_audit(1 "Failed: 0 errors, 4 warnings" --strict --answer REPLY r.jsonl)
expect_audit(0 "0 values mended" --answer reply --fix --output copy.jsonl r.jsonl)
expect_file(copy.jsonl "${lines}")

file(WRITE "${WORK}/test.txt" "${p1}\n")
expect_audit(1 "  5 leak [(]error[)]" --answer reply --against test.txt r.jsonl)

expect_audit(0 "Wrote the report" --answer reply --html r.html r.jsonl)
file(READ "${WORK}/r.html" page)
expect("the report" "${page}" "Wrong answer.*<svg.*no grid is offered")
