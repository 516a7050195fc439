/* Copies, in every holder and encoding: mending planted faults gives the sound file back, and
 * dropping records leaves just the others. */
#include "support/check.h"
#include "support/database.h"
#include "support/holders.h"
#include "support/reference.h"

#include "core/copy/copy.h"
#include "sqlite/audit/scope.h"

enum { SEEDS = 12, RECORDS = 9, MOST_FAULTS = 3 };

typedef enum { PLAIN, CRLF, UTF16LE, UTF16BE, ENCODINGS } encoding;

/* ---- Files ---- */

static void make_collection(generator *random, held_collection *c) {
    *c = (held_collection){.column_count = 2,
                           .record_count = RECORDS,
                           .names = {"puzzle", "solution"},
                           .roles = {HELD_PUZZLE, HELD_SOLUTION},
                           .has_noise = random_below(random, 2)};
    for (int record = 0; record < RECORDS; record++) {
        sudoku_grid puzzle, solution = random_solution(random);
        CHECK(sudoku_minimize(&unhurried, &solution, &puzzle) == SUDOKU_OK);
        for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
            const char digit = symbol_of(solution.cells[cell]);
            c->values[record][HELD_PUZZLE][cell] = (char)(puzzle.cells[cell] ? digit : '0');
            c->values[record][HELD_SOLUTION][cell] = digit;
        }
    }
}

/* A wrong digit in a solution, under a blank of its puzzle, has one right fix. Gives the set of the
 * records that got one. */
static unsigned plant_faults(generator *random, held_collection *c) {
    unsigned faulty = 0;
    for (int i = 0; i < MOST_FAULTS; i++)
        faulty |= 1U << random_below(random, RECORDS);
    for (int record = 0; record < RECORDS; record++) {
        int cell;
        do
            cell = random_below(random, SUDOKU_CELLS);
        while (c->values[record][HELD_PUZZLE][cell] != '0');
        char *digit = &c->values[record][HELD_SOLUTION][cell];
        if (faulty >> record & 1)
            *digit = (char)('1' + (*digit - '0') % 9);
    }
    return faulty;
}

static void put_unit(sudoku_text *file, encoding how, unsigned unit) {
    if (how == UTF16BE)
        put_byte(file, (char)(unit >> 8));
    put_byte(file, (char)unit);
    if (how == UTF16LE)
        put_byte(file, (char)(unit >> 8));
}

/* The generator is a copy, so that the same one gives the same layout. Holders write ASCII. */
static void write_file(sudoku_text *file, const holder *way, const held_collection *c,
                       generator random, encoding how) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    open_text(file, lend_from_heap);
    way->write(&text, c, &random);
    if (how >= UTF16LE)
        put_unit(file, how, 0xFEFF);
    for (size_t at = 0; at < text.length; at++) {
        if (how == CRLF && text.bytes[at] == '\n' && (at == 0 || text.bytes[at - 1] != '\r'))
            put_byte(file, '\r');
        put_unit(file, how, (uint8_t)text.bytes[at]);
    }
    close_text(&text);
}

static bool put_in_text(void *text, const void *bytes, size_t size) {
    sudoku_put_bytes(text, bytes, size);
    return true;
}

/* ---- Audits ---- */

typedef struct {
    enum { MEND, DROP, LOOK } task;
    sudoku_input input;
    sudoku_audit *audit;
    sudoku_edits edits;
    sudoku_text copy;
    int findings;
    int64_t rows;
} run;

static void begin(void *context, sudoku_audit *audit) {
    ((run *)context)->audit = audit;
}

static void end(void *context, sudoku_audit *audit) {
    run *r = context;
    const sudoku_source *source = source_at(audit, 0);
    for (int i = 0; i < source->table_count; i++)
        r->rows += source->tables[i].rows;
    if (r->edits.list.count > 0)
        CHECK(sudoku_write_copy(&r->edits, &r->input.file, put_in_text, &r->copy) ==
              !r->edits.refusal);
}

/* The caller closes the copy. */
static void audit_file(sqlite3 *db, run *r, sudoku_text *file) {
    r->input = (sudoku_input){
        "file",
        .file = {.read = copy_piece, .context = file->bytes, .size = (int64_t)file->length}};
    open_text(&r->edits.text, lend_from_heap);
    open_text(&r->copy, lend_from_heap);
    sudoku_scope scope = {
        .inputs = &r->input, .input_count = 1, .on_start = begin, .on_end = end, .context = r};
    sqlite3_stmt *query = prepare(db, "SELECT finding FROM sudoku_audit(?)");
    sqlite3_bind_pointer(query, 1, &scope, SUDOKU_SCOPE_TYPE, NULL);
    for (; sqlite3_step(query) == SQLITE_ROW; r->findings++) {
        if (r->task == MEND)
            CHECK(sudoku_mend(&r->edits, &unhurried, &r->audit->finding) == SUDOKU_OK);
        if (r->task == DROP)
            CHECK(sudoku_drop(&r->edits, &r->audit->finding) == SUDOKU_OK);
    }
    CHECK_ON(sqlite3_errmsg(db), sqlite3_finalize(query) == SQLITE_OK);
    sudoku_close_edits(&r->edits);
}

/* Every holder writes a solution's digits in order, with no other digit among them. */
static bool holds_solution(const sudoku_text *file, const char *solution) {
    sudoku_text digits;
    open_text(&digits, lend_from_heap);
    for (size_t at = 0; at < file->length; at++) {
        if (file->bytes[at] >= '1' && file->bytes[at] <= '9')
            put_byte(&digits, file->bytes[at]);
    }
    const bool holds = strstr(string_of(&digits), solution) != NULL;
    close_text(&digits);
    return holds;
}

/* ---- Properties ---- */

static void check_mending(sqlite3 *db, sudoku_text *faulty, const sudoku_text *sound) {
    run r = {.task = MEND};
    audit_file(db, &r, faulty);
    CHECK_ON(string_of(faulty), r.copy.length == sound->length &&
                                    memcmp(r.copy.bytes, sound->bytes, sound->length) == 0);
    close_text(&r.copy);
}

/* False if it was refused. */
static bool check_dropping(sqlite3 *db, sudoku_text *file, const held_collection *c,
                           unsigned faulty) {
    run r = {.task = DROP}, after = {.task = LOOK};
    audit_file(db, &r, file);
    if (r.edits.refusal) {
        CHECK_TEXT(r.edits.refusal, "records cannot be dropped from source code");
        CHECK(r.copy.length == 0);
    } else {
        int kept = 0;
        for (int record = 0; record < RECORDS; record++) {
            const bool stays = !(faulty >> record & 1);
            CHECK_ON(string_of(file),
                     holds_solution(&r.copy, c->values[record][HELD_SOLUTION]) == stays);
            kept += stays;
        }
        audit_file(db, &after, &r.copy);
        CHECK_ON(string_of(&r.copy), after.findings == 0 && after.rows == kept);
        close_text(&after.copy);
    }
    close_text(&r.copy);
    return !r.edits.refusal;
}

static void mending_restores_a_file_and_dropping_leaves_the_other_records(void) {
    static held_collection sound, faulty;
    sqlite3 *db = open_database();
    int refused = 0;
    for (int i = 0; i < SEEDS * holder_count; i++) {
        generator random = {(uint64_t)i};
        const holder *way = &holders[i % holder_count];
        make_collection(&random, &sound);
        faulty = sound;
        const unsigned records = plant_faults(&random, &faulty);
        for (encoding how = PLAIN; how < ENCODINGS; how++) {
            sudoku_text sound_file, faulty_file;
            write_file(&sound_file, way, &sound, random, how);
            write_file(&faulty_file, way, &faulty, random, how);
            check_mending(db, &faulty_file, &sound_file);
            refused += !check_dropping(db, &faulty_file, &faulty, records);
            close_text(&sound_file);
            close_text(&faulty_file);
        }
    }
    CHECK(refused > 0 && 3 * refused < SEEDS * holder_count * ENCODINGS);
    sqlite3_close(db);
}

int main(void) {
    RUN(mending_restores_a_file_and_dropping_leaves_the_other_records);
}
