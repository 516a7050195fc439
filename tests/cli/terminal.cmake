# Progress, and Ctrl-C.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
set(ENV{TERM} xterm)
string(ASCII 27 escape)
set(erase "<erase>")

# Runs a command on a terminal, and sets `screen`. `watcher` runs beside it, with the function
# `await`, which waits for a text to appear.
function(run_on_terminal command watcher)
  file(WRITE "${WORK}/command.sh" "echo $$ >pid\n${command}\n")
  file(WRITE "${WORK}/screen" "")
  file(WRITE "${WORK}/script.sh" "await() {
      until grep -q \"$1\" screen; do kill -0 $$ || exit; sleep 0.05; done
    }
    { ${watcher}; } >/dev/null 2>&1 &\n'${TERMINAL}' '' sh command.sh >screen\n")
  run(sh script.sh)
  file(READ "${WORK}/screen" screen)
  string(REPLACE "\r${escape}[K" "${erase}" screen "${screen}")
  string(REPLACE "\r" "" screen "${screen}")
  return(PROPAGATE status screen)
endfunction()

run_on_terminal("sudoku-audit" :)
expect("no input" "${status}|${screen}"
       "^2[|]sudoku-audit: name a database, a file of puzzles or a folder${line}\n$")

# A slow pipe makes the work long. Progress is erased before anything else is shown.
set(slow "{ sleep 1; cat good.txt; }")
run_on_terminal("${slow} | sudoku-audit" :)
expect("progress" "${status}|${screen}"
       "^0[|]${erase}0:0[0-9]  Reading, 0 MB: <stdin>${line}${erase}Checked:\n.*\n(${erase})?${clean}")
run_on_terminal("${slow} | sudoku-audit 2>errors & ${slow} | TERM=dumb sudoku-audit; wait; cat errors" :)
expect("no progress without a terminal that can erase" "${screen}" "^([^<]|<stdin>)+${clean}")

# A long name is cut to fit the line, between characters.
string(REPEAT é 60 name)
run(mkfifo x${name})
run_on_terminal("${slow} >x${name} & sudoku-audit x${name}" :)
string(REPEAT é 28 fitting)
expect("a long line" "${screen}" "^${erase}0:0[0-9]  Reading, 0 MB: x${fitting}${erase}")

# Ctrl-C stops work that would never end, and leaves nothing behind.
run_sql(endless.db "CREATE VIEW \"${name}\" AS
  WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT '${good}' AS grid FROM n;")
file(WRITE "${WORK}/out/old.html" "<!doctype html><title>Sudoku audit: older</title>")
take_stock(out before)
run(mkfifo pipe)
run_on_terminal("cat endless.db >pipe & exec sudoku-audit --table ${name} --html out/old.html pipe"
                "await rows:; kill -INT $(cat pid)")
expect("an interrupt" "${status}|${screen}" "^125[|]${line} rows: (é)+${erase}$") # 125: by a signal
expect_stock(out "${before}")
expect_stock(temporary "")
