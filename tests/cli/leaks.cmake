# --against and --exact, and the counts of puzzles that inputs share.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(4)
file(WRITE "${WORK}/train.txt" "${p1}\n${good}\n${p2}\n${disguised}\n${p3}\n")
file(WRITE "${WORK}/held/one.txt" "${p4}\n${p1}\n")
file(WRITE "${WORK}/held/notes.md" "There is no grid here.\n")
run_sql(held/two.db "CREATE TABLE t (puzzle TEXT); INSERT INTO t VALUES ('${p3}');")

expect_findings("grid:2 leak, grid:4 leak" --against good.txt train.txt)
expect("a leak" "${output}" [["other_table":"good.txt","other_id":1]])
expect_findings("grid:2 leak" --exact --against good.txt train.txt)
expect_findings("grid:4 duplicate" train.txt)
expect_findings("" --exact train.txt)
expect_findings("grid:1 duplicate" --exact train.txt good.txt)
expect_findings("grid:5 leak" --exact --against held/two.db train.txt)
expect_findings("grid:1 leak, grid:5 leak" --exact --against held train.txt)
expect_findings("grid:1 leak, grid:2 leak" --exact --against held/one.txt --against good.txt train.txt)
expect_audit(1 "Compared with:\n  held: 3 puzzles\n\n" --against held train.txt)

# What is compared with is never judged.
file(WRITE "${WORK}/flawed.txt" "${p4}\n${p4}\n${ambiguous}\n${p2}\n${p1}9\n")
expect_audit(0 "Compared with:\n  flawed.txt: 4 puzzles, and 1 unreadable value\n.*${clean}"
             --against flawed.txt good.txt)

file(MAKE_DIRECTORY "${WORK}/empty")
foreach(name held/notes.md empty)
  expect_audit(2 "--against ${name}: it holds no puzzle that can be read" --against ${name} train.txt)
endforeach()
expect_audit(2 "cannot read absent: ${line}" --against absent train.txt)
expect_audit(2 "cannot read ./good.txt: --against has it too${line}" --against good.txt ./good.txt)
expect_findings("" --against held/one.txt held)

# Shared puzzles come before the duplicates within a file.
file(WRITE "${WORK}/test.txt" "${p4}\n${p4}\n${p1}\n${p2}\n")
expect_audit(0 "Warnings:\n  test.txt:3: ${line}\n  test.txt:4: ${line}\n  good.txt:1: ${line}
  train.txt:4: ${line}\n  test.txt:2: ${line}\n
Shared:\n  2 puzzles of test.txt are in train.txt\n  1 puzzle of good.txt is in train.txt\n\n"
             --html shared.html train.txt test.txt good.txt)
file(READ "${WORK}/shared.html" page)
string(REGEX REPLACE "<[^>]*>" " " page "${page}")
expect("the report" "${page}" "2 puzzles of +test.txt +are in +train.txt")

foreach(number RANGE 10 24)
  file(WRITE "${WORK}/same/${number}.txt" "${good}\n")
endforeach()
expect_audit(0 "  1 puzzle of same/22.txt is in same/10.txt\n  2 more puzzles, in other pairs\n" same)
