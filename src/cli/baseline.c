/* --baseline: findings that an earlier --json printed. Each is kept as a hash of its kind, column,
 * value and the last part of its table's name, so that no line or path matters. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    uint64_t key;
    int64_t left;
} known_finding;

struct baseline {
    sudoku_list entries; /* in the order of their keys */
    int64_t unmatched;
};

static sudoku_string last_part_of(const char *text) {
    for (const char *at = text; at && *at; at++)
        text = *at == '/' || *at == '\\' || *at == ':' ? at + 1 : text;
    return string_from(text ? text : "");
}

/* All is spelled as --json would, since that is what has been through the file. */
static uint64_t key_of(const char *table, sqlite3_value **parts, bool is_spelled) {
    sudoku_text text;
    open_text(&text, lend_memory);
    sudoku_write_escaped(&text, SUDOKU_FOR_JSON,
                         last_part_of(table ? table : (const char *)sqlite3_value_text(parts[0])));
    sudoku_sql_put_json_value(&text, parts[1]);
    sudoku_sql_put_json_value(&text, parts[2]);
    if (is_spelled)
        sudoku_put(&text, (const char *)sqlite3_value_text(parts[3]));
    else
        sudoku_sql_put_json_value(&text, parts[3]);
    const uint64_t key = hash_bytes(0, (const uint8_t *)text.bytes, text.length);
    close_text(&text);
    return key;
}

static int by_key(const void *one, const void *other) {
    const uint64_t its = ((const known_finding *)one)->key,
                   others = ((const known_finding *)other)->key;
    return (its > others) - (its < others);
}

static void read_whole(const char *name, sudoku_text *text) {
    enum { AT_ONCE = 1 << 16 };
    FILE *stream = system_open(name, "rb");
    while (stream && !feof(stream) && !ferror(stream) && make_room(text, AT_ONCE))
        text->length += fread(text->bytes + text->length, 1, AT_ONCE, stream);
    if (!stream || ferror(stream))
        fail("cannot read %s: %s", name, strerror(errno));
    fclose(stream);
}

static void sort_and_merge(baseline *known) {
    known_finding *all = known->entries.items;
    size_t kept = 0;
    if (all)
        qsort(all, known->entries.count, sizeof *all, by_key);
    for (size_t i = 0; i < known->entries.count; i++) {
        if (kept > 0 && all[kept - 1].key == all[i].key)
            all[kept - 1].left++;
        else
            all[kept++] = all[i];
    }
    known->entries.count = kept;
}

baseline *read_baseline(sqlite3 *db, const char *name) {
    static const char sql[] =
        "SELECT json_extract(value, '$.table_name'), json_extract(value, '$.column_name'),"
        "  json_extract(value, '$.finding'), json_extract(value, '$.value'),"
        "  json_type(value, '$.value') = 'object', typeof(key) = 'integer' "
        "FROM json_each(ltrim(?, char(65279)))";
    enum { KIND = 2, IS_BLOB = KEY_PARTS, IS_IN_LIST };
    sudoku_text text;
    open_text(&text, lend_memory);
    read_whole(name, &text);
    sqlite3_stmt *query = prepare(db, sql);
    /* PowerShell writes UTF-16. */
    const bool is_wide = text.length >= 2 && memcmp(text.bytes, "\xFF\xFE", 2) == 0;
    sqlite3_bind_text64(query, 1, text.bytes, text.length, SQLITE_STATIC,
                        is_wide ? SQLITE_UTF16LE : SQLITE_UTF8);
    baseline *known = lend_memory(NULL, sizeof *known);
    *known = (baseline){0};
    int rc;
    while ((rc = sqlite3_step(query)) == SQLITE_ROW && sqlite3_column_int(query, IS_IN_LIST) &&
           sqlite3_column_type(query, KIND) == SQLITE_TEXT) {
        sqlite3_value *parts[KEY_PARTS];
        for (int i = 0; i < KEY_PARTS; i++)
            parts[i] = sqlite3_column_value(query, i);
        *(known_finding *)add_to_list(&known->entries, sizeof(known_finding), lend_memory) =
            (known_finding){key_of(NULL, parts, sqlite3_column_int(query, IS_BLOB)), 1};
        known->unmatched++;
    }
    sqlite3_finalize(query);
    close_text(&text);
    sort_and_merge(known);
    if (rc == SQLITE_DONE)
        return known;
    close_baseline(known);
    fail("cannot read %s: it is not the whole of what --json prints", name);
}

bool strike_off(baseline *known, const char *file, sqlite3_value **parts) {
    known_finding *found =
        known->unmatched == 0
            ? NULL
            : bsearch(&(known_finding){.key = key_of(file, parts, false)}, known->entries.items,
                      known->entries.count, sizeof *found, by_key);
    if (!found || found->left == 0)
        return false;
    found->left--;
    known->unmatched--;
    return true;
}

int64_t count_unmatched(const baseline *known) {
    return known ? known->unmatched : 0;
}

void close_baseline(baseline *known) {
    if (known)
        sudoku_give_back(lend_memory, known->entries.items);
    sqlite3_free(known);
}
