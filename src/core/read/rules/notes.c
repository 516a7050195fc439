/* A player's notes, or a puzzle's pencil marks: the digits that each cell may hold. */
#include "core/read/rules/rules.h"

typedef struct {
    const sudoku_label *label;
    int side, cells;
    uint32_t *digits;
    sudoku_flaw flaw;
} reader;

static bool refuse(reader *r, int cell, int count) {
    r->flaw = (sudoku_flaw){FLAW_NOTES, "marks", cell + 1, count};
    return false;
}

/* A digit that comes twice shows a list of flags or a mask, which must not pass for digits. */
static bool add_digit(reader *r, int cell, int digit) {
    if (digit < 0 || digit > r->side || r->digits[cell] >> digit & 1)
        return refuse(r, cell, 0);
    r->digits[cell] |= 1U << digit & ~1U;
    return true;
}

static int digit_for(const reader *r, uint32_t symbol) {
    for (int digit = 1; digit <= r->side; digit++) {
        if (symbol_in(r->label, digit) == (is_ascii_letter(symbol) ? symbol & ~0x20U : symbol))
            return digit;
    }
    return class_of(symbol) & (MARK | SPACE | DELIMITER) ? 0 : -1;
}

/* In a large grid, 12 is one digit where it stands apart from others, and else two. */
static bool add_symbols(reader *r, int cell, span symbols, bool is_an_item) {
    const bool has_numbers = r->side > 9 && !r->label->symbols[0] &&
                             (is_an_item || contains(sudoku_trim(symbols), SPACE | DELIMITER));
    while (!is_empty(symbols)) {
        span rest = symbols;
        const int number = has_numbers ? sudoku_number_in(take_while(&rest, WORD)) : -1;
        if (number > 9)
            symbols = rest;
        if (!add_digit(r, cell, number > 9 ? number : digit_for(r, take(&symbols))))
            return false;
    }
    return true;
}

/* ---- Laid out as a grid ---- */

static bool read_layout(reader *r, span text) {
    words found;
    sudoku_split_words(text, &found);
    const bool has_slots = found.characters == r->cells * r->side && found.count <= MOST_WORDS;
    if (found.count != r->cells && !has_slots)
        return refuse(r, -1, found.count == 1 ? found.characters / r->side : found.count);
    for (int word = 0, slot = 0; word < found.count; word++) {
        for (span rest = found.list[word]; !is_empty(rest); slot++) {
            if (!add_digit(r, found.count == r->cells ? word : slot / r->side,
                           digit_for(r, take(&rest))))
                return false;
        }
    }
    return true;
}

/* ---- JSON ---- */

static bool read_cell(reader *r, int cell, const item *its) {
    if (its->kind == BARE_ITEM)
        return sudoku_is_nothing(its->text) || add_digit(r, cell, sudoku_number_in(its->text));
    if (its->kind != LIST_ITEM)
        return its->kind == QUOTED_ITEM ? add_symbols(r, cell, its->text, false)
                                        : refuse(r, cell, 0);
    bool has_zeros = false, is_in_place = true;
    span rest = its->text;
    item each;
    for (int place = 1; sudoku_take_item(&rest, &each); place++) {
        const int digit = each.kind == BARE_ITEM ? sudoku_number_in(each.text) : -1;
        has_zeros |= digit == 0;
        is_in_place &= digit == 0 || digit == place;
        if (each.kind == QUOTED_ITEM ? !add_symbols(r, cell, each.text, true)
                                     : !add_digit(r, cell, digit))
            return false;
    }
    return !has_zeros || is_in_place || refuse(r, cell, 0);
}

static bool read_object(reader *r, span members) {
    for (item each; sudoku_take_item(&members, &each);) {
        const int cell = sudoku_take_cell_name(&each.name, r->side);
        if (cell < 0 || !is_empty(each.name))
            return refuse(r, -1, 0);
        if (!read_cell(r, cell, &each))
            return false;
    }
    return true;
}

static int count_items(span items) {
    int count = 0;
    for (item each; sudoku_take_item(&items, &each);)
        count++;
    return count;
}

static bool read_items(reader *r, span items, int first, int count) {
    if (count_items(items) != count)
        return refuse(r, -1, r->cells - count + count_items(items));
    bool is_read = true;
    for (item each; is_read && sudoku_take_item(&items, &each);)
        is_read = read_cell(r, first++, &each);
    return is_read;
}

static bool read_rows(reader *r, span rows) {
    bool is_read = true;
    item row;
    for (int first = 0; is_read && sudoku_take_item(&rows, &row); first += r->side)
        is_read = read_items(r, row.text, first, r->side);
    return is_read;
}

static bool read_any(reader *r, span text) {
    span rest = text;
    item whole, other;
    if (!sudoku_take_item(&rest, &whole) || sudoku_is_nothing(sudoku_trim_white(text)))
        return true;
    if (whole.kind != LIST_ITEM || sudoku_take_item(&rest, &other))
        return read_layout(r, text);
    const int count = count_items(whole.text);
    if (count == 0 || sudoku_has_names(whole.text))
        return read_object(r, whole.text);
    return count == r->side ? read_rows(r, whole.text) : read_items(r, whole.text, 0, r->cells);
}

sudoku_flaw sudoku_read_notes(sudoku_string notes, const sudoku_label *label, uint32_t *digits) {
    reader r = {label, label->shape.side, cells_in(label->shape), digits, {FLAW_NONE, "", 0, 0}};
    memset(digits, 0, (size_t)r.cells * sizeof *digits);
    if (notes.size > SUDOKU_MAX_VALUE_BYTES)
        return (sudoku_flaw){FLAW_LIMIT, "marks", 0, 0};
    if (notes.size > 0)
        read_any(&r, span_in(notes));
    for (int cell = 0; cell < r.cells; cell++)
        digits[cell] = digits[cell] ? digits[cell] : every_digit_of(label->shape);
    return r.flaw;
}
