/* Lists of words that users choose from. */
#include "core/write/phrases.h"

/* After "any", in the order of sudoku_level. */
const char *const sudoku_level_choices[] = {"any", "easy", "medium", "hard", "diabolical", NULL};

const char *sudoku_level_name(sudoku_level level) {
    return sudoku_level_choices[1 + level];
}

/* In the order of sudoku_symmetry. */
const char *const sudoku_symmetry_names[] = {"none", "rotate180", "rotate90",     "mirror",
                                             "flip", "diagonal",  "antidiagonal", NULL};

int sudoku_find_choice(const char *const *choices, const char *name, size_t size) {
    for (int i = 0; choices[i]; i++) {
        if (sudoku_is_same_name((sudoku_string){name, size}, string_from(choices[i])))
            return i;
    }
    return -1;
}

void sudoku_write_choices(sudoku_text *text, const char *const *choices) {
    for (int i = 0; choices[i]; i++) {
        sudoku_say_joint(text, i == 0, choices[i + 1] != NULL, true);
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
