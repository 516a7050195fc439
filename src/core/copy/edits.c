/* What a finding changes in its file. */
#include "core/copy/copy.h"

static sudoku_outcome add_edit(sudoku_edits *edits, sudoku_edit edit) {
    sudoku_edit *added = add_to_list(&edits->list, sizeof *added, edits->text.lend);
    if (added)
        *added = edit;
    return added && !edits->text.failed ? SUDOKU_OK : SUDOKU_FAILED;
}

/* Keeps only the stretch that differs. It begins and ends at a whole character. */
static sudoku_outcome replace(sudoku_edits *edits, const sudoku_field *field, sudoku_string fresh) {
    const sudoku_string old = field->value.text;
    const size_t shorter = old.size < fresh.size ? old.size : fresh.size;
    size_t head = 0, tail = 0;
    while (head < shorter && old.bytes[head] == fresh.bytes[head])
        head++;
    while (head > 0 && head < old.size && (old.bytes[head] & 0xC0) == 0x80)
        head--;
    while (head + tail < shorter &&
           old.bytes[old.size - 1 - tail] == fresh.bytes[fresh.size - 1 - tail])
        tail++;
    while (tail > 0 && (old.bytes[old.size - tail] & 0xC0) == 0x80)
        tail--;
    const sudoku_edit edit = {
        {field->place.start + (int64_t)head, field->place.end - (int64_t)tail},
        edits->text.length,
        .size = fresh.size - head - tail};
    sudoku_put_bytes(&edits->text, fresh.bytes + head, edit.size);
    edits->mended++;
    return add_edit(edits, edit);
}

sudoku_outcome sudoku_mend(sudoku_edits *edits, const sudoku_solver *solver,
                           const sudoku_finding *finding) {
    sudoku_grid fix;
    sudoku_outcome outcome = sudoku_find_fix(solver, finding, &fix);
    if (outcome != SUDOKU_OK)
        return outcome;
    edits->source = finding->source;
    sudoku_text text;
    open_text(&text, solver->lend);
    if (sudoku_rewrite_field(&text, finding->cell->assumed, finding->cell->field, &fix))
        outcome = replace(edits, finding->cell->field, string_of_text(&text));
    else
        outcome = text.failed ? SUDOKU_FAILED : SUDOKU_NONE;
    close_text(&text);
    return outcome;
}

static const char no_list[] = "its puzzles have names of their own, and are not records of a list";

static bool is_in_code(const sudoku_source *source, sudoku_syntax syntax) {
    return source->columns.has_code && (syntax == SUDOKU_IN_BRACKETS || syntax == SUDOKU_IN_TEXT);
}

sudoku_outcome sudoku_drop(sudoku_edits *edits, const sudoku_finding *finding) {
    const sudoku_record *record = finding->record;
    if (!record || record->place.end <= record->place.start ||
        (edits->dropped > 0 && edits->last_dropped == record->place.start))
        return SUDOKU_NONE;
    int puzzles = 0;
    for (int i = 0; finding->row && i < finding->row->count; i++)
        puzzles +=
            holds_main_puzzles(&finding->row->collections[i]) && !finding->row->cells[i].is_empty;
    if (puzzles > 1 && (!record->is_listed || finding->source->records == 1))
        edits->refusal = no_list;
    edits->source = finding->source;
    edits->last_dropped = record->place.start;
    edits->dropped++;
    sudoku_outcome outcome = SUDOKU_OK;
    for (; record && outcome == SUDOKU_OK; record = record->next_part) {
        if (is_in_code(finding->source, record->syntax))
            edits->refusal =
                finding->source->columns.has_variables || record->syntax == SUDOKU_IN_BRACKETS
                    ? "records cannot be dropped from source code"
                    : no_list;
        outcome = add_edit(edits, (sudoku_edit){record->place, .syntax = record->syntax});
    }
    return outcome;
}

void sudoku_close_edits(sudoku_edits *edits) {
    sudoku_give_back(edits->text.lend, edits->list.items);
    close_text(&edits->text);
}
