# Folders as inputs, and files that are not text.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

foreach(name z.txt a/deep/b.txt a.txt .hidden/c.txt node_modules/d.txt a/node_modules/e.txt)
  file(WRITE "${WORK}/project/${name}" "${clashing}\n")
endforeach()
file(WRITE "${WORK}/project/notes.md" "There is no grid here.\n")
file(WRITE "${WORK}/project/empty.txt" "")
run_sql(project/m.db "${bad_table}")
run_sql(project/prose.db "CREATE TABLE notes (note TEXT);")
set(errors_in_order "Errors:\n")
foreach(place a.txt:1 a/deep/b.txt:1 "m.db:puzzles.puzzle, id 7" z.txt:1)
  string(APPEND errors_in_order "  project/${place}: conflict: ${line}\n(    fix: ${line}\n)?")
endforeach()
set(listed "${errors_in_order}\n.*Failed: 4 errors, 0 warnings")
foreach(name project project/)
  expect_audit(1 "Passed over 3 files without grids.\n\n${listed}" ${name})
endforeach()
expect_audit(1 "Failed: 4 errors, 0 warnings" project project/a.txt project/a)
expect_audit(1 "project/.hidden/c.txt:1: conflict.*${one_error}" project/.hidden)

# An earlier report holds grids, but is no input.
expect_audit(1 "Wrote the report" project --html project/report.html)
expect_audit(1 "Passed over 4 files without grids.\n\n${listed}" project)

file(MAKE_DIRECTORY "${WORK}/empty")
file(WRITE "${WORK}/prose/notes.md" "There is no grid here.\n")
foreach(name empty prose)
  expect_audit(1 "Errors:\n  ${name}: nothing found: No file in it holds grids.*${one_error}"
               good.txt ${name})
endforeach()

# Each has a grid after its signature, which must not be read.
foreach(case "a.zip;504B03040000;a zip file;unzip -p" "b.gz;1F8B0800;a gzip file;zcat"
             "c.parquet;5041523115;a Parquet file;duckdb -csv"
             "d.npy;934E554D5059;a NumPy file;numpy.savetxt" "e.png;89504E47;a picture;")
  list(POP_FRONT case name signature kind advice)
  file(MAKE_DIRECTORY "${WORK}/binary")
  run_sql(maker.db "SELECT writefile('binary/${name}', x'${signature}0A' || '${clashing}');")
  expect_audit(1 "^Errors:\n  binary/${name}: ${line}${kind}${line}${advice}.*${one_error}"
               binary/${name})
endforeach()
file(COPY "${WORK}/good.txt" DESTINATION "${WORK}/binary")
expect_audit(0 "Not read:\n  binary/a.zip: it is a zip file${line}\n  binary/b.gz: it is a gzip${line}
  binary/c.parquet: ${line}\n  binary/d.npy: ${line}\n\nNotes:\n  Passed over 1 file .*${clean}" binary)

if(EMULATOR OR NOT CMAKE_HOST_UNIX)
  return()
endif()

expect_script(1 "Passed over 8 files without grids.\n\n${listed}"
  "cd project; ln -s . loop; ln -s absent dangling; ln -s ../bad.txt link; mkfifo pipe; cd ..
   sudoku-audit project")
expect_script(1 "\n  a.txt:1: conflict" "cd project; sudoku-audit .")

# The rows in a -wal are read with their database, once.
file(MAKE_DIRECTORY "${WORK}/parts")
run_sql(live.db "PRAGMA journal_mode = WAL; ${bad_table}\n.shell cp live.db live.db-wal parts")
expect_audit(1 "puzzles.puzzle, id 7: conflict.*${one_error}" parts)
