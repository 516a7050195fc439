/* A step's name and its JSON. */
#include "core/write/write.h"

const char *sudoku_technique_name(const sudoku_deduction *deduction) {
    static const char direct_sets[][22] = {"direct hidden pair", "direct hidden triplet"};
    static const char hidden_sets[][15] = {"hidden pair", "hidden triplet", "hidden quad"};
    static const char naked_sets[][14] = {"naked pair", "naked triplet", "naked quad"};
    static const char fish[][10] = {"x-wing", "swordfish", "jellyfish"};
    const int size = deduction->size;
    switch (deduction->technique) {
    case LAST_CELL:
    case HIDDEN_SINGLE: return "hidden single";
    case NAKED_SINGLE: return "naked single";
    case DIRECT_POINTING: return "direct pointing";
    case POINTING: return "pointing";
    case CLAIMING: return "claiming";
    case DIRECT_HIDDEN_SET: return direct_sets[size - 2];
    case HIDDEN_SET: return hidden_sets[size - 2];
    case NAKED_SET: return naked_sets[size - 2];
    case FISH: return fish[size - 2];
    case XY_WING: return "xy-wing";
    case XYZ_WING: return "xyz-wing";
    case LOOP_ONE_ROOF:
    case LOOP_ONE_EXTRA:
    case LOOP_NAKED_SET:
    case LOOP_HIDDEN_SET:
    case LOOP_LOCKED_DIGIT: return size == 4 ? "unique rectangle" : "unique loop";
    case BUG_ONE_ROOF:
    case BUG_ONE_EXTRA:
    case BUG_NAKED_SET:
    case BUG_SHARED_DIGIT: return "bug";
    case ALIGNED_SET: return size == 2 ? "aligned pair" : "aligned triplet";
    case CYCLE: return "cycle";
    case FORCING_CHAIN: return "forcing chain";
    case NISHIO: return "nishio";
    case CELL_CHAINS: return "cell chains";
    case UNIT_CHAINS: return "unit chains";
    case TRIAL: return "trial";
    default: return "dynamic chains";
    }
}

static void put_cell_key(sudoku_text *text, int cell, cell_set cells) {
    sudoku_put(text, cell == first_cell(cells) ? "\"" : ",\"");
    sudoku_write_cell_name(text, SUDOKU_CLASSIC, cell);
    put_byte(text, '"');
}

void sudoku_write_cell_set_json(sudoku_text *text, cell_set cells) {
    put_byte(text, '[');
    EACH_CELL(cell, cells) {
        put_cell_key(text, cell, cells);
    }
    put_byte(text, ']');
}

void sudoku_write_notes_json(sudoku_text *text, const uint16_t digits[SUDOKU_CELLS]) {
    cell_set cells = {0, 0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        cells |= digits[cell] ? sudoku_only[cell] : cells;
    put_byte(text, '{');
    EACH_CELL(cell, cells) {
        put_cell_key(text, cell, cells);
        put_byte(text, ':');
        sudoku_write_digits_json(text, (uint32_t)digits[cell] << 1);
    }
    put_byte(text, '}');
}
