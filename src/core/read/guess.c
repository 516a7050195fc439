/* Finds the size and the symbols at which text would read, by trying each. This only ever advises:
 * no value is read at a size that its user has not named. */
#include "core/read/scanner.h"

enum {
    OPENING_BYTES = 16 << 10, /* a 25x25 in indented JSON takes half of that */
    RECORDS_TRIED = 16,
};

typedef struct {
    span text;
    sudoku_lender *lend;
    const sudoku_stop *stop;
    sudoku_progress ending;
} trial;

/* How many of the first records are likely grids, less those that are damaged. Without a label
 * to try, it is how many are grids as they stand. */
static int count_fits(trial *t, const sudoku_label *label) {
    sudoku_scanner scanner;
    sudoku_scanner_open(&scanner, t->lend, t->stop);
    if (label)
        sudoku_scanner_assume(&scanner, label);
    const span opening = clipped(t->text, OPENING_BYTES);
    const size_t overlap = opening.end < t->text.end ? OPENING_BYTES / 2 : 0;
    sudoku_scanner_feed(&scanner, opening.at, size_of(opening), overlap);
    int fits = 0;
    sudoku_progress progress = SUDOKU_ROW;
    for (int tried = 0; tried < RECORDS_TRIED && progress == SUDOKU_ROW; tried++) {
        const sudoku_record *record;
        progress = sudoku_scanner_next(&scanner, &record);
        if (progress == SUDOKU_ROW && record->reading.fault.kind)
            fits -= label != NULL;
        else if (progress == SUDOKU_ROW)
            fits += !label || has_many_digits(&record->reading.grid);
    }
    if (progress == SUDOKU_STOPPED || progress == SUDOKU_FAILED)
        t->ending = progress;
    sudoku_scanner_close(&scanner);
    return fits;
}

/* Most malformed values are a lone run of the wrong length, which needs no trial. */
static bool could_hold(span text, bool is_one_word, int side) {
    const size_t cells = (size_t)side * (size_t)side;
    return (is_one_word ? size_of(text) == cells : size_of(text) >= cells) &&
           sudoku_usual_height(side) > 1;
}

/* Numbers are digits under any symbols, so letters would also fit a 9x9 with one typo. */
static bool is_mostly_letters(span text) {
    int lead = 0;
    for (text = clipped(text, OPENING_BYTES); !is_empty(text); text.at++)
        lead += is_ascii_letter(*text.at) - (class_of(*text.at) == DIGIT);
    return lead > 0;
}

sudoku_progress sudoku_advise(const void *bytes, size_t size, sudoku_lender *lend,
                              const sudoku_stop *stop, sudoku_advice *advice) {
    trial t = {span_of(bytes, size), lend, stop, SUDOKU_DONE};
    *advice = (sudoku_advice){0};
    sudoku_label label;
    sudoku_fault fault;
    span text = t.text;
    take_if(&text, BYTE_ORDER_MARK);
    sudoku_take_label(&text, &label, &fault);
    const bool is_one_word = !contains(clipped(text, OPENING_BYTES), ~(unsigned)WORD);
    int side = 1, most_cells = 0;
    while (side <= SUDOKU_MOST_SIDE && !could_hold(text, is_one_word, side))
        side++;
    if (side > SUDOKU_MOST_SIDE || count_fits(&t, NULL) > 0)
        return t.ending;
    t.text = text;
    const sudoku_alphabet last = is_mostly_letters(text) ? SUDOKU_FROM_A : SUDOKU_FROM_ZERO;
    for (; side <= SUDOKU_MOST_SIDE; side++) {
        if (!could_hold(text, is_one_word, side))
            continue;
        const int height = sudoku_usual_height(side);
        for (sudoku_alphabet each = 0; each <= last && t.ending == SUDOKU_DONE; each++) {
            label = sudoku_label_of(shape_with(side, height), each);
            const int cells = count_fits(&t, &label) * side * side;
            if (cells > most_cells)
                *advice = (sudoku_advice){(uint8_t)side, (uint8_t)height, (uint8_t)each};
            most_cells = cells > most_cells ? cells : most_cells;
        }
    }
    return t.ending;
}
