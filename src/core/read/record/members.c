/* Fits the members of a JSON object into their limit. */
#include "core/read/record/members.h"

#include <string.h>

static size_t value_size(const member *m) {
    return m->size - m->name_size;
}

/* With the comma or the brace after it. */
static size_t smallest_size(const member *m) {
    return m->name_size + (value_size(m) < strlen("null") ? value_size(m) : strlen("null")) + 1;
}

void sudoku_add_member(member_list *members, sudoku_text *draft, size_t start, size_t name_size) {
    const member added = {(uint32_t)start, (uint32_t)name_size, (uint32_t)(draft->length - start),
                          false};
    if (name_size <= strlen("\"\":") ||
        members->smallest_size + smallest_size(&added) >= SUDOKU_MAX_FIELDS_BYTES) {
        draft->length = start;
        return;
    }
    members->smallest_size += smallest_size(&added);
    members->list[members->count++] = added;
}

void sudoku_trim_members(member_list *members, const sudoku_text *draft) {
    while (members->count > 0 && members->list[members->count - 1].start >= draft->length)
        members->smallest_size -= smallest_size(&members->list[--members->count]);
}

void sudoku_put_members(sudoku_text *text, member_list *members, const sudoku_text *draft) {
    member *const first = members->list, *const end = first + members->count;
    size_t size = strlen("{");
    for (const member *each = first; each < end; each++)
        size += each->size + 1;
    while (size > SUDOKU_MAX_FIELDS_BYTES) {
        member *longest = first;
        for (member *each = first; each < end; each++)
            longest = value_size(each) > value_size(longest) ? each : longest;
        size -= value_size(longest) - strlen("null");
        longest->size = longest->name_size;
        longest->is_null = true;
    }
    put_byte(text, '{');
    for (const member *each = first; each < end; each++) {
        if (each > first)
            put_byte(text, ',');
        sudoku_put_bytes(text, draft->bytes + each->start, each->size);
        sudoku_put(text, each->is_null ? "null" : "");
    }
    put_byte(text, '}');
}
