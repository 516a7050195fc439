/* Cuts the data of a rule into words, as a grid is laid out, or into items, as JSON has them. */
#include "core/read/rules/rules.h"

#include "core/read/value/lookalikes.h"

/* ---- Words ---- */

static bool is_drawing(uint32_t character) {
    return character >= 0x2500 && character < 0x2580;
}

static bool parts_words(uint32_t character) {
    return (class_of(character) & (SPACE | BREAK | DELIMITER | QUOTE | OPENER | CLOSER)) ||
           character == ':' || character == '=' || character == '+' ||
           character == BYTE_ORDER_MARK || is_drawing(character);
}

static bool is_line_of_frame(span line) {
    bool is_ruled = false;
    for (uint32_t previous = 0; !is_empty(line);) {
        const uint32_t character = take(&line);
        if (is_numeral(character) || is_ascii_letter(character))
            return false;
        is_ruled |= character == '+' || character == '=' || (character == '-' && previous == '-');
        previous = character;
    }
    return is_ruled;
}

static void add_word(words *found, span word, int characters) {
    found->are_of_one_length &= found->characters == found->count * (int64_t)characters;
    if (found->count < MOST_WORDS)
        found->list[found->count] = word;
    found->count++;
    found->characters += characters;
}

static void split_line(span line, words *found) {
    while (!is_empty(line)) {
        span word = {line.at, line.at};
        int characters = 0;
        for (; !parts_words(take(&line)); characters++)
            word.end = line.at;
        if (characters > 0)
            add_word(found, word, characters);
    }
}

static void split_fields(span line, words *found) {
    for (bool is_last = is_empty(line); !is_last;) {
        span field = line;
        while (!is_empty(line) && !strchr(",;\t", *line.at))
            line.at++;
        add_word(found, sudoku_trim(up_to(field, line.at)), 1);
        is_last = is_empty(line);
        line.at += !is_last;
    }
}

static void split(span text, words *found, void (*split_one)(span, words *)) {
    found->count = found->characters = 0;
    found->are_of_one_length = true;
    for (pace unhurried = {0}; !is_empty(text);) {
        const span line = sudoku_take_line(&unhurried, &text);
        if (!is_line_of_frame(line))
            split_one(line, found);
    }
}

void sudoku_split_words(span text, words *found) {
    split(text, found, split_line);
}

void sudoku_split_fields(span text, words *found) {
    split(text, found, split_fields);
}

int sudoku_number_in(span word) {
    int number = is_empty(word) || !is_numeral(*word.at) ? MOST_SUM + 1 : 0;
    for (; !is_empty(word) && is_numeral(*word.at) && number <= MOST_SUM; word.at++)
        number = 10 * number + *word.at - '0';
    if (take_if(&word, '.')) {
        if (!take_if(&word, '0'))
            return -1;
        while (take_if(&word, '0')) {
        }
    }
    return is_empty(word) && number <= MOST_SUM ? number : -1;
}

bool sudoku_is_nothing(span word) {
    if (size_of(word) <= 1)
        return is_empty(word) || *word.at == '.' || *word.at == '-';
    return !is_numeral(*word.at) && (spells(word, "-1") || sudoku_is_null_word(word));
}

/* ---- Items ---- */

static void skip_gap(span *text) {
    for (;;) {
        take_while(text, SPACE | BREAK | DELIMITER);
        if (!take_if(text, BYTE_ORDER_MARK))
            return;
    }
}

/* From a quote to its closing one; or NULL. */
static const uint8_t *end_of_string(span text) {
    for (const uint8_t *at = text.at + 1; at < text.end;
         at += 1 + (*at == '\\' && at + 1 < text.end)) {
        if (*at == *text.at)
            return at;
    }
    return NULL;
}

/* From an opener to its closer; or NULL. */
static const uint8_t *end_of_list(span text) {
    for (int depth = 0; !is_empty(text); text.at++) {
        const unsigned class = class_of_byte(*text.at);
        depth += (class == OPENER) - (class == CLOSER);
        if (depth == 0)
            return text.at;
        if (class == QUOTE && !(text.at = end_of_string(text)))
            break;
    }
    return NULL;
}

/* A word just before a bracket, as in Cage(...) or listOf(...), only says what kind of list that
 * is. */
static void take_value(span *text, item *next) {
    next->kind = BARE_ITEM;
    next->text = take_while(text, WORD);
    const unsigned class = is_empty(*text) ? BREAK : class_of_byte(*text->at);
    if (!is_empty(next->text) && class != OPENER)
        return;
    const uint8_t *end = class == OPENER  ? end_of_list(*text)
                         : class == QUOTE ? end_of_string(*text)
                                          : NULL;
    next->kind = !end ? BROKEN_ITEM : class == OPENER ? LIST_ITEM : QUOTED_ITEM;
    next->text = end ? (span){text->at + 1, end} : *text;
    text->at = end ? end + 1 : text->end;
}

bool sudoku_take_item(span *text, item *next) {
    skip_gap(text);
    if (is_empty(*text))
        return false;
    next->name = up_to(*text, text->at);
    take_value(text, next);
    take_while(text, SPACE);
    if (is_scalar(next) && (take_if(text, ':') || take_if(text, '='))) {
        next->name = next->text;
        take_while(text, SPACE | BREAK | DELIMITER);
        take_value(text, next);
    }
    return true;
}

bool sudoku_has_names(span items) {
    item first;
    return sudoku_take_item(&items, &first) && !is_empty(first.name);
}

span sudoku_unwrap(span text) {
    span rest = text;
    item only, other;
    return sudoku_take_item(&rest, &only) && only.kind == LIST_ITEM && is_empty(only.name) &&
                   !sudoku_take_item(&rest, &other) && !sudoku_has_names(only.text)
               ? only.text
               : text;
}
