/* Fixes do no harm. Faults are planted in random collections, and the fixes applied in every order
 * of the columns until none is left. */
#include "core/make/make.h"
#include "core/read/read.h"
#include "support/check.h"
#include "support/database.h"
#include "support/random.h"
#include "support/reference.h"

#include <stdlib.h>

enum { PUZZLE, SOLUTION, GAME, ANSWER, COLUMNS, ROWS = 14 };

typedef enum {
    TYPO,
    LOST_CLUES,
    WON_ANOTHER_WAY,
    SOLUTION_TYPO,
    SOLUTION_HOLE,
    OTHER_SOLUTION,
    TYPO_AND_HOLE,
    TYPO_IN_BOTH,
    GAME_LOST_A_CLUE,
    GAME_CHANGED_A_CLUE,
    SOUND,
} fault;

typedef struct {
    fault fault;
    sudoku_grid right[COLUMNS], stored[COLUMNS];
} record;

typedef struct {
    const char *names[COLUMNS]; /* NULL for one that the table lacks */
    record rows[ROWS];
} collection;

static int64_t count_solutions(const sudoku_grid *grid) {
    return sudoku_count_completions(&unhurried, grid, 2, NULL);
}

/* ---- Planting ---- */

static int random_cell(generator *random, const sudoku_grid *puzzle, bool is_clue) {
    int cell;
    do
        cell = random_below(random, SUDOKU_CELLS);
    while ((puzzle->cells[cell] != 0) != is_clue);
    return cell;
}

static void mistype(generator *random, sudoku_grid *grid, int cell) {
    grid->cells[cell] = (uint8_t)((grid->cells[cell] + random_below(random, 8)) % 9 + 1);
}

static void make_record(generator *random, record *r) {
    sudoku_grid *right = r->right;
    right[SOLUTION] = right[ANSWER] = random_solution(random);
    CHECK(sudoku_minimize(&unhurried, &right[SOLUTION], &right[PUZZLE]) == SUDOKU_OK);
    right[PUZZLE] = random_disguise(random, &right[PUZZLE]);
    sudoku_count_completions(&unhurried, &right[PUZZLE], 1, &right[SOLUTION]);
    right[GAME] = right[PUZZLE];
    right[ANSWER] = right[SOLUTION];
    for (int moves = random_below(random, 20); moves > 0; moves--) {
        const int cell = random_cell(random, &right[PUZZLE], false);
        right[GAME].cells[cell] = right[SOLUTION].cells[cell];
        if (random_below(random, 12) == 0)
            mistype(random, &right[GAME], cell);
        if (random_below(random, 12) == 0)
            mistype(random, &right[ANSWER], cell);
    }
    memcpy(r->stored, r->right, sizeof r->stored);
}

static void plant(generator *random, record *r) {
    sudoku_grid *stored = r->stored;
    const int clue = random_cell(random, &stored[PUZZLE], true);
    const int any = random_below(random, SUDOKU_CELLS);
    if (r->fault == TYPO || r->fault == TYPO_AND_HOLE || r->fault == TYPO_IN_BOTH)
        mistype(random, &stored[PUZZLE], clue);
    if (r->fault == LOST_CLUES || r->fault == WON_ANOTHER_WAY)
        stored[PUZZLE].cells[clue] = stored[GAME].cells[clue] = 0;
    if (r->fault == WON_ANOTHER_WAY) {
        const sudoku_ban ban = {clue, 1U << stored[SOLUTION].cells[clue]};
        CHECK(sudoku_count_with_ban(&unhurried, &stored[PUZZLE], ban, 1, &stored[GAME]) == 1);
        r->right[GAME] = stored[GAME];
    }
    if (r->fault == SOLUTION_TYPO || r->fault == TYPO_IN_BOTH)
        mistype(random, &stored[SOLUTION], any);
    if (r->fault == SOLUTION_HOLE || r->fault == TYPO_AND_HOLE)
        stored[SOLUTION].cells[any] = 0;
    if (r->fault == OTHER_SOLUTION)
        stored[SOLUTION] = random_solution(random);
    if (r->fault == GAME_LOST_A_CLUE)
        stored[GAME].cells[clue] = 0;
    if (r->fault == GAME_CHANGED_A_CLUE)
        mistype(random, &stored[GAME], clue);
}

static void make_collection(generator *random, collection *c) {
    static const char *const names[COLUMNS][4] = {{"puzzle", "initial_state", "p", "board"},
                                                  {"solution", "solved_state", "s", NULL},
                                                  {"current", "saved", "g", NULL},
                                                  {"student_answer", "prediction", "answer", NULL}};
    for (int column = 0; column < COLUMNS; column++)
        c->names[column] = names[column][random_below(random, 4)];
    for (int i = 0; i < ROWS; i++) {
        make_record(random, &c->rows[i]);
        c->rows[i].fault = i % 3 == 0 ? (fault)random_below(random, SOUND) : SOUND;
        plant(random, &c->rows[i]);
    }
}

/* ---- The table ---- */

static void run(sqlite3 *db, char *sql) {
    execute(db, sql);
    sqlite3_free(sql);
}

static void store(sqlite3 *db, const collection *c, int first_column) {
    execute(db, "DROP TABLE IF EXISTS t; CREATE TABLE t (id INTEGER PRIMARY KEY)");
    for (int i = 0; i < ROWS; i++)
        run(db, sqlite3_mprintf("INSERT INTO t VALUES (%d)", i));
    for (int place = 0; place < COLUMNS; place++) {
        const int column = (first_column + place) % COLUMNS;
        if (c->names[column])
            run(db, sqlite3_mprintf("ALTER TABLE t ADD %s TEXT", c->names[column]));
        for (int i = 0; i < ROWS && c->names[column]; i++) {
            char line[SUDOKU_CELLS + 1] = {0};
            for (int cell = 0; cell < SUDOKU_CELLS; cell++)
                line[cell] = (char)('0' + c->rows[i].stored[column].cells[cell]);
            run(db,
                sqlite3_mprintf("UPDATE t SET %s = %Q WHERE id = %d", c->names[column], line, i));
        }
    }
}

static sudoku_grid fetch(sqlite3 *db, const char *column, int row) {
    char *sql = sqlite3_mprintf("SELECT %s FROM t WHERE id = %d", column, row);
    sqlite3_stmt *query = prepare(db, sql);
    CHECK(sqlite3_step(query) == SQLITE_ROW && sqlite3_column_bytes(query, 0) == SUDOKU_CELLS);
    sudoku_reading reading;
    CHECK(read_packed(sqlite3_column_text(query, 0), &reading));
    sqlite3_finalize(query);
    sqlite3_free(sql);
    return reading.grid;
}

static void audit_into(sqlite3 *db, const char *table) {
    run(db,
        sqlite3_mprintf("DROP TABLE IF EXISTS %s; CREATE TEMP TABLE %s AS SELECT id, column_name,"
                        " severity, finding, fix FROM sudoku_audit WHERE finding <> 'duplicate'",
                        table, table));
}

/* Applies one column's fixes, and gives their number. */
static int apply(sqlite3 *db, const char *column, const char *subject) {
    run(db, sqlite3_mprintf("UPDATE t SET %s = (SELECT fix FROM earlier WHERE id = t.id AND"
                            " column_name = %Q) WHERE id IN (SELECT id FROM earlier WHERE"
                            " column_name = %Q AND fix NOT NULL)",
                            column, column, column));
    const int count = sqlite3_changes(db);
    if (count == 0)
        return 0;
    audit_into(db, "later");
    char *stayed = sqlite3_mprintf("SELECT count(*) FROM later JOIN earlier USING (id, column_name)"
                                   " WHERE column_name = %Q AND earlier.fix NOT NULL",
                                   column);
    CHECK_ON(subject, query_number(db, stayed) == 0);
    sqlite3_free(stayed);
    CHECK_ON(subject,
             query_number(db, "SELECT count(*) FROM later WHERE severity = 'error' AND (id,"
                              " column_name) NOT IN (SELECT id, column_name FROM earlier"
                              " WHERE severity = 'error')") == 0);
    execute(db, "DELETE FROM earlier; INSERT INTO earlier SELECT * FROM later");
    return count;
}

/* ---- What must hold at the end ---- */

static void check_game(const record *r, const sudoku_grid *game, const sudoku_grid *puzzle,
                       const char *subject) {
    const bool gained_clues = r->fault == LOST_CLUES;
    if (same_grid(&r->stored[GAME], &r->right[GAME]) && !gained_clues)
        CHECK_ON(subject, same_grid(game, &r->stored[GAME]));
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        CHECK_ON(subject, game->cells[cell] == r->stored[GAME].cells[cell] ||
                              (game->cells[cell] && game->cells[cell] == puzzle->cells[cell]));
}

static void check_record(sqlite3 *db, const collection *c, int row, const char *subject) {
    const record *r = &c->rows[row];
    sudoku_grid now[COLUMNS];
    for (int column = 0; column < COLUMNS; column++)
        now[column] = c->names[column] ? fetch(db, c->names[column], row) : r->stored[column];
    CHECK_ON(subject, same_grid(&now[ANSWER], &r->stored[ANSWER]));
    check_game(r, &now[GAME], &now[PUZZLE], subject);
    for (int column = PUZZLE; column <= SOLUTION; column++) {
        if (same_grid(&r->stored[column], &r->right[column]))
            CHECK_ON(subject, same_grid(&now[column], &r->right[column]));
    }
    CHECK_ON(subject, same_grid(&now[SOLUTION], &r->stored[SOLUTION]) ||
                          same_grid(&now[SOLUTION], &r->right[SOLUTION]));
    if (c->names[SOLUTION] && r->fault == TYPO && count_solutions(&r->stored[PUZZLE]) != 1)
        CHECK_ON(subject, same_grid(&now[PUZZLE], &r->right[PUZZLE]));
    if (c->names[SOLUTION] && (r->fault == SOLUTION_TYPO || r->fault == SOLUTION_HOLE))
        CHECK_ON(subject, same_grid(&now[SOLUTION], &r->right[SOLUTION]));
    if (c->names[SOLUTION] && r->fault == LOST_CLUES)
        CHECK_ON(subject, count_solutions(&now[PUZZLE]) == 1 &&
                              sudoku_keeps_clues(&r->right[SOLUTION], &now[PUZZLE]));
    if (c->names[GAME] && !c->names[SOLUTION] && !c->names[ANSWER] && r->fault == WON_ANOTHER_WAY)
        CHECK_ON(subject, count_solutions(&now[PUZZLE]) == 1 &&
                              sudoku_keeps_clues(&now[GAME], &now[PUZZLE]));
}

/* Answers get no fixes in any order, so they always come last. */
static int try_order(sqlite3 *db, const collection *c, int seed, int order) {
    static const int orders[][COLUMNS] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 2, 3},
                                          {1, 2, 0, 3}, {2, 0, 1, 3}, {2, 1, 0, 3}};
    char subject[64];
    snprintf(subject, sizeof subject, "seed %d, order %d", seed, order);
    store(db, c, seed % COLUMNS);
    audit_into(db, "earlier");
    int total = 0;
    for (int round = 0, before = -1; total > before; round++) {
        CHECK_ON(subject, round < 5);
        before = total;
        for (const int *column = orders[order]; column < orders[order] + COLUMNS; column++)
            total += c->names[*column] ? apply(db, c->names[*column], subject) : 0;
    }
    for (int row = 0; row < ROWS; row++) {
        snprintf(subject, sizeof subject, "seed %d, order %d, row %d, fault %d", seed, order, row,
                 c->rows[row].fault);
        check_record(db, c, row, subject);
    }
    return total;
}

static int seeds = 60; /* an argument says otherwise */

static void fixes_do_no_harm_in_any_order(void) {
    static collection c;
    sqlite3 *db = open_database();
    int fixes = 0;
    for (int seed = 0; seed < seeds; seed++) {
        make_collection(&(generator){(uint64_t)seed}, &c);
        for (int order = 0; order < 6; order++)
            fixes += try_order(db, &c, seed, order);
    }
    CHECK(fixes > 6 * seeds);
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

int main(int argc, char **argv) {
    if (argc > 1)
        seeds = (int)strtol(argv[1], NULL, 10);
    RUN(fixes_do_no_harm_in_any_order);
}
