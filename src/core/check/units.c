/* The rule of Sudoku: no digit twice in a unit. */
#include "core/check/check.h"

uint32_t sudoku_find_bad_units(const sudoku_grid *grid) {
    uint32_t units_with[10] = {0};
    uint32_t bad = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const int digit = grid->cells[cell];
        const uint32_t units = digit ? units_of(cell) : 0;
        bad |= units_with[digit] & units;
        units_with[digit] |= units;
    }
    return bad;
}

int sudoku_first_unit(uint32_t units) {
    return __builtin_ctz(units);
}

int sudoku_unit_number(int unit) {
    return unit % 9 + 1;
}

sudoku_unit_report sudoku_inspect_unit(const sudoku_grid *grid, int unit) {
    unsigned seen = 0, repeated = 0;
    for (int place = 0; place < 9; place++) {
        const unsigned digit = (1U << grid->cells[cell_of(unit, place)]) & EVERY_DIGIT;
        repeated |= seen & digit;
        seen |= digit;
    }
    sudoku_unit_report report = {
        .unit = unit, .repeated = (uint16_t)repeated, .missing = (uint16_t)(EVERY_DIGIT & ~seen)};
    for (int place = 0; place < 9; place++) {
        const int cell = cell_of(unit, place);
        if (repeated >> grid->cells[cell] & 1)
            report.cells[report.cell_count++] = (uint8_t)cell;
    }
    return report;
}
