/* Walks the rows of a table, or the records of a file. */
#include "sqlite/audit/audit.h"

enum {
    ROWS_PER_POLL = 32,
    ROWS_PER_PROGRESS = 64 * ROWS_PER_POLL,
    MOST_NESTED = 3, /* a temporary view may call the audit, and so lead back to itself */
};

/* ---- Files ---- */

static bool read_input(void *context, int64_t offset, void *bytes, size_t size) {
    audited_table *table = context;
    const sudoku_file *file = &table->input->file;
    if (table->converted)
        memcpy(bytes, table->converted->bytes + offset, size);
    else if (size > 0)
        table->has_read_failed |= !file->read(file->context, offset, bytes, size);
    return !table->has_read_failed;
}

static sudoku_progress check_file(audit *a, const audited_table *table, sudoku_progress progress) {
    if (!table->has_read_failed)
        return progress;
    return sudoku_sql_fail_audit(a, SQLITE_IOERR,
                                 sqlite3_mprintf("cannot read %s to its end", table->name));
}

/* UTF-16 is converted whole, as it is for sudoku_each. */
static bool convert_file(audit *a, audited_table *table) {
    uint8_t mark[2];
    if (table->file.size < (int64_t)sizeof mark || !read_input(table, 0, mark, sizeof mark) ||
        !utf16_order(&(argument){SQLITE_BLOB, mark, sizeof mark}))
        return !table->has_read_failed;
    const size_t size = (size_t)table->file.size;
    void *bytes = table->file.size < INT32_MAX ? sudoku_borrow(sudoku_sql_lend, size) : NULL;
    if (bytes && read_input(table, 0, bytes, size))
        table->converted = sudoku_borrow(sudoku_sql_lend, sizeof *table->converted);
    if (table->converted) {
        open_text(table->converted, sudoku_sql_lend);
        sudoku_sql_from_utf16(a->watch, &(argument){SQLITE_BLOB, bytes, size}, table->converted);
        table->file.size = (int64_t)table->converted->length;
    }
    sudoku_give_back(sudoku_sql_lend, bytes);
    return table->converted && a->watch->rc == SQLITE_OK;
}

sudoku_progress sudoku_sql_survey_file(audit *a, audited_table *table) {
    table->file = (sudoku_file){read_input, table, table->input->file.size};
    table->collections = sudoku_borrow(sudoku_sql_lend, 2 * sizeof *table->collections);
    if (!table->collections || !convert_file(a, table))
        return check_file(a, table, SUDOKU_FAILED);
    sudoku_collection *puzzles = &table->collections[0], *solutions = &table->collections[1];
    *puzzles =
        (sudoku_collection){.role = SUDOKU_PUZZLE, .puzzle = SUDOKU_NO_COLUMN, .has_fixes = true};
    const sudoku_progress progress =
        sudoku_survey_file(&table->file, a->scope.label ? &a->forced : NULL, &a->solver, puzzles);
    *solutions = *puzzles;
    solutions->role = SUDOKU_SOLUTION;
    solutions->puzzle = 0;
    solutions->column = 1;
    table->collection_count = 2;
    return check_file(a, table, progress);
}

/* ---- Queries ---- */

/* Names are qualified, since SQLite would take a quoted one that it does not know for a string. */
static void select_column(sqlite3_str *sql, const audited_table *table, int index) {
    if (index == SUDOKU_NO_COLUMN || table->columns[index].cause)
        sqlite3_str_appendall(sql, "NULL, ");
    else
        sqlite3_str_appendf(sql, "t.\"%w\", ", table->columns[index].name);
}

/* SQLite tells the size of a stored BLOB without loading it, and from 3.43 that of a TEXT. */
static void select_unless_huge(sqlite3_str *sql, const audited_table *table, int index) {
    const char *name = table->columns[index].name;
    if (table->is_view || table->columns[index].is_virtual)
        select_column(sql, table, index);
    else
        sqlite3_str_appendf(sql,
                            "CASE WHEN typeof(t.\"%w\") %s(t.\"%w\") > %d THEN zeroblob(100)"
                            " ELSE t.\"%w\" END, ",
                            name,
                            sqlite3_libversion_number() >= 3043000 ? "<> 'null' AND octet_length"
                                                                   : "= 'blob' AND length",
                            name, LONGEST_UTF16_GRID, name);
}

static void select_key(sqlite3_str *sql, const audited_table *table) {
    sqlite3_str_appendf(sql, table->rowid ? "t.%s, " : "NULL, ", table->rowid);
    for (int place = 1; place <= table->key_count; place++) {
        for (int i = 0; i < table->column_count; i++) {
            if (table->columns[i].key_place == place)
                select_column(sql, table, i);
        }
    }
}

static char *write_query(const audited_table *table, sudoku_pass pass) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, AUDIT_MARK "SELECT ");
    for (int i = 0; i < table->column_count && pass == SUDOKU_SURVEYING; i++)
        select_unless_huge(sql, table, i);
    for (int i = 0; i < table->collection_count; i++)
        select_column(sql, table, table->collections[i].column);
    if (pass == SUDOKU_JUDGING) {
        select_column(sql, table, table->level_column);
        select_column(sql, table, table->source_column);
        select_key(sql, table);
    }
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

static sudoku_progress begin_query(audit *a, audited_table *table) {
    if (table->is_view && is_nested_too_deep(table->input->db))
        return sudoku_sql_fail_audit(a, SQLITE_ERROR,
                                     sqlite3_mprintf("%s audits itself", table->name));
    const int rc =
        sudoku_sql_prepare(table->input->db, write_query(table, a->row.pass), &a->row.query);
    return rc == SQLITE_OK ? SUDOKU_ROW : sudoku_sql_blame_table(a, table, rc);
}

sudoku_progress sudoku_sql_begin_rows(audit *a, audited_table *table, sudoku_pass pass) {
    table_row *row = &a->row;
    sudoku_sql_end_rows(a);
    *row = (table_row){.table = table, .pass = pass};
    const int count = pass == SUDOKU_SURVEYING ? 1 : table->collection_count;
    if (table->cause || count == 0)
        return SUDOKU_DONE;
    row->held.collections = table->collections;
    row->held.cells = sudoku_borrow(sudoku_sql_lend, (size_t)count * sizeof *row->held.cells);
    row->conversions = sudoku_borrow(sudoku_sql_lend, (size_t)count * sizeof *row->conversions);
    if (!row->held.cells || !row->conversions)
        return SUDOKU_FAILED;
    for (; row->held.count < count; row->held.count++)
        open_text(&row->conversions[row->held.count].utf8, sudoku_sql_lend);
    if (!is_file(table))
        return begin_query(a, table);
    row->reader = sudoku_open_file(&table->file, table->collections, &a->solver);
    return row->reader ? SUDOKU_ROW : SUDOKU_FAILED;
}

void sudoku_sql_end_rows(audit *a) {
    table_row *row = &a->row;
    for (int i = 0; i < row->held.count; i++)
        close_text(&row->conversions[i].utf8);
    sudoku_give_back(sudoku_sql_lend, row->conversions);
    sudoku_give_back(sudoku_sql_lend, row->held.cells);
    sqlite3_finalize(row->query);
    sudoku_close_file(row->reader);
    *row = (table_row){0};
}

/* ---- Rows ---- */

bool sudoku_sql_fetch_value(audit *a, int index, int cell) {
    conversion *into = &a->row.conversions[cell];
    sqlite3_value *stored = sqlite3_column_value(a->row.query, index);
    argument input;
    if (!fetch_argument(stored, &input))
        return false;
    sudoku_value *value = &a->row.held.cells[cell].value;
    if (!input.bytes) {
        const bool is_null = input.type == SQLITE_NULL;
        *value = (sudoku_value){is_null ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_NUMBER,
                                .number = is_null ? 0 : sqlite3_value_double(stored)};
        return true;
    }
    into->order = input.size <= LONGEST_UTF16_GRID ? utf16_order(&input) : 0;
    into->utf8.length = 0;
    if (into->order && !sudoku_sql_from_utf16(a->watch, &input, &into->utf8))
        return false;
    *value = (sudoku_value){SUDOKU_HOLDS_TEXT, .text = {input.bytes, input.size}};
    return true;
}

sudoku_string sudoku_sql_row_text(audit *a, int which) {
    sqlite3_value *value = sqlite3_column_value(a->row.query, a->row.held.count + which);
    const bool is_null = sqlite3_value_type(value) == SQLITE_NULL;
    const char *text = (const char *)sqlite3_value_text(value);
    const size_t size = (size_t)sqlite3_value_bytes(value);
    if (!text && !is_null && sqlite3_errcode(a->row.table->input->db) == SQLITE_NOMEM)
        note_giving_up(a->watch);
    return (sudoku_string){text, text ? size : 0};
}

static void tell_progress(const audit *a) {
    const table_row *row = &a->row;
    const audited_table *table = row->table;
    double share = row->pass == SUDOKU_SURVEYING || table->rows == 0
                       ? -1
                       : (double)row->number / (double)table->rows;
    if (row->reader && share < 0 && table->file.size > 0)
        share = (double)sudoku_file_position(row->reader) / (double)table->file.size;
    a->scope.on_progress(a->scope.context, row->pass, table->name, row->number, share);
}

static sudoku_progress step_query(audit *a) {
    table_row *row = &a->row;
    const int rc = sqlite3_step(row->query);
    if (rc != SQLITE_ROW)
        return rc == SQLITE_DONE ? SUDOKU_DONE : sudoku_sql_blame_table(a, row->table, rc);
    for (int i = 0; i < row->held.count && row->pass != SUDOKU_SURVEYING; i++) {
        const sudoku_collection *collection = &row->table->collections[i];
        if ((row->pass == SUDOKU_JUDGING || row->weight || collection->role == SUDOKU_PUZZLE) &&
            (!sudoku_sql_fetch_value(a, i, i) ||
             !sudoku_read_cell(collection, sudoku_sql_lend, &row->held.cells[i])))
            return SUDOKU_FAILED;
    }
    return SUDOKU_ROW;
}

static sudoku_progress step_file(audit *a) {
    table_row *row = &a->row;
    const sudoku_progress progress =
        sudoku_next_file_row(row->reader, &row->line, &row->held.cells[0], &row->held.cells[1]);
    row->table->has_solutions |= progress == SUDOKU_ROW && !row->held.cells[1].is_empty;
    return check_file(a, row->table, progress);
}

sudoku_progress sudoku_sql_next_row(audit *a) {
    table_row *row = &a->row;
    if (row->number % ROWS_PER_POLL == 0 && sudoku_sql_poll(a->watch))
        return SUDOKU_STOPPED;
    /* Large grids are so slow that each row is worth telling. */
    const bool is_slow =
        row->pass == SUDOKU_JUDGING && row->table->collections->formats->label.shape.side > 9;
    if (a->scope.on_progress && (is_slow || row->number % ROWS_PER_PROGRESS == 0))
        tell_progress(a);
    if (row->pass == SUDOKU_NOTING && !row->table->has_named_roles)
        row->weight = sudoku_weight_of_row(row->number);
    const sudoku_progress progress = row->reader ? step_file(a) : step_query(a);
    row->number += progress == SUDOKU_ROW;
    if (progress == SUDOKU_DONE)
        row->table->rows = row->number;
    return progress;
}
