/* Takes off what is no part of any grid. Whatever ends a row becomes a line break, and an arrow
 * becomes an equals sign. */
#include "core/read/reply/reply.h"

enum { LONGEST_TAG = 80, LONGEST_CELL = 2 };

typedef struct {
    grammar *g;
    span rest;
    const uint8_t *start;
    sudoku_text *out;
} undresser;

static span before(span text, size_t most, int byte) {
    text = clipped(text, most);
    const uint8_t *end = memchr(text.at, byte, size_of(text));
    return up_to(text, end ? end : text.at);
}

static uint8_t last_put(const undresser *u) {
    return u->out->length > 0 ? (uint8_t)u->out->bytes[u->out->length - 1] : '\n';
}

/* ---- LaTeX and HTML ---- */

static void skip_arguments(span *text, int count) {
    for (; count > 0 && peek(*text) == '{'; count--) {
        const span argument = before(*text, LONGEST_TAG, '}');
        text->at = argument.end + !is_empty(argument);
    }
}

static bool is_among(span word, const char *const *words) {
    while (*words && !spells(word, *words))
        words++;
    return *words != NULL;
}

/* After its backslash. A command goes, and what it would have shown stays. */
static void take_command(undresser *u) {
    static const char *const with_one_setting[] = {"end",       "color",  "textcolor", "cline",
                                                   "cellcolor", "hspace", NULL};
    static const char *const blanks[] = {"cdot", "square", "Box", "phantom", NULL};
    span name = up_to(u->rest, u->rest.at);
    while (name.end < u->rest.end && is_ascii_letter(*name.end))
        name.end++;
    const bool is_break = peek(u->rest) == 'n' && !spells(name, "neq") && !spells(name, "noindent");
    if (is_break || (is_empty(name) && peek(u->rest) == '\\')) {
        u->rest.at++;
        take_while(&u->rest, SPACE);
        if (is_break || !next_is(u->rest, BREAK))
            put_byte(u->out, '\n');
        return;
    }
    u->rest.at = name.end;
    if (is_empty(name) &&
        (take_if(&u->rest, ',') || take_if(&u->rest, ';') || take_if(&u->rest, ']')))
        put_byte(u->out, ' ');
    else if (spells(name, "begin"))
        skip_arguments(&u->rest,
                       sudoku_find_word(before(u->rest, LONGEST_TAG, '}'), "matrix") ? 1 : 2);
    else if (is_among(name, with_one_setting) || spells(name, "phantom"))
        skip_arguments(&u->rest, 1);
    sudoku_put(u->out, is_among(name, blanks)                         ? "."
                       : spells(name, "begin") || spells(name, "end") ? "\n"
                                                                      : "");
}

/* After its opening bracket. False if it is no tag that we know, as a sender's name is not. */
static bool take_tag(undresser *u) {
    static const char *const in_line[] = {"b",    "i",    "u",  "em", "strong",
                                          "span", "mark", "td", "th", NULL};
    static const char *const breaks[] = {"br",     "p",        "div",    "pre", "code",
                                         "table",  "thead",    "tbody",  "tr",  "li",
                                         "answer", "solution", "output", NULL};
    span tag = u->rest;
    const bool closes = take_if(&tag, '/');
    const span name = take_while(&tag, LETTER);
    if (is_empty(name) || !(is_among(name, in_line) || is_among(name, breaks)))
        return false;
    tag = before(tag, LONGEST_TAG, '>');
    if (tag.end == u->rest.end || *tag.end != '>')
        return false;
    u->rest.at = tag.end + 1;
    if (spells(name, "td") || spells(name, "th")) {
        sudoku_put(u->out, !closes ? " " : last_put(u) == ' ' ? "." : "");
        take_while(&u->rest, closes ? SPACE | BREAK : 0);
    } else if (is_among(name, breaks) && (closes || !spells(name, "tr"))) {
        put_byte(u->out, '\n');
    }
    return true;
}

/* ---- Markdown ---- */

static bool is_in_word(uint8_t byte) {
    return byte < 128 && (sudoku_ascii_classes[byte] & (CELL | LETTER));
}

/* Stars and underscores are blanks too. They stay in a word that has the length of a row or a grid,
 * and where they stand alone; and only so many go as leave such a length. */
static span without_emphasis(const grammar *g, span word, uint8_t mark) {
    const size_t side = (size_t)g->side, cells = side * side;
    span inside = word;
    inside.end -= size_of(word) > 2 && word.end[-1] == '.' && word.end[-2] == mark && mark == '*';
    for (; size_of(inside) != side && size_of(inside) != cells && size_of(inside) > 2 &&
           *inside.at == mark && inside.end[-1] == mark;
         inside.at++)
        inside.end--;
    if (size_of(word) == 1 ||
        ((size_of(inside) == side || size_of(inside) == cells) && !contains(inside, LETTER)))
        return size_of(word) == side || size_of(word) == cells ? word : inside;
    if (mark == '_')
        return word;
    while (!is_empty(inside) && *inside.at == mark)
        inside.at++;
    while (!is_empty(inside) && inside.end[-1] == mark)
        inside.end--;
    return inside;
}

static void take_emphasis(undresser *u, uint8_t mark) {
    span word = {u->rest.at - 1, u->rest.at};
    while (word.at > u->start && is_in_word(word.at[-1]))
        word.at--;
    while (word.end < u->rest.end && is_in_word(*word.end))
        word.end++;
    span inside = without_emphasis(u->g, word, mark);
    inside.at = inside.at < u->rest.at - 1 ? u->rest.at - 1 : inside.at;
    if (!is_empty(inside))
        sudoku_put_bytes(u->out, inside.at, size_of(inside));
    u->rest.at = word.end;
}

/* One that closes a row, before another on the same line. A cell's own brackets are only emphasis.
 */
static bool ends_row(const undresser *u) {
    for (const uint8_t *at = u->rest.at - 1;
         at > u->start && u->rest.at - at <= LONGEST_CELL + 1;) {
        if (class_of(*--at) == OPENER)
            return false;
    }
    span rest = u->rest;
    take_while(&rest, SPACE | DELIMITER);
    return next_is(rest, OPENER) || take_string(&rest, "\"r") || take_string(&rest, "\"R");
}

/* A bracket leaves a gap beside a word, and after a line's first number it is that of a list. */
static const char *instead_of_bracket(const undresser *u, uint8_t bracket) {
    if (class_of(bracket) == OPENER)
        return is_ascii_letter(last_put(u)) ? " " : "";
    const uint8_t *number = u->rest.at - 1;
    while (number > u->start && is_numeral(number[-1]) && u->rest.at - number <= LONGEST_CELL)
        number--;
    if (bracket == ')' && number < u->rest.at - 1 && (number == u->start || number[-1] == '\n'))
        return ":";
    if (bracket != '}' && ends_row(u))
        return "\n";
    return is_ascii_letter(last_put(u)) || next_is(u->rest, LETTER) ? " " : "";
}

/* As in "Row 1: ..., Row 2: ...". */
static bool starts_another_row(const undresser *u) {
    span rest = u->rest;
    return u->rest.at - u->start > 2 && u->rest.at[-2] == ' ' && take_string(&rest, "ow ") &&
           next_is(rest, DIGIT) &&
           (class_of(u->rest.at[-3]) & (CELL | DELIMITER | DIVIDER | CLOSER)) &&
           u->rest.at[-3] != '|';
}

/* ---- Characters ---- */

static void take_wide(undresser *u) {
    const uint8_t *start = --u->rest.at;
    const uint32_t character = take(&u->rest);
    const bool is_invisible = (character >= 0x200B && character <= 0x200F) ||
                              (character >= 0x202A && character <= 0x202E) ||
                              (character >= 0x2060 && character <= 0x2069) ||
                              character == BYTE_ORDER_MARK || character == 0xAD ||
                              character == 0xFE0F;
    const bool is_tick = (character >= 0x2600 && character < 0x27C0) || character == 0x2022 ||
                         (character >= 0x1F300 && character < END);
    if (character < 128)
        put_byte(u->out, (int)character);
    else if (character >= 0x2190 && character < 0x2200)
        put_byte(u->out, '=');
    else if (is_tick)
        put_byte(u->out, ' ');
    else if (!is_invisible)
        sudoku_put_bytes(u->out, start, (size_t)(u->rest.at - start));
}

/* In LaTeX, nothing between two of them is a blank. One alone only aligns its line. */
static void take_ampersand(undresser *u) {
    span rest = u->rest;
    take_while(&rest, SPACE);
    size_t end = u->out->length;
    while (end > 0 && u->out->bytes[end - 1] == ' ' && u->out->length - end < LONGEST_TAG)
        end--;
    const bool has_more = memchr(u->rest.at, '&', size_of(before(u->rest, LONGEST_TAG, '\\')));
    sudoku_put(u->out, has_more && (end == 0 || u->out->bytes[end - 1] == '\n') ? ". " : " ");
    sudoku_put(u->out, peek(rest) == '&' || take_string(&rest, "\\\\") ? "." : "");
}

static void take_special(undresser *u, uint8_t byte) {
    switch (byte) {
    case '\\': take_command(u); break;
    case '*':
    case '_': take_emphasis(u, byte); break;
    case '&': take_ampersand(u); break;
    case '<': sudoku_put(u->out, take_tag(u) ? "" : "<"); break;
    case '-': put_byte(u->out, take_if(&u->rest, '>') ? '=' : '-'); break;
    case 'R': sudoku_put(u->out, starts_another_row(u) ? "\nR" : "R"); break;
    case '`': put_byte(u->out, ' '); break;
    default:
        if (byte >= 128)
            take_wide(u);
        else if (byte != '$')
            sudoku_put(u->out, instead_of_bracket(u, byte));
    }
}

void sudoku_undecorate(grammar *g, span text, sudoku_text *plain) {
    static const bool is_special[128] = {
        ['\\'] = true, ['*'] = true, ['_'] = true, ['&'] = true, ['<'] = true,
        ['-'] = true,  ['R'] = true, ['`'] = true, ['$'] = true, ['['] = true,
        [']'] = true,  ['('] = true, [')'] = true, ['{'] = true, ['}'] = true};
    undresser u = {g, text, text.at, plain};
    while (!is_empty(u.rest) && !plain->failed) {
        const uint8_t *start = u.rest.at, *at = start;
        while (at < text.end && *at < 128 && !is_special[*at])
            at++;
        sudoku_put_bytes(plain, start, (size_t)(at - start));
        if (at == text.end || !spend(&g->pace, (size_t)(at - start) + 1))
            return;
        u.rest.at = at + 1;
        take_special(&u, *at);
    }
}
