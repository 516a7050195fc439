/* Walks a surveyed source: puts each record's values into their table's cells, and reads those in
 * their columns' formats. */
#include "core/columns/survey.h"

#include "core/read/packed.h"

/* ---- Cells ---- */

static size_t distance(size_t one, size_t other) {
    return one > other ? one - other : other - one;
}

/* The format of its own label; or without one, that whose values are the nearest in length. */
static int likeliest_format(const sudoku_collection *collection, sudoku_string text) {
    sudoku_label own;
    const bool has_label = sudoku_find_label(text.bytes, text.size, &own);
    int best = 0;
    for (int i = 1; i < collection->format_count; i++) {
        const sudoku_format *each = &collection->formats[i], *so_far = &collection->formats[best];
        const bool is_nearer =
            distance(each->usual_size, text.size) < distance(so_far->usual_size, text.size);
        if (has_label ? each->is_own && is_same_label(&each->label, &own)
                      : !each->is_own && (so_far->is_own || is_nearer))
            best = i;
    }
    return best;
}

/* A text that carries its own rules is a grid without clues. */
static bool read_by(const sudoku_label *assumed, sudoku_lender *lend, sudoku_cell *cell) {
    sudoku_string text = cell->value.text;
    cell->assumed = assumed;
    if (!assumed && text.size == SUDOKU_CELLS &&
        read_packed((const uint8_t *)text.bytes, &cell->reading))
        return true;
    if (!sudoku_has_own_rules(text))
        return sudoku_read_variant(assumed, text, lend, &cell->own_rules, &cell->reading);
    if (!make_room_for_rules(&cell->own_rules, lend))
        return false;
    sudoku_make_variant(&text, NULL, cell->own_rules, &cell->by_rules);
    cell->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_EMPTY};
    sudoku_put_under_rules(&cell->reading, cell->own_rules);
    return true;
}

static bool read_in(const sudoku_format *format, sudoku_lender *lend, sudoku_cell *cell) {
    return read_by(format->is_own || is_plain(&format->label) ? NULL : &format->label, lend, cell);
}

/* At a size that rules have named, in the column's symbols if it has that side. */
static bool read_at(sudoku_shape size, const sudoku_collection *collection, sudoku_lender *lend,
                    sudoku_cell *cell) {
    cell->by_rules = (sudoku_label){.shape = shape_with(size.side, size.height)};
    for (int i = collection->format_count - 1; i >= 0; i--) {
        const sudoku_label *each = &collection->formats[i].label;
        if (each->shape.side == size.side && !collection->formats[i].is_own)
            memcpy(cell->by_rules.symbols, each->symbols, sizeof each->symbols);
    }
    return read_by(&cell->by_rules, lend, cell);
}

/* Gives the format that it was read by, or came closest to; or NULL if it was refused memory. */
static sudoku_format *read_text(sudoku_collection *collection, sudoku_lender *lend,
                                sudoku_cell *cell) {
    sudoku_format *const all = collection->formats;
    sudoku_format *likeliest =
        collection->format_count == 1 ? all : &all[likeliest_format(collection, cell->value.text)];
    if (!read_in(likeliest, lend, cell))
        return NULL;
    if (!cell->reading.fault.kind || cell->reading.grid.shape.rules ||
        collection->format_count == 1)
        return likeliest;
    for (sudoku_format *each = all; each < all + collection->format_count; each++) {
        if (each->is_own || each == likeliest)
            continue;
        if (!read_in(each, lend, cell))
            return NULL;
        if (!cell->reading.fault.kind)
            return each;
    }
    return read_in(likeliest, lend, cell) ? likeliest : NULL;
}

/* A quick test for the usual case: packed, with more blanks than a map has, and with clues that are
 * more than the ones and twos of a mask. */
static bool is_surely_a_grid(sudoku_value value) {
    const uint8_t *bytes = (const uint8_t *)value.text.bytes;
    return value.type == SUDOKU_HOLDS_TEXT && value.text.size == SUDOKU_CELLS && is_packed(bytes) &&
           count_above(bytes, '0') < SUDOKU_CELLS - 9 && count_above(bytes, '2') > 9;
}

/* Takes the field from a cell whose value is of another kind. False if it was refused memory. */
static bool pass_over_other(const sudoku_walk *walk, const sudoku_collection *collection,
                            sudoku_cell *cell) {
    witness seen = {.kind = A_FACT};
    if (!cell->is_empty && !sudoku_weigh_value(&cell->value, walk->source->settings, &seen))
        return false;
    if (collection->passed_over >> seen.kind & 1) {
        cell->field = NULL;
        cell->is_empty = true;
    }
    return true;
}

/* At the size and in the symbols of its puzzle, which has been read. */
static bool read_reply(const sudoku_walk *walk, int index) {
    const sudoku_solver *solver = &walk->source->settings->solver;
    const sudoku_cell *puzzle = puzzle_beside(&walk->row, index);
    sudoku_cell *cell = &walk->row.cells[index];
    cell->offer = SUDOKU_NO_ANSWER;
    cell->assumed = NULL;
    if (holds_a_grid(puzzle) && !cell->is_empty && cell->value.type == SUDOKU_HOLDS_TEXT) {
        const sudoku_label label = label_of(puzzle);
        cell->assumed = puzzle->assumed;
        cell->offer = sudoku_find_answer(cell->value.text, &label, &puzzle->reading.grid,
                                         solver->lend, NULL, &cell->reading);
    }
    if (cell->offer != SUDOKU_AN_ANSWER)
        cell->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_NO_GRID, .found = -1};
    return cell->offer != SUDOKU_SEARCH_GAVE_UP;
}

/* The size that rules give the cell: its puzzle's, or that of the row's jigsaw. Else the side is 0.
 */
static sudoku_shape size_by_rules(const sudoku_row *row, int index, int jigsaw_side) {
    const sudoku_cell *puzzle = row->has_variants ? puzzle_beside(row, index) : NULL;
    if (puzzle && puzzle->reading.grid.shape.rules)
        return puzzle->reading.grid.shape;
    return (sudoku_shape){jigsaw_side, 1, jigsaw_side, NULL};
}

static bool read_cell(sudoku_walk *walk, int index, int jigsaw_side) {
    sudoku_lender *lend = walk->source->settings->solver.lend;
    sudoku_collection *collection = &walk->row.table->collections[index];
    sudoku_cell *cell = &walk->row.cells[index];
    cell->value = cell->field ? value_of(cell->field, &walk->copies[index])
                              : (sudoku_value){.type = SUDOKU_HOLDS_NULL};
    cell->is_empty = collection->has_only_rules || sudoku_is_empty(&cell->value);
    cell->reading.grid.shape.rules = NULL;
    cell->foreseen = SUDOKU_NO_VERDICT;
    cell->may_repeat = true;
    if (walk->copies[index].failed || (collection->passed_over && !is_surely_a_grid(cell->value) &&
                                       !pass_over_other(walk, collection, cell)))
        return false;
    const sudoku_shape size = size_by_rules(&walk->row, index, jigsaw_side);
    const sudoku_format *format = collection->formats;
    if (holds_replies(collection)) {
        format = read_reply(walk, index) ? format : NULL;
    } else if (cell->is_empty || cell->value.type != SUDOKU_HOLDS_TEXT) {
        const sudoku_fault_kind other = cell->value.type == SUDOKU_HOLDS_NUMBER
                                            ? SUDOKU_FAULT_NUMBER
                                            : SUDOKU_FAULT_NODE_PER_CELL;
        cell->assumed = NULL;
        cell->reading.grid.shape = format->label.shape;
        cell->reading.fault = (sudoku_fault){.kind = cell->is_empty ? SUDOKU_FAULT_EMPTY : other};
    } else if (size.side > 0) {
        format = read_at(size, collection, lend, cell) ? format : NULL;
    } else {
        format = read_text(collection, lend, cell);
    }
    cell->format = format;
    walk->row.has_variants |= cell->reading.grid.shape.rules != NULL;
    return format != NULL;
}

/* ---- Tallies ---- */

static sudoku_tally *tally_for(sudoku_collection *collection, const sudoku_label *label,
                               unsigned rules) {
    sudoku_tally *each = collection->tallies, *const end = each + collection->tally_count;
    while (each < end && !(each->rules == rules && is_same_label(&each->label, label)))
        each++;
    if (each == end && collection->tally_count == SUDOKU_MOST_TALLIES)
        return end - 1;
    if (each == end)
        collection->tallies[collection->tally_count++] = (sudoku_tally){*label, rules, 0};
    return each;
}

/* The commonest formats come first. */
static void start_tallies(sudoku_collection *collection) {
    collection->tally_count = 0;
    for (int i = 0; i < collection->format_count; i++)
        tally_for(collection, &collection->formats[i].label, 0);
}

static void tally_cell(const sudoku_row *row, int index) {
    sudoku_collection *collection = &row->table->collections[index];
    const sudoku_cell *cell = &row->cells[index], *puzzle = puzzle_beside(row, index);
    const sudoku_rules *rules = cell->reading.grid.shape.rules;
    rules = rules || !puzzle ? rules : puzzle->reading.grid.shape.rules;
    sudoku_label label = cell->assumed && rules ? *cell->assumed : cell->format->label;
    label.shape = rules ? shape_with(rules->shape.side, rules->shape.height) : label.shape;
    tally_for(collection, &label, rules ? rules->named : 0)->rows++;
}

/* ---- Rows ---- */

bool sudoku_is_missing(const sudoku_row *row, int index) {
    const sudoku_collection *collection = &row->collections[index];
    if (!row->cells[index].is_empty || !holds_main_puzzles(collection))
        return false;
    if (!collection->has_only_rules && (row->cells[index].field || !row->record->is_listed ||
                                        (collection->passed_over & 1U << A_FACT)))
        return row->cells[index].field != NULL;
    EACH_NEAR(i, index, row->count) {
        const sudoku_collection *each = &row->collections[i];
        const bool belongs = each->puzzle == index && each->role != SUDOKU_PUZZLE;
        if ((belongs && !row->cells[i].is_empty) ||
            ((belongs || i == index) && each->column == row->record->like))
            return true;
    }
    return false;
}

sudoku_string sudoku_text_in_row(const sudoku_row *row, int column, sudoku_text *copy) {
    for (int i = 0; i < row->record->count && column != SUDOKU_NO_COLUMN; i++) {
        const sudoku_field *field = &row->record->fields[i];
        if (field->column == column && field->value.type == SUDOKU_HOLDS_TEXT)
            return value_of(field, copy).text;
    }
    return (sudoku_string){0};
}

/* False if no table has a place for it. */
static bool seat_record(sudoku_walk *walk, sudoku_record *record) {
    const sudoku_source *source = walk->source;
    sudoku_row *row = &walk->row;
    int table = SUDOKU_NO_COLUMN;
    for (int i = 0; i < record->count && table == SUDOKU_NO_COLUMN; i++)
        table = seat_of(source, record->fields[i].column).table;
    table = table == SUDOKU_NO_COLUMN ? seat_of(source, record->like).table : table;
    *row = (sudoku_row){record, .cells = row->cells};
    if (table == SUDOKU_NO_COLUMN)
        return record->fault.kind != SUDOKU_FAULT_NONE;
    row->table = &source->tables[table];
    row->collections = row->table->collections;
    row->count = row->table->count;
    row->table->rows++;
    for (int i = 0; i < row->count; i++)
        row->cells[i].field = NULL;
    for (int i = 0; i < record->count; i++) {
        const sudoku_seat seat = seat_of(source, record->fields[i].column);
        if (seat.table == table && seat.collection != SUDOKU_NO_COLUMN)
            row->cells[seat.collection].field = &record->fields[i];
    }
    return true;
}

static bool read_cells(sudoku_walk *walk, bool are_puzzles, int jigsaw_side) {
    for (int i = 0; i < walk->row.count; i++) {
        if (holds_main_puzzles(&walk->row.collections[i]) == are_puzzles &&
            !read_cell(walk, i, jigsaw_side))
            return false;
    }
    return true;
}

static void share_rules(const sudoku_row *row) {
    for (int i = 0; i < row->count; i++) {
        const sudoku_cell *puzzle = puzzle_beside(row, i);
        if (holds_a_grid(puzzle) && puzzle->reading.grid.shape.rules &&
            row->collections[i].role != SUDOKU_PUZZLE)
            match_shapes(&row->cells[i].reading, &puzzle->reading);
    }
}

/* A puzzle without clues takes its size from the rest, and a reply from its puzzle. */
static bool read_under_rules(sudoku_walk *walk) {
    const int side = sudoku_side_of_row(walk);
    walk->row.has_variants = true;
    bool has_memory =
        read_cells(walk, true, side) && read_cells(walk, false, side) && sudoku_apply_rules(walk);
    for (int i = 0; i < walk->row.count && has_memory; i++) {
        if (holds_replies(&walk->row.collections[i]))
            has_memory = read_reply(walk, i);
    }
    return has_memory;
}

bool sudoku_read_rest_of_row(sudoku_walk *walk) {
    if (!walk->row.table->has_rules && !read_cells(walk, false, 0))
        return false;
    if (walk->row.has_variants)
        share_rules(&walk->row);
    return true;
}

sudoku_outcome sudoku_next_row(sudoku_walk *walk) {
    sudoku_record *record;
    do {
        const sudoku_outcome outcome =
            sudoku_next_of(walk->source, walk->pass, walk->records++, &record);
        if (outcome != SUDOKU_OK)
            return outcome;
    } while (!seat_record(walk, record));
    const sudoku_row *row = &walk->row;
    if (!row->table)
        return SUDOKU_OK;
    if (!(row->table->has_rules ? read_under_rules(walk) : read_cells(walk, true, 0)) ||
        (walk->pass != SUDOKU_NOTING && !sudoku_read_rest_of_row(walk)))
        return SUDOKU_FAILED;
    /* The usual cell goes straight to the first tally. */
    for (int i = 0; i < row->count && walk->pass == SUDOKU_JUDGING; i++) {
        if (!row->has_variants && row->cells[i].format == row->collections[i].formats)
            row->table->collections[i].tallies->rows += row->cells[i].field != NULL;
        else if (row->cells[i].field)
            tally_cell(row, i);
    }
    return SUDOKU_OK;
}

/* ---- Walks ---- */

sudoku_outcome sudoku_begin_walk(sudoku_walk *walk, sudoku_source *source, sudoku_pass pass) {
    sudoku_lender *lend = source->settings->solver.lend;
    sudoku_end_walk(walk);
    if (source->cause || (source->table_count == 0 && !source->has_faults))
        return SUDOKU_NONE;
    int most = 0;
    for (sudoku_table *table = source->tables; table < source->tables + source->table_count;
         table++) {
        most = table->count > most ? table->count : most;
        table->rows = 0;
    }
    for (int i = 0; i < source->collection_count; i++)
        start_tallies(&source->collections[i]);
    *walk = (sudoku_walk){source, pass,
                          .copies = sudoku_borrow(lend, (size_t)most * sizeof *walk->copies)};
    walk->row.cells = sudoku_borrow(lend, (size_t)most * sizeof *walk->row.cells);
    if (!walk->copies || !walk->row.cells)
        return SUDOKU_FAILED;
    for (; walk->capacity < most; walk->capacity++) {
        open_text(&walk->copies[walk->capacity], lend);
        walk->row.cells[walk->capacity].own_rules = NULL;
    }
    return source->kind->begin(source, pass);
}

void sudoku_end_walk(sudoku_walk *walk) {
    if (!walk->source)
        return;
    sudoku_lender *lend = walk->source->settings->solver.lend;
    walk->source->kind->end(walk->source);
    for (int i = 0; i < walk->capacity; i++) {
        close_text(&walk->copies[i]);
        sudoku_give_back(lend, walk->row.cells[i].own_rules);
    }
    sudoku_give_back(lend, walk->copies);
    sudoku_give_back(lend, walk->row.cells);
    *walk = (sudoku_walk){0};
}

/* Where all of a column's values have one format, the survey's count will do. */
sudoku_outcome sudoku_count_rows(sudoku_source *source) {
    bool needs_walk = is_file(source);
    for (int i = 0; i < source->collection_count; i++) {
        sudoku_collection *each = &source->collections[i];
        needs_walk |= each->format_count > 1 || each->passed_over || each->formats->is_own;
        start_tallies(each);
        each->tallies->rows = source->records;
    }
    for (int i = 0; i < source->table_count; i++)
        needs_walk |= source->tables[i].has_rules;
    sudoku_walk walk = {0};
    sudoku_outcome outcome =
        needs_walk ? sudoku_begin_walk(&walk, source, SUDOKU_JUDGING) : SUDOKU_NONE;
    while (outcome == SUDOKU_OK)
        outcome = sudoku_next_row(&walk);
    sudoku_end_walk(&walk);
    return has_given_up(outcome) ? outcome : SUDOKU_OK;
}
