/* The members of a JSON object that must fit in SUDOKU_MAX_FIELDS_BYTES. The caller drafts each at
 * the end of a text, as "name":value. */
#ifndef SUDOKU_READ_MEMBERS_H
#define SUDOKU_READ_MEMBERS_H

#include "core/read/read.h"

typedef struct {
    uint32_t start, name_size, size; /* in the draft; the name includes its quotes and colon */
    bool is_null;
} member;

enum { MOST_MEMBERS = SUDOKU_MAX_FIELDS_BYTES / sizeof "\"\":0" }; /* that could ever fit */

typedef struct {
    size_t smallest_size; /* of them all, were each long value null */
    int count;
    member list[MOST_MEMBERS];
} member_list;

/* Keeps the member just drafted if it has a name, and there would be room for it at least as a
 * null. Otherwise it is taken off the draft. */
void sudoku_add_member(member_list *members, sudoku_text *draft, size_t start, size_t name_size);

/* Forgets those that have been taken off the draft. */
void sudoku_trim_members(member_list *members, const sudoku_text *draft);

/* Past the limit, the longest values become null first. */
void sudoku_put_members(sudoku_text *text, member_list *members, const sudoku_text *draft);

#endif
