# The command is the one product that links SQLite: from its source if that is given, or a library.
if(SUDOKU_SQLITE_SOURCE)
  add_library(sudoku_sqlite STATIC "${SUDOKU_SQLITE_SOURCE}/sqlite3.c")
  target_compile_definitions(sudoku_sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_THREADSAFE=0
    # What the tables and views of an audited database may need.
    SQLITE_ENABLE_FTS4 SQLITE_ENABLE_FTS5 SQLITE_ENABLE_JSON1 SQLITE_ENABLE_MATH_FUNCTIONS
    SQLITE_ENABLE_RTREE)
  set(sqlite sudoku_sqlite)
else()
  find_library(SQLite3_LIBRARY sqlite3)
  if(NOT SQLite3_LIBRARY)
    message(STATUS "sudoku-audit is left out: it needs SQLite's library, or SUDOKU_SQLITE_SOURCE")
    return()
  endif()
  find_package(Threads REQUIRED)
  set(sqlite "${SQLite3_LIBRARY}" Threads::Threads ${CMAKE_DL_LIBS})
endif()

add_executable(sudoku-audit
  baseline.c checked.c copies.c crew.c databases.c drafts.c folders.c frozen.c github.c inputs.c
  json.c main.c options.c output.c page.c parts.c progress.c publish.c queries.c run.c summary.c
  targets.c)
sudoku_configure(sudoku-audit)
set_target_properties(sudoku-audit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${sudoku_BINARY_DIR}"
                      INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(sudoku-audit SYSTEM PRIVATE "${SQLite3_INCLUDE_DIR}")
target_link_libraries(sudoku-audit PRIVATE sudoku::static ${sqlite})

if(WIN32)
  target_sources(sudoku-audit PRIVATE windows/system.c windows/threads.c)
  target_link_options(sudoku-audit PRIVATE $<$<BOOL:${MINGW}>:-municode>)
else()
  find_package(Threads REQUIRED)
  target_sources(sudoku-audit PRIVATE posix/system.c posix/threads.c)
  target_compile_definitions(sudoku-audit PRIVATE
    _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
  target_link_libraries(sudoku-audit PRIVATE m Threads::Threads)
endif()
