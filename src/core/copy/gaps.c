/* What goes with a dropped record, so that the rest stays well formed: its quotes, name or tags;
 * one comma; and its lines, if it has them to itself. */
#include "core/copy/copy.h"

#include "core/read/characters.h"

static bool is_among(int byte, const char *bytes) {
    return byte > 0 && strchr(bytes, byte);
}

static const char blanks[] = " \t", white[] = " \t\r\n", breaks[] = "\r\n", separators[] = ",;|";

static int64_t skip_forward(sudoku_peek *text, int64_t at, const char *bytes) {
    while (is_among(sudoku_byte_at(text, at), bytes))
        at++;
    return at;
}

static int64_t skip_back(sudoku_peek *text, int64_t at, const char *bytes) {
    while (is_among(sudoku_byte_at(text, at - 1), bytes))
        at--;
    return at;
}

/* A byte-order mark is no part of the first line. */
static bool starts_line(sudoku_peek *text, int64_t at) {
    return at == 0 || is_among(sudoku_byte_at(text, at - 1), breaks) ||
           (at == 3 && sudoku_byte_at(text, 0) == 0xEF && sudoku_byte_at(text, 1) == 0xBB);
}

static bool ends_line(sudoku_peek *text, int64_t at) {
    return at >= text->file->size || is_among(sudoku_byte_at(text, at), breaks);
}

static sudoku_range whole_lines(sudoku_peek *text, sudoku_range place) {
    while (!starts_line(text, place.start))
        place.start--;
    if (place.end > place.start && starts_line(text, place.end))
        return place;
    while (!ends_line(text, place.end))
        place.end++;
    place.end += sudoku_byte_at(text, place.end) == '\r';
    place.end += sudoku_byte_at(text, place.end) == '\n';
    return place;
}

/* ---- The record itself ---- */

/* Back over "name": if that comes before. */
static int64_t before_name(sudoku_peek *text, int64_t start) {
    int64_t at = skip_back(text, start, white);
    if (sudoku_byte_at(text, at - 1) != ':')
        return start;
    at = skip_back(text, at - 1, white) - 1;
    const int quote = sudoku_byte_at(text, at);
    if (!is_among(quote, "\"'"))
        return start;
    do
        at--;
    while (at > 0 && (sudoku_byte_at(text, at) != quote || sudoku_byte_at(text, at - 1) == '\\'));
    return at;
}

static sudoku_range with_quotes_and_name(sudoku_peek *text, sudoku_range place) {
    place.start -= is_among(sudoku_byte_at(text, place.start - 1), "\"'");
    place.end += is_among(sudoku_byte_at(text, place.end), "\"'");
    place.start = before_name(text, place.start);
    return place;
}

/* How many more elements open than close; negative if one closes that has not opened. */
static int64_t count_open(sudoku_peek *text, sudoku_range place) {
    int64_t open = 0;
    for (int64_t at = place.start; at < place.end && open >= 0; at++) {
        const int byte = sudoku_byte_at(text, at), next = sudoku_byte_at(text, at + 1);
        open += byte == '<' && !is_among(next, "/!?");
        open -= (byte == '<' && next == '/') || (byte == '/' && next == '>');
    }
    return open;
}

/* False if it is no run of whole elements. */
static bool take_tags(sudoku_peek *text, sudoku_range *place) {
    while (place->start > 0 && sudoku_byte_at(text, place->start) != '<')
        place->start--;
    while (place->end < text->file->size &&
           (sudoku_byte_at(text, place->end - 1) != '>' || count_open(text, *place) > 0))
        place->end++;
    return sudoku_byte_at(text, place->start) == '<' && count_open(text, *place) == 0;
}

/* ---- What parts it from its neighbours ---- */

static int64_t after_separator(sudoku_peek *text, int64_t end) {
    const int64_t next = skip_forward(text, end, white);
    return is_among(sudoku_byte_at(text, next), separators) ? next + 1 : end;
}

/* The last of a list takes the comma before it, which is put into `comma`. */
static sudoku_range with_gap(sudoku_peek *text, sudoku_edit drop, sudoku_range *comma) {
    sudoku_range place = drop.place;
    const int64_t before = skip_back(text, place.start, white);
    if (drop.syntax != SUDOKU_IN_MARKUP)
        place.end = after_separator(text, place.end);
    const bool takes_earlier = drop.syntax != SUDOKU_IN_MARKUP && place.end == drop.place.end &&
                               is_among(sudoku_byte_at(text, before - 1), separators);
    *comma = (sudoku_range){before - takes_earlier, before};
    const sudoku_range padded = {skip_back(text, place.start, blanks),
                                 skip_forward(text, place.end, blanks)};
    if (starts_line(text, padded.start) && ends_line(text, padded.end))
        return whole_lines(text, padded);
    return takes_earlier || ends_line(text, padded.end) ? (sudoku_range){padded.start, place.end}
                                                        : (sudoku_range){place.start, padded.end};
}

static bool has_whole_lines(const sudoku_edits *edits, const sudoku_edit *drop) {
    return drop->syntax == SUDOKU_IN_LINES ||
           (drop->syntax == SUDOKU_IN_TEXT && !edits->source->shares_lines);
}

/* As in JSON Lines, where a record may be just the part of its line that has the grids. */
static bool is_in_line_of_json(sudoku_peek *text, sudoku_range place) {
    const sudoku_range line = whole_lines(text, place);
    const int64_t before = skip_back(text, line.start, white),
                  end = skip_back(text, line.end, white);
    const int next = sudoku_byte_at(text, skip_forward(text, line.end, white));
    return sudoku_byte_at(text, line.start) == '{' && sudoku_byte_at(text, end - 1) == '}' &&
           (next == '{' || (next < 0 && sudoku_byte_at(text, before - 1) == '}'));
}

void sudoku_widen_drops(sudoku_edits *edits, sudoku_peek *text) {
    sudoku_edit *all = edits->list.items;
    size_t count = 0;
    for (size_t i = 0; i < edits->list.count; i++) {
        sudoku_edit drop = all[i];
        if (drop.syntax == SUDOKU_IN_BRACKETS && !edits->source->shares_lines &&
            is_in_line_of_json(text, drop.place))
            drop.syntax = SUDOKU_IN_LINES;
        if (has_whole_lines(edits, &drop))
            drop.place = whole_lines(text, drop.place);
        else if (drop.syntax != SUDOKU_IN_MARKUP)
            drop.place = with_quotes_and_name(text, drop.place);
        else if (!take_tags(text, &drop.place))
            edits->refusal = "a record to drop is not a whole element";
        /* Neighbours go as one, since the comma that the last would take may be gone. */
        if (count > 0 && !has_whole_lines(edits, &drop) && drop.syntax == all[count - 1].syntax &&
            skip_forward(text, after_separator(text, all[count - 1].place.end), white) >=
                drop.place.start)
            all[count - 1].place.end = drop.place.end;
        else
            all[count++] = drop;
    }
    edits->list.count = count;
    for (size_t i = 0; i < count && !text->failed; i++) {
        sudoku_edit *drop = (sudoku_edit *)edits->list.items + i;
        sudoku_range comma = {0};
        if (!has_whole_lines(edits, drop))
            drop->place = with_gap(text, *drop, &comma);
        if (comma.end == comma.start)
            continue;
        drop = add_to_list(&edits->list, sizeof *drop, edits->text.lend);
        text->failed |= !drop;
        if (drop)
            *drop = (sudoku_edit){.place = comma};
    }
}
