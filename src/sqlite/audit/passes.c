/* Gives the findings one by one: table by table, row by row, and column by column. Each stage below
 * gives SUDOKU_ROW with a finding, or SUDOKU_DONE once it has moved on. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"

enum {
    NOTING,
    BEGINNING_TABLE,
    READING_ROW,
    IN_ROW,
    ENDING_TABLE,
    IN_COLUMNS,
    IN_LEVELS,
    IN_INPUTS,
    FINISHED
};

const char *sudoku_sql_column_name(const audited_table *table, int collection) {
    const int column = table->collections[collection].column;
    if (is_file(table))
        return column == 0 ? "grid" : "solution";
    return table->columns[column].name;
}

static sudoku_progress move_to(audit *a, int stage) {
    a->stage = stage;
    a->item = 0;
    return SUDOKU_DONE;
}

static void begin_finding(audit *a, sudoku_finding_kind kind, const char *table) {
    a->finding = (sudoku_finding){.kind = kind, .place.table = string_from(table)};
    a->collection = SUDOKU_NO_COLUMN;
    a->id.type = a->other_id.type = SQLITE_NULL;
}

/* ---- Noting the puzzles ---- */

/* And not the copy of one. */
static bool holds_a_new_puzzle(const sudoku_row *row, int index) {
    return row->collections[index].role == SUDOKU_PUZZLE && !puzzle_beside(row, index) &&
           holds_a_grid(&row->cells[index]);
}

static sudoku_progress note_row(audit *a, sudoku_soundness *soundness) {
    const sudoku_row *row = &a->row.held;
    for (int i = 0; i < row->count; i++) {
        if (holds_a_new_puzzle(row, i) &&
            !sudoku_note_puzzle(&a->duplicates, &row->cells[i].reading.grid))
            return SUDOKU_FAILED;
    }
    const sudoku_progress progress = a->row.weight ? sudoku_judge_row(&a->solver, row) : SUDOKU_ROW;
    if (a->row.weight && progress == SUDOKU_ROW)
        sudoku_weigh_row(soundness, row, a->row.weight);
    return progress;
}

static sudoku_progress note_table(audit *a, audited_table *table) {
    int64_t full = 0;
    sudoku_soundness soundness = {0};
    sudoku_progress progress = sudoku_sql_begin_rows(a, table, SUDOKU_NOTING);
    while (progress == SUDOKU_ROW && (progress = sudoku_sql_next_row(a)) == SUDOKU_ROW) {
        const sudoku_cell *first = a->row.held.cells;
        full += is_file(table) && holds_a_grid(first) && is_filled(&first->reading.grid);
        progress = note_row(a, &soundness);
    }
    table->is_mostly_wrong = sudoku_is_mostly_wrong(&soundness);
    for (int i = 0; i < table->collection_count; i++)
        table->collections[i].has_fixes &= !table->is_mostly_wrong;
    if (is_file(table)) /* its survey saw only the start */
        table->collections->is_mostly_full = 2 * full > table->rows;
    return progress;
}

static sudoku_progress note_puzzles(audit *a) {
    for (int i = 0; i < a->table_count; i++) {
        const sudoku_progress progress = note_table(a, &a->tables[i]);
        if (progress != SUDOKU_DONE)
            return progress;
    }
    sudoku_sql_end_rows(a);
    return sudoku_begin_matching(&a->duplicates) ? move_to(a, BEGINNING_TABLE) : SUDOKU_FAILED;
}

/* ---- Rows ---- */

static sudoku_progress begin_table(audit *a) {
    if (a->table_index == a->table_count)
        return move_to(a, IN_INPUTS);
    const sudoku_progress progress =
        sudoku_sql_begin_rows(a, &a->tables[a->table_index], SUDOKU_JUDGING);
    if (progress != SUDOKU_ROW && progress != SUDOKU_DONE)
        return progress;
    return move_to(a, progress == SUDOKU_ROW ? READING_ROW : ENDING_TABLE);
}

static sudoku_cell *cell_of_row(const audit *a, int collection) {
    return collection == SUDOKU_NO_COLUMN ? NULL : &a->row.held.cells[collection];
}

static bool add_to_level(audit *a, const sudoku_cell *puzzle) {
    const audited_table *table = a->row.table;
    const sudoku_string label = table->level_column == SUDOKU_NO_COLUMN
                                    ? string_from(table->own_name)
                                    : sudoku_sql_row_text(a, LEVEL_IN_QUERY);
    return sudoku_add_to_level(&table->level_holder->levels, sudoku_sql_lend, label, puzzle);
}

static sudoku_progress read_row(audit *a) {
    const sudoku_row *row = &a->row.held;
    sudoku_progress progress = sudoku_sql_next_row(a);
    if (progress == SUDOKU_DONE)
        return move_to(a, ENDING_TABLE);
    progress = progress == SUDOKU_ROW ? sudoku_judge_row(&a->solver, row) : progress;
    for (int i = 0; i < row->count && progress == SUDOKU_ROW; i++) {
        row->cells[i].memo = NULL;
        if (a->row.table->level_holder && holds_a_new_puzzle(row, i) &&
            !add_to_level(a, &row->cells[i]))
            return SUDOKU_FAILED;
    }
    return progress == SUDOKU_ROW ? move_to(a, IN_ROW) : progress;
}

static sudoku_progress give_cell_finding(audit *a, sudoku_finding_kind kind, int collection) {
    const audited_table *table = a->row.table;
    sudoku_finding *finding = &a->finding;
    begin_finding(a, kind, NULL);
    a->collection = collection;
    finding->place.column = string_from(sudoku_sql_column_name(table, collection));
    finding->place.is_in_file = is_file(table);
    finding->cell = cell_of_row(a, collection);
    finding->puzzle = cell_of_row(a, table->collections[collection].puzzle);
    finding->row = &a->row.held;
    finding->index = collection;
    return sudoku_sql_locate_row(a) ? SUDOKU_ROW : SUDOKU_FAILED;
}

static sudoku_progress give_cell(audit *a, int collection) {
    const sudoku_cell *cell = cell_of_row(a, collection);
    const audited_table *table = a->row.table;
    if (!cell->finding)
        return SUDOKU_DONE;
    if (!is_file(table) || table->rows > 1 || !sudoku_says_no_grids(&cell->reading.fault))
        return give_cell_finding(a, cell->finding, collection);
    begin_finding(a, SUDOKU_FOUND_NOTHING, table->name);
    a->finding.place.is_in_file = true;
    a->finding.cell = cell;
    return SUDOKU_ROW;
}

/* One puzzle kept twice in a row, as it is or in its minlex form, is no duplicate. */
static sudoku_progress give_duplicate(audit *a, int collection) {
    sudoku_cell *cell = cell_of_row(a, collection);
    if (!holds_a_new_puzzle(&a->row.held, collection))
        return SUDOKU_DONE;
    bool is_first;
    sudoku_memo *memo = sudoku_match_puzzle(&a->duplicates, &cell->reading.grid, &is_first);
    cell->memo = memo;
    for (const sudoku_cell *earlier = a->row.held.cells; earlier < cell; earlier++)
        memo = earlier->memo == memo ? NULL : memo;
    if (!memo || is_first)
        return !memo || sudoku_sql_remember_row(a, &cell->reading.grid, memo) ? SUDOKU_DONE
                                                                              : SUDOKU_FAILED;
    return give_cell_finding(a, SUDOKU_FOUND_DUPLICATE, collection) == SUDOKU_ROW &&
                   sudoku_sql_recall_row(a, memo)
               ? SUDOKU_ROW
               : SUDOKU_FAILED;
}

/* Each cell may have a finding of its own, and be a duplicate as well. */
static sudoku_progress go_through_row(audit *a) {
    while (a->item < 2 * a->row.held.count) {
        const int item = a->item++;
        const sudoku_progress progress = (item % 2 ? give_duplicate : give_cell)(a, item / 2);
        if (progress != SUDOKU_DONE)
            return progress;
    }
    return move_to(a, READING_ROW);
}

/* ---- Whole tables ---- */

static sudoku_progress end_table(audit *a) {
    audited_table *table = &a->tables[a->table_index];
    sudoku_sql_end_rows(a);
    const sudoku_progress progress = sudoku_rate_levels(&table->levels, &a->solver);
    if (progress != SUDOKU_ROW)
        return progress;
    if (a->on_table)
        a->on_table(a, table, table->levels.count > 0 ? &table->levels : NULL);
    if (table->is_mostly_wrong && a->scope.on_note)
        a->scope.on_note(a->scope.context, table->name, sudoku_why_no_fixes);
    move_to(a, IN_COLUMNS);
    if (!table->cause)
        return SUDOKU_DONE;
    begin_finding(a, SUDOKU_FOUND_UNREADABLE, table->name);
    a->finding.cause = table->cause;
    return SUDOKU_ROW;
}

/* A virtual column stores nothing, so one that fails matters only if it could be the grids. */
static bool is_missed(const audited_table *table, const table_column *column) {
    const unsigned grids = NAMES_A_START | NAMES_A_PUZZLE | NAMES_A_BOARD | NAMES_A_SOLUTION;
    return column->cause && !table->cause &&
           (table->collection_count == 0 || (sudoku_meanings_of(column->name) & grids));
}

static sudoku_progress go_through_columns(audit *a) {
    const audited_table *table = &a->tables[a->table_index];
    while (a->item < table->column_count) {
        const table_column *column = &table->columns[a->item++];
        if (!is_missed(table, column))
            continue;
        begin_finding(a, SUDOKU_FOUND_UNREADABLE, table->name);
        a->finding.place.column = string_from(column->name);
        a->finding.cause = column->cause;
        return SUDOKU_ROW;
    }
    return move_to(a, IN_LEVELS);
}

static const char *table_of_level(const audit *a, const audited_table *holder, const char *label) {
    for (const audited_table *table = a->tables; table < holder; table++) {
        if (table->level_holder == holder && strcmp(table->own_name, label) == 0)
            return table->name;
    }
    return holder->name;
}

static sudoku_progress go_through_levels(audit *a) {
    audited_table *table = &a->tables[a->table_index];
    while (a->item < table->levels.count) {
        const sudoku_level_sample *level = table->levels.list[a->item];
        const sudoku_level_sample *easier = sudoku_outranking_level(&table->levels, a->item++);
        if (!easier)
            continue;
        begin_finding(a, SUDOKU_FOUND_LEVEL_ORDER, table_of_level(a, table, level->label));
        if (table->level_column != SUDOKU_NO_COLUMN)
            a->finding.place.column = string_from(table->columns[table->level_column].name);
        a->finding.level = level;
        a->finding.easier_level = easier;
        return SUDOKU_ROW;
    }
    sudoku_close_levels(&table->levels, sudoku_sql_lend);
    a->table_index++;
    return move_to(a, BEGINNING_TABLE);
}

/* An empty result must mean clean, so a database that gave nothing to check says so. */
static sudoku_progress go_through_inputs(audit *a) {
    while (a->item < a->scope.input_count) {
        const sudoku_input *input = &a->scope.inputs[a->item++];
        const audited_table *last = NULL;
        bool has_more_to_say = false;
        for (int i = 0; i < a->table_count; i++) {
            const audited_table *table = &a->tables[i];
            last = table->input == input ? table : last;
            has_more_to_say |=
                table->input == input && (table->collection_count > 0 || table->cause);
        }
        if (has_more_to_say || (a->scope.table && !last))
            continue;
        begin_finding(a, SUDOKU_FOUND_NOTHING, a->scope.table ? last->name : input->name);
        return SUDOKU_ROW;
    }
    return move_to(a, FINISHED);
}

sudoku_progress sudoku_sql_next_finding(audit *a) {
    static sudoku_progress (*const stages[])(audit *) = {
        note_puzzles, begin_table,        read_row,          go_through_row,
        end_table,    go_through_columns, go_through_levels, go_through_inputs};
    sudoku_progress progress = SUDOKU_DONE;
    while (progress == SUDOKU_DONE && a->stage != FINISHED)
        progress = stages[a->stage](a);
    return progress;
}
