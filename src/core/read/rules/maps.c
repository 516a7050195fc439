/* Maps, which give each cell the id of its region or cage; and the sums of those cages. */
#include "core/read/rules/rules.h"

#include "core/read/packed.h"

#define NO_KEY UINT64_MAX

/* Numbers come first, by value. The rest go by length, and then by their characters. */
static inline uint64_t key_of(span word) {
    if (size_of(word) == 1 && *word.at >= '0')
        return *word.at <= '9' ? *word.at - (uint64_t)'0' : *word.at + MOST_SUM + 1ULL;
    const int number = sudoku_number_in(word);
    if (number >= 0 || sudoku_is_nothing(word))
        return number >= 0 ? (uint64_t)number : NO_KEY;
    uint64_t key = 0;
    for (const uint8_t *at = word.at; at < word.end; at++)
        key = key >> 48 ? scramble(key + *at) >> 8 : key << 8 | *at;
    return key + MOST_SUM + 1;
}

/* Where the key is among the map's, or would be. */
static int place_of(const cell_map *map, uint64_t key) {
    int low = 0;
    for (int high = map->count; low < high;) {
        const int middle = (low + high) / 2;
        if (map->keys[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void number_ids(const uint64_t *keys, int cells, cell_map *map) {
    map->count = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (keys[cell] == NO_KEY || (cell > 0 && keys[cell] == keys[cell - 1]))
            continue;
        const int place = place_of(map, keys[cell]);
        if (place < map->count && map->keys[place] == keys[cell])
            continue;
        memmove(&map->keys[place + 1], &map->keys[place],
                (size_t)(map->count++ - place) * sizeof *map->keys);
        map->keys[place] = keys[cell];
    }
    for (int cell = 0; cell < cells; cell++)
        map->ids[cell] = keys[cell] == NO_KEY ? NO_ID : (uint16_t)place_of(map, keys[cell]);
}

static int side_with(int cells) {
    for (int side = 4; side <= SUDOKU_MOST_SIDE; side++) {
        if (side * side == cells)
            return side;
    }
    return 0;
}

/* Sixteen words of sixteen characters are rows, and no ids. */
static bool is_by_characters(const words *found) {
    return side_with(found->characters) && (!side_with(found->count) || found->are_of_one_length);
}

int sudoku_side_of_map(sudoku_string map) {
    words found;
    sudoku_split_words(span_in(map), &found);
    return side_with(is_by_characters(&found) ? found.characters : found.count);
}

/* Gives how many cells it has. The map is set only if that is right for the side. */
static int read_map(span text, int side, cell_map *map) {
    const int cells = side * side;
    uint64_t keys[SUDOKU_MOST_CELLS];
    words found;
    sudoku_split_words(text, &found);
    const bool has_long_words = found.characters > 2 * found.count;
    const int count = is_by_characters(&found) || (has_long_words && found.count != cells)
                          ? found.characters
                          : found.count;
    if (found.count != cells && found.characters != cells)
        sudoku_split_fields(text, &found);
    if (found.count != cells && found.characters != cells)
        return count;
    for (int word = 0, cell = 0; cell < cells; word++) {
        span rest = found.list[word];
        do {
            const span start = rest;
            if (found.count == cells)
                rest.at = rest.end;
            else
                take(&rest);
            keys[cell++] = key_of(up_to(start, rest.at));
        } while (!is_empty(rest));
    }
    number_ids(keys, cells, map);
    return cells;
}

/* Most values are packed grids, in which no digit stands beside its like. */
static bool is_packed_without_runs(sudoku_string text) {
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    uint8_t runs = 0;
    if (text.size != SUDOKU_CELLS || !is_packed(bytes))
        return false;
    for (int cell = 1; cell < SUDOKU_CELLS; cell++)
        runs = (uint8_t)(runs + ((bytes[cell] > '0') & (bytes[cell] == bytes[cell - 1])));
    return runs < 4; /* one row may end as the next begins */
}

int sudoku_resemble_map(sudoku_string text, bool *has_regions) {
    enum { FEWEST_IDS = 3 }; /* a mask has two */
    cell_map map;
    const int side = is_packed_without_runs(text) ? 0 : sudoku_side_of_map(text);
    const int cells = side * side;
    if (side == 0 || read_map(span_in(text), side, &map) != cells || map.count < FEWEST_IDS)
        return 0;
    uint16_t sizes[SUDOKU_MOST_CELLS] = {0};
    int mapped = 0, joined = 0, across = 0, too_many = 0;
    for (int cell = 0; cell < cells; cell++) {
        const int id = map.ids[cell];
        if (id == NO_ID)
            continue;
        mapped++;
        too_many += ++sizes[id] > side;
        const bool goes_on = cell % side > 0 && map.ids[cell - 1] == id;
        across += goes_on;
        joined += goes_on || (cell >= side && map.ids[cell - side] == id);
    }
    *has_regions = mapped + 1 >= cells && map.count >= side && map.count <= side + (side > 6) &&
                   2 * joined > cells;
    const bool are_joined = (side > 4 || mapped == cells) && 3 * joined >= mapped &&
                            4 * joined >= 3 * (mapped - map.count);
    /* A list of like numbers has runs too, but only downward. */
    return too_many <= 1 && 8 * across >= joined && (*has_regions || are_joined) ? side : 0;
}

bool sudoku_number_map(sudoku_string text, sudoku_grid *ids) {
    cell_map map;
    bool is_whole = read_map(span_in(text), ids->shape.side, &map) == cells_in(ids->shape);
    for (int cell = 0; cell < cells_in(ids->shape) && is_whole; cell++) {
        is_whole = map.ids[cell] < ids->shape.side;
        ids->cells[cell] = (uint8_t)(map.ids[cell] + 1);
    }
    return is_whole;
}

static bool read_whole_map(sudoku_rules *rules, sudoku_rule rule, span text, cell_map *map) {
    const int count = read_map(text, rules->shape.side, map);
    const bool is_whole = count == cells_in(rules->shape);
    if (!is_whole)
        sudoku_note_flaw(rules, rule, FLAW_MAP, 0, count);
    return is_whole && !rules->flaw.kind;
}

void sudoku_read_jigsaw(sudoku_rules *rules, span text) {
    cell_map map = {0};
    if (!read_whole_map(rules, RULE_JIGSAW, text, &map))
        return;
    for (int cell = 0; cell < cells_in(rules->shape); cell++) {
        if (map.ids[cell] == NO_ID)
            sudoku_note_flaw(rules, RULE_JIGSAW, FLAW_REGION, cell + 1, 0);
    }
    if (!rules->flaw.kind)
        sudoku_set_jigsaw(rules, map.ids);
}

/* ---- Cages ---- */

void sudoku_add_cages(sudoku_rules *rules, const cell_map *map, const int32_t *sums) {
    const int cells = cells_in(rules->shape);
    uint16_t first[SUDOKU_MOST_CELLS], next[SUDOKU_MOST_CELLS] = {0}, members[SUDOKU_MOST_CELLS];
    memset(first, 0xFF, (size_t)cells * sizeof *first);
    for (int cell = cells - 1; cell >= 0; cell--) {
        if (map->ids[cell] != NO_ID) {
            next[cell] = first[map->ids[cell]];
            first[map->ids[cell]] = (uint16_t)cell;
        }
    }
    for (int cell = 0; cell < cells && !rules->flaw.kind; cell++) {
        const int id = map->ids[cell];
        if (id == NO_ID || first[id] != cell)
            continue;
        int count = 0;
        for (uint16_t member = first[id]; member != NO_ID; member = next[member])
            members[count++] = member;
        if (sums[id] < 0)
            sudoku_note_flaw(rules, RULE_KILLER, FLAW_SUM, cell + 1, 0);
        else
            sudoku_add_cells(rules, RULE_KILLER, members, count, sums[id]);
    }
}

/* A cage may have its sum in all its cells, but not two sums. */
static void note_sum(int32_t *sum, span word) {
    enum { BAD_SUM = NO_SUM - 1 };
    const int number = sudoku_number_in(word);
    *sum = number < 0 || (*sum != NO_SUM && *sum != number) ? BAD_SUM : number;
}

static void read_sums_by_id(const words *found, const cell_map *map, int32_t *sums) {
    for (int i = 0; i + 1 < found->count && i + 1 < MOST_WORDS; i += 2) {
        const int id = place_of(map, key_of(found->list[i]));
        if (id < map->count && map->keys[id] == key_of(found->list[i]))
            note_sum(&sums[id], found->list[i + 1]);
    }
}

static void read_sums_by_cell(sudoku_rules *rules, const words *found, const cell_map *map,
                              int32_t *sums) {
    for (int cell = 0; cell < found->count; cell++) {
        const span word = found->list[cell];
        if (sudoku_is_nothing(word) || sudoku_number_in(word) == 0)
            continue;
        if (map->ids[cell] == NO_ID)
            sudoku_note_flaw(rules, RULE_KILLER, FLAW_SUM, cell + 1, 1);
        else
            note_sum(&sums[map->ids[cell]], word);
    }
}

static void read_sums(sudoku_rules *rules, span text, const cell_map *map, int32_t *sums) {
    const int cells = cells_in(rules->shape);
    words found;
    sudoku_split_words(text, &found);
    const bool is_by_id =
        sudoku_has_names(sudoku_unwrap(text)) || peek(sudoku_trim_white(text)) == '{';
    if (is_by_id && found.count == 2 * map->count) {
        read_sums_by_id(&found, map, sums);
        return;
    }
    const int count = found.count;
    const bool has_rows = contains(sudoku_trim_white(sudoku_unwrap(text)), OPENER | BREAK);
    if (count != cells) {
        sudoku_split_fields(text, &found);
        if (found.count != cells)
            sudoku_split_words(text, &found);
    }
    if (found.count == cells && (map->count < cells || has_rows)) {
        read_sums_by_cell(rules, &found, map, sums);
    } else if (count > map->count) {
        sudoku_note_flaw(rules, RULE_KILLER, FLAW_SUMS, map->count, count);
    } else {
        for (int id = 0; id < count; id++)
            note_sum(&sums[id], found.list[id]);
    }
}

void sudoku_read_cage_map(sudoku_rules *rules, span text, span sums_text) {
    cell_map map = {0};
    int32_t sums[SUDOKU_MOST_CELLS] = {0};
    if (!read_whole_map(rules, RULE_KILLER, text, &map))
        return;
    for (int id = 0; id < map.count; id++)
        sums[id] = NO_SUM;
    read_sums(rules, sums_text, &map, sums);
    sudoku_add_cages(rules, &map, sums);
}
