/* Lists of words that users choose from. */
#include "core/write/write.h"

const char *const sudoku_level_choices[] = {"any", "easy", "medium", "hard", "diabolical", NULL};

const char *const sudoku_symmetry_names[] = {"none", "rotate180", "rotate90",     "mirror",
                                             "flip", "diagonal",  "antidiagonal", NULL};

static bool matches_in_any_case(const char *name, size_t size, const char *lower_case) {
    if (size != strlen(lower_case))
        return false;
    for (size_t i = 0; i < size; i++) {
        if ((name[i] >= 'A' && name[i] <= 'Z' ? name[i] | 0x20 : name[i]) != lower_case[i])
            return false;
    }
    return true;
}

int sudoku_find_choice(const char *const *choices, const char *name, size_t size) {
    for (int i = 0; choices[i]; i++) {
        if (matches_in_any_case(name, size, choices[i]))
            return i;
    }
    return -1;
}

void sudoku_write_choices(sudoku_text *text, const char *const *choices) {
    for (int i = 0; choices[i]; i++) {
        if (i > 0)
            sudoku_put(text, choices[i + 1] ? ", " : " or ");
        sudoku_put(text, choices[i]);
    }
}

void sudoku_write_symmetries_json(sudoku_text *text, const sudoku_grid *grid) {
    const char *joint = "\"";
    put_byte(text, '[');
    for (int i = SUDOKU_NO_SYMMETRY + 1; sudoku_symmetry_names[i]; i++) {
        if (!sudoku_has_symmetry((sudoku_symmetry)i, grid))
            continue;
        sudoku_put(text, joint);
        sudoku_put(text, sudoku_symmetry_names[i]);
        put_byte(text, '"');
        joint = ",\"";
    }
    put_byte(text, ']');
}
