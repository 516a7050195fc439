/* The reasons why a variant's rules make no sense. */
#include "core/write/phrases.h"

/* With @ for the flaw's place as a cell, # for it as a number, % for what was found, $ for the
 * rule, N for the side and C for the number of cells. */
static const char *wording(const sudoku_flaw *flaw) {
    switch (flaw->kind) {
    case FLAW_UNKNOWN: return "no rule is called '$'; the rules are ";
    case FLAW_SIZE: return "the rule $ does not go with %x%";
    case FLAW_DATA: return "the rule $ takes ";
    case FLAW_MAP: return "the $ map has % cells, expected C";
    case FLAW_REGION:
        return flaw->found ? "the region at @ has % cells, expected N" : "@ is in no region";
    case FLAW_SECOND: return "it has two jigsaw maps that differ";
    case FLAW_CELL:
        if (flaw->place == 0)
            return "item % of the cells for $ is no cell of a grid of NxN, counting from 0";
        return flaw->found ? "item % of cage # is no cell of a grid of NxN, counting from 0"
                           : "cage # has no cells, or is cut off";
    case FLAW_OVERLAP: return "cages overlap at @";
    case FLAW_SUM:
        return flaw->found ? "@ has a sum, but is in no cage"
                           : "the cage at @ has no sum that is one whole number";
    case FLAW_SUMS: return "found % sums for # cages";
    case FLAW_NOTES:
        if (flaw->place)
            return "the notes of @ are not different digits from 1 to N";
        return flaw->found ? "found notes for % cells, expected C"
                           : "the notes name something that is no cell of a grid of NxN";
    case FLAW_LIMIT:
        return "the rule $ is past its limit: data may take 4 MiB, sums 64 KiB, and there may be "
               "100 regions";
    case FLAW_SQUARES: return "a grid of NxN has no squares, and so needs a jigsaw map";
    default: return "the rules in its label cannot be read";
    }
}

static void put_data_of(sudoku_text *text, const char *name) {
    static const char *const data[] = {[TAKES_NOTHING] = "no data",
                                       [TAKES_A_MAP] = "a map of its regions, and no sums",
                                       [TAKES_CAGES] =
                                           "a map and its sums, or a list of cages alone",
                                       [TAKES_CELLS] = "a list of cells, and no sums",
                                       [TAKES_NOTES] = "notes, and no sums"};
    const sudoku_rule rule = sudoku_find_rule(string_from(name));
    sudoku_put(text, rule < RULE_COUNT ? data[sudoku_rule_table[rule].data] : "other data");
}

void sudoku_write_flaw(sudoku_text *text, const sudoku_flaw *flaw, sudoku_shape shape) {
    for (const char *at = wording(flaw); *at; at++) {
        switch (*at) {
        case '@': sudoku_write_cell_name(text, shape, flaw->place > 0 ? flaw->place - 1 : 0); break;
        case '#': PUT_NUMBERS(text, "%", flaw->place); break;
        case '%': PUT_NUMBERS(text, "%", flaw->found); break;
        case '$': sudoku_put(text, flaw->rule); break;
        case 'N': PUT_NUMBERS(text, "%", shape.side); break;
        case 'C': PUT_NUMBERS(text, "%", cells_in(shape)); break;
        default: put_byte(text, *at);
        }
    }
    if (flaw->kind == FLAW_DATA)
        put_data_of(text, flaw->rule);
    for (int rule = 0; rule < RULE_COUNT && flaw->kind == FLAW_UNKNOWN; rule++) {
        sudoku_say_joint(text, rule == 0, RULE_COUNT - 1 - rule, false);
        sudoku_put(text, sudoku_rule_table[rule].name);
    }
}
