/* The table-valued functions. The skeleton plans queries, keeps the arguments and owns the cursor;
 * a function declares its columns and arguments, and supplies its rows. */
#ifndef SUDOKU_TABLES_H
#define SUDOKU_TABLES_H

#include "sqlite/glue.h"

enum { MOST_ARGUMENTS = 3 };

typedef struct table_cursor table_cursor;

/* An argument is a hidden column, after the visible ones. */
typedef struct {
    const char *name;
    bool is_optional;
    int64_t preset; /* what an optional one stands for when it is left out, or 0 for NULL */
} table_argument;

typedef struct {
    const char *name;
    const char *usage;   /* what it accepts, for error messages */
    const char *columns; /* the visible ones, as in CREATE TABLE; each file's enum is in step */
    int column_count;
    table_argument arguments[MOST_ARGUMENTS];
    /* A hidden column that is no argument, if there is one. It counts on from the visible. SQLite
     * takes an argument too many for its value, and would give no rows; the test tells the two
     * apart. */
    struct {
        const char *name;
        bool (*could_be)(sudoku_string text);
    } hidden_result;
    bool reads_tables; /* so it is costly, and a schema may not call it */
    int key_column;    /* of such a one: the column on which joins are likeliest */
    size_t state_size;
    size_t (*workspace_size)(void); /* if the core needs any */

    /* `start` sets all of the state, and moves to the first row. In `argv`, an argument that was
     * left out is a null pointer. */
    sudoku_outcome (*start)(table_cursor *cursor, sqlite3_value **argv);
    sudoku_outcome (*next)(table_cursor *cursor);
    /* Writes a column's text and returns true; or else sets any other result itself. */
    bool (*column)(table_cursor *cursor, int column, sqlite3_context *context, sudoku_text *text);
    /* If there is one, it follows each `start` once, however the rows end. */
    void (*finish)(table_cursor *cursor);
} table_function;

/* See replay.c. */
typedef struct {
    uint64_t call; /* a hash of the latest, or 0 */
    sqlite3 *db;
    sqlite3_stmt *query; /* NULL while rows are given as they come */
} replay;

struct table_cursor {
    sqlite3_vtab_cursor base;
    void *state, *workspace;
    sudoku_solver solver;
    sqlite3 *db;
    watch watch;
    grid_reader reader;

    /* The rest is the skeleton's. */
    const table_function *function;
    int error;
    bool is_started, at_end;
    int64_t row, first_rowid; /* the latter is 0 until a rowid is asked for */
    void *allocation;
    replay replay;
    sqlite3_value *arguments[MOST_ARGUMENTS]; /* NULL until they are kept */
};

/* Gives `outcome`; but if there is a complaint, fails with that behind the function's name.
 * SUDOKU_FAILED without one stands for SQLITE_NOMEM. */
sudoku_outcome sudoku_sql_pass_on(table_cursor *cursor, sudoku_outcome outcome, int error,
                                  const char *complaint);

/* Fails with the function's usage. */
sudoku_outcome sudoku_sql_refuse_call(table_cursor *cursor);

/* Copies an argument into the cursor. The skeleton does so once there is a row; `start` calls this
 * itself if its rows will point into the text. NULL on failure. */
sqlite3_value *sudoku_sql_keep(table_cursor *cursor, int index, sqlite3_value *value);

/* For functions with no rows for NULL or a malformed value: SUDOKU_OK only with a grid. */
sudoku_outcome sudoku_sql_read_input(table_cursor *cursor, sqlite3_value *value,
                                     sudoku_reading *reading);

/* For a hidden result. */
static inline bool is_json_object(sudoku_string text) {
    return *text.bytes == '{';
}

/* The columns that a hint shares with a step, in their order. */
enum {
    STEP_TECHNIQUE = 1,
    STEP_RATING,
    STEP_CELL,
    STEP_DIGIT,
    STEP_REMOVED,
    STEP_PATTERN,
    STEP_REASON
};
#define STEP_COLUMNS                                                                               \
    "technique TEXT, rating REAL, cell TEXT, digit INTEGER, removed TEXT, pattern TEXT,"           \
    " reason TEXT"

int sudoku_sql_add_table(sqlite3 *db, const table_function *function);

extern const table_function sudoku_sql_audit, sudoku_sql_bad_units, sudoku_sql_collections,
    sudoku_sql_each, sudoku_sql_hint, sudoku_sql_mistakes, sudoku_sql_repairs, sudoku_sql_solutions,
    sudoku_sql_steps;

#endif
