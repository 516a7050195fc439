/* Writes a copy. The edits are places in UTF-8; in a file of UTF-16 they are found again by
 * counting characters, so that what lies between them is never converted. */
#include "core/copy/copy.h"

#include <stdlib.h>

int sudoku_byte_at(sudoku_peek *peek, int64_t offset) {
    const sudoku_file *file = peek->file;
    if (offset < 0 || offset >= file->size || peek->failed)
        return -1;
    if (file->bytes)
        return ((const uint8_t *)file->bytes)[offset];
    if (offset < peek->start || offset >= peek->end) {
        peek->start = offset > SUDOKU_PEEKED / 8 ? offset - SUDOKU_PEEKED / 8 : 0;
        peek->end =
            file->size - peek->start > SUDOKU_PEEKED ? peek->start + SUDOKU_PEEKED : file->size;
        peek->failed =
            !file->read(file->context, peek->start, peek->bytes, (size_t)(peek->end - peek->start));
    }
    return peek->failed ? -1 : peek->bytes[offset - peek->start];
}

typedef struct {
    sudoku_peek text, original;
    enum { UTF8, LITTLE_END_FIRST = 0xFF, BIG_END_FIRST = 0xFE } encoding;
    int64_t at, original_at; /* the same place in both */
    sudoku_sink *put;
    void *context;
} copier;

static int by_place(const void *one, const void *other) {
    const int64_t its = ((const sudoku_edit *)one)->place.start,
                  others = ((const sudoku_edit *)other)->place.start;
    return (its > others) - (its < others);
}

static void sort_edits(sudoku_edits *edits) {
    if (edits->list.count > 1)
        qsort(edits->list.items, edits->list.count, sizeof(sudoku_edit), by_place);
}

static void advance_to(copier *c, int64_t offset) {
    if (c->encoding == UTF8 && offset > c->at)
        c->at = c->original_at = offset;
    for (; c->at < offset; c->at++) {
        const int byte = sudoku_byte_at(&c->text, c->at);
        c->original_at += 2 * (((byte & 0xC0) != 0x80) + (byte >= 0xF0));
    }
}

static bool copy_range(copier *c, int64_t start, int64_t end) {
    sudoku_peek *from = &c->original;
    if (from->file->bytes)
        return c->put(c->context, (const uint8_t *)from->file->bytes + start,
                      (size_t)(end - start));
    while (start < end && sudoku_byte_at(from, start) >= 0) {
        const int64_t stop = end < from->end ? end : from->end;
        if (!c->put(c->context, from->bytes + (start - from->start), (size_t)(stop - start)))
            return false;
        start = stop;
    }
    return start >= end;
}

/* Cells and their separators are all in the basic plane. */
static bool put_new(const copier *c, sudoku_string fresh) {
    if (c->encoding == UTF8)
        return c->put(c->context, fresh.bytes, fresh.size);
    bool is_put = true;
    for (const char *at = fresh.bytes; at < fresh.bytes + fresh.size && is_put;) {
        const uint32_t character = sudoku_take_character(&at, fresh.bytes + fresh.size);
        uint8_t unit[2];
        unit[c->encoding == BIG_END_FIRST] = (uint8_t)character;
        unit[c->encoding != BIG_END_FIRST] = (uint8_t)(character >> 8);
        is_put = character <= 0xFFFF && c->put(c->context, unit, sizeof unit);
    }
    return is_put;
}

/* False if the text is not, character for character, the original. */
static bool find_encoding(copier *c) {
    const int first = sudoku_byte_at(&c->original, 0), second = sudoku_byte_at(&c->original, 1);
    if (first < BIG_END_FIRST || first + second != BIG_END_FIRST + LITTLE_END_FIRST)
        return true;
    c->encoding = first == BIG_END_FIRST ? BIG_END_FIRST : LITTLE_END_FIRST;
    advance_to(c, c->text.file->size);
    const bool is_in_step = c->original_at + 2 == c->original.file->size / 2 * 2;
    c->at = 0;
    c->original_at = 2;
    return is_in_step;
}

static bool copy_with_edits(copier *c, const sudoku_edits *edits) {
    int64_t copied = 0;
    for (size_t i = 0; i < edits->list.count; i++) {
        const sudoku_edit *edit = (const sudoku_edit *)edits->list.items + i;
        advance_to(c, edit->place.start);
        if (!copy_range(c, copied, c->original_at) ||
            !put_new(c, (sudoku_string){edits->text.bytes + edit->start, edit->size}))
            return false;
        advance_to(c, edit->place.end);
        copied = c->original_at;
    }
    return copy_range(c, copied, c->original.file->size);
}

bool sudoku_write_copy(sudoku_edits *edits, const sudoku_file *original, sudoku_sink *put,
                       void *context) {
    copier *c = sudoku_borrow(edits->text.lend, sizeof *c);
    if (!c)
        return false;
    *c = (copier){.text.file = sudoku_file_of(edits->source),
                  .original.file = original,
                  .put = put,
                  .context = context};
    if (!find_encoding(c))
        edits->refusal = "its UTF-16 is damaged";
    sort_edits(edits);
    if (edits->dropped > 0 && !edits->refusal) {
        sudoku_widen_drops(edits, &c->text);
        sort_edits(edits);
    }
    const bool is_written = !edits->refusal && !c->text.failed && copy_with_edits(c, edits);
    sudoku_give_back(edits->text.lend, c);
    return is_written;
}
