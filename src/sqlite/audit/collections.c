/* sudoku_collections([name]): a row per column that holds grids, and per size and rules if it mixes
 * them. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"
#include "sqlite/tables/tables.h"

enum { TABLE, COLUMN, ROLE, SIZE, SYMBOLS, PUZZLE_COLUMN, LEVEL_COLUMN, ROW_COUNT, COLUMN_COUNT };

typedef struct {
    audit audit;
    size_t source;
    int table, collection, tally;
} listing;

/* Moves on to the next tally, whether or not it has rows. False after the source's last. */
static bool step(listing *state, const sudoku_source *source) {
    for (; state->table < source->table_count; state->table++, state->collection = 0) {
        const sudoku_table *table = &source->tables[state->table];
        for (; state->collection < table->count && !table->obstacle;
             state->collection++, state->tally = -1) {
            if (++state->tally < table->collections[state->collection].tally_count)
                return true;
        }
    }
    return false;
}

static sudoku_outcome count_rows(audit *a, sudoku_source *source) {
    const sudoku_outcome outcome = sudoku_count_rows(source);
    const audited_table *table = table_of(source);
    if (outcome != SUDOKU_OK || !table || !table->damage)
        return outcome;
    /* There is no finding here to tell of it. */
    return sudoku_sql_fail_audit(a, table->damage,
                                 sqlite3_mprintf("cannot read %s: %s", table->name, table->cause));
}

static sudoku_outcome next(table_cursor *cursor) {
    listing *state = cursor->state;
    audit *a = &state->audit;
    for (; state->source < a->core.sources.count; state->source++, state->table = -1) {
        sudoku_source *source = source_at(&a->core, state->source);
        const sudoku_outcome outcome = state->table < 0 ? count_rows(a, source) : SUDOKU_OK;
        if (outcome != SUDOKU_OK)
            return sudoku_sql_pass_on(cursor, outcome, a->rc, a->error);
        for (state->table += state->table < 0; step(state, source);) {
            if (source->tables[state->table]
                    .collections[state->collection]
                    .tallies[state->tally]
                    .rows > 0)
                return SUDOKU_OK;
        }
    }
    return SUDOKU_NONE;
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    listing *state = cursor->state;
    audit *a = &state->audit;
    state->source = 0;
    state->collection = 0;
    state->table = state->tally = -1;
    const sudoku_outcome outcome = sudoku_sql_open_audit(a, &cursor->watch, argv[0]);
    return outcome == SUDOKU_OK ? next(cursor)
                                : sudoku_sql_pass_on(cursor, outcome, a->rc, a->error);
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
    const sudoku_source *source = source_at(&state->audit.core, state->source);
    const sudoku_table *table = &source->tables[state->table];
    const sudoku_collection *collection = &table->collections[state->collection];
    const sudoku_tally *tally = &collection->tallies[state->tally];
    const sudoku_label *label = &tally->label;
    switch (column) {
    case TABLE: return put_name(text, source->name);
    case COLUMN: return put_name(text, collection->name);
    case ROLE: return put_name(text, sudoku_role_name(collection->role));
    case SIZE: sudoku_write_size(text, label->shape); return true;
    case SYMBOLS: return label->symbols[0] && put_name(text, label->symbols);
    case PUZZLE_COLUMN:
        return collection->puzzle != SUDOKU_NO_COLUMN &&
               put_name(text, table->collections[collection->puzzle].name);
    case LEVEL_COLUMN:
        return source->level_column != SUDOKU_NO_COLUMN &&
               put_name(text, column_at(&source->columns, source->level_column)->name);
    case ROW_COUNT: sqlite3_result_int64(context, tally->rows); return false;
    default: sudoku_write_rule_names(text, tally->rules); return tally->rules != 0;
    }
}

static bool is_list_of_rules(sudoku_string text) {
    const char *comma = memchr(text.bytes, ',', text.size);
    text.size = comma ? (size_t)(comma - text.bytes) : text.size;
    return sudoku_find_rule(text) != RULE_COUNT;
}

const table_function sudoku_sql_collections = {
    .name = "sudoku_collections",
    .usage = "takes no argument, or the name of a table or a view",
    .columns = "table_name TEXT, column_name TEXT, role TEXT, size TEXT, symbols TEXT,"
               " puzzle_column TEXT, level_column TEXT, row_count INTEGER",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input", .is_optional = true}},
    .hidden_result = {"sudoku_rules", is_list_of_rules},
    .reads_tables = true,
    .key_column = TABLE,
    .state_size = sizeof(listing),
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
