/* What the skeleton promises a table-valued function, tried on two made for the purpose. */
#define SQLITE_CORE
#include "sqlite/tables/tables.h"
#include "support/check.h"
#include "support/workload.h"

static int calls_open;

/* count([first [, last]]) counts up, and fails on reaching 13. */
typedef struct {
    int64_t number, last;
} counter;

static sudoku_outcome next(table_cursor *cursor) {
    counter *state = cursor->state;
    if (state->number == state->last)
        return SUDOKU_NONE;
    if (++state->number == 13)
        return sudoku_sql_pass_on(cursor, SUDOKU_FAILED, SQLITE_ERROR, "unlucky");
    return SUDOKU_OK;
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    CHECK((uintptr_t)cursor->state % _Alignof(max_align_t) == 0);
    *(counter *)cursor->state = (counter){argv[0] ? sqlite3_value_int(argv[0]) - 1 : 0,
                                          argv[1] ? sqlite3_value_int(argv[1]) : 3};
    calls_open++;
    return next(cursor);
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    (void)column;
    (void)context;
    PUT_NUMBERS(text, "%", ((counter *)cursor->state)->number);
    return true;
}

static void finish(table_cursor *cursor) {
    (void)cursor;
    CHECK(calls_open-- > 0);
}

#define COUNTER                                                                                    \
    .columns = "n", .column_count = 1, .state_size = sizeof(counter), .start = start,              \
    .next = next, .column = give_column, .finish = finish

static const table_function three = {.name = "three", COUNTER};
static const table_function count = {
    .name = "count", .arguments = {{"first", true, 0}, {"last", true, 3}}, COUNTER};

static void arguments_may_be_absent_and_every_call_is_finished(void) {
    const query queries[] = {
        {"SELECT * FROM three", "1 2 3"},
        {"SELECT *, first, last FROM count WHERE n = '2'", "2 NULL 3"},
        {"SELECT * FROM count(2)", "2 3"},
        {"SELECT * FROM count WHERE last = 2", "1 2"},
        {"SELECT b.n FROM three a, count(a.n, 3) b", "1 2 3 2 3 3"},
        {"SELECT n FROM count(1, 9) LIMIT 1", "1"},
        {"SELECT count(*) FROM count(13, 20)", "count: unlucky"},
        {"SELECT count(*) FROM count(1, 20)", "count: unlucky"},
    };
    sqlite3 *db = open_database();
    CHECK(!sudoku_sql_add_table(db, &three) && !sudoku_sql_add_table(db, &count));
    for (int i = 0; i < COUNT_OF(queries); i++)
        CHECK_ON(queries[i].sql, run_query(db, &queries[i]) == SQLITE_OK && calls_open == 0);
    sqlite3_close(db);
}

int main(void) {
    RUN(arguments_may_be_absent_and_every_call_is_finished);
}
