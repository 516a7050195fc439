/* Fuzzes the readers of maps, sums, cages, cells, notes and labels. The input is a rule's data, and
 * after a ~ its sums. */
#include "fuzz/properties.h"

#include "core/write/write.h"
#include "support/check.h"
#include "support/text.h"

static void write_variant(sudoku_text *text, const sudoku_label *label) {
    text->length = 0;
    sudoku_write_line_under(text, label, &(sudoku_grid){.shape = label->shape});
}

/* Whatever it is, it can be worded, drawn and searched. */
static void use(const sudoku_reading *reading) {
    sudoku_budget budget = {NULL, 20};
    const sudoku_solver solver = {lend_from_heap, &(sudoku_stop){sudoku_is_spent, &budget}};
    sudoku_text text;
    open_text(&text, lend_from_heap);
    sudoku_write_problems(&text, &solver, reading, NULL);
    if (!reading->fault.kind)
        sudoku_write_svg(&text, &reading->grid);
    close_text(&text);
}

/* A label reads back as the rules that it was written from. */
static void check_label(sudoku_string value, const sudoku_naming *added) {
    static sudoku_rules rules, *room;
    sudoku_label label;
    if (!sudoku_make_variant(&value, added, &rules, &label))
        return;
    sudoku_text first, second;
    open_text(&first, lend_from_heap);
    open_text(&second, lend_from_heap);
    write_variant(&first, &label);
    sudoku_reading reading;
    CHECK(sudoku_read_variant(NULL, string_of_text(&first), lend_from_heap, &room, &reading));
    CHECK(reading.grid.shape.rules &&
          (!rules.flaw.kind || reading.fault.kind == SUDOKU_FAULT_RULES));
    use(&reading);
    if (room->flaw.kind != FLAW_SQUARES) {
        CHECK(rules.flaw.kind == room->flaw.kind);
        CHECK(rules.flaw.kind || sudoku_identity_of(&rules) == sudoku_identity_of(room));
        label.shape = room->shape;
        write_variant(&second, &label);
        CHECK(first.length == second.length &&
              memcmp(first.bytes, second.bytes, first.length) == 0);
    }
    close_text(&first);
    close_text(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static sudoku_rules *room;
    const sudoku_string whole = {(const char *)bytes, size};
    const char *tilde = size > 0 ? memchr(bytes, '~', size) : NULL;
    sudoku_naming added = {.data = whole};
    if (tilde) {
        added.data.size = (size_t)(tilde - whole.bytes);
        added.sums = (sudoku_string){tilde + 1, size - added.data.size - 1};
    }
    for (sudoku_rule rule = RULE_JIGSAW; rule < RULE_COUNT; rule++) {
        added.name = string_from(sudoku_rule_table[rule].name);
        check_label(string_from(rule % 2 ? "" : "sudoku:4x4/2x2:"), &added);
    }
    check_label(whole, &(sudoku_naming){.name = string_from("antiking")});
    sudoku_resemble_map(whole, &(bool){0});
    sudoku_side_of_cages(whole);
    sudoku_reading reading;
    CHECK(sudoku_read_variant(NULL, whole, lend_from_heap, &room, &reading));
    use(&reading);
    return 0;
}
