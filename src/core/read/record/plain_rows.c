/* A shortcut for large tables. A row is plain if it is like the last one that gave a puzzle: packed
 * grids in the same columns, and only short text without quotes in the others. The rules would do
 * the same with it, so they need not be asked. */
#include "core/read/record/record.h"

void sudoku_learn_plain_row(assembler *a, const item *row) {
    const grammar *g = a->value->g;
    const sudoku_record *record = &row->record;
    int grid_columns = 0;
    for (int i = 0; i < a->columns->count; i++)
        grid_columns += a->columns->list[i].has_values;
    if (record->reading.fault.kind || is_full(g, &record->reading.grid) || row->says_solution ||
        a->tokens.layout->group_count > 0 || a->tokens.layout->is_framed ||
        a->tokens.column != a->tokens.layout->width || grid_columns != 1 + record->has_solution ||
        (record->has_solution && row->solution_key.name <= row->key.name))
        return;
    a->plain = (plain_row){row->home, row->key, row->solution_key, true};
}

static bool take_short_field(const grammar *g, span *rest, uint8_t delimiter) {
    const span start = clipped(*rest, (size_t)most_of_a_grid(g));
    span text = start;
    bool has_exponent = false;
    for (; !is_empty(text) && *text.at != delimiter && *text.at != '\n' && *text.at != '\r';
         text.at++) {
        if (*text.at == '"')
            return false;
        has_exponent |= (*text.at | 0x20) == 'e';
    }
    rest->at = text.at;
    const span found = up_to(start, text.at);
    return size_of(found) < (size_t)most_of_a_grid(g) &&
           !(has_exponent && sudoku_is_huge_number(g, sudoku_trim_white(found)));
}

static void count_grid(assembler *a, column_key key) {
    column *known = a->is_survey && key.name ? find_column(a->columns, key.path) : NULL;
    if (known)
        known->grids++;
}

bool sudoku_take_plain_row(assembler *a, const table_layout *layout, position *from) {
    const grammar *g = a->value->g;
    const plain_row *plain = &a->plain;
    span rest = from->rest;
    /* Such a line could be a comment, or start with a byte-order mark. */
    if (!plain->is_known || is_empty(rest) ||
        !(next_is(rest, CELL | DELIMITER) || (*rest.at < 128 && next_is(rest, LETTER))) ||
        *rest.at == '/')
        return false;
    item *row = item_at(a, a->count);
    sudoku_reading solution;
    for (uint64_t name = 1; name <= (uint64_t)layout->width; name++) {
        if (name > 1 && (is_empty(rest) || *rest.at++ != layout->delimiter))
            return false;
        const bool is_puzzle = name == plain->puzzle.name;
        if (!is_puzzle && name != plain->solution.name) {
            if (!take_short_field(g, &rest, layout->delimiter))
                return false;
            continue;
        }
        sudoku_reading *reading = is_puzzle ? &row->record.reading : &solution;
        if (!take_packed(g, &rest, DELIMITER | BREAK, reading) ||
            is_full(g, &reading->grid) == is_puzzle)
            return false;
        if (!is_puzzle)
            copy_cells(g, &row->record.solution, &solution.grid);
    }
    if (!next_is(rest, BREAK))
        return false;
    row->home = plain->home;
    row->home.text = up_to(from->rest, rest.at);
    row->key = plain->puzzle;
    row->solution_key = plain->solution;
    row->is_dropped = false;
    row->is_plain_row = true;
    row->record.has_solution = plain->solution.name != 0;
    row->record.line = from->line++;
    a->settled = ++a->count;
    a->row_names = layout->header;
    count_grid(a, plain->puzzle);
    count_grid(a, plain->solution);
    take_break(&rest);
    from->rest = rest;
    return true;
}
