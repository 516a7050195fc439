/* Mends or deletes the row of a finding, in a copy of its database. */
#include "sqlite/audit/audit.h"

/* A key that other rows hold must stay, and so must what a full-text index has no copy of. Without
 * a column, any of the table's counts. */
static char *check_dependents(const audited_table *table, sqlite3 *copy,
                              const table_column *column) {
    static const char sql[] =
        "SELECT m.name FROM sqlite_master AS m, pragma_foreign_key_list(m.name) AS k"
        " WHERE m.type = 'table' AND m.rootpage > 0 AND (k.\"table\" = ?1 COLLATE NOCASE"
        "  AND (?2 IS NULL OR ifnull(k.\"to\" = ?2 COLLATE NOCASE, ?3))"
        "  OR m.name = ?1 AND k.\"from\" = ?2 COLLATE NOCASE)"
        " UNION ALL SELECT name FROM (SELECT name, lower(replace(replace(replace(replace(replace("
        "  sql, ' ', ''), char(10), ''), char(39), ''), '\"', ''), ')', ',')) AS s"
        "  FROM sqlite_master WHERE type = 'table' AND rootpage = 0)"
        " WHERE instr(s, 'content=' || lower(replace(?1, ' ', '')) || ',')"
        "  AND instr(replace(substr(s, instr(s, '(')), 'content=' || lower(?1), ''),"
        "   lower(ifnull(?2, '')))";
    sqlite3_stmt *query = NULL;
    int rc = sqlite3_prepare_v2(copy, sql, -1, &query, NULL);
    sqlite3_bind_text(query, 1, table->own_name, -1, SQLITE_STATIC);
    sqlite3_bind_text(query, 2, column ? column->name : NULL, -1, SQLITE_STATIC);
    sqlite3_bind_int(query, 3, column && column->key_place > 0);
    rc = rc ? rc : sqlite3_step(query);
    char *refusal = rc == SQLITE_ROW    ? sqlite3_mprintf("the table %s refers to %s",
                                                          sqlite3_column_text(query, 0),
                                                       column ? column->name : table->own_name)
                    : rc == SQLITE_DONE ? NULL
                                        : sqlite3_mprintf("%s", sqlite3_errmsg(copy));
    sqlite3_finalize(query);
    return refusal;
}

/* OR IGNORE, since the table's own OR REPLACE would delete another row. The parameters after the
 * first are the rowid and the key, as the table's query has them. */
static char *write_change(const audited_table *table, const table_column *column) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    if (column)
        sqlite3_str_appendf(sql, "UPDATE OR IGNORE \"%w\" SET \"%w\" = ?1 WHERE 1", table->own_name,
                            column->name);
    else
        sqlite3_str_appendf(sql, "DELETE FROM \"%w\" WHERE 1", table->own_name);
    if (table->rowid)
        sqlite3_str_appendf(sql, " AND %s = ?2", table->rowid);
    for (int i = 0; i < (int)table->columns.count && !table->rowid; i++) {
        const table_column *key = column_of(table, i);
        if (key->key_place > 0)
            sqlite3_str_appendf(sql, " AND \"%w\" = ?%d", key->name, 2 + key->key_place);
    }
    return sqlite3_str_finish(sql);
}

static char *run_change(const audited_table *table, sqlite3_stmt *change, sqlite3_value *fix) {
    int rc = fix ? sqlite3_bind_value(change, 1, fix) : SQLITE_OK;
    for (int i = 2; rc == SQLITE_OK && i <= sqlite3_bind_parameter_count(change); i++)
        rc = sqlite3_bind_value(change, i,
                                sqlite3_column_value(table->query, table->rowid_in_query + i - 2));
    rc = rc ? rc : sqlite3_step(change);
    char *refusal =
        rc == SQLITE_DONE ? NULL : sqlite3_mprintf("%s", sqlite3_errmsg(sqlite3_db_handle(change)));
    sqlite3_reset(change);
    return refusal;
}

char *sudoku_sql_change_row(const sudoku_finding *finding, sqlite3 *copy, sqlite3_value *fix) {
    audited_table *table = (audited_table *)finding->source;
    if (table->source.is_view || (!table->rowid && table->key_count == 0))
        return sqlite3_mprintf("the rows of %s cannot be told apart, or it is a view",
                               table->own_name);
    table_column *column =
        fix ? column_of(table, run_of(table, finding->cell->field->column).first) : NULL;
    sqlite3_stmt **change = column ? &column->update : &table->deletion;
    if (!*change) {
        char *refusal = check_dependents(table, copy, column);
        if (refusal)
            return refusal;
        if (sudoku_sql_prepare(copy, write_change(table, column), change) != SQLITE_OK)
            return sqlite3_mprintf("%s", sqlite3_errmsg(copy));
    }
    return run_change(table, *change, fix);
}
