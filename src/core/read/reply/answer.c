/* Where a reply has its answer, and which attempt there is the last. Whether a grid is right plays
 * no part. */
#include "core/read/reply/reply.h"

/* ---- Where to look ---- */

/* What follows its first occurrence, or its last; it has no bytes if there is none. */
static span after(pace *p, span text, const char *lower_case, bool wants_last) {
    const size_t length = strlen(lower_case);
    span found = {0};
    for (;
         (wants_last || !found.at) && (text.at = sudoku_find_byte(p, text, *lower_case)) < text.end;
         text.at++) {
        if (sudoku_find_word(clipped(text, length), lower_case))
            found = (span){text.at + length, text.end};
    }
    return found;
}

static span before(pace *p, span text, const char *lower_case) {
    const span rest = after(p, text, lower_case, false);
    return rest.at ? up_to(text, rest.at - strlen(lower_case)) : text;
}

static span inside_braces(span text) {
    const uint8_t *at = text.at;
    for (int64_t depth = 1; at < text.end && (depth += (*at == '{') - (*at == '}')) > 0;)
        at++;
    return up_to(text, at);
}

static span find_offer(pace *p, span reply) {
    const span thought_out = after(p, reply, "</think>", true);
    reply = before(p, thought_out.at ? thought_out : reply, "<think>");
    const span tagged = after(p, reply, "<answer>", true);
    if (tagged.at)
        return before(p, tagged, "</answer>");
    const span boxed = after(p, reply, "\\boxed{", true);
    return boxed.at ? inside_braces(boxed) : reply;
}

/* ---- The last attempt ---- */

typedef struct {
    grammar g;
    const sudoku_grid *puzzle;
    sudoku_reading *reading;
    sudoku_text plain, text;
    text_reader reader;
} search;

static sudoku_offer judge(const search *s, const sudoku_reading *found) {
    if (found->fault.kind)
        return SUDOKU_DAMAGED_ANSWER;
    const bool is_puzzle =
        s->puzzle && memcmp(found->grid.cells, s->puzzle->cells, (size_t)s->g.cells) == 0;
    return is_puzzle ? SUDOKU_NO_ANSWER : SUDOKU_AN_ANSWER;
}

/* Grids may follow one another without a word between them. No cell may be left over. */
static sudoku_offer read_several(search *s, span text) {
    sudoku_offer offer = SUDOKU_NO_ANSWER;
    sudoku_start_text(&s->reader, &s->g, text, 1);
    while (sudoku_next_grid(&s->reader)) {
        const sudoku_offer its = judge(s, &s->reader.found.reading);
        offer = its == SUDOKU_NO_ANSWER ? offer : its;
        text.at = s->reader.found.text.end;
        if (its == SUDOKU_AN_ANSWER)
            copy_reading(&s->g, s->reading, &s->reader.found.reading);
    }
    s->g.lines = NULL;
    return contains(text, DIGIT) ? SUDOKU_DAMAGED_ANSWER : offer;
}

static sudoku_offer read_attempt(search *s, const attempt *its) {
    const span text = {(uint8_t *)s->text.bytes + its->start, (uint8_t *)s->text.bytes + its->end};
    if (its->lacks_a_row)
        return SUDOKU_DAMAGED_ANSWER;
    s->text.failed |=
        !sudoku_read_as(&s->g.label, text.at, size_of(text), s->text.lend, s->reading);
    return s->reading->fault.kind == SUDOKU_FAULT_TWO_GRIDS ? read_several(s, text)
                                                            : judge(s, s->reading);
}

sudoku_offer sudoku_find_answer(sudoku_string reply, const sudoku_label *label,
                                const sudoku_grid *puzzle, sudoku_lender *lend,
                                const sudoku_stop *stop, sudoku_reading *reading) {
    if (reply.size > SUDOKU_MAX_VALUE_BYTES)
        return SUDOKU_NO_ANSWER;
    search *s = sudoku_borrow(lend, sizeof *s);
    if (!s)
        return SUDOKU_SEARCH_GAVE_UP;
    s->puzzle = puzzle;
    s->reading = reading;
    start_grammar(&s->g, label, stop);
    open_text(&s->plain, lend);
    open_text(&s->text, lend);
    span text = span_in(reply);
    sudoku_take_label(&text, &(sudoku_label){0}, &reading->fault);
    sudoku_undecorate(&s->g, find_offer(&s->g.pace, text), &s->plain);
    sudoku_list attempts = {0};
    sudoku_find_attempts(&s->g, span_in(string_of_text(&s->plain)), &s->text, &attempts);
    sudoku_offer offer = SUDOKU_NO_ANSWER;
    for (size_t left = attempts.count; left > 0 && offer == SUDOKU_NO_ANSWER && !s->text.failed &&
                                       spend(&s->g.pace, (size_t)s->g.cells);)
        offer = read_attempt(s, (attempt *)attempts.items + --left);
    reading->grid.shape = shape_of(&s->g);
    offer = s->plain.failed || s->text.failed || s->g.pace.stopped ? SUDOKU_SEARCH_GAVE_UP : offer;
    close_text(&s->plain);
    close_text(&s->text);
    sudoku_give_back(lend, attempts.items);
    sudoku_give_back(lend, s);
    return offer;
}
