/* One collection of records, written in each of the ways that people keep them. */
#ifndef TESTS_HOLDERS_H
#define TESTS_HOLDERS_H

#include "support/random.h"
#include "support/text.h"

enum { MOST_HELD_COLUMNS = 8, MOST_HELD_RECORDS = 16, LONGEST_HELD_VALUE = 200 };

typedef enum { HELD_PUZZLE, HELD_SOLUTION, HELD_GAME, HELD_OTHER } held_role;

typedef struct {
    int column_count, record_count;
    const char *names[MOST_HELD_COLUMNS];
    held_role roles[MOST_HELD_COLUMNS];
    char values[MOST_HELD_RECORDS][MOST_HELD_COLUMNS][LONGEST_HELD_VALUE];
    bool has_noise; /* comments and code around the records, where the holder allows them */
} held_collection;

enum {
    HOLDS_ANY_VALUE = 1 << 0, /* an empty one too, or a word */
    HOLDS_OTHER_COLUMNS = 1 << 1,
    HOLDS_GAMES = 1 << 2,
    HOLDS_NAMES = 1 << 3,
};

typedef struct {
    const char *name;
    unsigned abilities;
    void (*write)(sudoku_text *text, const held_collection *c, generator *random);
} holder;

extern const holder holders[];
extern const int holder_count;

#endif
