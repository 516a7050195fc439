/* Plans a query on a table-valued function, and numbers its rows. Both are shaped by OR: SQLite may
 * call the function once for each branch, and then merges the rows by rowid. */
#include "sqlite/tables/plan.h"

enum { ABSENT = -1, UNUSABLE = -2 };

/* The index of the constraint that gives a hidden column its value. */
static int find_constraint(const sqlite3_index_info *plan, int column) {
    int found = ABSENT;
    for (int i = 0; i < plan->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &plan->aConstraint[i];
        if (constraint->iColumn != column || (constraint->op != SQLITE_INDEX_CONSTRAINT_EQ &&
                                              constraint->op != SQLITE_INDEX_CONSTRAINT_IS))
            continue;
        if (constraint->usable)
            return i;
        found = UNUSABLE;
    }
    return found;
}

/* A missing argument is no error here, since the planner asks about each branch of an OR without
 * the arguments outside it. Such a plan fails only if it is run. The costs make SQLite follow the
 * branches where they are what gives an argument. */
int sudoku_sql_plan(const table_function *function, sqlite3_index_info *plan) {
    int given = 0;
    bool lacks_required = false, lacks_mentioned = false;
    for (int i = 0; i < count_arguments(function); i++) {
        const int column = function->column_count + i, constraint = find_constraint(plan, column);
        if (constraint == UNUSABLE)
            return SQLITE_CONSTRAINT;
        if (constraint != ABSENT) {
            plan->idxNum |= 1 << i;
            plan->aConstraintUsage[constraint].argvIndex = ++given;
            plan->aConstraintUsage[constraint].omit = 1;
        } else if (function->arguments[i].is_optional) {
            lacks_mentioned |= plan->colUsed >> column & 1;
        } else {
            lacks_required = true;
        }
    }
    const int object = find_constraint(plan, function->column_count + count_arguments(function));
    if (object >= 0) { /* perhaps an argument too many */
        plan->idxNum |= COMPARES_HIDDEN_OBJECT;
        plan->aConstraintUsage[object].argvIndex = given + 1;
    }
    if (lacks_required)
        plan->idxNum = LACKS_AN_ARGUMENT;
    plan->estimatedCost = lacks_mentioned ? 1e9 : 10;
    plan->estimatedRows = 10;
    if (lacks_required && given == 0) {
        plan->estimatedCost = 1e99;
        plan->estimatedRows = INT32_MAX;
    }
    return SQLITE_OK;
}

/* Values that SQL calls equal, such as 2 and 2.0, hash alike. */
static bool hash_argument(uint64_t *hash, sqlite3_value *value, int64_t preset) {
    int64_t whole = preset;
    double real;
    argument input = {.type = preset ? SQLITE_INTEGER : SQLITE_NULL};
    if (value && !fetch_argument(value, &input))
        return false;
    if (!value || sudoku_sql_whole_number(value, &whole)) {
        input = (argument){value ? SQLITE_INTEGER : input.type, &whole, sizeof whole};
    } else if (input.type == SQLITE_FLOAT) {
        real = sqlite3_value_double(value);
        input = (argument){SQLITE_FLOAT, &real, sizeof real};
    }
    *hash = hash_bytes(scramble(*hash + (uint64_t)input.type), input.bytes, input.size);
    return true;
}

/* Equal arguments must give equal rowids, and others others; so a call's rows count on from a hash
 * of its arguments. That has 52 bits, since JavaScript has no integers past 2^53. */
int64_t sudoku_sql_first_rowid(const table_function *function, sqlite3_value **arguments) {
    uint64_t hash = 0;
    for (int i = 0; i < count_arguments(function); i++) {
        if (!hash_argument(&hash, arguments[i], function->arguments[i].preset))
            return 0;
    }
    return (int64_t)(hash >> 12) + 1;
}
