/* Knows archives and pictures by their first bytes, and a file's name by its ending. */
#include "core/read/refusals.h"

#include "core/read/characters.h"
#include "core/read/rules/variant.h"

#define PICTURE true, NULL, "a picture", "type its digits", NULL

/* The first that fits counts. A ? in a signature is any byte. */
const sudoku_binary_kind sudoku_binary_kinds[] = {
    {"PK\3\4", 4, false, "xl/", "an Excel workbook", "save it as CSV",
     "libreoffice --convert-to csv FILE"},
    {"PK\3\4", 4, false, ".npy", "a NumPy archive", "save its arrays as text, with numpy.savetxt",
     NULL},
    {"PK\3\4", 4, false, NULL, "a zip file (or .xlsx or .ods)", "unpack it, or save it as CSV",
     "unzip -p FILE | sudoku-audit"},
    {"\x1F\x8B\x08", 3, false, NULL, "a gzip file", "unpack it first", "zcat FILE | sudoku-audit"},
    {"BZh?1AY&SY", 10, false, NULL, "a bzip2 file", "unpack it first", "bzcat FILE | sudoku-audit"},
    {"\xFD"
     "7zXZ",
     5, false, NULL, "an xz file", "unpack it first", "xzcat FILE | sudoku-audit"},
    {"\x28\xB5\x2F\xFD", 4, false, NULL, "a Zstandard file", "unpack it first",
     "zstdcat FILE | sudoku-audit"},
    {"7z\xBC\xAF", 4, false, NULL, "a 7z file", "unpack it first", "7z e -so FILE | sudoku-audit"},
    {"PAR1", 4, false, NULL, "a Parquet file", "convert it to CSV",
     "duckdb -csv -c \"FROM 'FILE'\" | sudoku-audit"},
    {"\x93NUMPY", 6, false, NULL, "a NumPy file", "save it as text, with numpy.savetxt", NULL},
    {"\xD0\xCF\x11\xE0", 4, false, NULL, "an old Office file, such as .xls", "save it as CSV",
     NULL},
    {"%PDF-", 5, false, NULL, "a PDF", "copy its text", "pdftotext -layout FILE - | sudoku-audit"},
    {"SQLite format 3", 16, false, NULL, "a SQLite database", "open it, or ATTACH it", NULL},
    {"\x89PNG", 4, PICTURE},
    {"\xFF\xD8\xFF", 3, PICTURE},
    {"GIF8?a", 6, PICTURE},
    {"BM????\0\0\0\0", 10, PICTURE},
    {"II*\0", 4, PICTURE},
    {"MM\0*", 4, PICTURE},
    {"RIFF????WEBP", 12, PICTURE},
    {"\0\0\0?ftypheic", 12, PICTURE},
    {"\0\0\0?ftypavif", 12, PICTURE},
};

const sudoku_binary_kind *sudoku_binary_kind_of(sudoku_string opening) {
    for (size_t i = 0; i < sizeof sudoku_binary_kinds / sizeof *sudoku_binary_kinds; i++) {
        const sudoku_binary_kind *kind = &sudoku_binary_kinds[i];
        size_t alike = 0;
        while (alike < kind->size && alike < opening.size &&
               (kind->signature[alike] == '?' || kind->signature[alike] == opening.bytes[alike]))
            alike++;
        if (alike == kind->size && (!kind->word || sudoku_find_word(span_in(opening), kind->word)))
            return kind;
    }
    return NULL;
}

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
    const sudoku_binary_kind *kind = sudoku_binary_kind_of(opening);
    if (kind)
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_BINARY, .found = kind - sudoku_binary_kinds};
    else if (sudoku_has_own_rules(opening))
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_OWN_RULES};
    else if (fault->kind == SUDOKU_FAULT_NO_GRID && is_file_name(span_in(opening)))
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_FILE_NAME};
}
