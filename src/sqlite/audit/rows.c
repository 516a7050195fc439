/* A table or a view as a source: each pass is one query, and each of its rows a record. */
#include "sqlite/audit/audit.h"

enum { MOST_NESTED = 3 }; /* a temporary view may call the audit, and so lead back to itself */

/* ---- Queries ---- */

/* Names are qualified, since SQLite would take a quoted one that it does not know for a string. */
static void select_column(sqlite3_str *sql, const table_column *column) {
    if (column->cause)
        sqlite3_str_appendall(sql, "NULL, ");
    else
        sqlite3_str_appendf(sql, "t.\"%w\", ", column->name);
}

/* SQLite tells the size of a stored BLOB without loading it, and from 3.43 that of a TEXT. */
static void select_unless_huge(sqlite3_str *sql, const table_column *column) {
    const char *test = sqlite3_libversion_number() >= 3043000 ? "<> 'null' AND octet_length"
                                                              : "= 'blob' AND length";
    sqlite3_str_appendf(
        sql, "CASE WHEN typeof(t.\"%w\") %s(t.\"%w\") > %d THEN zeroblob(100) ELSE t.\"%w\" END, ",
        column->name, test, column->name, LONGEST_UTF16_GRID, column->name);
}

static void select_key(sqlite3_str *sql, const audited_table *table) {
    sqlite3_str_appendf(sql, table->rowid ? "t.%s, " : "NULL, ", table->rowid);
    for (int place = 1; place <= table->key_count; place++) {
        for (int i = 0; i < (int)table->columns.count; i++) {
            if (column_of(table, i)->key_place == place)
                select_column(sql, column_of(table, i));
        }
    }
}

static bool is_wanted_as_text(const audited_table *table, int column) {
    if (table->pass != SUDOKU_SURVEYING && table->source.seats[column].part)
        return true;
    return table->pass == SUDOKU_JUDGING &&
           (column == table->source.level_column || column == table->source.origin_column);
}

static bool is_wanted(const audited_table *table, int column) {
    return table->pass == SUDOKU_SURVEYING ||
           table->source.seats[column].collection != SUDOKU_NO_COLUMN ||
           is_wanted_as_text(table, column);
}

/* Gives the record a field for each column that it selects. */
static char *write_query(audited_table *table) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, AUDIT_MARK "SELECT ");
    table->rowid_in_query = 0;
    for (int i = 0; i < (int)table->runs.count; i++) {
        if (!is_wanted(table, i))
            continue;
        fetched_value *fetched = &table->fetched[table->record.count];
        table->record.fields[table->record.count++] = (sudoku_field){.column = i, .is_grid = true};
        fetched->in_query = table->rowid_in_query;
        open_text(&fetched->text, sudoku_sql_lend);
        const column_run run = run_of(table, i);
        table->rowid_in_query += run.count;
        for (const table_column *each = column_of(table, run.first);
             each < column_of(table, run.first) + run.count; each++) {
            const bool may_be_huge = table->pass == SUDOKU_SURVEYING && !table->source.is_view &&
                                     !each->is_virtual && run.count == 1;
            (may_be_huge ? select_unless_huge : select_column)(sql, each);
        }
    }
    if (table->pass == SUDOKU_JUDGING)
        select_key(sql, table);
    const int length = sqlite3_str_length(sql) - (int)strlen(", ");
    char *list = sqlite3_str_finish(sql);
    return list ? sqlite3_mprintf("%.*z FROM %s", length, list, table->from) : NULL;
}

static bool is_nested_too_deep(sqlite3 *db) {
    int depth = 0;
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(db, each));) {
        const char *sql = sqlite3_sql(each);
        depth += sql && strncmp(sql, AUDIT_MARK, strlen(AUDIT_MARK)) == 0 &&
                 sqlite3_stmt_busy(each) && sqlite3_data_count(each) == 0;
    }
    return depth >= MOST_NESTED;
}

/* An unreadable table has no more rows. */
static sudoku_outcome blame_query(audited_table *table, int rc) {
    sudoku_outcome outcome = sudoku_sql_blame_table(table, rc);
    if (outcome == SUDOKU_OK && table->pass == SUDOKU_SURVEYING)
        outcome = sudoku_sql_drop_failing_columns(table);
    return outcome == SUDOKU_OK ? SUDOKU_NONE : outcome;
}

static sudoku_outcome begin_rows(sudoku_source *source, sudoku_pass pass) {
    audited_table *table = (audited_table *)source;
    const size_t count = table->runs.count;
    if (table->cause || (pass != SUDOKU_SURVEYING && source->collection_count == 0))
        return SUDOKU_NONE;
    if (source->is_view && is_nested_too_deep(table->input->db))
        return sudoku_sql_fail_audit(table->audit, SQLITE_ERROR,
                                     sqlite3_mprintf("%s audits itself", table->name));
    table->pass = pass;
    table->number = 0;
    table->record =
        (sudoku_record){.fields = sudoku_borrow(sudoku_sql_lend, count * sizeof(sudoku_field)),
                        .is_listed = true,
                        .like = SUDOKU_NO_COLUMN};
    table->fetched = sudoku_borrow(sudoku_sql_lend, count * sizeof *table->fetched);
    table->key = sudoku_borrow(sudoku_sql_lend, sizeof *table->key);
    if (table->key)
        open_text(table->key, sudoku_sql_lend);
    if (!table->record.fields || !table->fetched || !table->key)
        return SUDOKU_FAILED;
    const int rc = sudoku_sql_prepare(table->input->db, write_query(table), &table->query);
    return rc == SQLITE_OK ? SUDOKU_OK : blame_query(table, rc);
}

static void end_rows(sudoku_source *source) {
    audited_table *table = (audited_table *)source;
    for (int i = 0; i < table->record.count; i++)
        close_text(&table->fetched[i].text);
    if (table->key)
        close_text(table->key);
    sudoku_give_back(sudoku_sql_lend, table->record.fields);
    sudoku_give_back(sudoku_sql_lend, table->fetched);
    sudoku_give_back(sudoku_sql_lend, table->key);
    sqlite3_finalize(table->query);
    table->record = (sudoku_record){0};
    table->fetched = NULL;
    table->key = NULL;
    table->query = NULL;
}

/* ---- Rows ---- */

/* The values of several columns, with commas between; or one that is wanted as text. */
static bool fetch_as_text(const audited_table *table, fetched_value *fetched, int count,
                          sudoku_value *value) {
    bool is_null = true;
    for (int i = 0; i < count; i++) {
        sqlite3_value *stored = sqlite3_column_value(table->query, fetched->in_query + i);
        const bool has_text = sqlite3_value_type(stored) != SQLITE_NULL;
        const unsigned char *text = sqlite3_value_text(stored);
        if (!text && has_text && sqlite3_errcode(table->input->db) == SQLITE_NOMEM)
            return false;
        sudoku_put_bytes(&fetched->text, text, (size_t)sqlite3_value_bytes(stored));
        sudoku_put(&fetched->text, i + 1 < count ? "," : count > 1 && !has_text ? "0" : "");
        is_null &= !has_text;
    }
    *value = (sudoku_value){is_null ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_TEXT,
                            string_of_text(&fetched->text), 0};
    return !fetched->text.failed;
}

static bool fetch_value(const audited_table *table, fetched_value *fetched, sudoku_value *value) {
    sqlite3_value *stored = sqlite3_column_value(table->query, fetched->in_query);
    argument input;
    if (!fetch_argument(stored, &input))
        return false;
    if (!input.bytes) {
        const bool is_null = input.type == SQLITE_NULL;
        *value = (sudoku_value){is_null ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_NUMBER,
                                .number = is_null ? 0 : sqlite3_value_double(stored)};
        return true;
    }
    fetched->utf16_order = input.size <= LONGEST_UTF16_GRID ? utf16_order(&input) : 0;
    if (fetched->utf16_order && !sudoku_sql_from_utf16(table->audit->watch, &input, &fetched->text))
        return false;
    *value = (sudoku_value){SUDOKU_HOLDS_TEXT, .text = {input.bytes, input.size}};
    return true;
}

static sudoku_outcome next_row(sudoku_source *source, sudoku_record **record) {
    audited_table *table = (audited_table *)source;
    const int rc = sqlite3_step(table->query);
    if (rc != SQLITE_ROW)
        return rc == SQLITE_DONE ? SUDOKU_NONE : blame_query(table, rc);
    for (int i = 0; i < table->record.count; i++) {
        sudoku_field *field = &table->record.fields[i];
        fetched_value *fetched = &table->fetched[i];
        const int count = run_of(table, field->column).count;
        fetched->text.length = 0;
        if (count > 1 || is_wanted_as_text(table, field->column)
                ? !fetch_as_text(table, fetched, count, &field->value)
                : !fetch_value(table, fetched, &field->value))
            return SUDOKU_FAILED;
    }
    table->number++;
    *record = &table->record;
    return SUDOKU_OK;
}

static void close_table(sudoku_source *source) {
    audited_table *table = (audited_table *)source;
    for (int i = 0; i < (int)table->columns.count; i++) {
        sqlite3_free(column_of(table, i)->name);
        sqlite3_free(column_of(table, i)->cause);
        sqlite3_finalize(column_of(table, i)->update);
    }
    sqlite3_finalize(table->deletion);
    sudoku_close_source(source);
    sudoku_give_back(sudoku_sql_lend, table->columns.items);
    sudoku_give_back(sudoku_sql_lend, table->runs.items);
    sqlite3_free(table->cause);
    sqlite3_free(table->from);
    sqlite3_free(table->name);
    sudoku_give_back(sudoku_sql_lend, table);
}

const sudoku_source_kind sudoku_sql_tables = {.begin = begin_rows,
                                              .next = next_row,
                                              .end = end_rows,
                                              .close = close_table,
                                              .identify = sudoku_sql_identify};
