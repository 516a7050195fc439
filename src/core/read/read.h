/* Reading: a file to records of named values, and a value to a grid. Calls go one way, down this
 * list:
 *
 *   sizes.c       the size and symbols at which a value reads, found by trying
 *   single.c      a value, which must hold one grid; rewrite.c writes into one
 *   reply/        the answer in a long text
 *   rules/        a variant's rules
 *   split/        a file's records; it never pairs grids
 *   value/        the one grammar of grids
 *   candidates.c  the sizes and symbols that are worth trying on some text
 *   names.c       what a name says; label.c, the label that names a size
 *   characters.h  spans of UTF-8, which all of these walk and none copies */
#ifndef SUDOKU_READ_H
#define SUDOKU_READ_H

#include "core/base/base.h"

enum {
    SUDOKU_MAX_GRID_BYTES = 64 << 10, /* of a single value, or of one grid in a file */
    SUDOKU_MAX_VALUE_BYTES = 4 << 20, /* of a value with escapes, which has to be copied */
    SUDOKU_MAX_DEPTH = 200,           /* real files nest less than ten deep */
};

/* Set in a character that stands for a byte which could not be decoded. */
enum { SUDOKU_BAD_BYTE = 0x200000 };

/* A kind of file that is never read as text. */
typedef struct {
    char signature[17];
    uint8_t size;
    bool is_picture;
    const char *word;                    /* NULL, or one that must be in its opening too */
    const char *name, *advice, *command; /* the last may be NULL */
} sudoku_binary_kind;

extern const sudoku_binary_kind sudoku_binary_kinds[];
const sudoku_binary_kind *sudoku_binary_kind_of(sudoku_string opening); /* or NULL */

/* How text is to be read, when it is no plain 9x9: `sudoku:6x6/2x3:` or `sudoku:4x4/2x2/ABCD:`.
 * Rules may follow the symbols; the shape has them only once they have been read. */
typedef struct {
    sudoku_shape shape;
    char symbols[SUDOKU_MOST_SIDE + 1]; /* empty for the default ones */
    uint64_t rules;                     /* a hash of their text, or 0 */
} sudoku_label;

#define SUDOKU_LABEL_START "sudoku:"

#define SUDOKU_PLAIN ((sudoku_label){.shape = {9, 3, 3, NULL}})

/* That of text without one. */
static inline bool is_plain(const sudoku_label *label) {
    return is_classic(label->shape) && !label->symbols[0];
}

/* Whatever their rules. */
static inline bool is_same_label(const sudoku_label *one, const sudoku_label *other) {
    return is_same_size(one->shape, other->shape) && strcmp(one->symbols, other->symbols) == 0;
}

/* The symbols that files use unasked. */
typedef enum { SUDOKU_FROM_ONE, SUDOKU_FROM_ZERO, SUDOKU_FROM_A } sudoku_alphabet;

sudoku_label sudoku_label_of(sudoku_shape shape, sudoku_alphabet alphabet);

/* Reads a grid that is all digits and dots: the common case, in a loop that is vectorised. */
static inline bool read_packed(const uint8_t *restrict text, sudoku_reading *restrict reading) {
    uint8_t strays = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint8_t digit = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
        strays |= digit > 9;
        reading->grid.cells[cell] = digit;
    }
    reading->fault = (sudoku_fault){0};
    reading->grid.shape = SUDOKU_CLASSIC;
    return !strays;
}

/* Reads text that should hold exactly one grid. Unless it has a label of its own, it is read by
 * `assumed`; and if that is NULL, as a plain 9x9. A label's rules are left to sudoku_read_variant.
 * False if it was refused memory. */
bool sudoku_read_as(const sudoku_label *assumed, const void *bytes, size_t size,
                    sudoku_lender *lend, sudoku_reading *reading);

static inline bool sudoku_read(const void *bytes, size_t size, sudoku_lender *lend,
                               sudoku_reading *reading) {
    return (size == SUDOKU_CELLS && read_packed(bytes, reading)) ||
           sudoku_read_as(NULL, bytes, size, lend, reading);
}

void sudoku_match_variant(sudoku_reading *answer, const sudoku_reading *puzzle);

/* If both are grids, the answer takes its puzzle's rules; and is malformed if it has others, or
 * another size. */
static inline void match_shapes(sudoku_reading *answer, const sudoku_reading *clues) {
    const sudoku_shape shape = clues->grid.shape, own = answer->grid.shape;
    if (!answer->fault.kind && !clues->fault.kind &&
        (!is_same_size(own, shape) || own.rules != shape.rules))
        sudoku_match_variant(answer, clues);
}

/* Writes the model with its cells set to those of `grid`, and every other byte as it is. False if
 * the model is malformed or of another size, or the result would not read back. `assumed` is as
 * above, but NULL stands for the grid's shape. */
bool sudoku_rewrite(sudoku_text *text, const sudoku_label *assumed, const void *model, size_t size,
                    const sudoku_grid *grid);

/* Takes a character from text that is not empty. A byte that is no UTF-8 has SUDOKU_BAD_BYTE
 * set. */
uint32_t sudoku_take_character(const char **at, const char *end);

/* As a JSON string, in which bytes that are no UTF-8 are replaced. */
void sudoku_put_json_string(sudoku_text *text, sudoku_string string);

/* ---- Replies ---- */

typedef enum {
    SUDOKU_NO_ANSWER,
    SUDOKU_DAMAGED_ANSWER,
    SUDOKU_AN_ANSWER,
    SUDOKU_SEARCH_GAVE_UP, /* it was told to stop, or refused memory */
} sudoku_offer;

/* Reads the grid that the text offers as its final answer. A copy of the puzzle is none; that is
 * NULL, or has the label's shape. */
sudoku_offer sudoku_find_answer(sudoku_string reply, const sudoku_label *label,
                                const sudoku_grid *puzzle, sudoku_lender *lend,
                                const sudoku_stop *stop, sudoku_reading *reading);

/* ---- Labels ---- */

/* NxN or NxN/HxW. */
bool sudoku_parse_size(const void *bytes, size_t size, sudoku_shape *shape);

/* False unless they are as many different letters and digits as the label's side. */
bool sudoku_set_symbols(sudoku_label *label, const void *bytes, size_t size);

/* Even one that is not allowed. */
bool sudoku_has_label(const void *bytes, size_t size);

/* Only one that is. */
bool sudoku_find_label(const void *bytes, size_t size, sudoku_label *label);

static inline bool wants_advice(const sudoku_fault *fault) {
    return fault->kind && !fault->advice.side && fault->kind != SUDOKU_FAULT_TOO_LONG &&
           fault->kind != SUDOKU_FAULT_LABEL_SIZE && fault->kind != SUDOKU_FAULT_LABEL_SYMBOLS &&
           fault->kind != SUDOKU_FAULT_RULES && fault->kind != SUDOKU_FAULT_OWN_RULES;
}

/* ---- Rules ---- */

/* As sudoku_read_as, with the rules in the value's own label, which are kept in the room. */
bool sudoku_read_variant(const sudoku_label *assumed, sudoku_string value, sudoku_lender *lend,
                         sudoku_rules **room, sudoku_reading *reading);

/* For a reading at their side. An empty text becomes a grid without clues. */
void sudoku_put_under_rules(sudoku_reading *reading, sudoku_rules *rules);

/* A rule as a user names it. What was not given has no bytes. */
typedef struct {
    sudoku_string name, data, sums;
} sudoku_naming;

/* Finds the label for a value with one more rule, or with NULL for just those that it carries; and
 * leaves in `value` the text to follow that, which is empty for no clues. False if the value should
 * stay as it is. */
bool sudoku_make_variant(sudoku_string *value, const sudoku_naming *added, sudoku_rules *rules,
                         sudoku_label *label);

/* In any case, and by its letters alone; or RULE_COUNT. */
sudoku_rule sudoku_find_rule(sudoku_string name);

/* Both add to the rules. The label has the symbols for pencil marks. */
void sudoku_read_rule(sudoku_rules *rules, const sudoku_label *label, sudoku_rule rule,
                      sudoku_string data, sudoku_string sums);
void sudoku_read_label_rules(sudoku_rules *rules, sudoku_string text);

/* The RULES of the label that the value starts with. They have no bytes if there are none. */
sudoku_string sudoku_rules_in_label(sudoku_string value);

/* A forum's killer string, or 729 pencil marks. */
bool sudoku_has_own_rules(sudoku_string value);

/* These two are 0 for text that is none. Cages that cover no whole grid are taken for a 9x9's. */
int sudoku_side_of_map(sudoku_string map);
int sudoku_side_of_cages(sudoku_string data);

/* Whether the text is a map whose ids mostly lie beside their like; and if so, whether they make as
 * many regions as the side, give or take a slip. Gives the side, or 0. */
int sudoku_resemble_map(sudoku_string text, bool *has_regions);

/* Sets each cell to the number of its id, from 1. False unless every cell of that size has one. */
bool sudoku_number_map(sudoku_string text, sudoku_grid *ids);

/* And not a map of them. */
bool sudoku_is_cage_list(sudoku_string data);

/* Sets a set of digits for each cell, which is all of them where it has no notes. */
sudoku_flaw sudoku_read_notes(sudoku_string notes, const sudoku_label *label, uint32_t *digits);

/* ---- Sizes ---- */

/* Reads a value by its own label, or else by the one that suits it best, and says which. If none
 * does, the reading is that at its likeliest size. False if it was refused memory. */
bool sudoku_detect(sudoku_string value, sudoku_lender *lend, sudoku_label *label,
                   sudoku_reading *reading);

/* For a malformed value: sets the fault's advice, if there is any. False as above. */
bool sudoku_advise(sudoku_string value, sudoku_lender *lend, sudoku_fault *fault);

/* Were its squares of this height; and with those that suit it best. */
int sudoku_count_bad_units(const sudoku_grid *grid, int height);
int sudoku_fewest_bad_units(const sudoku_grid *grid);

/* ---- Values that may be no grid ---- */

typedef enum {
    SUDOKU_UNLIKE_A_GRID,
    SUDOKU_LIKE_PART_OF_ONE, /* a run of cells that is longer than an id */
    SUDOKU_LIKE_A_GRID,
} sudoku_resemblance;

/* At any size, and without reading it. */
sudoku_resemblance sudoku_resemble(sudoku_string value);

/* Mostly words. */
bool sudoku_is_prose(sudoku_string value);

/* The numerals and the letters, in either case, that occur: bit 10 is A. */
uint64_t sudoku_symbols_in(sudoku_string value);

/* For text that is no grid: makes the fault name an archive, a database or a file's name. */
void sudoku_blame_kind_of_file(sudoku_string opening, sudoku_fault *fault);

/* ---- Names ---- */

/* What a name may say, as bits. */
enum {
    NAMES_A_START = 1 << 0, /* the puzzle as it was set */
    NAMES_A_PUZZLE = 1 << 1,
    NAMES_A_BOARD = 1 << 2, /* any grid */
    NAMES_A_SOLUTION = 1 << 3,
    NAMES_AN_ANSWER = 1 << 4,
    NAMES_THE_TRUTH = 1 << 5,
    NAMES_A_GAME = 1 << 6,
    NAMES_SAVES = 1 << 7,
    NAMES_AN_OWNER = 1 << 8, /* whose work it is */
    NAMES_RULES = 1 << 9,    /* of a variant */
    NAMES_A_DIFFICULTY = 1 << 10,
    NAMES_A_LEVEL = 1 << 11, /* which may also be a place in a game */
    NAMES_A_LIST = 1 << 12,
    NAMES_A_FACT = 1 << 13,  /* about a grid, as in puzzle_id or solved_at */
    NAMES_MORE = 1 << 14,    /* it has a word that we do not know */
    NAMES_BY_PATH = 1 << 15, /* some of this is said by a name around it */
    NAMES_BY_USER = 1 << 16, /* the user has said it, with an option or a view */
    NAMES_REPLIES = 1 << 17, /* likewise: its values are texts with answers in them */
    /* The rules without data, in their order; and then those that need some. */
    NAMES_DIAGONALS = 1 << 18,
    NAMES_HYPER = 1 << 19,
    NAMES_ANTIKNIGHT = 1 << 20,
    NAMES_ANTIKING = 1 << 21,
    NAMES_A_JIGSAW = 1 << 22,
    NAMES_A_KILLER = 1 << 23,
    NAMES_OTHER_RULES = 1 << 24, /* which we cannot read */
    NAMES_AN_X = 1 << 25,        /* as in sudoku_x */
    NAMES_A_KIND = 1 << 26,      /* of puzzle, perhaps */
    NAMES_A_SYMMETRY = 1 << 27,

    NAMES_A_VARIANT = 2 * NAMES_OTHER_RULES - NAMES_DIAGONALS,
    NAMES_WORK = NAMES_AN_OWNER | NAMES_A_GAME | NAMES_SAVES,
    NAMES_A_KEY = NAMES_A_SOLUTION | NAMES_AN_ANSWER,
    NAMES_A_GRID = NAMES_A_START | NAMES_A_PUZZLE | NAMES_A_BOARD | NAMES_A_KEY,
};

unsigned sudoku_meanings_of(sudoku_string name);
unsigned sudoku_meanings_of_kind(sudoku_string name); /* a value of a column such as `type` */

/* Whether the name says puzzle, solution or the like, and is not about one. */
static inline bool names_a_grid(unsigned meanings) {
    return (meanings & NAMES_A_GRID) && !(meanings & NAMES_A_FACT);
}

/* A bit for each rule that a name says, and that of RULE_REGION for any that we cannot read. */
static inline unsigned rules_named_by(unsigned meanings) {
    return meanings & NAMES_A_SYMMETRY ? 0 : (meanings & NAMES_A_VARIANT) / NAMES_DIAGONALS;
}

/* The place of a level's name in the usual order, from 1; or 0. */
int sudoku_rank_of_level(sudoku_string name);

/* The number that a name ends with, as in 3, -1, 2.5 or "Level 3". False if there is none. */
bool sudoku_number_of_level(sudoku_string name, double *number);

/* Whether a name, such as a table's, says how hard its puzzles are. */
bool sudoku_names_a_level(sudoku_string name);

/* In any case. */
bool sudoku_is_same_name(sudoku_string one, sudoku_string other);

#endif
