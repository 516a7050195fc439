# What SQLite distrusts or cannot parse in a schema hides neither the other tables nor itself.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

# Makes a database with the bad table and `objects`, and then edits its schema.
function(make_database name objects edit)
  run_sql(${name} ".dbconfig defensive off
    ${bad_table} ${objects}; PRAGMA writable_schema = ON; UPDATE sqlite_master SET ${edit};")
endfunction()

run_sql(json.db "SELECT 'has JSON' FROM pragma_function_list WHERE name = 'json_extract';")
if(output MATCHES "has JSON")
  run_sql(json.db "PRAGMA trusted_schema = ON;
    CREATE TABLE t (data TEXT CHECK (json_valid(data)), puzzle TEXT,
                    level AS (json_extract(data, '$.a')) STORED);
    CREATE INDEX i ON t (json_extract(data, '$.b')); INSERT INTO t VALUES ('{}', '${clashing}');")
  expect_audit(1 "t.puzzle, id 1: conflict.*${one_error}" json.db)
endif()

set(others "CREATE VIEW newer AS SELECT 1; CREATE TABLE later (a UNIQUE, b);
  CREATE UNIQUE INDEX i ON later (b); CREATE VIEW prying AS SELECT file AS grid FROM pragma_database_list")
make_database(view.db "${others}" "sql = sql || ' IN A NEW WAY' WHERE name IN ('newer', 'i')")
expect_audit(1 "id 7: conflict.*${one_error}" view.db)

# A stranger's schema is still not trusted.
expect_audit(1 "prying: unreadable: ${line}unsafe use" --table prying view.db)

make_database(table.db "${others}" "sql = replace(sql, ', b', ', b IN A NEW WAY') WHERE name = 'later'")
expect_audit(1 "later: unreadable" table.db)

foreach(case "type;'tablx'" "sql;'garbage'")
  list(POP_FRONT case column value)
  make_database(${column}.db "${others}" "${column} = ${value} WHERE name = 'puzzles'")
  expect_audit(2 "cannot read ${column}.db: malformed database schema${line}" ${column}.db)
endforeach()
