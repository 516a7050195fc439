# Each file in tests/data/audits gives the findings that audits.tsv lists for it. A file whose name
# ends in .db.sql is the script that makes a database. Duplicates are counted apart, since patterned
# grids may have `any` number.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

# Sets `result` to a text such as "2 conflict, 1 multiple". Further arguments are findings.
function(tally result)
  set(kinds ${ARGN})
  list(REMOVE_DUPLICATES kinds)
  list(SORT kinds)
  set(parts "")
  foreach(kind IN LISTS kinds)
    set(same ${ARGN})
    list(FILTER same INCLUDE REGEX "^${kind}$")
    list(LENGTH same count)
    list(APPEND parts "${count} ${kind}")
  endforeach()
  list(JOIN parts ", " ${result})
  return(PROPAGATE ${result})
endfunction()

set(folder "${CMAKE_CURRENT_LIST_DIR}/../data/audits")
file(GLOB unlisted RELATIVE "${folder}" "${folder}/*")
file(STRINGS "${folder}.tsv" rows)
list(POP_FRONT rows header)

foreach(row IN LISTS rows)
  string(REPLACE "\t" ";" row "${row}")
  list(POP_FRONT row name wanted duplicates)
  list(REMOVE_ITEM unlisted "${name}")
  file(COPY "${folder}/${name}" DESTINATION "${WORK}")
  if(name MATCHES "^(.*[.]db)[.]sql$")
    set(name "${CMAKE_MATCH_1}")
    run_sql("${name}" ".read ${name}.sql")
  endif()

  audit_as_json("${name}")
  if(NOT duplicates STREQUAL "any")
    set(repeats "${findings}")
    list(FILTER repeats INCLUDE REGEX "^duplicate$")
    list(LENGTH repeats count)
    expect("duplicates in ${name}" "${count}" "^${duplicates}$")
  endif()
  list(REMOVE_ITEM findings duplicate)
  tally(counts ${findings})
  expect("findings in ${name}" "${counts}" "^${wanted}$")
endforeach()

expect("files that audits.tsv does not list" "${unlisted}" "^$")
