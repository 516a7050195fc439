/* The skeleton of a table-valued function. It plans queries, keeps the arguments and owns the
 * cursor; a function supplies only its columns and its rows. */
#ifndef SUDOKU_TABLE_FUNCTION_H
#define SUDOKU_TABLE_FUNCTION_H

#include "sqlite/glue.h"

enum { MOST_ARGUMENTS = 2 };

typedef struct table_cursor table_cursor;

typedef struct {
    const char *name;
    const char *usage; /* what it accepts, for error messages */
    /* The result columns, then a BLOB HIDDEN one per argument. Without the BLOB, SQLite would turn
     * 81 digits into a number. */
    const char *schema;
    int column_count; /* without the hidden ones */
    size_t (*state_size)(void);
    /* These two return SQLITE_ROW, SQLITE_DONE or an error. `start` resets all of the state. */
    int (*start)(table_cursor *cursor, int argc, sqlite3_value **argv);
    int (*next)(table_cursor *cursor);
    void (*column)(table_cursor *cursor, sqlite3_context *context, int column);
} table_function;

struct table_cursor {
    sqlite3_vtab_cursor base;
    const table_function *function;
    sqlite3 *db;
    bool at_end;
    uint32_t row;
    uint32_t arguments_hash; /* 0 until a rowid is asked for */
    sqlite3_value *arguments[MOST_ARGUMENTS];
    void *state;
};

/* Copies the arguments into the cursor. The skeleton does so once there is a row; `start` calls
 * this itself if its rows will point into them. */
int sudoku_sql_keep_arguments(table_cursor *cursor, int argc, sqlite3_value **argv);

/* For functions with no rows for NULL or a malformed value: SQLITE_OK only with a grid. */
int sudoku_sql_read_input(sqlite3_value *value, sudoku_reading *reading);

/* What `next` returns for one step of a search in the core. */
static inline int step_result(int64_t found) {
    if (found == SUDOKU_COUNT_STOPPED)
        return SQLITE_INTERRUPT;
    return found ? SQLITE_ROW : SQLITE_DONE;
}

/* Raises the function's usage as the error. */
int sudoku_sql_refuse_call(table_cursor *cursor);

int sudoku_sql_register_table_function(sqlite3 *db, const table_function *function);

extern const table_function sudoku_sql_bad_units, sudoku_sql_each, sudoku_sql_repairs,
    sudoku_sql_solutions;

#endif
