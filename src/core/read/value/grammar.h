/* The grammar of grids. It goes in stages, each with a header that says more:
 *
 *   cells.h    a stretch of a line to the cells of a row or a grid
 *   find.h     the grids that stand among other text
 *   line.h     what each line is: grids, a row, a rule, a title or a comment
 *   block.h    rows to grids
 *   text.h     all of these to the grids of a text
 *
 * What is not a grid may be a damaged one, or other text. damage.h alone says which. */
#ifndef SUDOKU_READ_GRAMMAR_H
#define SUDOKU_READ_GRAMMAR_H

#include "core/read/characters.h"
#include "core/read/label.h"
#include "core/read/single.h"

/* Where a cell is written. */
typedef struct {
    span token;           /* with its quotes or its decoration */
    const uint8_t *digit; /* its digit or blank mark, inside those */
} cell_place;

typedef struct {
    sudoku_label label;
    int side, cells;
    int height, width; /* of a square */
    bool is_plain;     /* 9x9 in the default symbols, for which there are shortcuts */
    bool has_default_symbols, counts_from_zero;
    /* Lets decoration touch a cell or a row: **5**, +5, a list's dash, a tag. Since * and - are
     * also blanks, it is tried only where the plain reading fails. */
    bool lenient;
    /* If not NULL, each cell that any stage reads adds its cell_place here, and a reading knows
     * where each of its rows begins in that list. */
    sudoku_text *trace;
    struct line_cache *lines; /* see line.h; may be NULL */
    pace pace;
    int8_t digits[128]; /* by character; see digit_of */
} grammar;

/* Sets the geometry and the symbols. NULL stands for a plain 9x9. */
void sudoku_set_grammar(grammar *g, const sudoku_label *label);

static inline void start_grammar(grammar *g, const sudoku_label *label, const sudoku_stop *stop) {
    g->lenient = false;
    g->trace = NULL;
    g->lines = NULL;
    g->pace = (pace){.stop = stop};
    sudoku_set_grammar(g, label);
}

static inline sudoku_shape shape_of(const grammar *g) {
    return g->label.shape;
}

enum { NO_CELL = -1 };

/* More than half: where two readings compete, the one that most of the text supports wins. */
static inline int most_of(int count) {
    return count / 2 + 1;
}

/* The digit that a character stands for, 0 for a blank, or NO_CELL. */
static inline int digit_of(const grammar *g, uint32_t character) {
    if (character < sizeof g->digits)
        return g->digits[character];
    return sudoku_wide_class(character) == MARK ? 0 : NO_CELL;
}

/* Whether it is a digit or a numeral: what tells cells from the dashes and dots of decoration. */
static inline bool is_figure(const grammar *g, uint32_t character) {
    return is_numeral(character) || digit_of(g, character) > 0;
}

/* Sets a cell, unless the grid is full already. */
static inline void set_cell(const grammar *g, sudoku_reading *reading, int64_t cell, int digit,
                            cell_place place) {
    if (cell >= g->cells)
        return;
    reading->grid.cells[cell] = (uint8_t)digit;
    if (!g->trace)
        return;
    if (cell % g->side == 0)
        reading->row_traces[cell / g->side] = (uint32_t)g->trace->length;
    sudoku_put_bytes(g->trace, &place, sizeof place);
}

static inline void set_row(const grammar *g, sudoku_reading *reading, int64_t index,
                           const sudoku_reading *row) {
    if (index >= g->side)
        return;
    memcpy(reading->grid.cells + index * g->side, row->grid.cells, (size_t)g->side);
    if (g->trace)
        reading->row_traces[index] = row->row_traces[0];
}

/* Assigning one would copy the room for 25x25 as well. Within the grammar, a grid has no shape of
 * its own yet. */
static inline void copy_reading(const grammar *g, sudoku_reading *to, const sudoku_reading *from) {
    to->fault = from->fault;
    if (g->trace)
        memcpy(to->row_traces, from->row_traces, sizeof to->row_traces);
    memcpy(to->grid.cells, from->grid.cells, (size_t)g->cells);
}

static inline sudoku_fault fault_of(sudoku_fault_kind kind) {
    return (sudoku_fault){.kind = kind, .found = -1};
}

/* `found` cells in a row, or in the whole grid if `row` is 0. */
static inline sudoku_fault count_fault(int64_t found, int64_t row) {
    return (sudoku_fault){.kind = SUDOKU_FAULT_CELL_COUNT, .found = found, .row = row};
}

/* ---- Shortcuts (quick.c) ---- */

/* read_packed, under a label. */
bool sudoku_read_packed_symbols(const grammar *g, const uint8_t *text, sudoku_reading *reading);

/* Takes a packed grid, if the character after it is in one of the classes `endings`. */
static inline bool take_packed(const grammar *g, span *text, unsigned endings,
                               sudoku_reading *reading) {
    if (g->trace || size_of(*text) < (size_t)g->cells)
        return false;
    const span after = {text->at + g->cells, text->end};
    if (!next_is(after, endings) ||
        !(g->is_plain ? read_packed(text->at, reading)
                      : sudoku_read_packed_symbols(g, text->at, reading)))
        return false;
    *text = after;
    return true;
}

/* Reads text that is one grid in a layout as programs write it. False means only that the stages
 * must decide. */
bool sudoku_read_quickly(grammar *g, span text, sudoku_reading *reading);

/* Takes nine arrays of nine, if they are on one line and spaced as programs write them. */
bool sudoku_take_quick_rows(span *text, sudoku_reading *reading);

#endif
