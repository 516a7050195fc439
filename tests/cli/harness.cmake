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
string(REGEX REPLACE "^535" 534 mended "${clashing}")
string(REPLACE 5 x disguised "${good}")
string(REPLACE 3 5 disguised "${disguised}")
string(REPLACE x 3 disguised "${disguised}")
file(WRITE "${WORK}/good.txt" "${good}\n")
file(WRITE "${WORK}/bad.txt" "${good}\n${clashing}\n")
file(WRITE "${WORK}/disguised.txt" "${disguised}\n")

set(drawing "[-+|. 1-9\n]+\n\n")
set(filled_in "${drawing}It has one solution:\n\n${drawing}") # what is said of a lone puzzle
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

# Audits with --json, and sets three lists with an item for each finding: `findings`, `places` as
# column:id, and `fixes`. A null is `-`. The status must be 1 just if there is an error.
function(audit_as_json)
  run(${EMULATOR} "${PROGRAM}" --json ${ARGN})
  set(wanted 0)
  if(output MATCHES [["severity":"error"]])
    set(wanted 1)
  endif()
  expect_outcome("'${ARGN}'" ${wanted} "^[[]")
  foreach(list findings places fixes)
    set(${list} "")
  endforeach()
  string(JSON count LENGTH "${output}")
  set(index 0)
  while(index LESS count)
    string(JSON object GET "${output}" ${index})
    foreach(key finding column_name id fix)
      string(JSON ${key} GET "${object}" ${key})
      if("${${key}}" STREQUAL "")
        set(${key} -)
      endif()
    endforeach()
    list(APPEND findings "${finding}")
    list(APPEND places "${column_name}:${id}")
    list(APPEND fixes "${fix}")
    math(EXPR index "${index} + 1")
  endwhile()
  return(PROPAGATE output findings places fixes)
endfunction()

# `wanted` lists all the findings in order, each as "column:id finding", with commas between them.
function(expect_findings wanted)
  audit_as_json(${ARGN})
  set(found "")
  foreach(place finding IN ZIP_LISTS places findings)
    list(APPEND found "${place} ${finding}")
  endforeach()
  list(JOIN found ", " found)
  expect("findings of '${ARGN}'" "${found}" "^${wanted}$")
  return(PROPAGATE output fixes)
endfunction()

# The same, for a new file with this text.
function(expect_in_file name text wanted)
  file(WRITE "${WORK}/${name}" "${text}")
  expect_findings("${wanted}" ${ARGN} ${name})
  return(PROPAGATE output fixes)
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

# Sets p1 to pN to different puzzles, and s1 to sN to their solutions.
function(make_puzzles count)
  foreach(i RANGE 1 ${count})
    run_sql(maker.db "SELECT p, sudoku_fill(p) FROM (SELECT sudoku_generate(${i}) AS p);")
    string(SUBSTRING "${output}" 0 81 p${i})
    string(SUBSTRING "${output}" 82 81 s${i})
    set(p${i} "${p${i}}" PARENT_SCOPE)
    set(s${i} "${s${i}}" PARENT_SCOPE)
  endforeach()
endfunction()

function(expect_absent what actual pattern)
  if(actual MATCHES "${pattern}")
    message(SEND_ERROR "${what}: did not expect\n  ${pattern}\nin\n  ${actual}")
  endif()
endfunction()

# Byte for byte, which a text that CMake has read is not.
function(expect_file name wanted)
  string(HEX "${wanted}" wanted_bytes)
  set(bytes absent)
  if(EXISTS "${WORK}/${name}")
    file(READ "${WORK}/${name}" bytes HEX)
    file(READ "${WORK}/${name}" text)
  endif()
  if(NOT bytes STREQUAL wanted_bytes)
    message(SEND_ERROR "${name}: expected\n  ${wanted}\nbut got\n  ${text}")
  endif()
endfunction()

# Neither the name nor a draft is there.
function(expect_no_output name)
  file(GLOB_RECURSE drafts "${WORK}/.sudoku-audit-*")
  if(EXISTS "${WORK}/${name}" OR drafts)
    message(SEND_ERROR "${name} or a draft was left behind: ${drafts}")
  endif()
endfunction()
