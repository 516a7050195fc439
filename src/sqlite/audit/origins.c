/* Where a finding is: the id of its row, and for a duplicate that of the first row with its puzzle.
 *
 * A memo has twelve bytes. It holds the number of an origin, which is a table's name; and either an
 * INTEGER id, or the place of a record with any other id and perhaps the grid. */
#include "sqlite/audit/audit.h"

enum { MOST_BYTES_OF_GRIDS = 8 << 20 }; /* kept so that a report can show both of a pair */

/* ---- Ids ---- */

static void put_hex(sudoku_text *text, const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++)
        sudoku_put_hex(text, (uint8_t)bytes[at], 2);
}

static void show_id(row_id *id) {
    char number[sizeof "-1.2345678901234567e+308"];
    id->shown.length = 0;
    if (id->type == SQLITE_INTEGER) {
        sudoku_put(&id->shown,
                   sqlite3_snprintf(sizeof number, number, "%lld", (long long)id->whole));
    } else if (id->type == SQLITE_FLOAT) {
        sudoku_put(&id->shown, sqlite3_snprintf(sizeof number, number, "%!.15g", id->real));
    } else if (id->type == SQLITE_BLOB) {
        sudoku_put(&id->shown, "x'");
        put_hex(&id->shown, id->bytes.bytes, id->bytes.length);
        put_byte(&id->shown, '\'');
    } else {
        sudoku_put(&id->shown, id->type == SQLITE_NULL ? "NULL" : "");
        sudoku_put_bytes(&id->shown, id->bytes.bytes, id->bytes.length);
    }
}

/* JSON has no BLOB, so one is a string of its bytes in hexadecimal. */
static bool put_json(sudoku_text *text, sqlite3_value *value) {
    argument part;
    if (!fetch_argument(value, &part))
        return false;
    if (!part.bytes) {
        const char *number =
            part.type == SQLITE_NULL ? "null" : (const char *)sqlite3_value_text(value);
        sudoku_put(text, number ? number : "");
        return number != NULL;
    }
    put_byte(text, '"');
    if (part.type == SQLITE_BLOB)
        put_hex(text, part.bytes, part.size);
    for (size_t at = 0; at < part.size && part.type == SQLITE_TEXT; at++) {
        const uint8_t byte = ((const uint8_t *)part.bytes)[at];
        const char *control = byte ? strchr("\b\t\n\f\r", byte) : NULL;
        if (control) /* as json_array writes them, so that ids can be compared to its results */
            sudoku_put(text, (const char[]){'\\', "btn-fr"[byte - '\b'], 0});
        else if (byte < 128)
            sudoku_put_json_character(text, byte);
        else
            put_byte(text, byte);
    }
    put_byte(text, '"');
    return true;
}

/* The columns of the row's query that make its id: its key, or without one its rowid; or none. */
static int find_key(const table_row *row, int *first, bool *lacks_key) {
    *first = row->held.count + KEY_IN_QUERY;
    *lacks_key = false;
    const int count = row->table->key_count;
    for (int i = 0; i < count && row->table->rowid; i++)
        *lacks_key |= sqlite3_column_type(row->query, *first + i) == SQLITE_NULL;
    if (!row->table->rowid || (count > 0 && !*lacks_key))
        return count;
    *first = row->held.count + ROWID_IN_QUERY;
    return 1;
}

static bool fetch_id(const table_row *row, row_id *id) {
    int first;
    const int count = find_key(row, &first, &id->lacks_key);
    argument key = {.type = count == 0 ? SQLITE_INTEGER : SQLITE_TEXT};
    id->bytes.length = 0;
    id->whole = row->reader ? row->line : row->number;
    if (count == 1) {
        sqlite3_value *value = sqlite3_column_value(row->query, first);
        if (!fetch_argument(value, &key))
            return false;
        id->whole = key.bytes ? 0 : sqlite3_value_int64(value);
        id->real = key.bytes ? 0 : sqlite3_value_double(value);
        sudoku_put_bytes(&id->bytes, key.bytes, key.size);
    }
    for (int i = 0; i < count && count > 1; i++) {
        put_byte(&id->bytes, i == 0 ? '[' : ',');
        if (!put_json(&id->bytes, sqlite3_column_value(row->query, first + i)))
            return false;
    }
    sudoku_put(&id->bytes, count > 1 ? "]" : "");
    id->type = key.type;
    return !id->bytes.failed;
}

void sudoku_sql_give_id(sqlite3_context *context, const row_id *id) {
    if (id->type == SQLITE_INTEGER)
        sqlite3_result_int64(context, id->whole);
    else if (id->type == SQLITE_FLOAT)
        sqlite3_result_double(context, id->real);
    else if (id->type != SQLITE_NULL)
        sudoku_sql_give_as(context, id->type, &id->bytes);
}

static sudoku_string string_of(const sudoku_text *text) {
    return (sudoku_string){text->bytes, text->length};
}

static sudoku_string table_of_row(audit *a) {
    const audited_table *table = a->row.table;
    const sudoku_string source = table->source_column == SUDOKU_NO_COLUMN
                                     ? (sudoku_string){0}
                                     : sudoku_sql_row_text(a, SOURCE_IN_QUERY);
    return source.bytes ? source : string_from(table->name);
}

bool sudoku_sql_locate_row(audit *a) {
    if (!fetch_id(&a->row, &a->id))
        return false;
    show_id(&a->id);
    sudoku_place *place = &a->finding.place;
    place->table = table_of_row(a);
    place->id = string_of(&a->id.shown);
    place->lacks_key = a->id.lacks_key;
    return !a->id.shown.failed;
}

/* ---- Memos ---- */

typedef struct {
    size_t start, size; /* of its name, among the records */
    bool is_file;
} origin;

/* The id's bytes follow it, and then the grid's. */
typedef struct {
    int type;
    uint32_t id_size, grid_size;
    union {
        int64_t whole;
        double real;
    };
} id_record;

enum { HAS_RECORD = 1 }; /* the lowest bit of a memo's first word */

static origin origin_at(const audit *a, size_t number) {
    origin found;
    memcpy(&found, a->origins.bytes + number * sizeof found, sizeof found);
    return found;
}

/* Rows come table by table, so only the latest origin is worth a look. */
static size_t note_origin(audit *a) {
    const sudoku_string name = table_of_row(a);
    const size_t count = a->origins.length / sizeof(origin);
    const origin latest = count > 0 ? origin_at(a, count - 1) : (origin){0};
    if (count > 0 && latest.size == name.size && latest.is_file == is_file(a->row.table) &&
        memcmp(a->records.bytes + latest.start, name.bytes, name.size) == 0)
        return count - 1;
    const origin added = {a->records.length, name.size, is_file(a->row.table)};
    sudoku_put_bytes(&a->origins, &added, sizeof added);
    sudoku_put_bytes(&a->records, name.bytes, name.size);
    return count;
}

bool sudoku_sql_remember_row(audit *a, const sudoku_grid *grid, sudoku_memo *memo) {
    const row_id *id = &a->id;
    if (!fetch_id(&a->row, &a->id))
        return false;
    const bool keeps_grid = a->on_table && a->records.length < MOST_BYTES_OF_GRIDS;
    const bool has_record = keeps_grid || id->type != SQLITE_INTEGER;
    memo->words[0] = (uint32_t)note_origin(a) << 1 | has_record;
    const int64_t rest = has_record ? (int64_t)a->records.length : id->whole;
    memcpy(&memo->words[1], &rest, sizeof rest);
    if (has_record) {
        const size_t grid_size = offsetof(sudoku_grid, cells) + (size_t)cells_in(grid->shape);
        id_record record = {id->type,
                            (uint32_t)id->bytes.length,
                            keeps_grid ? (uint32_t)grid_size : 0,
                            {id->whole}};
        if (id->type == SQLITE_FLOAT)
            record.real = id->real;
        sudoku_put_bytes(&a->records, &record, sizeof record);
        sudoku_put_bytes(&a->records, id->bytes.bytes, record.id_size);
        sudoku_put_bytes(&a->records, grid, record.grid_size);
    }
    return !a->records.failed && !a->origins.failed;
}

bool sudoku_sql_recall_row(audit *a, const sudoku_memo *memo) {
    row_id *id = &a->other_id;
    id->type = SQLITE_INTEGER;
    id->bytes.length = 0;
    memcpy(&id->whole, &memo->words[1], sizeof id->whole);
    if (memo->words[0] & HAS_RECORD) {
        id_record record;
        const char *at = a->records.bytes + id->whole;
        memcpy(&record, at, sizeof record);
        id->type = record.type;
        id->whole = record.whole;
        id->real = record.real;
        sudoku_put_bytes(&id->bytes, at + sizeof record, record.id_size);
        memcpy(&a->other_grid, at + sizeof record + record.id_size, record.grid_size);
        a->finding.other_grid = record.grid_size > 0 ? &a->other_grid : NULL;
    }
    show_id(id);
    const origin from = origin_at(a, memo->words[0] >> 1);
    a->finding.other = (sudoku_place){.table = {a->records.bytes + from.start, from.size},
                                      .id = string_of(&id->shown),
                                      .is_in_file = from.is_file};
    return !id->bytes.failed && !id->shown.failed;
}
