# Shared by the tests of this folder. Each runs as
#
#   cmake -DPROGRAM=build/sudoku-audit -DSHELL=sqlite3 -DMODULE=build/sudoku.so -DWORK=scratch \
#         -P findings.cmake
include("${CMAKE_CURRENT_LIST_DIR}/../shell/harness.cmake")

cmake_path(GET PROGRAM PARENT_PATH program_folder)
if(CMAKE_HOST_UNIX)
  set(ENV{PATH} "${program_folder}:$ENV{PATH}")
endif()
set(ENV{TMPDIR} "${WORK}/temporary")
file(MAKE_DIRECTORY "$ENV{TMPDIR}")

set(good 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79)
string(REGEX REPLACE "^53[.]" 535 clashing "${good}")
string(REPLACE 5 x disguised "${good}")
string(REPLACE 3 5 disguised "${disguised}")
string(REPLACE x 3 disguised "${disguised}")
file(WRITE "${WORK}/good.txt" "${good}\n")
file(WRITE "${WORK}/bad.txt" "${good}\n${clashing}\n")
file(WRITE "${WORK}/disguised.txt" "${disguised}\n")

set(clean "Clean: no errors, no warnings.\n$")
set(one_error "Failed: 1 error, 0 warnings.\n$")

# After a run: a failure is one line on standard error that matches, and all else is standard output.
function(expect_outcome what wanted pattern)
  expect("status of ${what}" "${status}" "^${wanted}$")
  if(wanted EQUAL 2)
    expect("errors of ${what}" "${errors}" "^sudoku-audit: ${pattern}\n$")
  else()
    expect("errors of ${what}" "${errors}" "^$")
    expect("output of ${what}" "${output}" "${pattern}")
  endif()
endfunction()

# Further arguments are the command's.
function(expect_audit wanted pattern)
  run(${EMULATOR} "${PROGRAM}" ${ARGN})
  expect_outcome("'${ARGN}'" ${wanted} "${pattern}")
  return(PROPAGATE output)
endfunction()

function(expect_script wanted pattern script)
  file(WRITE "${WORK}/script.sh" "${script}\n")
  run(sh script.sh)
  expect_outcome("a script" ${wanted} "${pattern}")
  if(NOT status EQUAL wanted)
    message(NOTICE "The script was: ${script}")
  endif()
  return(PROPAGATE output)
endfunction()

# Runs SQL and dot-commands on a database, with the extension loaded.
function(run_sql database sql)
  file(WRITE "${WORK}/query.sql" ".read load.sql\n${sql}\n")
  run(${shell} -batch -bail "./${database}" INPUT_FILE "${WORK}/query.sql")
  expect("${sql}" "${status}${errors}" "^0$")
  return(PROPAGATE output)
endfunction()

set(bad_table "CREATE TABLE puzzles (id INTEGER PRIMARY KEY, puzzle TEXT);
               INSERT INTO puzzles VALUES (1, '${good}'), (7, '${clashing}');")

# The name and the hash of every file in a folder.
function(take_stock folder stock)
  file(GLOB names RELATIVE "${WORK}/${folder}" "${WORK}/${folder}/*")
  set(${stock} "")
  foreach(name ${names})
    file(MD5 "${WORK}/${folder}/${name}" hash)
    string(APPEND ${stock} "${name} ${hash}\n")
  endforeach()
  return(PROPAGATE ${stock})
endfunction()

function(expect_stock folder before)
  take_stock(${folder} after)
  if(NOT after STREQUAL before)
    message(SEND_ERROR "${folder} held\n${before}but now holds\n${after}")
  endif()
endfunction()
