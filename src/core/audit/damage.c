/* Whether a value that is no grid was one, or is an id, a hash, a list or prose. */
#include "core/audit/survey.h"

enum { MOST_STRAY_LETTERS = 3 }; /* different ones; a hash has six, and words more */

uint64_t sudoku_symbols_in(sudoku_string text) {
    uint64_t symbols = 0;
    for (const char *at = text.bytes; at < text.bytes + text.size; at++) {
        if (*at >= '0' && *at <= '9')
            symbols |= 1ULL << (*at - '0');
        else if ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z')
            symbols |= 1ULL << ((*at | 0x20) - 'a' + 10);
    }
    return symbols;
}

bool sudoku_is_prose(sudoku_string text) {
    size_t letters = 0;
    for (size_t at = 0; at < text.size; at++)
        letters += (text.bytes[at] >= 'a' && text.bytes[at] <= 'z');
    return letters > text.size / 2 && memchr(text.bytes, ' ', text.size);
}

/* Bytes from 0 to 9 in place of characters. */
bool sudoku_is_raw_grid(sudoku_string text) {
    for (size_t at = 0; at < text.size && text.size == SUDOKU_CELLS; at++) {
        if ((uint8_t)text.bytes[at] > 9)
            return false;
    }
    return text.size == SUDOKU_CELLS;
}

/* Whether, from one of its ends, the text goes on for three rows of a 9x9 with no digit twice.
 * Lists of other numbers seldom do. */
static bool has_sound_rows(sudoku_string text, bool is_backward) {
    uint32_t seen = 0;
    int cells = 0, bad_rows = 0;
    bool repeats = false;
    for (size_t i = 0; i < text.size && cells < 4 * 9; i++) {
        const char byte = text.bytes[is_backward ? text.size - 1 - i : i];
        if (byte <= ' ' || strchr(",;/|[]{}()\"'", byte))
            continue;
        const uint32_t digit = byte >= '1' && byte <= '9' ? 1U << (byte - '0') : 0;
        repeats |= (seen & digit) != 0;
        seen |= digit;
        if (++cells % 9 == 0) {
            bad_rows += repeats;
            seen = repeats = false;
        }
    }
    return bad_rows <= 1;
}

evidence sudoku_weigh_damage(sudoku_string text, const sudoku_fault *fault, const ballot *votes) {
    if (sudoku_is_raw_grid(text) || sudoku_has_label(text.bytes, text.size) ||
        fault->kind == SUDOKU_FAULT_NUMBER)
        return DAMAGED_GRID;
    for (const vote *v = votes->list; v < votes->list + votes->count; v++) {
        if (!v->format.is_plain &&
            sudoku_resemble(&v->format.label, text.bytes, text.size) == SUDOKU_LIKE_A_GRID)
            return DAMAGED_GRID;
    }
    /* An app's notes have a number or a list for each cell. */
    const bool may_be_notes =
        fault->kind == SUDOKU_FAULT_PENCIL_MARKS || fault->kind == SUDOKU_FAULT_LARGE_CELL ||
        fault->kind == SUDOKU_FAULT_CROWDED_CELL || fault->kind == SUDOKU_FAULT_NODE_PER_CELL;
    const sudoku_resemblance like = sudoku_resemble(NULL, text.bytes, text.size);
    if (like == SUDOKU_LIKE_A_GRID && !may_be_notes &&
        __builtin_popcountll(sudoku_symbols_in(text) >> 10) <= MOST_STRAY_LETTERS &&
        (has_sound_rows(text, false) || has_sound_rows(text, true)))
        return DAMAGED_GRID;
    const bool is_code = text.size > SUDOKU_CELLS / 2 && !sudoku_is_prose(text);
    return like != SUDOKU_UNLIKE_A_GRID || may_be_notes || is_code ? PART_OF_A_GRID : NO_EVIDENCE;
}

/* What SQLite or a spreadsheet makes of a grid's digits. Its first ones are still those of rows,
 * with no digit twice and none too large, as those of an id or a measurement seldom are. */
evidence sudoku_weigh_number(double number) {
    enum { MOST_NUMERALS = SUDOKU_MOST_CELLS / 2, SURE_NUMERALS = 13, LONGEST_ID = 19 };
    const double past_sure = 1e13;
    int numerals = SURE_NUMERALS;
    for (; number >= past_sure && numerals <= MOST_NUMERALS; numerals++)
        number /= 10;
    if (number < past_sure / 100 || numerals > MOST_NUMERALS)
        return numerals > LONGEST_ID ? PART_OF_A_GRID : NO_EVIDENCE;
    const int side = numerals <= 4 * 4 ? 4 : numerals <= 6 * 6 ? 6 : 9;
    uint32_t seen = 0, all = 0;
    bool is_sound = true;
    int place = numerals - SURE_NUMERALS; /* from the grid's end */
    for (int64_t rest = (int64_t)(number + 0.001); rest > 0; rest /= 10) {
        const uint32_t digit = 1U << rest % 10 & ~1U;
        seen = place++ % side == 0 ? 0 : seen;
        is_sound &= !(seen & digit) && rest % 10 <= side;
        seen |= digit;
        all |= digit;
    }
    if (is_sound && numerals <= SUDOKU_CELLS &&
        (side == 9 || __builtin_popcount(all) >= FEWEST_DIGITS))
        return DAMAGED_GRID;
    return numerals > LONGEST_ID ? PART_OF_A_GRID : NO_EVIDENCE;
}
