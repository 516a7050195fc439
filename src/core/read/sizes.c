/* The size and the symbols at which a value reads, found by trying. A function only ever advises
 * that: no single value is read at a size that its user has not named. */
#include "core/read/census.h"
#include "core/read/read.h"

enum { MOST_BYTES_PER_CELL = 32 }; /* in a frame of box drawing, or in indented JSON */

/* Most malformed values are a lone run of the wrong length, which needs no trial. */
static uint32_t sides_to_try(span text, const cell_census *count) {
    const bool is_one_word = count->is_whole && count->words == 1;
    uint32_t sides = 1U << 9;
    for (int side = 4; side <= SUDOKU_MOST_SIDE; side++) {
        const int64_t cells = side * side, size = (int64_t)size_of(text);
        const bool fits = is_one_word ? count->cells == cells || size == cells
                                      : size >= cells && count->figures <= 2 * cells + side &&
                                            count->figures >= side / 2 &&
                                            count->cells * MOST_BYTES_PER_CELL >= cells;
        sides |= (uint32_t)(fits || size == cells) << side;
    }
    return sides;
}

/* Text that counts from 0 also reads as a grid from 1 that lacks its last digit. In a large
 * one, that is far less likely than a typo or two. */
static bool is_better(const sudoku_reading *best, const sudoku_reading *trial) {
    const int most_bad_units = trial->grid.shape.side > 9 ? 2 * SUDOKU_USUAL_KINDS : 0;
    return best->fault.kind || (is_same_size(best->grid.shape, trial->grid.shape) &&
                                sudoku_fewest_bad_units(&trial->grid) <= most_bad_units);
}

static bool is_settled(const sudoku_reading *best, const sudoku_label *next) {
    const int side = best->grid.shape.side;
    return !best->fault.kind && (next->shape.side != side || next->symbols[0] != '0' ||
                                 sudoku_digits_in(&best->grid) >> side);
}

bool sudoku_detect(sudoku_string value, sudoku_lender *lend, sudoku_label *label,
                   sudoku_reading *reading) {
    *label = SUDOKU_PLAIN;
    if (!sudoku_read(value.bytes, value.size, lend, reading))
        return false;
    if (sudoku_find_label(value.bytes, value.size, label) || value.size > SUDOKU_MAX_GRID_BYTES ||
        (!reading->fault.kind && sudoku_digits_in(&reading->grid) >> 9))
        return true;
    *label = SUDOKU_PLAIN;
    const span text = span_in(value);
    const cell_census count = sudoku_count_cells(text);
    sudoku_reading trial;
    for (candidates list = sudoku_list_candidates(text, sides_to_try(text, &count));
         sudoku_next_candidate(&list);) {
        if (is_plain(&list.label))
            continue;
        if (is_settled(reading, &list.label))
            return true;
        if (!sudoku_read_as(&list.label, value.bytes, value.size, lend, &trial))
            return false;
        list.wants_squares |= trial.fault.kind == SUDOKU_FAULT_SEPARATORS;
        if (!trial.fault.kind && sudoku_is_plausible(&trial.grid, &list.label) &&
            is_better(reading, &trial)) {
            *reading = trial;
            *label = list.label;
        }
    }
    const int side = sudoku_likeliest_side(&count);
    if (!reading->fault.kind || side == 9)
        return true;
    const sudoku_fault as_plain = reading->fault;
    label->shape = shape_with(side, sudoku_usual_height(side));
    if (!sudoku_read_as(label, value.bytes, value.size, lend, reading))
        return false;
    reading->fault = reading->fault.kind ? reading->fault : as_plain; /* it was not plausible */
    return true;
}

static bool wants_advice(const sudoku_fault *fault) {
    return fault->kind && !fault->advice.side && fault->kind != SUDOKU_FAULT_TOO_LONG &&
           fault->kind != SUDOKU_FAULT_LABEL_SIZE && fault->kind != SUDOKU_FAULT_LABEL_SYMBOLS &&
           fault->kind != SUDOKU_FAULT_RULES && fault->kind != SUDOKU_FAULT_OWN_RULES;
}

bool sudoku_advise(sudoku_string value, sudoku_lender *lend, sudoku_fault *fault) {
    if (!wants_advice(fault) || value.size == 0)
        return true;
    sudoku_label label;
    span text = span_in(value);
    take_if(&text, BYTE_ORDER_MARK);
    if (sudoku_take_label(&text, &label, &(sudoku_fault){0}) && is_jigsaw(label.shape))
        return true; /* its map has the say */
    sudoku_reading reading;
    if (!sudoku_detect(string_in(text), lend, &label, &reading))
        return false;
    for (sudoku_alphabet each = 0; each <= SUDOKU_FROM_A && !reading.fault.kind; each++) {
        const sudoku_label usual = sudoku_label_of(label.shape, each);
        if (is_same_label(&usual, &label))
            fault->advice = (sudoku_advice){(uint8_t)label.shape.side, (uint8_t)label.shape.height,
                                            (uint8_t)each};
    }
    return true;
}

sudoku_advice sudoku_advice_by_count(const sudoku_fault *fault, sudoku_shape shape) {
    for (int side = 1; side <= SUDOKU_MOST_SIDE && fault->kind == SUDOKU_FAULT_CELL_COUNT; side++) {
        const int height = sudoku_usual_height(side);
        const bool fits = fault->row ? fault->found == side && height * height == side && side > 4
                                     : fault->found == side * side;
        if (fits && height > 1 && side != shape.side)
            return (sudoku_advice){(uint8_t)side, (uint8_t)height, SUDOKU_FROM_ONE};
    }
    return (sudoku_advice){0};
}
