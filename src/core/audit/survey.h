/* The inside of a survey. */
#ifndef SUDOKU_AUDIT_SURVEY_H
#define SUDOKU_AUDIT_SURVEY_H

#include "core/audit/audit.h"

enum {
    MOST_HEIGHT = SUDOKU_MOST_SIDE / 2,
    FEWEST_DIGITS = 3, /* different ones: a mask of the clues has one, and one of states two */
};

/* ---- One value (samples.c), and the formats of many (votes.c) ---- */

/* How much it says that its column holds grids. */
typedef enum {
    NO_EVIDENCE,
    PART_OF_A_GRID, /* a stump, pencil marks, or some code that might be a grid */
    FAINT_GRID,     /* it reads, but has hardly any digits, as a mask or an empty grid has */
    DAMAGED_GRID,
    WHOLE_GRID,
    EVIDENCE_KINDS,
} evidence;

typedef struct {
    evidence kind;
    bool is_read; /* then it has the rest */
    sudoku_format format;
    sudoku_reading reading;
} sample;

/* The formats that a column's values have, and how many have each. */
typedef struct {
    sudoku_format format;
    int64_t weight;
    int64_t fits[MOST_HEIGHT + 1]; /* by the height of the squares: those without a conflict */
} vote;

typedef struct {
    int count;
    int64_t effort; /* spent in vain on trying other sizes */
    vote list[SUDOKU_MOST_FORMATS];
} ballot;

/* False if it was refused memory. */
bool sudoku_take_sample(const sudoku_value *value, const sudoku_label *forced, sudoku_lender *lend,
                        ballot *votes, sample *out);
void sudoku_cast_vote(ballot *votes, const sudoku_format *format, const sudoku_grid *grid,
                      int64_t weight);

/* Sets the collection's formats. A tie between squares goes to those that fit `others` best. */
void sudoku_count_votes(const ballot *votes, const ballot *others, const sudoku_label *forced,
                        sudoku_collection *collection);

/* Were its squares of this height. */
int sudoku_count_bad_units(const sudoku_grid *grid, int height);

/* Of values without a label of their own. */
sudoku_format sudoku_format_of(sudoku_label label);

/* ---- Values that are no grid (damage.c) ---- */

evidence sudoku_weigh_damage(sudoku_string text, const sudoku_fault *fault, const ballot *votes);
evidence sudoku_weigh_number(double number);
bool sudoku_is_prose(sudoku_string text);
bool sudoku_is_raw_grid(sudoku_string text);

/* The numerals and the letters, in either case, that occur: bit 10 is A. */
uint64_t sudoku_symbols_in(sudoku_string text);

/* ---- A table (survey.c, comparisons.c, roles.c) ---- */

enum {
    SIZE_CLASSES = 61,  /* a prime, so that the lengths of different layouts seldom share one */
    MOST_COMPARED = 16, /* columns of grids; any more are taken to be unrelated */
    MOST_LABELS = 12,   /* of levels: with more, a column numbers the puzzles or rates them */
};

typedef struct {
    const char *name;
    bool is_computed;
    int64_t seen_by_size[SIZE_CLASSES];
    int64_t values, of_kind[EVIDENCE_KINDS], numbers, read, full; /* estimated from the sample */
    ballot votes;
    int slot; /* among those that are compared, or -1 */
    bool counts;

    int level_rank; /* how surely its name says that it has levels; 0 once it cannot */
    int label_count;
    int64_t labelled_rows;
    bool has_words;
    uint64_t labels[MOST_LABELS];
} surveyed_column;

/* Counts of rows in which two columns both have a grid. */
typedef struct {
    int rows, alike;
    int equal, respelled; /* the same grid; and that in other bytes */
    int grown, solved;    /* the second has all the first's clues, and more; or completes it */
    int unique, clues;    /* of the first; its clues only where they are alike */
} comparison;

struct sudoku_survey {
    const sudoku_label *forced;
    const sudoku_solver *solver;
    unsigned meanings; /* of the table's name */
    int64_t row;
    int slot_count;
    uint32_t filled_slots; /* in this row */
    sudoku_grid grids[MOST_COMPARED];
    uint64_t spellings[MOST_COMPARED]; /* hashes of their bytes */
    comparison pairs[MOST_COMPARED][MOST_COMPARED];
    int column_count;
    surveyed_column columns[];
};

/* Adds this row's grids to the comparisons. */
sudoku_progress sudoku_compare_columns(sudoku_survey *survey);
void sudoku_assign_roles(const sudoku_survey *survey, sudoku_collection *collections, int count);

#endif
