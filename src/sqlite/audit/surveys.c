/* Opens an audit: lists the tables, and finds the collections in each. */
#include "sqlite/audit/audit.h"

static bool make_collections(audited_table *table, int count) {
    table->collections = sudoku_borrow(sudoku_sql_lend, (size_t)count * sizeof *table->collections);
    table->collection_count = table->collections ? count : 0;
    return table->collections != NULL;
}

/* A view with a column `grid` names the roles itself. */
static bool take_named_roles(audited_table *table, const sudoku_survey *survey, int grid) {
    const int solution = sudoku_sql_find_column(table, "solution");
    if (!make_collections(table, solution == SUDOKU_NO_COLUMN ? 1 : 2))
        return false;
    sudoku_describe_column(survey, grid, &table->collections[0]);
    if (solution != SUDOKU_NO_COLUMN) {
        sudoku_describe_column(survey, solution, &table->collections[1]);
        table->collections[1].role = SUDOKU_SOLUTION;
        sudoku_attach_collection(table->collections, 1, 0);
    }
    table->has_named_roles = true;
    table->level_column = sudoku_sql_find_column(table, "level");
    table->source_column = sudoku_sql_find_column(table, "source");
    return true;
}

static bool take_results(audited_table *table, sudoku_survey *survey) {
    const int grid = table->is_view ? sudoku_sql_find_column(table, "grid") : SUDOKU_NO_COLUMN;
    if (grid != SUDOKU_NO_COLUMN)
        return table->rows == 0 || take_named_roles(table, survey, grid);
    const int count = sudoku_count_collections(survey);
    if (count == 0 || !make_collections(table, count))
        return count == 0;
    sudoku_list_collections(survey, table->collections);
    table->level_column = sudoku_find_level_column(survey);
    return true;
}

static sudoku_progress survey_rows(audit *a, audited_table *table, sudoku_survey *survey) {
    sudoku_progress progress = sudoku_sql_begin_rows(a, table, SUDOKU_SURVEYING);
    while (progress == SUDOKU_ROW && (progress = sudoku_sql_next_row(a)) == SUDOKU_ROW) {
        for (int i = 0; i < table->column_count && progress == SUDOKU_ROW; i++)
            progress = sudoku_sql_fetch_value(a, i, 0)
                           ? sudoku_survey_cell(survey, i, &a->row.held.cells->value)
                           : SUDOKU_FAILED;
        progress = progress == SUDOKU_ROW ? sudoku_survey_row(survey) : progress;
    }
    sudoku_sql_end_rows(a);
    if (progress != SUDOKU_DONE)
        return progress;
    return table->cause || take_results(table, survey) ? SUDOKU_ROW : SUDOKU_FAILED;
}

static sudoku_progress survey_once(audit *a, audited_table *table) {
    sudoku_survey *survey = sudoku_open_survey(table->own_name, table->column_count,
                                               a->scope.label ? &a->forced : NULL, &a->solver);
    for (int i = 0; survey && i < table->column_count; i++)
        sudoku_name_column(survey, i, table->columns[i].name, table->columns[i].is_generated);
    const sudoku_progress progress = survey ? survey_rows(a, table, survey) : SUDOKU_FAILED;
    sudoku_close_survey(survey);
    return progress;
}

static bool holds_findings(const audited_table *table) {
    int names = 0;
    for (const char *const *name = (const char *const[]){"finding", "value", "fix", NULL}; *name;
         name++)
        names += sudoku_sql_find_column(table, *name) != SUDOKU_NO_COLUMN;
    return names >= 2;
}

static sudoku_progress survey_table(audit *a, audited_table *table) {
    if (holds_findings(table) && !a->scope.table)
        return SUDOKU_ROW;
    sudoku_progress progress = survey_once(a, table);
    if (progress != SUDOKU_ROW || !table->cause || !table->from)
        return progress;
    progress = sudoku_sql_drop_failing_columns(a, table);
    if (progress != SUDOKU_ROW)
        return progress == SUDOKU_DONE ? SUDOKU_ROW : progress;
    sqlite3_free(table->cause);
    table->cause = NULL;
    return survey_once(a, table);
}

/* ---- Tables of saved games ---- */

static bool holds_saves(const audited_table *table) {
    return !is_file(table) && !table->has_named_roles && sudoku_holds_saves(table->own_name);
}

static void find_saves(audit *a) {
    audited_table *const end = a->tables + a->table_count;
    bool has_puzzles = false;
    for (const audited_table *table = a->tables; table < end; table++) {
        for (int i = 0; i < table->collection_count && !holds_saves(table); i++)
            has_puzzles |= table->collections[i].role == SUDOKU_PUZZLE;
    }
    for (audited_table *table = a->tables; table < end && has_puzzles; table++) {
        if (holds_saves(table))
            sudoku_take_for_saves(table->collections, table->collection_count);
    }
}

/* ---- Tables that are named for levels ---- */

static bool is_named_for_a_level(const audited_table *table) {
    return !is_file(table) && table->collection_count > 0 &&
           table->level_column == SUDOKU_NO_COLUMN && sudoku_names_a_level(table->own_name);
}

static bool have_one_shape(const audited_table *one, const audited_table *other) {
    bool is_same = one->input == other->input && one->column_count == other->column_count;
    for (int i = 0; i < one->column_count && is_same; i++)
        is_same = sqlite3_stricmp(one->columns[i].name, other->columns[i].name) == 0;
    return is_same;
}

static void group_levels(audit *a) {
    audited_table *const end = a->tables + a->table_count;
    for (audited_table *table = a->tables; table < end; table++) {
        if (table->level_column != SUDOKU_NO_COLUMN)
            table->level_holder = table;
        if (!is_named_for_a_level(table))
            continue;
        for (audited_table *later = table + 1; later < end; later++) {
            if (is_named_for_a_level(later) && have_one_shape(table, later))
                table->level_holder = later->level_holder = later;
        }
    }
}

/* ---- Opening and closing ---- */

static void open_lent_text(sudoku_text *text) {
    open_text(text, sudoku_sql_lend);
}

static void for_each_text(audit *a, void (*act)(sudoku_text *)) {
    act(&a->origins);
    act(&a->records);
    act(&a->id.bytes);
    act(&a->id.shown);
    act(&a->other_id.bytes);
    act(&a->other_id.shown);
}

static sudoku_progress take_scope(audit *a, sqlite3_value *value) {
    const sudoku_scope *scope = value ? sqlite3_value_pointer(value, SUDOKU_SCOPE_TYPE) : NULL;
    a->own_input = (sudoku_input){.db = database_of(a->watch)};
    a->scope = scope ? *scope : (sudoku_scope){.inputs = &a->own_input, .input_count = 1};
    if (a->scope.label && !sudoku_find_label(a->scope.label, strlen(a->scope.label), &a->forced))
        return sudoku_sql_fail_audit(a, SQLITE_MISUSE,
                                     sqlite3_mprintf("the scope's label is not allowed"));
    argument name = {.type = SQLITE_NULL};
    if (value && !fetch_argument(value, &name))
        return SUDOKU_FAILED;
    if (name.type != SQLITE_NULL && (name.type != SQLITE_TEXT || memchr(name.bytes, 0, name.size)))
        return sudoku_sql_fail_audit(
            a, SQLITE_ERROR,
            sqlite3_mprintf("the name must be that of a table or a view, as TEXT"));
    a->scope.table = scope ? scope->table : name.bytes; /* later it only counts as given */
    return sudoku_sql_list_tables(a, a->scope.table);
}

sudoku_progress sudoku_sql_open_audit(audit *a, watch *w, sqlite3_value *name) {
    memset(a, 0, sizeof *a);
    a->watch = w;
    a->solver = (sudoku_solver){sudoku_sql_lend, &w->stop};
    a->duplicates.lend = sudoku_sql_lend;
    for_each_text(a, open_lent_text);
    sudoku_progress progress = take_scope(a, name);
    for (int i = 0; i < a->table_count && progress == SUDOKU_ROW; i++)
        progress =
            (is_file(&a->tables[i]) ? sudoku_sql_survey_file : survey_table)(a, &a->tables[i]);
    if (progress == SUDOKU_ROW && a->table_count > 0) {
        find_saves(a);
        group_levels(a);
    }
    return progress;
}

void sudoku_sql_close_audit(audit *a) {
    sudoku_sql_end_rows(a);
    sudoku_sql_forget_tables(a);
    sudoku_close_duplicates(&a->duplicates);
    for_each_text(a, close_text);
    sqlite3_free(a->error);
}
