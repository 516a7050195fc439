/* Where each puzzle that has a duplicate was first seen.
 *
 * A memo has twelve bytes. It holds the number of a table's name; and either a
 * whole id, or the number of a key that is kept here, perhaps with its grid. */
#include "core/audit/audit.h"

enum { MOST_BYTES_OF_GRIDS = 8 << 20, HAS_KEY = 1 }; /* the latter is a bit of the first word */

typedef struct {
    size_t start, size; /* of its name, in the text */
    bool is_in_file, is_reference;
} kept_table;

/* In the text, the grid follows the id. */
typedef struct {
    int64_t number;
    size_t start;
    uint32_t size;
    uint8_t type, side, height;
} kept_key;

/* Rows come table by table, so only the latest is worth a look. */
static bool keep_table(sudoku_memos *all, const sudoku_place *place) {
    const sudoku_string name = place->table;
    kept_table *latest =
        all->tables.count > 0 ? (kept_table *)all->tables.items + all->tables.count - 1 : NULL;
    if (latest && latest->size == name.size && latest->is_in_file == place->is_in_file &&
        latest->is_reference == place->is_reference &&
        memcmp(all->text.bytes + latest->start, name.bytes, name.size) == 0)
        return true;
    latest = add_to_list(&all->tables, sizeof *latest, all->text.lend);
    if (latest)
        *latest = (kept_table){all->text.length, name.size, place->is_in_file, place->is_reference};
    sudoku_put_bytes(&all->text, name.bytes, name.size);
    return latest && !all->text.failed;
}

bool sudoku_write_memo(sudoku_memos *all, const sudoku_place *place, const sudoku_grid *grid,
                       sudoku_memo *memo) {
    if (!keep_table(all, place))
        return false;
    const sudoku_id *id = &place->id;
    const bool keeps_grid = all->keeps_grids && all->text.length < MOST_BYTES_OF_GRIDS;
    const bool has_key = keeps_grid || id->type != SUDOKU_WHOLE_ID;
    /* A file has fewer than 2^32 lines, and its id room for a record's number. */
    int64_t rest = place->is_in_file ? id->record << 32 | id->number : id->number;
    if (has_key) {
        kept_key *key = add_to_list(&all->keys, sizeof *key, all->text.lend);
        if (!key)
            return false;
        *key = (kept_key){rest,
                          all->text.length,
                          (uint32_t)id->text.size,
                          (uint8_t)id->type,
                          (uint8_t)(keeps_grid ? grid->shape.side : 0),
                          (uint8_t)grid->shape.height};
        sudoku_put_bytes(&all->text, id->text.bytes, id->text.size);
        sudoku_put_bytes(&all->text, grid->cells, (size_t)(key->side * key->side));
        rest = (int64_t)all->keys.count - 1;
    }
    memo->words[0] = (uint32_t)(all->tables.count - 1) << 1 | has_key;
    memcpy(&memo->words[1], &rest, sizeof rest);
    return !all->text.failed;
}

void sudoku_read_memo(sudoku_memos *all, const sudoku_memo *memo, sudoku_finding *finding) {
    const kept_table *from = (kept_table *)all->tables.items + (memo->words[0] >> 1);
    sudoku_id id = {.type = SUDOKU_WHOLE_ID};
    memcpy(&id.number, &memo->words[1], sizeof id.number);
    if (memo->words[0] & HAS_KEY) {
        const kept_key *key = (kept_key *)all->keys.items + id.number;
        id = (sudoku_id){key->type, key->number, .text = {all->text.bytes + key->start, key->size}};
        all->grid.shape = shape_with(key->side, key->height);
        memcpy(all->grid.cells, id.text.bytes + key->size, (size_t)cells_in(all->grid.shape));
        finding->other_grid = key->side > 0 ? &all->grid : NULL;
    }
    if (from->is_in_file) {
        id.record = id.number >> 32;
        id.number &= UINT32_MAX;
    }
    finding->other = (sudoku_place){.table = {all->text.bytes + from->start, from->size},
                                    .id = id,
                                    .is_in_file = from->is_in_file,
                                    .is_reference = from->is_reference};
}

void sudoku_close_memos(sudoku_memos *all) {
    sudoku_give_back(all->text.lend, all->tables.items);
    sudoku_give_back(all->text.lend, all->keys.items);
    close_text(&all->text);
}
