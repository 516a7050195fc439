/* Tells a line of code from one of text or of a table. */
#include "core/read/split/splitter.h"

/* The closing quote of a table's field, or NULL. */
static const uint8_t *end_of_quoted(span field) {
    const uint8_t *end = memchr(field.at + 1, '"', size_of(field) - 1);
    while (end && end + 1 < field.end && end[1] == '"')
        end = memchr(end + 2, '"', (size_t)(field.end - end - 2));
    return end;
}

/* Such a row of a table begins as code does. */
static bool starts_with_array_field(span line) {
    const uint8_t *closer = *line.at == '[' ? sudoku_after_brackets(line) : NULL;
    return closer && line.end - closer > 2 && class_of(closer[1]) == DELIMITER &&
           closer[1] != '/' && contains((span){closer, line.end}, WORD);
}

/* Of a quote or an opener that begins no field. */
static bool begins_code(uint8_t sign, uint8_t before, int depth) {
    return before == '=' || before == ':' || before == '(' || sign == '{' ||
           (depth > 0 && (sign != '\'' || class_of_byte(before) == DELIMITER)) ||
           (class_of_byte(sign) == OPENER && !before);
}

/* Whether a bracket or a quote stands where only code has one. */
static bool has_signs_of_code(span line) {
    uint8_t before = starts_with_array_field(line) ? ',' : 0;
    int depth = 0, field_depth = 0;
    for (const uint8_t *at = line.at; at < line.end; before = *at == ' ' ? before : *at, at++) {
        const unsigned class = class_of_byte(*at);
        const bool starts_field = class_of_byte(before) == DELIMITER && depth == 0;
        if (*at == '"' && (!before || starts_field)) {
            at = end_of_quoted((span){at, line.end});
            if (!at)
                return false;
        } else if (field_depth > 0 || (class == OPENER && starts_field)) {
            field_depth += (class == OPENER) - (class == CLOSER);
        } else if ((class & (QUOTE | OPENER)) && begins_code(*at, before, depth)) {
            return true;
        } else {
            depth += (class == OPENER) - (class == CLOSER && depth > 0);
        }
    }
    return depth > 0 || before == '=' || (before == '+' && *line.at == '"');
}

bool sudoku_is_code(span line) {
    line = sudoku_trim_white(line);
    span name, rest = line;
    if (take_string(&rest, "#define") || take_string(&rest, "\"\"\"") ||
        take_string(&rest, "'''") ||
        sudoku_find_word(clipped(line, sizeof "REPLACE INTO"), "insert "))
        return true;
    if (take_string(&rest, "/*"))
        return !sudoku_find_word(rest, "*/");
    if (is_empty(line) || *line.at == '#' || take_string(&rest, "% ") || take_string(&rest, "//") ||
        take_string(&rest, "```") || take_string(&rest, "[code]") ||
        take_string(&rest, "[/code]") || sudoku_is_section(line, &name))
        return false;
    return has_signs_of_code(line);
}
