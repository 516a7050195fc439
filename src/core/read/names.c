/* Names are cut into words, which are looked up in one vocabulary. */
#include "core/read/names.h"

#include "core/read/characters.h"

enum { LONGEST_NAME = 256, LONGEST_WORD = 40 };

/* The words that have a meaning, each with a space before and after. One that ends in a star may
 * stand anywhere in a word, since names run words together; the rest stand alone, or with an s. */
typedef struct {
    unsigned meaning;
    const char *words;
} sense;

enum { MISLEADING = 1 << 30, FILLER = 1 << 29, COUNTING = 1 << 28 };

/* Such a word says nothing of what a column holds. */
enum { OF_VARIANTS = NAMES_A_VARIANT | NAMES_AN_X | NAMES_A_KIND | NAMES_A_SYMMETRY };

static const sense vocabulary[] = {
    {MISLEADING, " resolution* resolved* keyboard* dashboard* clipboard* leaderboard* scoreboard*"
                 " statement* currency* origin "},
    {NAMES_A_START, " unsolved* init initial* given* orig original* start starting clue* input*"
                    " problem* "},
    {NAMES_A_PUZZLE, " puzzle* quiz* question* "},
    {NAMES_A_BOARD, " grid* board* sudoku* "},
    {NAMES_A_SOLUTION, " solution* solved* soln sol "},
    {NAMES_AN_ANSWER, " answer* "},
    {NAMES_THE_TRUTH, " correct expected reference true truth gold key target label full filled"
                      " final complete completed "},
    {NAMES_A_GAME, " solving* curr cur current* state* session* working move history undo snapshot*"
                   " unfinished active entries live "},
    {NAMES_SAVES, " save* progress* "},
    {NAMES_AN_OWNER,
     " student* pupil* user* player* attempt* submi* guess* pred predict* model* llm"
     " gpt response* reply replies entered learner* contestant* agent my ai "},
    {NAMES_RULES, " cage* killer* sum region* jigsaw* thermo* arrow kropki* samurai* "},
    {NAMES_DIAGONALS, " diagonal* xsudoku* sudokux "},
    {NAMES_HYPER, " hyper hypersudoku* windoku* nrc "},
    {NAMES_ANTIKNIGHT, " antiknight* "},
    {NAMES_ANTIKING, " antiking* "},
    {NAMES_A_JIGSAW, " jigsaw* irregular* squiggl* nonomino* "},
    {NAMES_A_KILLER, " cage* killer* sumdoku* "},
    {NAMES_OTHER_RULES, " thermo* arrow kropki* samurai* sandwich* renban* whisper* palindrom*"
                        " consecutive* futoshiki* skyscraper* gattai* "},
    {NAMES_AN_X, " x "},
    {NAMES_A_KIND, " type kind variant* variation* mode rule ruleset category constraint "},
    {NAMES_A_SYMMETRY, " symm* sym rotat* mirror* antidiagonal* "},
    {NAMES_A_DIFFICULTY, " diffic* dific* schwierig* hardness complexity "},
    {NAMES_A_LEVEL, " level* lvl diff grade tier niveau nivel "},
    {NAMES_A_LIST, " list* array* vec vector set seq "},
    {NAMES_A_FACT, " id no nr num number count time at date name title url link path file hash type"
                   " size length len index idx has is step seed "},
    {COUNTING, " multi* many one two three several no non without unique single "},
    {FILLER, " str string data json text txt value cell line flat raw the "},
};

/* Words that apps rank either way share a place. */
static const char *const levels[] = {
    " beginner casual novice trivial veryeasy ",
    " easy gentle ",
    " medium mid med middle normal moderate intermediate ",
    " hard difficult advanced ",
    " expert veryhard ",
    " master extreme evil diabolical fiendish insane nightmare impossible "};

/* Appends the next word in lower case. One ends at any other character, or before a capital that
 * follows a small letter. */
static bool take_word(span *name, char word[LONGEST_WORD + 1], size_t length) {
    while (!is_empty(*name) && !is_ascii_letter(*name->at))
        name->at++;
    const size_t before = length;
    for (bool is_over = false; !is_over && !is_empty(*name) && is_ascii_letter(*name->at);) {
        const uint8_t letter = *name->at++;
        word[length] = (char)(letter | 0x20);
        length += length < LONGEST_WORD;
        is_over = letter >= 'a' && !is_empty(*name) && *name->at < 'a';
    }
    word[length] = 0;
    return length > before;
}

static bool is_among(const char *word, const char *words) {
    const span whole = span_of(word, strlen(word));
    for (const char *at = words + 1; *at; at = strchr(at, ' ') + 1) {
        const size_t length = strcspn(at, " *");
        for (span rest = whole; size_of(rest) >= length; rest.at++) {
            const bool ends =
                size_of(rest) == length || spells((span){rest.at + length, rest.end}, "s");
            if (memcmp(rest.at, at, length) == 0 && (ends || at[length] == '*'))
                return true;
            if (at[length] != '*')
                break;
        }
    }
    return false;
}

static unsigned meanings_of_word(const char *word) {
    unsigned meanings = 0;
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary && meanings != MISLEADING; i++)
        meanings |= is_among(word, vocabulary[i].words) ? vocabulary[i].meaning : 0;
    if (strstr(word, "unsolved"))
        meanings &= ~(unsigned)NAMES_A_SOLUTION;
    if (meanings == MISLEADING)
        return NAMES_MORE;
    if (!(meanings & ~(unsigned)OF_VARIANTS) && strlen(word) > 2 &&
        !is_among(word, " col column field "))
        return meanings | NAMES_MORE;
    return meanings & ~(unsigned)FILLER;
}

unsigned sudoku_meanings_of(sudoku_string name) {
    unsigned meanings = 0;
    char word[LONGEST_WORD + 1] = "";
    int words = 0;
    bool is_denied = false;
    for (span rest = clipped(span_in(name), LONGEST_NAME);
         take_word(&rest, word, strcmp(word, "anti") == 0 ? strlen(word) : 0); words++) {
        meanings |= meanings_of_word(word) & ~(is_denied ? (unsigned)NAMES_A_VARIANT : 0U);
        meanings &= is_among(word, " param* ") ? ~(unsigned)NAMES_HYPER : ~0U;
        is_denied = is_among(word, " no non not without ");
    }
    if (words == 1 || !(meanings & (NAMES_A_PUZZLE | NAMES_A_BOARD)))
        meanings &= ~(unsigned)NAMES_AN_X; /* a coordinate, or a model's input */
    if ((meanings & NAMES_AN_ANSWER) && (meanings & NAMES_THE_TRUTH))
        meanings |= NAMES_A_SOLUTION;
    if (meanings & COUNTING) /* as in two_solutions */
        meanings = (meanings & ~(unsigned)(COUNTING | NAMES_A_SOLUTION)) | NAMES_MORE;
    return meanings;
}

/* Some words name a variant only where a kind of puzzle is expected. */
unsigned sudoku_meanings_of_kind(sudoku_string name) {
    enum { LONGEST_KIND = 64 };
    if (name.size == 0 || name.size > LONGEST_KIND)
        return 0;
    unsigned meanings = sudoku_meanings_of(name);
    char word[LONGEST_WORD + 1] = "";
    for (span rest = span_in(name); take_word(&rest, word, 0);) {
        meanings |= is_among(word, " window ") ? NAMES_HYPER : 0U;
        meanings |= is_among(word, " even odd evenodd oddeven parity greater* inequality comparison"
                                   " xv disjoint* asterisk argyle girandola dot centerdot offset"
                                   " quadruple frame outside twin butterfly flower toroidal ")
                        ? NAMES_OTHER_RULES
                        : 0U;
    }
    const bool is_x = (meanings & NAMES_AN_X) ||
                      sudoku_is_same_name(string_in(sudoku_trim(span_in(name))), string_from("x"));
    return meanings | (is_x ? NAMES_DIAGONALS : 0U);
}

/* By the first of its words that has one, as in easy_puzzles or PuzzlesVeryHard. */
int sudoku_rank_of_level(sudoku_string name) {
    char word[LONGEST_WORD + 1] = "";
    for (span rest = clipped(span_in(name), LONGEST_NAME);
         take_word(&rest, word, strcmp(word, "very") == 0 ? strlen(word) : 0);) {
        for (int rank = 0; rank < (int)(sizeof levels / sizeof *levels); rank++) {
            if (is_among(word, levels[rank]))
                return rank + 1;
        }
    }
    return 0;
}

/* Not by strtod, which would read it in the host's locale. */
bool sudoku_number_of_level(sudoku_string name, double *number) {
    span rest = span_in(name);
    while (!is_empty(rest) && !is_numeral(*rest.at))
        rest.at++;
    const bool is_negative = size_of(rest) + 1 == name.size && *name.bytes == '-';
    *number = (double)sudoku_take_number(&rest);
    const bool has_number = *number >= 0;
    double scale = 1;
    for (take_if(&rest, '.'); !is_empty(rest) && is_numeral(*rest.at); rest.at++)
        *number += (*rest.at - '0') * (scale /= 10);
    *number *= is_negative ? -1 : 1;
    return has_number && is_empty(rest);
}

bool sudoku_names_a_level(sudoku_string name) {
    return sudoku_rank_of_level(name) > 0 ||
           ((sudoku_meanings_of(name) & (NAMES_A_LEVEL | NAMES_A_DIFFICULTY)) &&
            sudoku_number_of_level(name, &(double){0}));
}

bool sudoku_is_same_name(sudoku_string one, sudoku_string other) {
    for (size_t at = 0; at < one.size && one.size == other.size; at++) {
        const uint8_t byte = (uint8_t)one.bytes[at], its = (uint8_t)other.bytes[at];
        if (byte != its && !(is_ascii_letter(byte) && (byte ^ its) == 0x20))
            return false;
    }
    return one.size == other.size;
}
