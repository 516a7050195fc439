/* The plain search for variants, and random rules that a hidden grid keeps. */
#include "support/plain_variant.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- The search ---- */

static bool fits(const plain_variant *v, const uint8_t *cells, int cell, int digit) {
    int sum = digit;
    bool is_full = true;
    for (int other = 0; other < v->side * v->side; other++) {
        if (other != cell && v->differ[cell][other] && cells[other] == digit)
            return false;
        if (other != cell && v->cage_of[other] == v->cage_of[cell]) {
            sum += cells[other];
            is_full &= cells[other] != 0;
        }
    }
    return (v->allowed[cell] >> digit & 1) &&
           (!v->cage_of[cell] || !is_full || sum == v->sums[v->cage_of[cell]]);
}

bool plain_breaks_a_rule(const plain_variant *v, const uint8_t *cells) {
    for (int cell = 0; cell < v->side * v->side; cell++) {
        if (cells[cell] && !fits(v, cells, cell, cells[cell]))
            return true;
    }
    return false;
}

/* It stops with the last completion in `cells`. Digits are tried from `first` on, in a ring. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the cells
static int64_t count(const plain_variant *v, uint8_t *cells, int64_t limit, int first,
                     int *budget) {
    int best = -1, fewest = PLAIN_SIDE + 1;
    for (int cell = 0; cell < v->side * v->side && fewest > 1; cell++) {
        int choices = 0;
        for (int digit = 1; digit <= v->side && !cells[cell]; digit++)
            choices += fits(v, cells, cell, digit);
        best = !cells[cell] && choices < fewest ? cell : best;
        fewest = best == cell ? choices : fewest;
    }
    int64_t found = best < 0;
    for (int i = 0; best >= 0 && i < v->side && found < limit && --*budget > 0; i++) {
        const int digit = (first + best + i) % v->side + 1;
        if (!fits(v, cells, best, digit))
            continue;
        cells[best] = (uint8_t)digit;
        found += count(v, cells, limit - found, first, budget);
        cells[best] = found < limit ? 0 : cells[best];
    }
    return found;
}

int64_t plain_count_variant(const plain_variant *v, int64_t limit) {
    uint8_t cells[PLAIN_CELLS];
    memcpy(cells, v->clues, sizeof cells);
    return plain_breaks_a_rule(v, cells) ? 0 : count(v, cells, limit, 0, &(int){INT32_MAX});
}

/* ---- Rules ---- */

__attribute__((format(printf, 3, 4))) static void append(char *text, size_t room,
                                                         const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    vsnprintf(text + strlen(text), room - strlen(text), pattern, values);
    va_end(values);
}
#define APPEND(array, ...) append(array, sizeof(array), __VA_ARGS__)

static spelled_rule *add_rule(plain_variant *v, const char *name) {
    spelled_rule *added = &v->rules[v->rule_count++];
    APPEND(added->name, "%s", name);
    return added;
}

/* Cells with the same id, other than 0, differ. */
static void keep_apart(plain_variant *v, const int *ids) {
    for (int one = 0; one < v->side * v->side; one++) {
        for (int other = 0; other < v->side * v->side; other++)
            v->differ[one][other] |= ids[one] && ids[one] == ids[other];
    }
}

static int square_of(const plain_variant *v, int cell) {
    return cell / v->side / v->height * v->height + cell % v->side / (v->side / v->height) + 1;
}

static void add_geometry(plain_variant *v, unsigned chosen) {
    enum { DIAGONALS = 1, HYPER = 2, KNIGHTS = 4, KINGS = 8 };
    static const char *const names[] = {"diagonals", "hyper", "antiknight", "antiking"};
    const int n = v->side;
    for (int i = 0; i < 4; i++) {
        if (chosen >> i & 1)
            add_rule(v, names[i]);
    }
    for (int one = 0; one < n * n; one++) {
        for (int other = 0; other < n * n; other++) {
            const int r = one / n, c = one % n, s = other / n, d = other % n;
            const int down = abs(r - s), across = abs(c - d);
            v->differ[one][other] = r == s || c == d ||
                                    ((chosen & DIAGONALS) &&
                                     ((r == c && s == d) || (r + c == n - 1 && s + d == n - 1))) ||
                                    ((chosen & HYPER) && r % 4 && c % 4 && s % 4 && d % 4 &&
                                     r / 4 == s / 4 && c / 4 == d / 4) ||
                                    ((chosen & KNIGHTS) && down * across == 2) ||
                                    ((chosen & KINGS) && down <= 1 && across <= 1);
        }
    }
}

/* Two cells that hold the same digit can change regions, and the grid still keeps them. */
static void add_jigsaw(generator *random, plain_variant *v, const uint8_t *hidden, int *regions) {
    const int cells = v->side * v->side;
    for (int swaps = 0; swaps < 3 * cells; swaps++) {
        const int one = random_below(random, cells), other = random_below(random, cells);
        const int moved = regions[one];
        regions[one] = hidden[one] == hidden[other] ? regions[other] : moved;
        regions[other] = hidden[one] == hidden[other] ? moved : regions[other];
    }
    spelled_rule *rule = add_rule(v, "jigsaw");
    const bool in_numbers = random_below(random, 2);
    for (int cell = 0; cell < cells; cell++) {
        if (in_numbers)
            APPEND(rule->data, cell % v->side == v->side - 1 ? "%d\n" : "%d ", 3 * regions[cell]);
        else
            APPEND(rule->data, "%c", 'z' - regions[cell]);
    }
}

static void append_cell(spelled_rule *rule, int side, int cell, int spelling, bool is_first) {
    const int row = cell / side, column = cell % side;
    APPEND(rule->data, "%s", is_first ? "" : ", ");
    if (spelling == 0)
        APPEND(rule->data, "\"r%dc%d\"", row + 1, column + 1);
    else if (spelling == 1)
        APPEND(rule->data, "%d", cell);
    else if (spelling == 2)
        APPEND(rule->data, "[%d,%d]", row, column);
    else
        APPEND(rule->data, "{\"col\":%d,\"row\":%d}", column, row);
}

static void spell_cages(generator *random, plain_variant *v, int cages) {
    spelled_rule *rule = add_rule(v, "killer");
    const int spelling = random_below(random, v->side > 9 ? 3 : 4);
    const bool as_map = random_below(random, 2) && cages > 0 && cages < v->side * v->side;
    for (int cell = 0; cell < v->side * v->side && as_map; cell++)
        APPEND(rule->data, v->cage_of[cell] ? "%d," : ".,", v->cage_of[cell]);
    APPEND(rule->data, "%s", as_map ? "" : "[");
    for (int cage = 1; cage <= cages; cage++) {
        if (as_map) {
            APPEND(rule->sums, "%d ", v->sums[cage]);
            continue;
        }
        APPEND(rule->data, "%s{\"sum\":%d,\"cells\":[", cage > 1 ? "," : "", v->sums[cage]);
        for (int cell = v->side * v->side - 1, listed = 0; cell >= 0; cell--) {
            if (v->cage_of[cell] == cage)
                append_cell(rule, v->side, cell, spelling, listed++ == 0);
        }
        APPEND(rule->data, "]}");
    }
    APPEND(rule->data, "%s", as_map ? "" : "]");
}

/* Each cage wanders from its first cell, and some cells are left out. */
static void add_cages(generator *random, plain_variant *v, const uint8_t *hidden) {
    const int cells = v->side * v->side, gaps = random_below(random, 3);
    int cages = 0;
    for (int first = 0; first < cells; first++) {
        if (v->cage_of[first] || random_below(random, 6) < gaps)
            continue;
        uint32_t held = 0;
        cages++;
        for (int cell = first, steps = 2 + random_below(random, 5); steps > 0 && cell < cells;
             steps--, cell += random_below(random, 2) ? 1 : v->side) {
            if (v->cage_of[cell] || held >> hidden[cell] & 1)
                continue;
            held |= 1U << hidden[cell];
            v->cage_of[cell] = cages;
            v->sums[cages] += hidden[cell];
        }
    }
    v->sums[1 + random_below(random, cells)] += random_below(random, 3) == 0;
    keep_apart(v, v->cage_of);
    spell_cages(random, v, cages);
}

static void add_cells(generator *random, plain_variant *v, const uint8_t *hidden,
                      const char *name) {
    spelled_rule *rule = add_rule(v, name);
    const int spelling = random_below(random, 4);
    int ids[PLAIN_CELLS] = {0}, listed = 0;
    uint32_t held = 0;
    APPEND(rule->data, "[");
    for (int tries = 1 + random_below(random, 4 * v->side); tries > 0; tries--) {
        const int cell = random_below(random, v->side * v->side), digit = hidden[cell];
        if (*name == 'r' ? held >> digit & 1 : digit % 2 != (*name == 'o'))
            continue;
        held |= 1U << digit;
        ids[cell] = *name == 'r';
        v->allowed[cell] &= *name == 'r' ? ~0U : *name == 'o' ? 0xAAAAAAAA : 0x55555555;
        append_cell(rule, v->side, cell, spelling, listed++ == 0);
    }
    APPEND(rule->data, "]");
    keep_apart(v, ids);
}

static void add_marks(generator *random, plain_variant *v, const uint8_t *hidden) {
    spelled_rule *rule = add_rule(v, "marks");
    for (int cell = 0; cell < v->side * v->side; cell++) {
        for (int digit = 1; digit <= v->side; digit++) {
            const bool is_marked = digit == hidden[cell] || random_below(random, 4) > 0;
            v->allowed[cell] &= is_marked ? ~0U : ~(1U << digit);
            APPEND(rule->data, "%c", is_marked ? ".123456789ABC"[digit] : '.');
        }
    }
}

/* Some mixes of rules leave no grid, or none that is soon found. */
static void find_hidden_grid(generator *random, plain_variant *v, uint8_t *hidden,
                             bool (*lines)[PLAIN_CELLS]) {
    const int side = v->side;
    int squares[PLAIN_CELLS] = {0};
    do {
        *v = (plain_variant){.side = side, .height = sudoku_usual_height(side)};
        const unsigned bits = (unsigned)random_below(random, 256), chosen = bits & bits >> 4;
        add_geometry(v, side == 9 ? chosen : chosen & ~2U);
        memcpy(lines, v->differ, sizeof v->differ);
        for (int cell = 0; cell < side * side; cell++) {
            squares[cell] = square_of(v, cell);
            v->allowed[cell] = ~0U;
        }
        keep_apart(v, squares);
        memset(hidden, 0, PLAIN_CELLS);
    } while (count(v, hidden, 1, random_below(random, side), &(int){20 * side * side}) == 0);
}

void plain_random_variant(generator *random, int side, int clues, plain_variant *v) {
    static bool without_squares[PLAIN_CELLS][PLAIN_CELLS];
    uint8_t hidden[PLAIN_CELLS];
    int regions[PLAIN_CELLS] = {0};
    v->side = side;
    find_hidden_grid(random, v, hidden, without_squares);
    if (v->height == 1 || random_below(random, 3) == 0) {
        for (int cell = 0; cell < side * side; cell++)
            regions[cell] = square_of(v, cell);
        add_jigsaw(random, v, hidden, regions);
        memcpy(v->differ, without_squares, sizeof v->differ);
        keep_apart(v, regions);
    }
    if (random_below(random, 2))
        add_cages(random, v, hidden);
    for (const char *const *name = (const char *const[]){"region", "region", "odd", "even", NULL};
         *name; name++) {
        if (random_below(random, 4) == 0)
            add_cells(random, v, hidden, *name);
    }
    if (random_below(random, 4) == 0 || v->rule_count == 0)
        add_marks(random, v, hidden);
    for (int i = 0; i < clues; i++) {
        const int cell = random_below(random, side * side);
        v->clues[cell] = hidden[cell];
    }
    if (random_below(random, 4) == 0)
        v->clues[random_below(random, side * side)] = (uint8_t)(1 + random_below(random, side));
}
