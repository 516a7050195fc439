cmake_minimum_required(VERSION 3.25)
project(sudoku VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "SQLite extension that audits Sudoku grids")

option(SUDOKU_BUILD_TESTS "Build the tests, the benchmark and the demo" ${PROJECT_IS_TOP_LEVEL})
option(SUDOKU_PORTABLE "Leave out the AVX2 code" OFF)
option(SUDOKU_STRICT "Turn on many warnings, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_path(SQLite3_INCLUDE_DIR sqlite3ext.h)
if(NOT SQLite3_INCLUDE_DIR)
  message(FATAL_ERROR "SQLite's headers were not found. Install libsqlite3-dev (Debian, Ubuntu) "
                      "or sqlite-devel (Fedora), or set SQLite3_INCLUDE_DIR.")
endif()

# What every target of this project is compiled with.
function(sudoku_configure target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE "${sudoku_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE SUDOKU_VERSION="${sudoku_VERSION}"
                             $<$<BOOL:${SUDOKU_WITH_AVX2}>:SUDOKU_WITH_AVX2>)
  if(SUDOKU_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla
      -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef -Werror)
  endif()
endfunction()

# Asks the compiler, not the host, so that cross and 32-bit builds get the right answer.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" SUDOKU_X86_64)
if(SUDOKU_X86_64 AND NOT SUDOKU_PORTABLE)
  set(SUDOKU_WITH_AVX2 ON)
else()
  set(SUDOKU_WITH_AVX2 OFF)
endif()

add_library(sudoku_core OBJECT
  src/core/check.c
  src/core/describe.c
  src/core/format.c
  src/core/judge.c
  src/core/packed.c
  src/core/repair.c
  src/core/svg.c
  src/core/text.c
  src/core/canonical/lines.c
  src/core/canonical/minlex.c
  src/core/read/array.c
  src/core/read/bands.c
  src/core/read/block.c
  src/core/read/cells.c
  src/core/read/fields.c
  src/core/read/find.c
  src/core/read/frame.c
  src/core/read/labels.c
  src/core/read/line.c
  src/core/read/read.c
  src/core/read/scanner.c
  src/core/read/source.c
  src/core/read/titles.c
  src/core/read/word.c
  src/core/solve/explore_portable.c
  src/core/solve/search.c)
sudoku_configure(sudoku_core)
if(SUDOKU_WITH_AVX2)
  # Only these files may hold AVX2 instructions; src/core/cpu.h guards the way in.
  set(avx2_sources src/core/packed_avx2.c src/core/solve/explore_avx2.c)
  target_sources(sudoku_core PRIVATE ${avx2_sources})
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mpopcnt")
endif()

set(glue_sources
  src/sqlite/bad_units.c
  src/sqlite/each.c
  src/sqlite/extension.c
  src/sqlite/glue.c
  src/sqlite/repairs.c
  src/sqlite/scalars.c
  src/sqlite/solutions.c
  src/sqlite/table_function.c)

add_library(sudoku MODULE ${glue_sources} $<TARGET_OBJECTS:sudoku_core>)
sudoku_configure(sudoku)
target_include_directories(sudoku SYSTEM PRIVATE "${SQLite3_INCLUDE_DIR}")
set_target_properties(sudoku PROPERTIES PREFIX "")
if(APPLE)
  set_target_properties(sudoku PROPERTIES SUFFIX ".dylib")
endif()

if(SUDOKU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
