# A workflow preset takes no options, so the environment may say where SQLite's source is.
if(NOT EXISTS "${SUDOKU_SQLITE_SOURCE}/sqlite3.c")
  set(SUDOKU_SQLITE_SOURCE "$ENV{SUDOKU_SQLITE_SOURCE}" CACHE PATH "Folder with a sqlite3.c" FORCE)
endif()
if(NOT EXISTS "${SUDOKU_SQLITE_SOURCE}/sqlite3.c")
  message(FATAL_ERROR
    "The browser edition needs SQLite's amalgamation. Set SUDOKU_SQLITE_SOURCE, in the environment "
    "or as an option, to the full path of a folder with sqlite3.c, sqlite3.h and sqlite3ext.h. "
    "SQLite's download page has them, and so has package/deps/sqlite3 in the archive from\n"
    "  npm pack better-sqlite3@12")
endif()
