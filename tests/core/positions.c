/* One position for each rule that random puzzles seldom reach, and for each side of each count.
 * The technique is asked directly, since an earlier one often applies too. */
#include "support/check.h"
#include "support/plain_rater_compare.h"
#include "support/reference.h"

#include <string.h>

typedef struct {
    plain_rung rung;
    plain_rule rule;
    int value; /* 0 if the technique must find nothing */
    /* `r12c3-45` removes 4 and 5 from r1c3 and r2c3, and `r1c3=4` places a digit. */
    const char *effect;
    /* A puzzle of 81 characters, or else rows that end in bars, of cells that end in spaces:
     *   5     the digit is placed
     *   125   these candidates
     *   .     every candidate that the placed digits allow, as in all cells that are left out
     *   -12   the same, without 1 and 2 */
    const char *position;
} example;

static unsigned read_digits(const char **text) {
    unsigned digits = 0;
    for (; **text >= '1' && **text <= '9'; ++*text)
        digits |= 1U << (**text - '1');
    return digits;
}

static plain_position read_position(const char *text) {
    const bool is_puzzle = !strchr(text, ' ');
    const sudoku_grid grid = is_puzzle ? grid_from(text) : (sudoku_grid){.shape = SUDOKU_CLASSIC};
    plain_position position = plain_start(&grid);
    for (int row = 0, column = 0; *text && !is_puzzle;) {
        const int cell = row * 9 + column++;
        const bool is_without = *text == '-' || *text == '.';
        text += is_without;
        const unsigned digits = read_digits(&text);
        if (!is_without && is_single(digits))
            plain_place(&position, cell, __builtin_ctz(digits));
        else
            position.candidates[cell] &= (uint16_t)(is_without ? ~digits : digits);
        for (; *text == ' ' || *text == '|'; text++) {
            row += *text == '|';
            column = *text == '|' ? 0 : column;
        }
    }
    return position;
}

static plain_round read_effect(const char *text) {
    plain_round round = {0};
    while (*text) {
        CHECK(*text++ == 'r');
        const unsigned rows = read_digits(&text);
        CHECK(*text++ == 'c');
        const unsigned columns = read_digits(&text);
        uint16_t *effects = *text++ == '=' ? round.placed : round.removed;
        const unsigned digits = read_digits(&text);
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            if ((rows >> cell / 9 & 1) && (columns >> cell % 9 & 1))
                effects[cell] |= (uint16_t)digits;
        text += *text == ' ';
    }
    return round;
}

/* The ways to fill one cell, or to place one digit in one unit. */
typedef struct {
    int count, cells[9], digits[9];
    bool is_settled;
} choice;

static choice choice_at(const plain_position *position, int number) {
    const bool is_cell = number < SUDOKU_CELLS;
    choice ways = {0};
    for (int i = 0; i < 9; i++) {
        const int cell = is_cell ? number : cell_of((number - SUDOKU_CELLS) / 9, i);
        const int digit = is_cell ? i : number % 9;
        ways.is_settled = ways.is_settled || position->grid.cells[cell] == digit + 1;
        if (position->candidates[cell] >> digit & 1) {
            ways.cells[ways.count] = cell;
            ways.digits[ways.count++] = digit;
        }
    }
    return ways;
}

/* NOLINTNEXTLINE(misc-no-recursion): 81 deep at most */
static bool complete(const plain_position *position, sudoku_grid *solution) {
    choice best = {.is_settled = true};
    for (int number = 0; number < SUDOKU_CELLS + SUDOKU_UNITS * 9; number++) {
        const choice ways = choice_at(position, number);
        if (!ways.is_settled && (best.is_settled || ways.count < best.count))
            best = ways;
    }
    for (int i = 0; i < best.count; i++) {
        plain_position next = *position;
        plain_place(&next, best.cells[i], best.digits[i]);
        if (complete(&next, solution))
            return true;
    }
    *solution = position->grid;
    return best.is_settled;
}

/* The fast techniques may count on having a true solution, and on there being no single left. */
static void check_example(const example *e) {
    const plain_position position = read_position(e->position);
    const plain_round expected = read_effect(e->effect);
    plain_position after = position;
    plain_apply(&after, &expected);
    puzzle p = {.clues = position.grid};
    CHECK_ON(e->position, complete(&after, &p.solution));
    CHECK_ON(e->position, !plain_try(&position, RUNG_HIDDEN_SINGLE, 0).rung);
    CHECK_ON(e->position,
             e->rung < RUNG_NAKED_SINGLE || !plain_try(&position, RUNG_NAKED_SINGLE, 0).rung);

    const plain_round round = compare_technique(&p, &position, e->rung, 0);
    CHECK_ON(e->position, round.rating == e->value);
    CHECK_ON(e->position, round.rules == (e->value ? 1U << e->rule : 0));
    CHECK_ON(e->position, memcmp(round.placed, expected.placed, sizeof round.placed) == 0);
    CHECK_ON(e->position, memcmp(round.removed, expected.removed, sizeof round.removed) == 0);
}

#define CHECK_EXAMPLES(examples)                                                                   \
    for (int i = 0; i < COUNT_OF(examples); i++)                                                   \
    check_example(&(examples)[i])

/* ---- Sets and fish ---- */

/* A naked pair among three empty cells would leave a hidden single, so it has no example. */
static void a_naked_set_needs_twice_its_size_in_empty_cells(void) {
    static const example examples[] = {
        {RUNG_NAKED_PAIR, ONLY_RULE, 30, "r1c23-12", "12 . . 12 5 6 7 8 9"},
        {RUNG_NAKED_TRIPLET, ONLY_RULE, 36, "r1c235-123", "12 . . 23 . 7 13 8 9"},
        {RUNG_NAKED_TRIPLET, ONLY_RULE, 0, "", "12 . . 23 6 7 13 8 9"},
        {RUNG_NAKED_QUAD, ONLY_RULE, 50, "r1c3568-1234", "12 23 . 34 . . 14 . 9"},
        {RUNG_NAKED_QUAD, ONLY_RULE, 0, "", "12 23 . 34 . . 14 8 9"},
    };
    CHECK_EXAMPLES(examples);
}

static void a_hidden_set_needs_more_than_twice_its_size(void) {
    static const example examples[] = {
        {RUNG_HIDDEN_PAIR, ONLY_RULE, 34, "r1c14-345", ". -12 -12 . -12 6 7 8 9"},
        {RUNG_HIDDEN_PAIR, ONLY_RULE, 0, "", ". -12 -12 . 5 6 7 8 9"},
        {RUNG_HIDDEN_TRIPLET, ONLY_RULE, 40, "r1c147-4567", ". -123 -123 . -123 -123 . 8 9"},
        {RUNG_HIDDEN_TRIPLET, ONLY_RULE, 0, "", ". -123 -123 . -123 7 . 8 9"},
        {RUNG_HIDDEN_QUAD, ONLY_RULE, 54, "r1c1247-56789", ". . -1234 . -1234 -1234 . -1234 -1234"},
        {RUNG_HIDDEN_QUAD, ONLY_RULE, 0, "", ". . -1234 . -1234 -1234 . -1234 9"},
    };
    CHECK_EXAMPLES(examples);
}

/* A direct triplet among four or five empty cells would leave a naked single, which comes first. */
static void a_direct_set_needs_only_more_than_its_size(void) {
    static const example examples[] = {
        {RUNG_DIRECT_PAIR, ONLY_RULE, 20, "r1c7=3", ". 4 5 . 6 7 -12 8 9"},
        {RUNG_DIRECT_PAIR, ONLY_RULE, 0, "", ". 4 5 . 6 7 3 8 9"},
        {RUNG_DIRECT_TRIPLET, ONLY_RULE, 25, "r1c2=4", ". 456 56 . 56 7 . 8 9"},
        {RUNG_DIRECT_TRIPLET, ONLY_RULE, 0, "", ". 4 5 . 6 7 . 8 9"},
    };
    CHECK_EXAMPLES(examples);
}

/* An X-wing of a digit that is placed six times would leave a hidden single. */
static void a_fish_needs_twice_its_size_in_open_lines(void) {
    static const example examples[] = {
        {RUNG_X_WING, ONLY_RULE, 32, "r25c14-1",
         ". -1 . . -1 | | . . . . . . 1 | . -1 . . -1 | | . . . . . . . 1 |"
         ". . 1 | . . . . . 1 | . . . . . . . . 1"},
        {RUNG_SWORDFISH, ONLY_RULE, 38, "r2c47-1 r5c17-1 r8c14-1",
         ". . . . -1 . . -1 | | . . 1 | . -1 . . . . . -1 | | . . . . . 1 |"
         ". -1 . . -1 | | . . . . . . . . 1"},
        {RUNG_SWORDFISH, ONLY_RULE, 0, "",
         ". -1 . . -1 | | . . . . . . . 1 | . -1 . . -1 | . -1 . . -1 | |"
         ". . 1 | . . . . . 1 | . . . . . . . . 1"},
        {RUNG_JELLYFISH, ONLY_RULE, 52, "r3678c1245-1",
         ". . -1 . . -1 -1 -1 | . . -1 . . -1 -1 -1 | | . . -1 . . -1 -1 -1 |"
         ". . -1 . . -1 -1 -1 | | | | . . . . . . . . 1"},
        {RUNG_JELLYFISH, ONLY_RULE, 0, "",
         ". . -1 . . -1 -1 -1 | . . -1 . . -1 -1 -1 | | . . -1 . . -1 -1 -1 |"
         ". . -1 . . -1 -1 -1 | | | . . . . . 1 | . . . . . . . . 1"},
    };
    CHECK_EXAMPLES(examples);
}

/* ---- Uniqueness ---- */

/* The second row of a rectangle whose roofs are r1c1 and r1c4. */
#define FLOOR " | 12 . . 12"

static void a_rectangle_of_type_1_2_or_4_has_the_base_value(void) {
    static const example examples[] = {
        {RUNG_LOOP, RULE_LOOP_1, 45, "r1c4-12", "12 . . 1234" FLOOR},
        {RUNG_LOOP, RULE_LOOP_2, 45, "r1c2356789-3", "123 . . 123" FLOOR},
        {RUNG_LOOP, RULE_LOOP_2, 45, "r1c56-3", "123 . . 123 | 12 . . 123"},
        {RUNG_LOOP, RULE_LOOP_4, 45, "r1c14-2", "123 -1 -1 124 -1 -1 -1 -1 -1" FLOOR},
        {RUNG_LOOP, ONLY_RULE, 0, "", "123 . . 123 | 123 . . 123"},
    };
    CHECK_EXAMPLES(examples);
}

static void a_loop_with_a_naked_set_needs_twice_its_size_in_empty_cells(void) {
    static const example examples[] = {
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 46, "r1c3-34", "123 34 . 124 5 6 7 8 9" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 47, "r1c56-345", "1234 34 45 125 . . 7 8 9" FLOOR},
        {RUNG_LOOP, ONLY_RULE, 0, "", "1234 34 45 125 . 6 7 8 9" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 48, "r1c678-3456", "1234 34 45 1256 56 . . . 9" FLOOR},
        {RUNG_LOOP, ONLY_RULE, 0, "", "1234 34 45 1256 56 . . 8 9" FLOOR},
    };
    CHECK_EXAMPLES(examples);
}

static void a_digit_of_that_set_must_be_in_another_cell_or_in_both_roofs(void) {
    static const example examples[] = {
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 47, "r1c56-345", "1234 35 35 124 . . 7 8 9" FLOOR},
        {RUNG_LOOP, ONLY_RULE, 0, "", "123 35 35 124 . . 7 8 9" FLOOR},
    };
    CHECK_EXAMPLES(examples);
}

/* With one empty cell fewer, the other cells are a naked set, which is worth a tenth more. */
static void a_loop_with_a_hidden_set_needs_more_than_twice_its_size(void) {
    static const example examples[] = {
        {RUNG_LOOP, RULE_LOOP_3_HIDDEN, 45, "r1c5-345", "123 -12 -12 124 . 6 7 8 9" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 46, "r1c5-34", "123 -12 5 124 . 6 7 8 9" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_HIDDEN, 46, "r1c56-4567", "1245 -123 -123 126 . . -123 8 9" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 47, "r1c56-456", "1245 -123 -123 126 . . 7 8 9" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_HIDDEN, 47, "r1c567-56789",
         "1256 -1234 -1234 1278 . . . -1234 -1234" FLOOR},
        {RUNG_LOOP, RULE_LOOP_3_NAKED, 48, "r1c567-5678",
         "1256 -1234 -1234 1278 . . . -1234 9" FLOOR},
    };
    CHECK_EXAMPLES(examples);
}

static void a_longer_loop_has_a_higher_base_up_to_ten_cells(void) {
    static const example examples[] = {
        /* 6 cells */
        {RUNG_LOOP, RULE_LOOP_1, 46, "r1c3-12",
         ". . 123 -2 . 12 | | . . 12 12 . -2 |"
         "| | |"
         ". . . 12 . 12 | | "},
        /* 8 cells */
        {RUNG_LOOP, RULE_LOOP_1, 47, "r1c4-12",
         ". . . 123 12 -2 | | |"
         ". . . -2 -2 12 . 12 | . . . 12 -2 -2 . 12 | |"
         "| . . . -2 12 12 | "},
        /* 10 cells */
        {RUNG_LOOP, RULE_LOOP_1, 50, "r1c4-12",
         ". . . 123 12 -2 | | |"
         "| . . . -2 12 -2 . 12 | . . . -2 -2 12 . 12 |"
         ". 12 . 12 -2 -2 | | . 12 . -2 -2 12 "},
        /* 12 cells */
        {RUNG_LOOP, RULE_LOOP_1, 50, "r1c1-12",
         "123 -2 12 | | |"
         "| -2 12 -2 . . . -2 12 | -2 -2 12 . . . 12 -2 |"
         "-2 12 -2 . 12 | 12 -2 -2 . 12 | . . . . . . 12 12 "},
        /* 12 cells */
        {RUNG_LOOP, RULE_LOOP_4, 50, "r1c1-2 r1c3-2",
         "123 -1 124 -1 -1 -1 -1 -1 -1 | | |"
         "| -2 12 -2 . . . -2 12 | -2 -2 12 . . . 12 -2 |"
         "-2 12 -2 . 12 | 12 -2 -2 . 12 | . . . . . . 12 12 "},
        /* 12 cells */
        {RUNG_LOOP, RULE_LOOP_2, 50, "r1c1-3 r1c2-3 r1c4-3 r1c6-3 r1c7-3 r1c8-3 r1c9-3",
         ". . 123 . 123 | . . -2 . -2 12 . 12 | . 12 . . . . 12 |"
         "| | |"
         ". . 12 . . . . 12 | . 12 . . . . 12 | . . . . 12 12 "},
        /* 14 cells */
        {RUNG_LOOP, RULE_LOOP_1, 50, "r1c2-12",
         ". 123 -2 -2 -2 12 -2 . -2 | . -2 12 -2 -2 -2 -2 . 12 | . -2 -2 12 -2 -2 12 . -2 |"
         "| . . . 12 12 -2 | |"
         ". . . -2 12 12 | . 12 12 | . . . . . . 12 . 12 "},
    };
    CHECK_EXAMPLES(examples);
}

/* Built by search: each has one solution, and type 3 has sets of two to six digits. */
static void a_bug_of_each_type_and_set_size_has_its_value(void) {
    static const example examples[] = {
        {RUNG_BUG, RULE_BUG_1, 56, "r1c8-16",
         "67 8 2 17 9 35 4 1567 35 | 4 37 5 18 6 23 17 9 28 | 13 16 9 24 48 57 26 57 38 |"
         "58 9 34 56 7 18 23 24 16 | 16 67 78 24 23 19 35 48 59 | 2 15 34 56 34 89 69 18 7 |"
         "78 4 16 3 18 67 59 25 29 | 9 2 67 78 5 4 18 3 16 | 35 35 18 9 12 26 78 67 4 "},
        {RUNG_BUG, RULE_BUG_2, 57, "r1c1-7 r1c4-7",
         "67 8 2 17 9 357 4 167 35 | 4 37 5 18 6 23 17 9 28 | 13 16 9 24 48 57 26 57 38 |"
         "58 9 34 56 7 18 23 24 16 | 16 67 78 24 23 19 35 48 59 | 2 15 34 56 34 89 69 18 7 |"
         "78 4 16 3 18 67 59 25 29 | 9 2 67 78 5 4 18 3 16 | 35 35 18 9 12 26 78 67 4 "},
        {RUNG_BUG, RULE_BUG_3, 58, "r1c1-7",
         "67 8 2 17 9 135 4 167 35 | 4 37 5 18 6 23 17 9 28 | 13 16 9 24 48 57 26 57 38 |"
         "58 9 34 56 7 18 23 24 16 | 16 67 78 24 23 19 35 48 59 | 2 15 34 56 34 89 69 18 7 |"
         "78 4 16 3 18 67 59 25 29 | 9 2 67 78 5 4 18 3 16 | 35 35 18 9 12 26 78 67 4 "},
        {RUNG_BUG, RULE_BUG_3, 59, "r1c7-6",
         "13 128 89 146 45 36 67 25 79 | 23 5 67 9 37 8 16 12 4 | 4 79 16 2 15 67 58 89 3 |"
         "6 4 15 7 18 2 9 3 58 | 29 89 58 13 46 34 25 7 16 | 7 13 23 56 89 59 28 4 16 |"
         "15 23 4 56 27 19 37 68 89 | 58 6 23 48 29 47 13 19 57 | 89 17 79 38 36 15 4 56 2 "},
        {RUNG_BUG, RULE_BUG_3, 60, "r1c3-9",
         "139 128 89 14 45 36 67 25 79 | 23 5 67 9 37 8 16 12 4 | 4 79 16 2 15 67 58 89 3 |"
         "6 4 15 7 18 2 9 3 58 | 29 89 58 13 46 34 25 7 16 | 7 13 23 56 89 59 28 4 16 |"
         "15 23 4 56 27 19 37 68 89 | 58 6 23 48 29 47 13 19 57 | 89 17 79 38 36 15 4 56 2 "},
        {RUNG_BUG, RULE_BUG_3, 61, "r1c1-5 r1c6-3 r1c7-5",
         "35 16 178 12 459 39 45 26 78 | 57 4 2 6 17 58 3 9 18 | 89 39 16 35 48 27 15 27 46 |"
         "23 16 34 17 28 48 67 5 9 | 68 89 59 27 3 56 14 14 27 | 17 25 47 9 15 46 8 3 26 |"
         "16 27 16 4 59 23 79 8 35 | 49 35 35 8 6 79 2 17 14 | 24 78 89 35 27 1 69 46 35 "},
        {RUNG_BUG, RULE_BUG_3, 62, "r1c4-4",
         "478 34 25 49 679 57 12 13 68 | 12 6 39 8 57 12 34 79 45 | 14 79 58 46 12 3 57 29 68 |"
         "3 2 1 7 4 6 59 8 59 | 56 8 7 15 39 29 26 4 13 | 69 59 4 15 23 8 37 26 17 |"
         "29 15 26 69 15 4 8 37 37 | 47 47 68 3 68 19 19 5 2 | 58 13 39 2 78 57 46 16 49 "},
        {RUNG_BUG, RULE_BUG_4, 57, "r1c1-7 r1c8-1",
         "167 8 2 17 9 35 4 167 35 | 4 37 5 18 6 23 17 9 28 | 13 16 9 24 48 57 26 57 38 |"
         "58 9 34 56 7 18 23 24 16 | 16 67 78 24 23 19 35 48 59 | 2 15 34 56 34 89 69 18 7 |"
         "78 4 16 3 18 67 59 25 29 | 9 2 67 78 5 4 18 3 16 | 35 35 18 9 12 26 78 67 4 "},
    };
    CHECK_EXAMPLES(examples);
}

/* ---- Chains ---- */

/* Found by search: in each, one rule alone has some effect at the lowest value. */
static void aligned_sets_and_each_kind_of_chain_have_their_values(void) {
    static const example examples[] = {
        {RUNG_ALIGNED_TRIPLET, ONLY_RULE, 75, "r1c7-68 r1c8-6 r1c9-68",
         "..2.95...475....9.3192...5..93........7.29.8...46..9..74138652992.754..153.912..4"},
        {RUNG_CHAIN, RULE_X_CHAIN, 66, "r4c7-2 r4c9-2 r5c2-2 r5c4-4",
         "9.58.7.46....94..8.4862579...79.8.1.8.9..6..74..75.689....6..35..2.7..6..9..8..7."},
        {RUNG_NISHIO, ONLY_RULE, 75, "r5c4-4",
         "9.58.7.46....94..8.4862579...79.8.1.8.9..6..74..75.689....6..35..2.7..6..9..8..7."},
        {RUNG_ALIGNED_PAIR, ONLY_RULE, 62, "r7c1-4 r7c4-478 r7c6-7 r7c7-478",
         "23..56..969....5.3845379261129638.5.364.2.198758914632..6....2...3.9..16.12.6...5"},
        {RUNG_CHAIN, RULE_Y_CYCLE, 65, "r7c1-4 r7c4-478 r7c6-7 r7c7-478",
         "23..56..969....5.3845379261129638.5.364.2.198758914632..6....2...3.9..16.12.6...5"},
        {RUNG_CHOICES, RULE_UNIT_CHAINS, 80, "r7c7-478 r9c7-478",
         "23..56..969....5.3845379261129638.5.364.2.198758914632..6....2...3.9..16.12.6...5"},
        {RUNG_DYNAMIC, RULE_DYNAMIC_UNIT, 85, "r7c7-478 r9c7-478",
         "23..56..969....5.3845379261129638.5.364.2.198758914632..6....2...3.9..16.12.6...5"},
        {RUNG_CHAIN, RULE_X_CYCLE, 65, "r7c1-8 r8c1-8",
         "3.2.7.8..9...8..41.8....7....3........5.26....6..374.8...4..1...3...9.75...7...84"},
        {RUNG_DYNAMIC, RULE_DYNAMIC_CELL, 85, "r6c8-14 r6c9-4 r7c2-14",
         "7318459268642973512593167...256738..37698.2.59.852.6....7.625..5.2.3846.6.3.591.2"},
        {RUNG_CHAIN, RULE_MIXED_CHAIN, 70, "r1c2-4 r1c3-2",
         "5.....89...316.57..7.8..136.95....83..7.....93..6..7.5.5.314927724986351.3..2.468"},
        {RUNG_CHAIN, RULE_MIXED_CYCLE, 71, "r1c1-3 r4c1-35 r7c7-5 r7c9-5",
         ".52167.9...743..266..29.......8726.9768953241.29614...2...46.7..76.894.2..4721.63"},
        {RUNG_DYNAMIC, RULE_CLASH, 87, "r2c7-4",
         "7.8...6..1.6....8.3248....796.3....547.5..8..58..1..6.619..3.78237.....6845697312"},
        {RUNG_CHOICES, RULE_CELL_CHAINS, 84, "r3c3-7",
         "278 678 1 4 36 5 9 278 38 | 2348 348 234 19 19 7 248 6 5 | 457 9 4567 8 2 36 147 47 13 |"
         "1 2 3479 79 34789 389 678 5 689 | 45789 4578 4579 6 4789 2 3 1 89 | 6 378 39 5 3789 1 "
         "278 278 4 |"
         "34579 134567 8 179 1679 69 1456 34 2 | 349 1346 3469 2 5 689 1468 348 7 | 257 1567 2567 "
         "3 1678 4 1568 9 168 "},
    };
    CHECK_EXAMPLES(examples);
}

int main(void) {
    RUN(a_naked_set_needs_twice_its_size_in_empty_cells);
    RUN(a_hidden_set_needs_more_than_twice_its_size);
    RUN(a_direct_set_needs_only_more_than_its_size);
    RUN(a_fish_needs_twice_its_size_in_open_lines);
    RUN(a_rectangle_of_type_1_2_or_4_has_the_base_value);
    RUN(a_loop_with_a_naked_set_needs_twice_its_size_in_empty_cells);
    RUN(a_digit_of_that_set_must_be_in_another_cell_or_in_both_roofs);
    RUN(a_loop_with_a_hidden_set_needs_more_than_twice_its_size);
    RUN(a_longer_loop_has_a_higher_base_up_to_ten_cells);
    RUN(a_bug_of_each_type_and_set_size_has_its_value);
    RUN(aligned_sets_and_each_kind_of_chain_have_their_values);
}
