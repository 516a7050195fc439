set(SUDOKU_PUBLIC_DATA "" CACHE PATH "Folder of public puzzle files, for tests/public")
option(SUDOKU_FUZZ "Link the fuzzers with libFuzzer" OFF)
set(SUDOKU_SHELL_PRELOAD "" CACHE FILEPATH "Sanitizer runtime to preload into the sqlite3 shell")

add_library(sudoku_test_support STATIC
  support/check.c support/files.c support/layouts.c support/random.c support/reference.c
  support/plain_sized.c support/plain_rater.c support/plain_rater_chains.c support/plain_rater_compare.c
  support/plain_rater_patterns.c support/plain_rater_uniqueness.c
  ${linked_core})
sudoku_configure(sudoku_test_support)
target_include_directories(sudoku_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

function(sudoku_add_program name)
  add_executable(${name} ${ARGN})
  sudoku_configure(${name})
  target_link_libraries(${name} PRIVATE sudoku_test_support)
endfunction()

foreach(name canonical check format positions rating read read_sizes records repair replies sized solve steps text)
  sudoku_add_program(core_${name} core/${name}.c)
  add_test(NAME core/${name} COMMAND core_${name})
endforeach()

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
add_test(NAME links COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/links.cmake")

foreach(name draws hints make)
  sudoku_add_program(core_${name} core/${name}.c support/plain_making.c)
  add_test(NAME core/${name} COMMAND core_${name})
endforeach()

sudoku_add_program(core_variants core/variants.c support/plain_variant.c)
add_test(NAME core/variants COMMAND core_variants)

set(SUDOKU_EVEN_SEEDS 100000 CACHE STRING "Seeds that core/evenness draws from; at least 1000")
sudoku_add_program(core_evenness core/evenness.c)
add_test(NAME core/evenness COMMAND core_evenness ${SUDOKU_EVEN_SEEDS})

# With SUDOKU_FUZZ these are libFuzzer programs. Either way they replay the corpus as a test.
file(GLOB corpus CONFIGURE_DEPENDS data/files/* data/reads/* data/refused/* fuzz/corpus/*)
foreach(name reader splitter files replies rules)
  sudoku_add_program(fuzz_${name} fuzz/${name}.c fuzz/properties.c)
  if(SUDOKU_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE fuzz/replay.c)
  endif()
  add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${corpus})
endforeach()

# The rest runs SQLite itself. A cross build has a library and a shell only if it is given them.
if(CMAKE_CROSSCOMPILING AND NOT SQLite3_LIBRARY)
  return()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  find_program(SQLite3_SHELL sqlite3)
  find_library(SQLite3_LIBRARY sqlite3)
endif()
if(NOT CMAKE_CROSSCOMPILING AND (NOT SQLite3_SHELL OR NOT SQLite3_LIBRARY))
  message(FATAL_ERROR "The tests and the demo need SQLite's shell and library. Install sqlite3 and "
                      "libsqlite3-dev (Debian, Ubuntu) or sqlite and sqlite-devel (Fedora), or "
                      "configure with -DSUDOKU_BUILD_TESTS=OFF.")
endif()

find_package(Threads REQUIRED)

# A program that embeds SQLite and loads the module.
function(sudoku_add_host name)
  sudoku_add_program(${name} ${ARGN} support/database.c)
  target_include_directories(${name} SYSTEM PRIVATE "${SQLite3_INCLUDE_DIR}")
  target_compile_definitions(${name} PRIVATE
    _POSIX_C_SOURCE=200809L SUDOKU_MODULE="$<TARGET_FILE:sudoku>")
  target_link_libraries(${name} PRIVATE
    sudoku::static "${SQLite3_LIBRARY}" Threads::Threads ${CMAKE_DL_LIBS})
  add_dependencies(${name} sudoku)
endfunction()

foreach(name allocations audits connections fixes interrupts progress skeleton threads)
  sudoku_add_host(host_${name} host/${name}.c support/workload.c)
  add_test(NAME host/${name} COMMAND host_${name})
endforeach()

foreach(name edits verdicts)
  sudoku_add_host(host_${name} host/${name}.c support/holders.c)
  add_test(NAME host/${name} COMMAND host_${name})
endforeach()

if(NOT SQLite3_SHELL)
  return()
endif()

add_custom_target(demo
  COMMAND "${CMAKE_COMMAND}" "-DSHELL=${SQLite3_SHELL}" "-DMODULE=$<TARGET_FILE:sudoku>"
          "-DBUILD=${sudoku_BINARY_DIR}"
          "-DPROGRAM=$<$<TARGET_EXISTS:sudoku-audit>:${sudoku_BINARY_DIR}/sudoku-audit>"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/demo.cmake"
  WORKING_DIRECTORY "${sudoku_SOURCE_DIR}" DEPENDS sudoku USES_TERMINAL VERBATIM)

function(sudoku_add_sql_tests)
  foreach(source ${ARGN})
    string(REGEX REPLACE "^tests/|[.](sql|md)$" "" name "${source}")
    add_test(NAME "${name}" COMMAND "${CMAKE_COMMAND}"
      "-DSHELL=${SQLite3_SHELL}" "-DMODULE=$<TARGET_FILE:sudoku>"
      "-DSOURCE=${sudoku_SOURCE_DIR}/${source}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work/${name}"
      "-DPUBLIC_DATA=${SUDOKU_PUBLIC_DATA}" "-DPRELOAD=${SUDOKU_SHELL_PRELOAD}"
      "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
      -P "${CMAKE_CURRENT_SOURCE_DIR}/run_sql.cmake")
    set_tests_properties("${name}" PROPERTIES LABELS sql)
  endforeach()
endfunction()

file(GLOB_RECURSE sql_tests RELATIVE "${sudoku_SOURCE_DIR}" CONFIGURE_DEPENDS sql/*.sql)
sudoku_add_sql_tests(${sql_tests})

# Every page that has examples in SQL.
file(GLOB_RECURSE pages RELATIVE "${sudoku_SOURCE_DIR}" CONFIGURE_DEPENDS "${sudoku_SOURCE_DIR}/docs/*.md")
foreach(page README.md ${pages})
  file(STRINGS "${sudoku_SOURCE_DIR}/${page}" examples REGEX "^```sql$")
  if(examples)
    sudoku_add_sql_tests(${page})
  endif()
endforeach()

if(SUDOKU_PUBLIC_DATA)
  file(GLOB public_tests RELATIVE "${sudoku_SOURCE_DIR}" CONFIGURE_DEPENDS public/*.sql)
  sudoku_add_sql_tests(${public_tests})
  add_test(NAME public/chains COMMAND core_steps "${SUDOKU_PUBLIC_DATA}/bench/top1465.txt")
endif()

if(SQLite3_LIBRARY MATCHES "[.]so$")
  file(REAL_PATH "${SQLite3_LIBRARY}" library)
  configure_file("${library}" second-sqlite.so COPYONLY)
  sudoku_add_program(host_copies host/copies.c)
  target_include_directories(host_copies SYSTEM PRIVATE "${SQLite3_INCLUDE_DIR}")
  target_compile_definitions(host_copies PRIVATE SUDOKU_MODULE="$<TARGET_FILE:sudoku>")
  target_link_libraries(host_copies PRIVATE ${CMAKE_DL_LIBS})
  add_test(NAME host/copies COMMAND host_copies "${library}" ./second-sqlite.so)
endif()

sudoku_add_host(sudoku_bench bench/main.c bench/measure.c bench/audit.c bench/check.c bench/read.c bench/solve.c
  bench/canonical.c bench/hints.c bench/make.c bench/rate.c bench/replies.c bench/sizes.c bench/variants.c bench/worst.c)
set_target_properties(sudoku_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${sudoku_BINARY_DIR}")

add_subdirectory(shell)
if(TARGET sudoku-audit)
  add_dependencies(demo sudoku-audit)
  add_subdirectory(cli)
endif()
