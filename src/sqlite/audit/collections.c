/* sudoku_collections([name]): a row per column that holds grids, and per size if it mixes them. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"
#include "sqlite/tables/tables.h"

enum { TABLE, COLUMN, ROLE, SIZE, SYMBOLS, PUZZLE_COLUMN, LEVEL_COLUMN, ROW_COUNT, COLUMN_COUNT };

typedef struct {
    audit audit;
    int table, collection, format;
    int64_t rows[SUDOKU_MOST_FORMATS]; /* of this collection, by format */
    bool is_barren;                    /* it is a file that holds nothing like a grid */
} listing;

/* Values with a label and without may have one size and the same symbols. */
static int first_alike(const sudoku_collection *collection, int format) {
    const sudoku_label *label = &collection->formats[format].label;
    int first = 0;
    while (!is_same_shape(collection->formats[first].label.shape, label->shape) ||
           strcmp(collection->formats[first].label.symbols, label->symbols) != 0)
        first++;
    return first;
}

/* SUDOKU_DONE if that went well. */
static sudoku_progress count_rows(listing *state, audited_table *table) {
    audit *a = &state->audit;
    const sudoku_collection *collection = &table->collections[state->collection];
    memset(state->rows, 0, sizeof state->rows);
    if (collection->format_count == 1 && (!is_file(table) || state->collection > 0)) {
        state->rows[0] = table->rows;
        return SUDOKU_DONE;
    }
    sudoku_progress progress = sudoku_sql_begin_rows(a, table, SUDOKU_JUDGING);
    while (progress == SUDOKU_ROW && (progress = sudoku_sql_next_row(a)) == SUDOKU_ROW) {
        const sudoku_cell *cell = &a->row.held.cells[state->collection];
        const bool is_no_record = a->row.number == 1 && sudoku_says_no_grids(&cell->reading.fault);
        state->rows[first_alike(collection, cell->format)]++;
        state->is_barren = is_file(table) && is_no_record;
    }
    sudoku_sql_end_rows(a);
    return progress;
}

static sudoku_progress next(table_cursor *cursor) {
    listing *state = cursor->state;
    audit *a = &state->audit;
    while (state->table < a->table_count) {
        audited_table *table = &a->tables[state->table];
        if (table->damage) { /* there is no finding here to tell of it */
            sudoku_sql_fail_audit(a, table->damage,
                                  sqlite3_mprintf("cannot read %s: %s", table->name, table->cause));
            return sudoku_sql_pass_on(cursor, SUDOKU_FAILED, a->rc, a->error);
        }
        const bool lacks_solutions =
            is_file(table) && state->collection == 1 && !table->has_solutions;
        if (state->collection >= table->collection_count || lacks_solutions) {
            state->table++;
            state->collection = 0;
            continue;
        }
        const sudoku_progress progress = state->format < 0 ? count_rows(state, table) : SUDOKU_DONE;
        if (progress != SUDOKU_DONE)
            return sudoku_sql_pass_on(cursor, progress, a->rc, a->error);
        while (++state->format < table->collections[state->collection].format_count) {
            if (state->rows[state->format] > 0 && !(is_file(table) && state->is_barren))
                return SUDOKU_ROW;
        }
        state->collection++;
        state->format = -1;
    }
    return SUDOKU_DONE;
}

static sudoku_progress start(table_cursor *cursor, sqlite3_value **argv) {
    listing *state = cursor->state;
    audit *a = &state->audit;
    state->table = state->collection = 0;
    state->format = -1;
    const sudoku_progress progress = sudoku_sql_open_audit(a, &cursor->watch, argv[0]);
    return progress == SUDOKU_ROW ? next(cursor)
                                  : sudoku_sql_pass_on(cursor, progress, a->rc, a->error);
}

static void finish(table_cursor *cursor) {
    sudoku_sql_close_audit(&((listing *)cursor->state)->audit);
}

static bool put_name(sudoku_text *text, const char *name) {
    sudoku_put(text, name);
    return true;
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const listing *state = cursor->state;
    const audited_table *table = &state->audit.tables[state->table];
    const sudoku_collection *collection = &table->collections[state->collection];
    const sudoku_label *label = &collection->formats[state->format].label;
    switch (column) {
    case TABLE: return put_name(text, table->name);
    case COLUMN: return put_name(text, sudoku_sql_column_name(table, state->collection));
    case ROLE: return put_name(text, sudoku_role_name(collection->role));
    case SIZE: sudoku_write_size(text, label->shape); return true;
    case SYMBOLS: return label->symbols[0] && put_name(text, label->symbols);
    case PUZZLE_COLUMN:
        return collection->puzzle != SUDOKU_NO_COLUMN &&
               put_name(text, sudoku_sql_column_name(table, collection->puzzle));
    case LEVEL_COLUMN:
        return table->level_column != SUDOKU_NO_COLUMN &&
               put_name(text, table->columns[table->level_column].name);
    default: sqlite3_result_int64(context, state->rows[state->format]); return false;
    }
}

const table_function sudoku_sql_collections = {
    .name = "sudoku_collections",
    .usage = "takes no argument, or the name of a table or a view",
    .columns = "table_name TEXT, column_name TEXT, role TEXT, size TEXT, symbols TEXT,"
               " puzzle_column TEXT, level_column TEXT, row_count INTEGER",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input", .is_optional = true}},
    .reads_tables = true,
    .key_column = TABLE,
    .state_size = sizeof(listing),
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
