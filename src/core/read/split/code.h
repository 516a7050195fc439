/* JSON and source code, by no grammar of any language: only strings, comments, brackets, names and
 * numbers. A name is what stands before a colon or an equals sign, and lasts until its value has
 * come. All else is passed over.
 *
 *   code.c      the walk, names, words and comments
 *   strings.c   strings, and those that are joined
 *   brackets.c  brackets, which open and close nodes */
#ifndef SUDOKU_SPLIT_CODE_H
#define SUDOKU_SPLIT_CODE_H

#include "core/read/split/splitter.h"

static inline bool is_word_byte(uint8_t byte) {
    return byte >= 128 || (sudoku_ascii_classes[byte] & (CELL | LETTER)) || byte == '$';
}

static inline span skip_spaces(span text) {
    while (!is_empty(text) && (*text.at == ' ' || *text.at == '\t'))
        text.at++;
    return text;
}

static inline bool is_one_of(uint8_t byte, const char *bytes) {
    bool is_there = false;
#pragma GCC unroll 8
    for (size_t i = 0; i < strlen(bytes); i++)
        is_there |= byte == (uint8_t)bytes[i];
    return is_there;
}

static inline uint8_t first_byte(span text) {
    return is_empty(text) ? 0 : *text.at;
}

static inline bool assigns(span after) {
    after = skip_spaces(after);
    if (take_string(&after, "::") || take_string(&after, "=="))
        return false;
    return first_byte(after) == ':' || first_byte(after) == '=' || take_string(&after, "<-");
}

/* The name that a value here has. Its statement has then had its value. */
static inline field_name claim_name(splitter *s) {
    node *n = innermost(s);
    n->has_value = true;
    if (!is_blank_range(n->assigned.place))
        return n->assigned;
    /* As in #define PUZZLE "..." or :puzzle "...". */
    return is_word_byte(s->previous) && names_a_grid(n->word.meanings) ? n->word : (field_name){0};
}

/* `text` is a name, and `after` goes on with its colon or equals sign. */
void sudoku_assign(splitter *s, span text, span after);

/* Each begins at its quote or bracket. */
void sudoku_take_code_string(splitter *s, span view);
void sudoku_open_bracket(splitter *s, span view);
void sudoku_close_bracket(splitter *s, uint8_t closer);

#endif
