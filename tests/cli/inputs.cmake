# Files, pipes and standard input; and standard output that fails.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
run_sql(app.db "${bad_table}")

expect_audit(2 "cannot read absent.txt: No such file or directory" good.txt absent.txt)
expect("output before a failure" "${output}" "^$")
expect_audit(1 "^Errors:\n  temporary: nothing found: No file in it .*${one_error}" temporary)
expect_script(1 "nothing found" ": >empty.txt; sudoku-audit empty.txt")
run(id -u)
if(NOT output STREQUAL "0\n") # root may read anything
  expect_script(2 "cannot read secret: Permission denied"
                "cp good.txt secret; chmod 0 secret; sudoku-audit secret")
endif()

# A name says nothing, and means nothing.
foreach(name "db.txt" "a?mode=rw" "b#c" "100%41" "file:d" "-e" "--json" ":memory:" "é f")
  expect_script(1 "puzzles.puzzle, id 7: conflict" "cp app.db './${name}'; sudoku-audit -- '${name}'")
endforeach()
expect_script(1 "text.db:2: conflict" "cp bad.txt text.db; sudoku-audit text.db")

foreach(case "bad.txt;:2: conflict" "app.db;puzzles.puzzle, id 7: conflict")
  list(POP_FRONT case file found)
  expect_script(1 "${found}.*${one_error}" "sudoku-audit <${file}")
  expect_script(1 "${found}.*${one_error}" "cat ${file} | sudoku-audit")
  expect_script(1 "${found}.*${one_error}" "cat ${file} | sudoku-audit - -")
  expect_script(1 "${found}.*${one_error}"
                "mkfifo pipe; cat ${file} >pipe & sudoku-audit pipe pipe")
  file(REMOVE "${WORK}/pipe")
  # One input by several names is not its own duplicate.
  expect_script(1 "${one_error}" "ln -f ${file} hard; ln -sf ${file} soft
                                  sudoku-audit ${file} ./${file} hard soft - <${file}")
endforeach()
expect_script(0 "<stdin>:1: duplicate: ${line}good.txt" "cat disguised.txt | sudoku-audit good.txt -")
expect_script(1 "<stdin>:2: conflict" "cp bad.txt gone; { rm gone; sudoku-audit; } <gone")
expect_script(1 "<stdin>:1: conflict" "{ read -r first; sudoku-audit; } <bad.txt")
expect_script(1 "<stdin>:2001: conflict"
              "{ yes ${good} 2>/dev/null | head -n 2000; echo ${clashing}; } | sudoku-audit")
expect_script(2 "cannot copy <stdin> to a temporary file: No such file or directory"
              "cat good.txt | TMPDIR=absent sudoku-audit")
expect_script(2 "cannot read <stdin>: Bad file descriptor" "sudoku-audit 0>/dev/null")
expect_stock(temporary "")

# Writing to the pipe waits until the command has met the file before it.
foreach(change "cp disguised.txt new && mv new changing" ": >changing" "rm changing"
               "cat disguised.txt 1<>changing")
  expect_script(2 "cannot read changing: it changed during the audit"
    "cp good.txt changing; touch -t 200001010000 changing; rm -f pipe; mkfifo pipe
     { ${change}; cat good.txt; } >pipe & sudoku-audit changing pipe")
endforeach()

# Only databases stay open, up to the hard limit on open files.
file(MAKE_DIRECTORY "${WORK}/many")
run_sql(good.db "CREATE TABLE t (puzzle TEXT); INSERT INTO t VALUES ('${good}');")
foreach(number RANGE 1 100)
  file(COPY_FILE "${WORK}/good.txt" "${WORK}/many/${number}.txt")
  file(COPY_FILE "${WORK}/good.db" "${WORK}/many/${number}.db")
endforeach()
expect_script(0 "  and 188 more\n.*Passed: 0 errors, 199 warnings" "ulimit -Sn 40; sudoku-audit many/*")
expect_script(0 "Passed: 0 errors, 99 warnings" "ulimit -n 40; sudoku-audit many/*.txt")
# Coverage and the sanitizers then complain too, as they can open no file at the end.
expect_script(0 "^sudoku-audit: cannot read many/${line}: Too many open files"
              "ulimit -n 40; sudoku-audit many/*.db 2>&1 | head -n 1")

set(no_output "cannot write to standard output: .+")
expect_script(2 "${no_output}" "sudoku-audit good.txt >&-")
if(EXISTS /dev/full)
  foreach(arguments good.txt --help "--json many/*")
    expect_script(2 "${no_output}" "sudoku-audit ${arguments} >/dev/full")
  endforeach()
endif()
expect_script(2 "cannot read good.txt: standard output goes to it" "sudoku-audit good.txt >>good.txt")
