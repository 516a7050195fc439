/* sudoku_audit([name]): a row per finding. The message and the fix are worked out when selected. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"
#include "sqlite/tables/tables.h"

enum {
    TABLE,
    COLUMN,
    ID,
    SEVERITY,
    FINDING,
    MESSAGE,
    VALUE,
    FIX,
    OTHER_TABLE,
    OTHER_ID,
    COLUMN_COUNT
};

static sudoku_outcome next(table_cursor *cursor) {
    audit *a = cursor->state;
    const sudoku_outcome outcome = sudoku_sql_next_finding(a);
    return sudoku_sql_pass_on(cursor, outcome, a->rc, a->error);
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    audit *a = cursor->state;
    const sudoku_outcome outcome = sudoku_sql_open_audit(a, &cursor->watch, argv[0]);
    return outcome == SUDOKU_OK ? next(cursor)
                                : sudoku_sql_pass_on(cursor, outcome, a->rc, a->error);
}

static void finish(table_cursor *cursor) {
    sudoku_sql_close_audit(cursor->state);
}

static bool put_string(sudoku_text *text, sudoku_string string) {
    sudoku_put_bytes(text, string.bytes, string.size);
    return string.bytes != NULL;
}

/* NULL if the finding is not about a table's cell. */
static const fetched_value *fetched_for(const sudoku_finding *finding) {
    const audited_table *table = finding->cell ? table_of(finding->source) : NULL;
    return table ? &table->fetched[finding->cell->field - table->record.fields] : NULL;
}

static bool give_value(const sudoku_finding *finding, sqlite3_context *context, sudoku_text *text) {
    const fetched_value *fetched =
        finding->cell && finding->cell->field ? fetched_for(finding) : NULL;
    const audited_table *table = fetched ? table_of(finding->source) : NULL;
    if (!table || run_of(table, finding->cell->field->column).count > 1)
        return sudoku_write_value(text, finding);
    sqlite3_result_value(context, sqlite3_column_value(table->query, fetched->in_query));
    return false;
}

/* As SQLite would take it in a column that is not TEXT. */
static bool looks_like_a_number(const sudoku_text *text) {
    int points = 0, words = 0;
    for (const char *at = text->bytes; at < text->bytes + text->length; at++) {
        const bool is_space = *at == ' ' || (*at >= '\t' && *at <= '\r');
        if (!is_space && *at != '.' && (*at < '0' || *at > '9'))
            return false;
        points += *at == '.';
        words += !is_space && (at == text->bytes || at[-1] <= ' ');
    }
    return points <= 1 && words == 1;
}

static bool give_fix(audit *a, sqlite3_context *context, sudoku_text *text) {
    const sudoku_finding *finding = &a->core.finding;
    sudoku_grid fix;
    const sudoku_outcome outcome = sudoku_find_fix(&a->core.settings.solver, finding, &fix);
    if (has_given_up(outcome))
        note_giving_up(a->watch);
    const fetched_value *fetched = outcome == SUDOKU_OK ? fetched_for(finding) : NULL;
    if (outcome == SUDOKU_OK && !fetched)
        sudoku_write_line(text, &fix);
    if (!fetched)
        return outcome == SUDOKU_OK;
    const audited_table *table = table_of(finding->source);
    const sudoku_cell *cell = finding->cell;
    const sudoku_string model = cell->value.text;
    const int type = sqlite3_column_type(table->query, fetched->in_query);
    const bool is_written = sudoku_rewrite(text, cell->assumed, model.bytes, model.size, &fix);
    const bool would_be_lost =
        type == SQLITE_TEXT && looks_like_a_number(text) &&
        column_of(table, run_of(table, cell->field->column).first)->makes_numbers;
    if (text->failed || (is_written && !would_be_lost))
        sudoku_sql_give_encoded(a->watch, context, type, fetched->utf16_order, text);
    return false;
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    audit *a = cursor->state;
    const sudoku_finding *finding = &a->core.finding;
    switch (column) {
    case TABLE: return put_string(text, finding->place.table);
    case COLUMN: return put_string(text, finding->place.column);
    case ID: sudoku_sql_give_id(context, &finding->place.id); return false;
    case SEVERITY: return put_string(text, string_from(sudoku_severity_name(finding->kind)));
    case FINDING: return put_string(text, string_from(sudoku_finding_kinds[finding->kind].name));
    case MESSAGE:
        if (sudoku_write_finding(text, &a->core.settings.solver, finding) != SUDOKU_OK)
            note_giving_up(a->watch);
        return true;
    case VALUE: return give_value(finding, context, text);
    case FIX: return give_fix(a, context, text);
    case OTHER_TABLE: return put_string(text, finding->other.table);
    default: sudoku_sql_give_id(context, &finding->other.id); return false;
    }
}

const table_function sudoku_sql_audit = {
    .name = "sudoku_audit",
    .usage = "takes no argument, or the name of a table or a view",
    .columns = "table_name TEXT, column_name TEXT, id, severity TEXT, finding TEXT, message TEXT,"
               " value, fix, other_table TEXT, other_id",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input", .is_optional = true}},
    .reads_tables = true,
    .key_column = ID,
    .state_size = sizeof(audit),
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
