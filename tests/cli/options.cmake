# The command line, and the options that overrule what the audit detects.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

expect_audit(0 "^Usage: sudoku-audit .*--json.*Exit status" --help)
expect_audit(0 "^Usage: " absent.txt -h)
expect_audit(0 "^sudoku-audit [0-9.]+ [(]SQLite 3[0-9.]+[)]\n$" --version)

set(try_help ". try sudoku-audit --help")
foreach(word --jsonl --s -x -hx -json)
  expect_audit(2 "unknown option ${word}. the options are --json, [-a-z, ]+, --drop${try_help}"
               good.txt ${word} good.txt)
endforeach()
expect_audit(2 "--json takes no value${try_help}" --json=yes good.txt)
expect_audit(2 "--html needs a value${try_help}" good.txt --html)
expect_audit(2 "--html needs a value${try_help}" --html= good.txt)
expect_audit(2 "--html needs a value${try_help}" --html --json good.txt)
expect_audit(2 "--table can be given only once" --table a --table=b good.txt)

# Options may follow inputs, up to `--`.
set(ENV{POSIXLY_CORRECT} 1)
expect_audit(0 "^[[][]]\n$" good.txt --json)
unset(ENV{POSIXLY_CORRECT})
expect_audit(2 "cannot read --json: ${line}" good.txt -- --json)
expect_audit(0 "Wrote the report to -a.html" --html=-a.html good.txt)

# Warnings fail only a strict run.
expect_audit(0 "Passed: 0 errors, 1 warning.\n$" good.txt disguised.txt)
expect_audit(1 "Failed: 0 errors, 1 warning.\n$" good.txt disguised.txt --strict)
expect_audit(1 duplicate --json --strict good.txt disguised.txt)
expect_audit(0 "${clean}" --strict good.txt)

run_sql(app.db "${bad_table} CREATE VIEW first AS SELECT id, puzzle AS grid FROM puzzles LIMIT 1;")
expect_audit(1 "${one_error}" app.db --table puzzles)
expect_audit(0 "^Checked:\n  first.grid: ${line}\n\n${filled_in}${clean}" --table=first app.db)
expect_audit(2 "${line}absent${line}" --table absent app.db)
expect_audit(2 "${line}puzzles${line}" --table puzzles good.txt)

file(WRITE "${WORK}/digits.txt" "1......2.3....4.\n")
file(WRITE "${WORK}/letters.txt" "w......x.y....z.\n")
expect_audit(0 "4x4/2x2, 1 row\n\n${filled_in}${clean}" --size 4x4 digits.txt)
expect_audit(1 "digits.txt:1: malformed" --size=9x9 digits.txt)
string(REPLACE 1-9 w-z in_letters "${filled_in}")
expect_audit(0 "4x4/2x2 in wxyz, 1 row\n\n${in_letters}${clean}" --symbols wxyz letters.txt)
expect_audit(0 "${clean}" --size 4x4 --symbols wxyz letters.txt)
expect_audit(2 "the size must be NxN${line}" --size 5x5 digits.txt)
expect_audit(2 "the symbols must be ${line}4 different${line}" --size 4x4 --symbols abc digits.txt)
expect_audit(2 "--symbols abcde fits no size${line}" --symbols abcde digits.txt)

foreach(jobs 0 two 2x =-1)
  string(REGEX REPLACE "^=?(.+)" "--jobs=\\1" option ${jobs})
  expect_audit(2 "--jobs must be a whole number, from 1 up" ${option} good.txt)
endforeach()
expect_audit(2 "--format must be text, json or github" --format xml good.txt)
expect_audit(2 "--json and --format github cannot both be had" --json --format github good.txt)
expect_audit(0 "^[[][]]\n$" --format json good.txt)
expect_audit(1 "^Checked:.*${one_error}" --format text bad.txt)
foreach(option --ignore --drop)
  expect_audit(2 "${option}: no finding is called 'typo'. the kinds are malformed, conflict, ${line}"
               ${option} conflict,typo good.txt)
endforeach()
expect_audit(2 "--ignore: no finding is called ''${line}" --ignore , good.txt)
expect_audit(2 "--fix needs --output PATH${line}" --fix good.txt)
expect_audit(2 "--drop needs --output PATH${line}" --drop errors good.txt)
expect_audit(2 "--output needs --fix or --drop KINDS${line}" --output new.txt good.txt)
