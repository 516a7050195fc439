/* Variants, from the text of their rules to their counts, beside a plain search. */
#include "core/solve/sized/sized.h"
#include "core/write/write.h"
#include "support/check.h"
#include "support/plain_variant.h"
#include "support/reference.h"
#include "support/text.h"

enum { LIMIT = 30 };

static plain_variant plain;
static char labelled[16384];

static sudoku_string unless_empty(const char *text) {
    return string_from(*text ? text : NULL);
}

/* Names the rules one by one, from the first or from the last, as nested calls do. */
static void label_variant(bool is_backward) {
    static sudoku_rules rules;
    const int cells = plain.side * plain.side;
    int length =
        snprintf(labelled, sizeof labelled, "sudoku:%dx%d/%dx%d%s:", plain.side, plain.side,
                 plain.height, plain.side / plain.height, plain.height == 1 ? "//odd=" : "");
    for (int cell = 0; cell < cells; cell++)
        labelled[length++] = ".123456789ABC"[plain.clues[cell]];
    for (int i = 0; i < plain.rule_count; i++) {
        const spelled_rule *rule = &plain.rules[is_backward ? plain.rule_count - 1 - i : i];
        sudoku_string value = {labelled, (size_t)length};
        sudoku_label label;
        CHECK(
            sudoku_make_variant(&value,
                                &(sudoku_naming){string_from(rule->name), unless_empty(rule->data),
                                                 unless_empty(rule->sums)},
                                &rules, &label));
        sudoku_text text;
        open_text(&text, lend_from_heap);
        sudoku_write_label(&text, &label);
        sudoku_put_bytes(&text, value.bytes, value.size);
        memcpy(labelled, text.bytes, text.length);
        length = (int)text.length;
        close_text(&text);
    }
    labelled[length] = 0;
}

static sudoku_grid read_labelled(void) {
    static sudoku_rules *room;
    sudoku_reading reading;
    CHECK(sudoku_read_variant(NULL, string_from(labelled), lend_from_heap, &room, &reading));
    CHECK_ON(labelled, !reading.fault.kind && reading.grid.shape.rules);
    return reading.grid;
}

static bool completes(const sudoku_grid *completion, const sudoku_grid *puzzle) {
    return is_filled(completion) && !plain_breaks_a_rule(&plain, completion->cells) &&
           sudoku_is_completion(completion, puzzle);
}

static int64_t count_by_learning(const sudoku_grid *grid) {
    sudoku_learner *learner = sudoku_borrow(lend_from_heap, sudoku_learner_size(grid->shape));
    sudoku_learner_start(learner, grid, SUDOKU_NO_BAN);
    sudoku_grid completion;
    int64_t count = 0;
    for (; count < LIMIT && sudoku_learner_next(learner, &completion, NULL) == SUDOKU_OK; count++)
        CHECK_ON(labelled, completes(&completion, grid));
    sudoku_give_back(lend_from_heap, learner);
    return count;
}

static void check_mixes(int side, int rounds, int fewest_clues) {
    generator random = {(uint64_t)side};
    int with_none = 0, with_one = 0, with_more = 0;
    for (int round = 0; round < rounds; round++) {
        plain_random_variant(&random, side, fewest_clues + random_below(&random, 2 * side), &plain);
        label_variant(false);
        const sudoku_grid grid = read_labelled();
        const int64_t expected = plain_count_variant(&plain, LIMIT);
        sudoku_grid last;
        CHECK_ON(labelled, sudoku_count_completions(&unhurried, &grid, LIMIT, &last) == expected);
        CHECK_ON(labelled, expected == 0 || completes(&last, &grid));
        CHECK_ON(labelled, count_by_learning(&grid) == expected);
        CHECK_ON(labelled, sudoku_has_clash(&grid) == plain_breaks_a_rule(&plain, grid.cells));
        with_none += expected == 0;
        with_one += expected == 1;
        with_more += expected > 1;
    }
    CHECK(with_none > 0 && with_one > 0 && with_more > 0);
}

static void both_searches_count_as_the_plain_one_does(void) {
    check_mixes(4, 1500, 0);
    check_mixes(5, 200, 0);
    check_mixes(6, 400, 4);
    check_mixes(9, 100, 30);
    check_mixes(12, 24, 90);
}

static void the_label_is_the_same_in_any_order(void) {
    static char forward[sizeof labelled];
    generator random = {2};
    for (int round = 0; round < 300; round++) {
        plain_random_variant(&random, round % 30 ? 6 : 9, 5, &plain);
        label_variant(false);
        memcpy(forward, labelled, sizeof forward);
        label_variant(true);
        CHECK_TEXT(labelled, forward);
    }
}

/* Minimizing leans on bans, and on shortcuts that must hold under any rules. */
static void a_minimized_variant_is_unique_and_needs_each_clue(void) {
    generator random = {3};
    int minimized = 0;
    for (int round = 0; round < 150; round++) {
        plain_random_variant(&random, 6, 30, &plain);
        label_variant(false);
        const sudoku_grid grid = read_labelled();
        sudoku_grid least;
        const bool is_unique = plain_count_variant(&plain, 2) == 1;
        CHECK_ON(labelled, sudoku_minimize(&unhurried, &grid, &least) ==
                               (is_unique ? SUDOKU_OK : SUDOKU_NONE));
        if (!is_unique)
            continue;
        minimized++;
        memcpy(plain.clues, least.cells, 36);
        CHECK_ON(labelled, plain_count_variant(&plain, 2) == 1);
        for (int cell = 0; cell < 36; cell++) {
            plain.clues[cell] = 0;
            CHECK_ON(labelled, !least.cells[cell] || plain_count_variant(&plain, 2) == 2);
            plain.clues[cell] = least.cells[cell];
        }
    }
    CHECK(minimized > 50);
}

int main(void) {
    RUN(both_searches_count_as_the_plain_one_does);
    RUN(the_label_is_the_same_in_any_order);
    RUN(a_minimized_variant_is_unique_and_needs_each_clue);
}
