/* XML. It may have several roots, tags that do not match, and an & that starts no reference. */
#include "core/read/split/nodes.h"

enum { LONGEST_NAME = 256 }; /* in bytes; what goes on past that is no tag */

static span take_name(span *text) {
    span rest = clipped(*text, LONGEST_NAME);
    if (next_is(rest, LETTER) || peek(rest) == '_' || peek(rest) == 'x' || peek(rest) == 'X') {
        while (!is_empty(take_while(&rest, WORD)) && take_if(&rest, ':')) {
        }
    }
    const span name = up_to(*text, rest.at);
    text->at = rest.at;
    return name;
}

/* A page is text among which grids stand, and not a list of records. */
bool sudoku_starts_markup(span text) {
    enum { OPENING_BYTES = 4096 }; /* a page has begun by then, after any comments */
    static const char *const tags_of_pages[] = {
        "<html", "<!doctype html", "<script", "<div", "<td", "<pre", "<br", "<?php", "<template"};
    skip_white(&text);
    text = clipped(text, OPENING_BYTES);
    if (is_empty(text) || *text.at != '<')
        return false;
    for (size_t i = 0; i < sizeof tags_of_pages / sizeof *tags_of_pages; i++) {
        const uint8_t *tag = sudoku_find_word(text, tags_of_pages[i]);
        if (tag && !next_is((span){tag + strlen(tags_of_pages[i]), text.end}, WORD))
            return false;
    }
    return sudoku_find_word(text, "</") || sudoku_find_word(text, "/>") ||
           size_of(text) == OPENING_BYTES || sudoku_find_word(text, "<?xml");
}

/* The text from `skipped` bytes on, as far as `closer`; the view grows to hold it. */
static span text_before(splitter *s, span *view, size_t skipped, const char *closer, bool *closes) {
    span rest;
    do {
        rest = (span){view->at + skipped, view->end};
        *closes = sudoku_take_through(&s->g.pace, &rest, closer);
    } while (sudoku_look_further(
        s, view,
        *closes ? rest.at + (size_of(rest) < LONGEST_NAME ? size_of(rest) : 0) : view->end));
    return (span){view->at + skipped, rest.at - (*closes ? strlen(closer) : 0)};
}

static sudoku_escaping escapes_in(span text) {
    return memchr(text.at, '&', size_of(text)) || memchr(text.at, '<', size_of(text))
               ? SUDOKU_REFERENCES
               : SUDOKU_AS_WRITTEN;
}

static void take_attribute(splitter *s, span view) {
    span rest = view;
    const field_name its = sudoku_name_of(s, take_name(&rest));
    skip_white(&rest);
    take_if(&rest, '=');
    skip_white(&rest);
    if (is_empty(rest) || (*rest.at != '"' && *rest.at != '\'')) {
        sudoku_pass_to(s, rest.at > view.at ? rest.at : view.at + 1);
        return;
    }
    bool closes;
    const span text = text_before(s, &view, (size_t)(rest.at + 1 - view.at),
                                  *rest.at == '"' ? "\"" : "'", &closes);
    sudoku_pass_to(s, text.at);
    if (closes)
        sudoku_add_value(s, its, text, SUDOKU_UNTYPED, escapes_in(text));
    sudoku_pass_to(s, text.end + closes);
}

static void go_on_in_tag(splitter *s, span view) {
    span rest = view;
    const bool closes = take_string(&rest, "/>");
    s->in_tag = !closes && !take_if(&rest, '>') && *view.at != '<';
    s->at += rest.at - view.at;
    if (closes)
        sudoku_close_node(s, s->at);
    else if (s->in_tag)
        take_attribute(s, view);
}

static uint64_t closer_for(span name) {
    return hash_bytes(0, name.at, size_of(name));
}

/* `rest` is after the `</`. */
static void take_end_tag(splitter *s, span rest) {
    const uint64_t closer = closer_for(take_name(&rest));
    skip_white(&rest);
    take_if(&rest, '>');
    sudoku_pass_to(s, rest.at);
    int depth = s->depth;
    while (depth > 0 && s->nodes[depth].closer != closer)
        depth--;
    if (s->excess_depth > 0)
        sudoku_close_node(s, s->at);
    else
        while (depth > 0 && s->depth >= depth)
            sudoku_close_node(s, s->at);
}

/* An element with text alone is a value, and no node. */
static void take_start_tag(splitter *s, span view) {
    span rest = {view.at + 1, view.end};
    const span tag = take_name(&rest);
    const field_name its = sudoku_name_of(s, tag);
    const uint64_t closer = closer_for(tag);
    skip_white(&rest);
    const size_t opening = (size_t)(rest.at - view.at);
    if (take_string(&rest, "/>") &&
        !sudoku_known(s, kind_of_items(innermost(s), mix(innermost(s)->base, its.stem)))) {
        sudoku_add_text(s, its, up_to(rest, rest.at), SUDOKU_UNTYPED, SUDOKU_AS_WRITTEN, rest.at);
        return;
    }
    if (opening < size_of(view) && view.at[opening] == '>') {
        bool closes;
        span text = text_before(s, &view, opening + 1, "<", &closes);
        for (rest = (span){text.end, view.end};
             !is_empty(sudoku_trim_white(text)) && take_string(&rest, "<!--");) {
            sudoku_take_through(&s->g.pace, &rest, "-->");
            text.end = rest.at = sudoku_find_byte(&s->g.pace, rest, '<');
        }
        if (take_string(&rest, "</") && closer_for(take_name(&rest)) == closer &&
            take_if(&rest, '>')) {
            sudoku_pass_to(s, text.at);
            sudoku_add_text(s, its, text, SUDOKU_UNTYPED, escapes_in(text), rest.at);
            return;
        }
    }
    const node element = {
        .start = s->at, .line = s->line, .name = its, .closer = closer, .is_data = true};
    sudoku_pass_to(s, view.at + opening);
    s->in_tag = its.stem != 0;
    if (s->in_tag)
        sudoku_open_node(s, &element);
}

/* A doctype's own declarations are each passed over in their turn. */
static bool skip_aside(splitter *s, span view) {
    span rest = view;
    const char *closer = take_string(&rest, "<!--") ? "-->"
                         : take_string(&rest, "<?") ? "?>"
                         : take_string(&rest, "<!") ? ">"
                                                    : NULL;
    if (!closer)
        return false;
    bool closes;
    const span inside = text_before(s, &view, 2, closer, &closes);
    sudoku_pass_to(s, inside.end + (closes ? strlen(closer) : 0));
    return true;
}

void sudoku_split_markup(splitter *s) {
    span view = look(s, s->reach), rest = view;
    skip_white(&rest);
    bool closes;
    if (rest.at > view.at &&
        (s->in_tag || is_empty(rest) || *rest.at == '<')) { /* else they may be blanks */
        sudoku_pass_to(s, rest.at - (is_empty(rest) && rest.at[-1] == '\r' && size_of(view) > 1));
    } else if (s->in_tag) {
        go_on_in_tag(s, view);
    } else if (take_string(&rest, "</")) {
        take_end_tag(s, rest);
    } else if (take_string(&rest, "<![CDATA[")) {
        const span text = text_before(s, &view, strlen("<![CDATA["), "]]>", &closes);
        sudoku_add_text(s, innermost(s)->name, text, SUDOKU_UNTYPED, SUDOKU_AS_WRITTEN,
                        text.end + (closes ? strlen("]]>") : 0));
    } else if (*view.at != '<' && s->depth == 0 &&
               (s->nodes->named > 0 || s->nodes->has_records)) { /* it only began like a document */
        s->mode = AT_LINE_START;
        sudoku_cut_record(s, s->waiting.count);
    } else if (*view.at != '<') {
        const span text = text_before(s, &view, 0, "<", &closes);
        if (closes)
            sudoku_add_text(s, innermost(s)->name, text, SUDOKU_UNTYPED, escapes_in(text),
                            text.end);
        else
            sudoku_pass_to(s, text.end);
    } else if (!skip_aside(s, view)) {
        take_start_tag(s, view);
    }
}
