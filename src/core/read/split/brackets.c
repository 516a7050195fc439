/* Brackets in code. Those that only index a name or size a type are passed over; the rest are
 * nodes. */
#include "core/read/split/code.h"

/* Most of an array is `5,` again and again, so that has its own loop. */
static void count_plain_cells(splitter *s, span view) {
    enum { FEWEST = 8 }; /* fewer may be the start of a tuple */
    int64_t cells = 0, breaks = 0, counted_breaks = 0;
    bool is_large = false;
    const uint8_t *at = view.at, *counted = at;
    for (; view.end - at > 2; at++) {
        if (is_numeral(at[0]) && at[1] == ',') {
            is_large |= at[0] > '4';
            cells++;
            counted = ++at + 1;
            counted_breaks = breaks;
        } else if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            breaks++;
        } else if (*at != ' ' && *at != '\t' && *at != '\r') {
            break;
        }
    }
    if (cells < FEWEST || !sudoku_may_count_items(s))
        return;
    node *n = innermost(s);
    n->item_line = s->line + (next_is(view, BREAK) ? 1 : 0);
    n->count = (shape_count){.cells = cells, .height = 1, .is_large = is_large};
    n->items = n->position = cells;
    s->line += counted_breaks;
    s->at = offset_of(s, counted);
    s->previous = ',';
}

/* Likewise nine rows as programs write them, from their bracket to just before its closer. */
static bool count_plain_rows(splitter *s, span view) {
    sudoku_reading reading;
    if (!spells(clipped(view, 2), "[[") || !sudoku_take_quick_rows(&view, &reading) ||
        s->excess_depth > 0 || s->depth == SUDOKU_MAX_DEPTH || !sudoku_may_count_items(s))
        return false;
    node *n = innermost(s);
    n->item_line = s->line;
    n->count = (shape_count){.cells = SUDOKU_CELLS, .height = 2, .is_large = true};
    n->items = 9;
    s->at = offset_of(s, view.at - 1);
    return true;
}

/* Takes brackets that index a name or size a type, as in grid[9][9] or new int[]{...}. */
static bool skip_index(splitter *s, span view) {
    span rest = clipped(view, LONGEST_QUOTED_WORD);
    rest.at++;
    take_while(&rest, WORD | SPACE);
    if (*view.at != '[' || !take_if(&rest, ']'))
        return false;
    const bool follows_name = s->at > s->held_start &&
                              (is_word_byte(view.at[-1]) || view.at[-1] == ']') &&
                              s->previous != '[';
    if (!follows_name && !next_is(rest, LETTER | OPENER))
        return false;
    s->at = offset_of(s, rest.at);
    node *n = innermost(s);
    if (assigns((span){rest.at, view.end}) && !is_blank_range(n->word.place) &&
        is_blank_range(n->assigned.place)) {
        n->assigned = n->word;
        n->is_statement = !n->is_data;
    }
    s->previous = ']';
    return true;
}

/* Takes a type in brackets between a name and its equals sign, as in grid: [[u8; 9]; 9] = ... */
static bool skip_type(splitter *s, span view) {
    span rest = clipped(view, LONGEST_QUOTED_WORD / 2);
    int depth = 0;
    do {
        const unsigned class = class_of(take(&rest));
        if (class & (BREAK | QUOTE))
            return false;
        depth += (class == OPENER) - (class == CLOSER);
    } while (depth > 0);
    rest = skip_spaces(rest);
    if (first_byte(rest) != '=' || !assigns(rest) || spells(clipped(rest, 2), "=>"))
        return false;
    s->at = offset_of(s, rest.at);
    innermost(s)->is_statement = true;
    return true;
}

void sudoku_open_bracket(splitter *s, span view) {
    node *parent = innermost(s);
    if (skip_index(s, view) ||
        (parent->assigned.stem && !parent->is_statement && skip_type(s, view)))
        return;
    const bool has_callee = is_word_byte(s->previous) || is_one_of(s->previous, "]>!`");
    /* The rows of VALUES go on after a comma. */
    const bool is_row = *view.at == '(' && s->previous == ',' && parent->row.stem;
    parent->row = is_row ? parent->row : (field_name){0};
    const bool is_block = *view.at == '{' && s->previous == ')';
    const node opening = {.start = s->at,
                          .line = s->line,
                          .name = is_block ? (field_name){0} : parent->assigned,
                          .callee = is_row                          ? parent->row
                                    : has_callee && *view.at == '(' ? parent->word
                                                                    : (field_name){0},
                          .closer = closer_of(*view.at),
                          .is_data = !is_block,
                          .is_row = is_row,
                          .starts_line = s->depth == 0 && s->at == s->line_start};
    if ((parent->has_plain ||
         (!opening.name.stem && !opening.callee.stem && opening.closer != ')')) &&
        s->depth == 0 &&
        !((s->heading_meanings | opening.name.meanings) & (NAMES_A_KEY | NAMES_WORK)))
        sudoku_cut_record(s, s->waiting.count);
    parent->has_value = true;
    parent->word = (field_name){0};
    s->previous = *view.at;
    s->at++;
    sudoku_open_node(s, &opening);
    if (!count_plain_rows(s, view))
        count_plain_cells(s, (span){view.at + 1, view.end});
}

/* A stray closer is passed over, and one that comes early closes what is inside it. */
void sudoku_close_bracket(splitter *s, uint8_t closer) {
    s->at++;
    int depth = s->depth;
    const int floor = s->outer_at ? s->outer_depth + 1 : 0;
    while (depth > floor && s->nodes[depth].closer != closer && s->nodes[depth].closer != '}')
        depth--;
    if (s->excess_depth == 0 && (depth == floor || s->nodes[depth].closer != closer))
        return;
    if (s->excess_depth > 0)
        depth = s->depth + 1;
    do
        sudoku_close_node(s, s->at);
    while (s->depth >= depth);
}
