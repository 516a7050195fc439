/* Where a reply has its answer, and which attempt there is the last. Whether a grid is right plays
 * no part. */
#include "core/read/reply/answer.h"

#include "core/read/reply/reply.h"
#include "core/read/single.h"

/* ---- Where to look ---- */

/* As in "put it between <answer> tags". */
static bool is_mention(span after_tag) {
    take_if(&after_tag, '`');
    return take_string(&after_tag, " tag");
}

/* What follows its first occurrence, or its last; it has no bytes if there is none. */
static span after(pace *p, span text, const char *lower_case, bool wants_last) {
    const size_t length = strlen(lower_case);
    span found = {0};
    for (;
         (wants_last || !found.at) && (text.at = sudoku_find_byte(p, text, *lower_case)) < text.end;
         text.at++) {
        if (size_of(text) >= length && (text.at[1] | 0x20) == (lower_case[1] | 0x20) &&
            sudoku_find_word(clipped(text, length), lower_case) &&
            !is_mention((span){text.at + length, text.end}))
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
} answer_search;

static sudoku_offer judge(const answer_search *s, const sudoku_reading *found) {
    if (found->fault.kind)
        return SUDOKU_DAMAGED_ANSWER;
    const bool is_puzzle =
        s->puzzle && memcmp(found->grid.cells, s->puzzle->cells, (size_t)s->g.cells) == 0;
    return is_puzzle ? SUDOKU_NO_ANSWER : SUDOKU_AN_ANSWER;
}

/* Grids may follow one another without a word between them. No cell may be left over. */
static sudoku_offer read_several(answer_search *s, span text) {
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

static sudoku_offer read_attempt(answer_search *s, const attempt *its) {
    const span text = {(uint8_t *)s->text.bytes + its->start, (uint8_t *)s->text.bytes + its->end};
    if (its->is_doubtful)
        return SUDOKU_DAMAGED_ANSWER;
    s->text.failed |=
        !sudoku_read_as(&s->g.label, text.at, size_of(text), s->text.lend, s->reading);
    return s->reading->fault.kind == SUDOKU_FAULT_TWO_GRIDS ? read_several(s, text)
                                                            : judge(s, s->reading);
}

/* Sets `is_sure` if no earlier text could change the result. */
static sudoku_offer search_in(answer_search *s, span text, sudoku_list *attempts, bool *is_sure) {
    s->plain.length = s->text.length = attempts->count = 0;
    sudoku_undecorate(&s->g, text, &s->plain);
    sudoku_find_attempts(&s->g, span_in(string_of_text(&s->plain)), &s->text, attempts);
    sudoku_offer offer = SUDOKU_NO_ANSWER;
    for (size_t left = attempts->count; left > 0 && offer == SUDOKU_NO_ANSWER && !s->text.failed &&
                                        spend(&s->g.pace, (size_t)s->g.cells);) {
        const attempt *its = (attempt *)attempts->items + --left;
        offer = read_attempt(s, its);
        *is_sure = offer != SUDOKU_NO_ANSWER && its->follows_prose;
    }
    return s->plain.failed || s->text.failed || s->g.pace.stopped ? SUDOKU_SEARCH_GAVE_UP : offer;
}

/* Most replies end with their answer, so ever longer ends are tried, from the start of a line. */
static sudoku_offer search_from_end(answer_search *s, span text) {
    sudoku_list attempts = {0};
    sudoku_offer offer = SUDOKU_NO_ANSWER;
    bool is_sure = false;
    for (size_t size = 3 * (size_t)s->g.cells + 80; !is_sure && offer != SUDOKU_SEARCH_GAVE_UP;
         size *= 4) {
        span end = text;
        for (end.at = size < size_of(text) ? text.end - size : text.at;
             end.at > text.at && end.at[-1] != '\n';)
            end.at--;
        offer = search_in(s, end, &attempts, &is_sure);
        is_sure |= end.at == text.at;
        size = size_of(end);
    }
    sudoku_give_back(s->text.lend, attempts.items);
    return offer;
}

sudoku_offer sudoku_find_answer(sudoku_string reply, const sudoku_label *label,
                                const sudoku_grid *puzzle, sudoku_lender *lend,
                                const sudoku_stop *stop, sudoku_reading *reading) {
    if (reply.size > SUDOKU_MAX_VALUE_BYTES)
        return SUDOKU_NO_ANSWER;
    answer_search *s = sudoku_borrow(lend, sizeof *s);
    if (!s)
        return SUDOKU_SEARCH_GAVE_UP;
    s->puzzle = puzzle;
    s->reading = reading;
    start_grammar(&s->g, label, stop);
    open_text(&s->plain, lend);
    open_text(&s->text, lend);
    span text = span_in(reply);
    sudoku_take_label(&text, &(sudoku_label){0}, &reading->fault);
    const sudoku_offer offer = search_from_end(s, find_offer(&s->g.pace, text));
    reading->grid.shape = shape_of(&s->g);
    close_text(&s->plain);
    close_text(&s->text);
    sudoku_give_back(lend, s);
    return offer;
}
