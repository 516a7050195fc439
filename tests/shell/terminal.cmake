# The scripts in an interactive shell.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
new_database(delete)
set(ENV{TERM} dumb)
set(ENV{SQLITE_HISTORY} "${WORK}/history")
set(ENV{HOME} "${WORK}")

function(type keys)
  file(WRITE "${WORK}/setup.sql" ".read load.sql\n${setup}\n")
  execute_process(COMMAND "${TERMINAL}" ".read setup.sql\n${keys}\n.quit\n" ${shell} test.db
    WORKING_DIRECTORY "${WORK}" TIMEOUT 60 OUTPUT_VARIABLE screen)
  string(REPLACE "\r" "" screen "${screen}")
  return(PROPAGATE screen)
endfunction()

# Long lines are whole, after any script.
string(REPEAT x 1000 long)
set(setup "CREATE TEMP VIEW audited(id, grid) AS SELECT '${long}', 'junk';")
type(".read sql/audit.sql")
expect("a long line" "${screen}" "\n${long}  malformed")
file(GLOB scripts RELATIVE "${WORK}" "${WORK}/sql/*.sql")
set(setup "")
foreach(script ${scripts})
  type(".read ${script}\nSELECT printf('%.1000c', 'x');")
  # Most scripts fail here, for want of a view or a file, so this also shows that the shell goes on.
  expect("after ${script}" "${screen}" "${long}\n")
endforeach()

# A failure leaves .bail as it was: it decides whether probe.sql gets past its error.
file(WRITE "${WORK}/probe.sql" "SELECT * FROM absent;\nSELECT 'went' || ' on';\n")
foreach(script audit check_answers check_file disambiguate duplicates import repair report)
  type(".bail off\n.read sql/${script}.sql\n.read probe.sql
.bail on\n.read sql/${script}.sql\n.read probe.sql\nSELECT 'still' || ' here';")
  string(REGEX MATCHALL "no such table: absent|went on|still here" seen "${screen}")
  expect("${script} and .bail" "${seen}"
         "^no such table: absent;went on;no such table: absent;still here$")
endforeach()

# What a run that bailed out left behind does not hinder the next.
file(WRITE "${WORK}/trigger.sql" "${trigger}\n")
set(setup "${view}")
type(".bail on\n.read sql/repair.sql\n.read trigger.sql\n.read sql/repair.sql")
expect("a second run" "${screen}" "Say how to save a row first.*Broken: 1. Repaired: 1.")
