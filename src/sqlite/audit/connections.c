/* Connections to a stranger's database, and to its copy. */
#include "sqlite/audit/audit.h"

/* Gives `rc`, and sets the cause as scope.h promises. */
static int explain(int rc, const char *message, char **cause) {
    *cause = rc == SQLITE_OK ? NULL : sqlite3_mprintf("%s", message);
    return rc;
}

static int run(sqlite3 *db, const char *sql, char **cause) {
    const int rc = sqlite3_exec(db, sql, NULL, NULL, NULL);
    return explain(rc, sqlite3_errmsg(db), cause);
}

static int stop_at_a_row(void *unused, int count, char **values, char **names) {
    (void)unused, (void)count, (void)values, (void)names;
    return 1;
}

/* What this SQLite cannot parse is left out, and the audit reports it if it is a table. A row that
 * no SQLite would have written is damage, and might hide one. */
static int read_newer_schema(sqlite3 *db) {
    static const char sql[] =
        "PRAGMA writable_schema = ON; SELECT 1 FROM sqlite_master WHERE 1 IS NOT ("
        "  type IN ('table', 'index', 'view', 'trigger') AND sql LIKE 'CREATE ' || type || '%'"
        "  OR type = 'table' AND sql LIKE 'CREATE VIRTUAL TABLE%'"
        "  OR type = 'index' AND (sql IS NULL OR sql LIKE 'CREATE UNIQUE INDEX%'))";
    return sqlite3_exec(db, sql, stop_at_a_row, NULL, NULL);
}

/* SQLite 3.38 to 3.41 distrusts its own JSON functions, so the schema is trusted while it is
 * parsed. That runs nothing, and lets in only the deterministic functions of indexes and generated
 * columns. */
static int read_schema(sqlite3 *db, char **cause) {
    int rc = sudoku_sql_register(db, cause);
    if (rc != SQLITE_OK)
        return rc;
    rc = run(db, "PRAGMA trusted_schema = ON; SELECT count(*) FROM sqlite_master", cause);
    if (rc != SQLITE_OK && read_newer_schema(db) != SQLITE_OK)
        return rc;
    sqlite3_free(*cause);
    return run(db, "PRAGMA trusted_schema = OFF", cause);
}

int sudoku_sql_begin_reading(sqlite3 *db, char **cause) {
    const int rc = run(db, "PRAGMA cell_size_check = ON; BEGIN; PRAGMA schema_version", cause);
    return rc ? rc : read_schema(db, cause);
}

int sudoku_sql_copy_pages(sqlite3 *from, sqlite3 *to) {
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    const int rc = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to);
    const int last = sqlite3_backup_finish(backup);
    return rc == SQLITE_DONE ? last : rc;
}

int sudoku_sql_open_copy(sqlite3 *of, sqlite3 **copy, char **cause) {
    int rc = sqlite3_open_v2("", copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    rc = rc ? rc : sudoku_sql_copy_pages(of, *copy);
    if (rc != SQLITE_OK)
        return explain(rc, sqlite3_errstr(rc), cause);
    sqlite3_db_config(*copy, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    rc = read_schema(*copy, cause);
    return rc ? rc
              : run(*copy, "PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON; BEGIN", cause);
}
