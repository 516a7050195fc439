/* Plans a query on a table-valued function. */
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

/* What replay.c needs to know. */
static void plan_replay(const table_function *function, sqlite3_index_info *plan, int given) {
    const int visible = (1 << function->column_count) - 1, used = (int)(plan->colUsed & INT32_MAX);
    const int result = used >> count_arguments(function) & (visible + 1);
    plan->idxNum |= ((used & visible) | result) << USED_COLUMNS_SHIFT;
    const int key = find_constraint(plan, function->key_column);
    if (key >= 0 && plan->aConstraint[key].op == SQLITE_INDEX_CONSTRAINT_EQ &&
        (sqlite3_stricmp(sqlite3_vtab_collation(plan, key), "BINARY") == 0 ||
         sqlite3_stricmp(sqlite3_vtab_collation(plan, key), "NOCASE") == 0)) {
        plan->idxNum |= COMPARES_KEY;
        plan->aConstraintUsage[key].argvIndex = given + 1;
    }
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
    const int result = find_constraint(plan, function->column_count + count_arguments(function));
    if (result >= 0) { /* perhaps an argument too many */
        plan->idxNum |= COMPARES_HIDDEN_RESULT;
        plan->aConstraintUsage[result].argvIndex = ++given;
    }
    if (function->reads_tables)
        plan_replay(function, plan, given);
    if (lacks_required)
        plan->idxNum = LACKS_AN_ARGUMENT;
    plan->estimatedCost = lacks_mentioned ? 1e9 : 10;
    plan->estimatedCost *= function->reads_tables ? 1e9 : 1; /* so it is the outer loop if it can */
    plan->estimatedRows = 10;
    if (lacks_required && given == (result >= 0)) {
        plan->estimatedCost = 1e99;
        plan->estimatedRows = INT32_MAX;
    }
    return SQLITE_OK;
}
