/* Gives the findings one by one: source by source, row by row, and column by column. Each stage
 * below gives SUDOKU_OK with a finding, or SUDOKU_NONE if it has no more and has moved on. */
#include "core/audit/audit.h"

enum {
    NOTING, /* first, as an audit begins zeroed */
    BEGINNING_SOURCE,
    READING_ROW,
    IN_ROW,
    ENDING_SOURCE,
    IN_TABLES,
    IN_COLUMNS,
    IN_LEVELS,
    IN_INPUTS,
    FINISHED
};

static sudoku_outcome move_to(sudoku_audit *a, int stage) {
    a->stage = stage;
    a->item = 0;
    return SUDOKU_NONE;
}

static sudoku_source *current_source(const sudoku_audit *a) {
    return source_at(a, a->source_index);
}

static sudoku_outcome give(sudoku_audit *a, sudoku_finding_kind kind, const sudoku_source *source,
                           int column) {
    a->finding = (sudoku_finding){
        .kind = kind, .audience = a->audience, .input = source->input, .source = source};
    a->finding.place.table = string_from(source->name);
    a->finding.place.is_in_file = is_file(source);
    a->finding.place.is_reference = is_reference(a, source);
    if (column != SUDOKU_NO_COLUMN && *column_at(&source->columns, column)->name)
        a->finding.place.column = string_from(column_at(&source->columns, column)->name);
    return SUDOKU_OK;
}

static bool is_judged(const sudoku_row *row) {
    return row->table && !row->table->obstacle;
}

/* And not the copy of one. */
static bool holds_a_new_puzzle(const sudoku_row *row, int index) {
    return holds_main_puzzles(&row->collections[index]) && holds_a_grid(&row->cells[index]);
}

/* ---- Noting the puzzles ---- */

static sudoku_outcome note_row(sudoku_audit *a, sudoku_input_facts *input) {
    const sudoku_row *row = &a->walk.row;
    for (int i = 0; i < row->count; i++) {
        if (!holds_main_puzzles(&row->collections[i]) || row->cells[i].is_empty)
            continue;
        const bool is_read = holds_a_grid(&row->cells[i]);
        input->puzzles += is_read;
        input->unreadable += !is_read;
        if (is_read && !sudoku_note_puzzle(&a->notes, &row->cells[i].reading.grid,
                                           !input->is_reference && !a->walk.source->is_view))
            return SUDOKU_FAILED;
    }
    const int64_t weight = input->is_reference ? 0 : sudoku_weight_of_row(row);
    if (weight == 0)
        return SUDOKU_OK;
    const sudoku_outcome outcome = sudoku_read_rest_of_row(&a->walk)
                                       ? sudoku_judge_row(&a->settings.solver, row)
                                       : SUDOKU_FAILED;
    if (outcome != SUDOKU_OK)
        return outcome;
    sudoku_weigh_row(row, weight);
    for (int i = 0; i < row->count; i++) {
        if (holds_a_new_puzzle(row, i))
            sudoku_keep_verdict(&a->notes, &row->cells[i]);
    }
    return SUDOKU_OK;
}

static size_t count_puzzles(const sudoku_audit *a) {
    size_t count = 0;
    for (size_t i = 0; i < a->sources.count; i++) {
        const sudoku_source *source = source_at(a, i);
        for (int each = 0; each < source->collection_count; each++)
            count += holds_main_puzzles(&source->collections[each])
                         ? (size_t)source->collections[each].values
                         : 0;
    }
    return count;
}

static sudoku_outcome note_puzzles(sudoku_audit *a) {
    if (!sudoku_open_notes(&a->notes, count_puzzles(a)))
        return SUDOKU_FAILED;
    for (size_t i = 0; i < a->sources.count; i++) {
        sudoku_source *source = source_at(a, i);
        source->first_note = a->notes.count;
        sudoku_outcome outcome = sudoku_begin_walk(&a->walk, source, SUDOKU_NOTING);
        while (outcome == SUDOKU_OK && (outcome = sudoku_next_row(&a->walk)) == SUDOKU_OK)
            outcome = is_judged(&a->walk.row) ? note_row(a, input_at(a, source->input)) : outcome;
        if (outcome != SUDOKU_NONE)
            return outcome;
        for (int table = 0; table < source->table_count; table++)
            sudoku_settle_fixes(&source->tables[table]);
    }
    sudoku_end_walk(&a->walk);
    return sudoku_finish_notes(&a->notes) ? move_to(a, BEGINNING_SOURCE) : SUDOKU_FAILED;
}

/* ---- Rows ---- */

static sudoku_outcome begin_source(sudoku_audit *a) {
    if (a->source_index == a->sources.count) {
        a->source_index = 0;
        return move_to(a, IN_INPUTS);
    }
    a->note_index = current_source(a)->first_note;
    const sudoku_outcome outcome = sudoku_begin_walk(&a->walk, current_source(a), SUDOKU_JUDGING);
    return has_given_up(outcome) ? outcome
                                 : move_to(a, outcome == SUDOKU_OK ? READING_ROW : ENDING_SOURCE);
}

static bool add_to_level(sudoku_audit *a, const sudoku_cell *puzzle) {
    const sudoku_source *source = current_source(a);
    const sudoku_string label =
        source->level_column == SUDOKU_NO_COLUMN
            ? source->own_name
            : sudoku_text_in_row(&a->walk.row, source->level_column, &a->label);
    return !a->label.failed && sudoku_add_to_level(source, label, puzzle);
}

static bool count_row(sudoku_audit *a) {
    const sudoku_row *row = &a->walk.row;
    for (int i = 0; i < row->count; i++) {
        sudoku_collection *collection = &row->table->collections[i];
        const sudoku_cell *cell = &row->cells[i];
        if (collection->role == SUDOKU_PROGRESS && collection->is_mostly_full &&
            holds_a_grid(puzzle_beside(row, i))) {
            collection->answers += !cell->is_empty || holds_replies(collection);
            collection->absent_answers += !holds_a_grid(cell);
            collection->unfinished_answers += holds_a_grid(cell) && !is_filled(&cell->reading.grid);
            collection->right_answers += holds_a_grid(cell) && cell->status == SUDOKU_SOLVED;
        }
        if (current_source(a)->levels && holds_a_new_puzzle(row, i) && !add_to_level(a, cell))
            return false;
    }
    return true;
}

static sudoku_outcome give_fault(sudoku_audit *a, const sudoku_record *record) {
    give(a, SUDOKU_FOUND_MALFORMED, current_source(a), SUDOKU_NO_COLUMN);
    a->finding.record = record;
    a->fault.fault = record->fault;
    a->fault.grid.shape = SUDOKU_CLASSIC;
    a->finding.fault = &a->fault;
    a->finding.place.id = (sudoku_id){SUDOKU_WHOLE_ID, record->line, .record = 0};
    return SUDOKU_OK;
}

static sudoku_outcome read_row(sudoku_audit *a) {
    const sudoku_row *row = &a->walk.row;
    sudoku_outcome outcome = sudoku_next_row(&a->walk);
    if (outcome != SUDOKU_OK)
        return outcome == SUDOKU_NONE ? move_to(a, ENDING_SOURCE) : outcome;
    const bool is_compared = is_reference(a, current_source(a));
    if (!is_judged(row))
        return row->table || is_compared ? SUDOKU_NONE : give_fault(a, row->record);
    for (int i = 0; i < row->count; i++) {
        row->cells[i].finding = SUDOKU_NO_FINDING;
        if (!holds_a_new_puzzle(row, i))
            continue;
        /* A view's rows may differ now. */
        sudoku_recall_note(&a->notes, current_source(a)->is_view ? SIZE_MAX : a->note_index++,
                           &row->cells[i]);
    }
    if (is_compared)
        return move_to(a, IN_ROW);
    outcome = sudoku_judge_row(&a->settings.solver, row);
    if (outcome != SUDOKU_OK)
        return outcome;
    return count_row(a) ? move_to(a, IN_ROW) : SUDOKU_FAILED;
}

static sudoku_outcome give_cell_finding(sudoku_audit *a, sudoku_finding_kind kind, int index) {
    sudoku_source *source = current_source(a);
    const sudoku_row *row = &a->walk.row;
    sudoku_finding *finding = &a->finding;
    give(a, kind, source, SUDOKU_NO_COLUMN);
    finding->record = row->record;
    finding->row = row;
    finding->index = index;
    finding->cell = &row->cells[index];
    finding->puzzle = puzzle_beside(row, index);
    finding->place.column = string_from(row->collections[index].name);
    if (is_file(source)) {
        const sudoku_field *field = finding->cell->field;
        finding->place.id = (sudoku_id){SUDOKU_WHOLE_ID, field ? field->line : row->record->line,
                                        .record = source->shares_lines ? row->table->rows : 0};
        return SUDOKU_OK;
    }
    const sudoku_string origin = sudoku_text_in_row(row, source->origin_column, &a->origin);
    finding->place.table = origin.bytes ? origin : finding->place.table;
    return source->kind->identify(source, &finding->place.id) ? SUDOKU_OK : SUDOKU_FAILED;
}

/* One puzzle kept twice in a row, as it is or in its minlex form, is no duplicate. */
static sudoku_outcome give_duplicate(sudoku_audit *a, int index) {
    const sudoku_row *row = &a->walk.row;
    const sudoku_grid *grid = &row->cells[index].reading.grid;
    bool is_first;
    sudoku_memo *memo = holds_a_new_puzzle(row, index) && row->cells[index].may_repeat
                            ? sudoku_match_puzzle(&a->notes.duplicates, grid, &is_first)
                            : NULL;
    a->memos_in_row[index] = memo;
    if (!memo)
        return SUDOKU_NONE;
    EACH_NEAR(i, index, index) {
        if (a->memos_in_row[i] == memo)
            return SUDOKU_NONE;
    }
    if (give_cell_finding(a, SUDOKU_FOUND_DUPLICATE, index) != SUDOKU_OK)
        return SUDOKU_FAILED;
    if (is_first)
        return sudoku_write_memo(&a->memos, &a->finding.place, grid, memo) ? SUDOKU_NONE
                                                                           : SUDOKU_FAILED;
    sudoku_read_memo(&a->memos, memo, &a->finding);
    a->finding.kind = a->finding.other.is_reference ? SUDOKU_FOUND_LEAK : SUDOKU_FOUND_DUPLICATE;
    a->finding.is_equal = a->notes.duplicates.is_exact || grid->shape.rules;
    if (grid->shape.rules)
        a->memos.grid.shape = grid->shape;
    const bool is_asked_again = row->table->has_replies && !a->finding.other.is_reference;
    return a->finding.place.is_reference || is_asked_again ? SUDOKU_NONE : SUDOKU_OK;
}

/* Each cell may have a finding of its own, and be a duplicate as well. */
static sudoku_outcome go_through_row(sudoku_audit *a) {
    while (a->item < 2 * a->walk.row.count) {
        const int index = a->item / 2;
        const sudoku_finding_kind kind = a->walk.row.cells[index].finding;
        sudoku_outcome outcome = SUDOKU_NONE;
        if (a->item++ % 2)
            outcome = give_duplicate(a, index);
        else if (kind)
            outcome = give_cell_finding(a, kind, index);
        if (outcome != SUDOKU_NONE)
            return outcome;
    }
    return move_to(a, READING_ROW);
}

/* ---- Whole sources ---- */

static sudoku_outcome end_source(sudoku_audit *a) {
    const sudoku_source *source = current_source(a);
    sudoku_end_walk(&a->walk);
    if (is_reference(a, source)) {
        a->source_index++;
        return move_to(a, BEGINNING_SOURCE);
    }
    const sudoku_outcome outcome = levels_held_by(source)
                                       ? sudoku_rate_levels(source->levels, &a->settings.solver)
                                       : SUDOKU_OK;
    if (outcome != SUDOKU_OK)
        return outcome;
    move_to(a, IN_TABLES);
    if (!source->cause)
        return SUDOKU_NONE;
    give(a, SUDOKU_FOUND_UNREADABLE, source, SUDOKU_NO_COLUMN);
    a->finding.cause = source->cause;
    return SUDOKU_OK;
}

static sudoku_outcome go_through_tables(sudoku_audit *a) {
    const sudoku_source *source = current_source(a);
    while (a->item < source->table_count) {
        const sudoku_table *table = &source->tables[a->item++];
        if (!table->obstacle)
            continue;
        give(a, SUDOKU_FOUND_UNCHECKED, source, table->obstacle_column);
        a->finding.obstacle = table->obstacle;
        return SUDOKU_OK;
    }
    return move_to(a, IN_COLUMNS);
}

/* A column that cannot be computed stores nothing, so it matters only if it could be the grids. */
static sudoku_outcome go_through_columns(sudoku_audit *a) {
    const sudoku_source *source = current_source(a);
    while (a->item < (int)source->columns.list.count && !source->cause) {
        const sudoku_column *column = column_at(&source->columns, a->item++);
        if (!column->cause || (source->collection_count > 0 &&
                               !(column->meanings & (NAMES_A_GRID ^ NAMES_AN_ANSWER))))
            continue;
        give(a, SUDOKU_FOUND_UNREADABLE, source, a->item - 1);
        a->finding.cause = column->cause;
        return SUDOKU_OK;
    }
    return move_to(a, IN_LEVELS);
}

static sudoku_outcome go_through_levels(sudoku_audit *a) {
    const sudoku_levels *levels = levels_held_by(current_source(a));
    while (levels && a->item < levels->count) {
        const sudoku_level_sample *level = levels->list[a->item++];
        if (!level->rival)
            continue;
        give(a, SUDOKU_FOUND_LEVEL_ORDER, level->source, level->source->level_column);
        a->finding.level = level;
        return SUDOKU_OK;
    }
    a->source_index++;
    return move_to(a, BEGINNING_SOURCE);
}

/* An empty result must mean clean, so an input that gave nothing to check says so. */
static sudoku_outcome go_through_inputs(sudoku_audit *a) {
    while (a->item < (int)a->inputs.count) {
        const int index = a->item++;
        const sudoku_input_facts *input = input_at(a, index);
        const sudoku_source *last = NULL;
        for (; a->source_index < a->sources.count && current_source(a)->input == index;
             a->source_index++)
            last = current_source(a);
        if (!input->has_nothing || input->may_be_empty || input->is_reference)
            continue;
        a->finding = (sudoku_finding){.kind = SUDOKU_FOUND_NOTHING,
                                      .audience = a->audience,
                                      .place.table = string_from(input->name),
                                      .input = index,
                                      .is_folder = input->is_folder};
        if (last && (last->is_asked_for || is_file(last)))
            give(a, SUDOKU_FOUND_NOTHING, last, SUDOKU_NO_COLUMN);
        if (!last || !is_file(last))
            return SUDOKU_OK;
        a->finding.fault = &a->fault;
        return sudoku_blame_file(last, &a->fault) ? SUDOKU_OK : SUDOKU_FAILED;
    }
    return move_to(a, FINISHED);
}

sudoku_outcome sudoku_next_finding(sudoku_audit *audit) {
    static sudoku_outcome (*const stages[])(sudoku_audit *) = {
        [NOTING] = note_puzzles,           [BEGINNING_SOURCE] = begin_source,
        [READING_ROW] = read_row,          [IN_ROW] = go_through_row,
        [ENDING_SOURCE] = end_source,      [IN_TABLES] = go_through_tables,
        [IN_COLUMNS] = go_through_columns, [IN_LEVELS] = go_through_levels,
        [IN_INPUTS] = go_through_inputs,
    };
    sudoku_outcome outcome = SUDOKU_NONE;
    while (outcome == SUDOKU_NONE && audit->stage != FINISHED)
        outcome = stages[audit->stage](audit);
    return outcome;
}
