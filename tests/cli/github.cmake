# --format github, and names that a runner would take for commands.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

expect_audit(0 "^${clean}" --format github good.txt)
expect_audit(1 "^::error file=bad.txt,line=2::conflict: Row 1 ${line}
::warning file=bad.txt,line=1::duplicate: ${line}good.txt${line}\nFailed: 1 error, 1 warning.\n$"
             --format github good.txt bad.txt)
run_sql(app.db "${bad_table}")
expect_audit(1 "^::error file=app.db::puzzles.puzzle, id 7: conflict: ${line}\n${one_error}"
             --format github app.db)
file(COPY_FILE "${WORK}/bad.txt" "${WORK}/a,b%0A.txt")
expect_audit(1 "^::error file=a%2Cb%250A.txt,line=2::conflict" --format github "a,b%0A.txt")

set(name "\"::stop##[x]%\nb\"")
run_sql(odd.db "CREATE TABLE ${name} (puzzle TEXT);
                INSERT INTO ${name} VALUES ('${good}'), ('${good}'), ('${good}'), ('##[error]');")
foreach(format text json github)
  expect_audit(1 stop --format ${format} odd.db)
  expect_absent(${format} "${output}" "##[[]|(^|\n) *::stop")
endforeach()
expect("a name in a message" "${output}" "^::error file=odd.db::${line}x]%25%0Ab.puzzle, id 4: ")
expect_audit(1 stop --json odd.db)
string(JSON table GET "${output}" 0 table_name)
expect("a name in JSON" "${table}" "^::stop##[[]x]%\nb$")

if(EMULATOR OR NOT CMAKE_HOST_UNIX)
  return()
endif()

expect_script(1 "^::error ::<stdin>:2: conflict" "cat bad.txt | sudoku-audit --format github")
expect_script(1 "^::error file=%3A%3Aa%0Db,line=2::"
              "name=$(printf '::a\\rb'); cp bad.txt $name; sudoku-audit --format github $name")
expect_script(2 "cannot keep the warnings in a temporary file: ${line}"
              "TMPDIR=absent sudoku-audit --format github good.txt disguised.txt")
