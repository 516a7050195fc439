/* What people bring in place of a grid or a file of them. */
#include "core/read/characters.h"

/* One line that ends as a file's name does. */
static bool is_file_name(span text) {
    enum { LONGEST_PATH = 4096, LONGEST_ENDING = sizeof "opensudoku" };
    text = sudoku_trim_white(text);
    if (size_of(text) > LONGEST_PATH || contains(text, BREAK | QUOTE | OPENER))
        return false;
    span ending = {text.end, text.end};
    while (ending.at > text.at && ending.at[-1] != '.')
        ending.at--;
    return ending.at > text.at + 1 && ending.at[-2] != '.' && ending.at[-2] != ' ' &&
           size_of(ending) < LONGEST_ENDING && contains(ending, LETTER) &&
           !contains(ending, ~(unsigned)(LETTER | CELL)) && !next_is(ending, DIGIT);
}

void sudoku_blame_kind_of_file(sudoku_string opening, sudoku_fault *fault) {
    static const struct {
        char signature[17];
        uint8_t size;
        sudoku_fault_kind kind;
    } binaries[] = {{"PK\3\4", 4, SUDOKU_FAULT_ZIP},
                    {"\x1F\x8B\x08", 3, SUDOKU_FAULT_GZIP},
                    {"SQLite format 3", 16, SUDOKU_FAULT_DATABASE}};
    for (size_t i = 0; i < sizeof binaries / sizeof *binaries; i++) {
        if (opening.size >= binaries[i].size &&
            memcmp(opening.bytes, binaries[i].signature, binaries[i].size) == 0)
            *fault = (sudoku_fault){.kind = binaries[i].kind};
    }
    if (fault->kind == SUDOKU_FAULT_NO_GRID && is_file_name(span_in(opening)))
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_FILE_NAME};
}
