/* The workload that the fault tests run under each kind of trouble. */
#include "support/workload.h"

#include "support/check.h"

#include <string.h>

#define PUZZLE "'.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.7.....'"
#define SOLUTION "362418795951627483784953162523874619618295374479136258896341527237569841145782936"
#define LOOSE "'.....8.9.....27.8.7.4..3...5.3...6.96.......44.9...2.8...3..5.7.3.56.....4.......'"
/* Needs dynamic chains, which take the most memory and stack. */
#define FIENDISH                                                                                   \
    "'..82.4..16...5...9..1.....7...5.37..8..6..2.5..5..2.3..8..2...3.54....722..9.5..8'"
#define TYPO "'123456789456789123789123456234567891567891234891234567345678912678918345912345678'"

#define THREE(text) text text text

const query workload[] = {
    {"SELECT sudoku_valid('" SOLVED "'), sudoku_valid(" TYPO "), sudoku_valid(zeroblob(81)),"
     " sudoku_valid('" SOLUTION "', " PUZZLE ")",
     "1 0 0 1"},
    {"SELECT sudoku_status(" PUZZLE "), sudoku_status(" LOOSE ", " PUZZLE "), sudoku_status(1.5)",
     "unique altered malformed"},
    {"SELECT sudoku_problems(" LOOSE "), sudoku_problems(" PUZZLE ", char(233))",
     "The grid has 56 empty cells. It has more than one solution. "
     "The puzzle is not a Sudoku grid: found no grid, only text with the character 'é'."},
    {"SELECT sudoku_fill(sudoku_format(" PUZZLE ", 'pretty')), sudoku_clues(x'3100')",
     SOLUTION " NULL"},
    {"SELECT sudoku_clues(sudoku_format(" PUZZLE ", 'json')), sudoku_version() > ''", "26 1"},
    {"SELECT sudoku_count_solutions(" LOOSE "), sudoku_count_solutions(printf('%.81c', '.'), 500)",
     "23 500"},
    {"SELECT sudoku_count_solutions(printf('%.81c', '.'), 2000.0)", "2000"}, /* has a heartbeat */
    {"WITH k(g) AS (SELECT sudoku_variant(sudoku_variant('', 'killer', 'AAABCCBBCDDEFFEE',"
     " '9,7,8,3,8,5'), 'marks', '{\"r1c1\":[1,2]}')) SELECT sudoku_status('1' || zeroblob(15), g),"
     " sudoku_status(g) > '', sudoku_format(g, 'svg') > '' FROM k",
     "malformed 1 1"},
    {"SELECT sudoku_status(sudoku_variant(sudoku_sized('', '12x12'), 'killer', "
     "'[{\"sum\":2,\"cells\":[0,1]}]'))",
     "unsolvable"},
    {"SELECT sudoku_canonical('" SOLVED "'), sudoku_clues(sudoku_canonical(" PUZZLE "))",
     SOLVED " 26"},
    {"SELECT substr(sudoku_format(" TYPO ", 'svg'), 1, 4)", "<svg"},
    {"SELECT *, length(sudoku_input) FROM sudoku_bad_units(" TYPO ") WHERE unit = 'row'",
     "row 8 [8] [2] [\"r8c3\",\"r8c6\"] Row 8 has a problem. 81"},
    {"SELECT unit, b.rowid > 0 FROM (SELECT 'x' AS g UNION ALL SELECT " TYPO
     "), sudoku_bad_units(g) b",
     "grid 1 row 1 column 1 square 1"},
    {"SELECT sudoku_valid(completion, sudoku_input), sudoku_limit FROM sudoku_solutions(" LOOSE
     ", 3)",
     "1 3 1 3 1 3"},
    {"SELECT * FROM sudoku_repairs(" TYPO ")", "r8c6 8 2 " SOLVED},
    {"SELECT sudoku_rating(" FIENDISH ", 8.6), sudoku_level(" PUZZLE ")", "8.6 medium"},
    {"SELECT removed > '', pattern > '', length(reason) > 200, length(after)"
     " FROM sudoku_steps(" FIENDISH ") WHERE technique = 'dynamic chains' LIMIT 1",
     "1 1 1 81"},
    {"SELECT kind, length(reason) > 20, pattern > '' FROM sudoku_hint(" FIENDISH ", " FIENDISH
     ", '{}')",
     "step 1 1"},
    {"SELECT sudoku_status(sudoku_generate(1, 'any', 'none', '12x12', 60))", "unique"},
    {"SELECT sudoku_generate('2026-12-25', 'hard', 'rotate180')",
     "....2...4....6.25...4...38..7.4..8..3..1.6..9..2..5.3..96...5...37.9....5...1...."},
    {"SELECT sudoku_clues(sudoku_minimize(" PUZZLE ")), sudoku_clues(sudoku_disambiguate(" LOOSE
     ")),"
     " sudoku_clues(sudoku_shuffle(" PUZZLE ", 'a')), sudoku_symmetry(" PUZZLE ")",
     "24 26 26 [\"rotate180\"]"},
    {"SELECT * FROM sudoku_mistakes(" LOOSE ", " PUZZLE ") WHERE kind = 'clue'",
     "r9c4 NULL 7 clue Cell r9c4 must keep the clue 7."},
    {"SELECT sudoku_answer(replace(hex(zeroblob(1000)), '0', 'a') || ' **" SOLUTION "**', " PUZZLE
     ")",
     SOLUTION},
    {"SELECT line, length(grid), solution, fields, error FROM sudoku_each(char(233) || ',' "
     "|| " PUZZLE " || ',' || '" SOLUTION "' || char(10) || substr(" PUZZLE ", 2))",
     "1 81 " SOLUTION " [\"é\"] NULL 2 NULL NULL [] found 80 cells, expected 81"},
    {"SELECT line, fields, sudoku_fields FROM sudoku_each('{\"n\": \"' || "
     "replace(hex(zeroblob(1000)), 0, 'n') ||"
     " '\\n\", \"id\": 7, \"all\": [' || replace('p,p,p', 'p', json_quote(" PUZZLE ")) || ']}')"
     " LIMIT 1",
     "1 [\"7\"] {\"id\":7}"},
    {"SELECT line, sudoku_fields FROM sudoku_each('id,grid' || char(10) || '7,' || " PUZZLE ")",
     "2 {\"id\":7}"},
    {"SELECT error FROM sudoku_each(x'fffe31003200'), (SELECT sudoku_clues(x'feff0031'))",
     "found 2 cells, expected 81"},
    {"SELECT sudoku_format_like('" SOLUTION "', '{\"g\": \"\\n' || " PUZZLE " || '\"}')",
     "{\"g\": \"\\n" SOLUTION "\"}"},
    {"SELECT length(sudoku_format_like(" PUZZLE ", x'feff" THREE(THREE(THREE(THREE("0030")))) "'))",
     "164"},
    {"SELECT line, error > '' FROM sudoku_each(zeroblob(100))", "1 1"},
    {"SELECT sudoku_format(sudoku_sized(x'fffe" THREE(THREE("4100"))
         THREE("2e002e00") "2e00', '4x4', 'ABCD')),"
                           " sudoku_problems('12..' || char(10) || '34..' || char(10) || '21..' || "
                           "char(10) || '43..')",
     "sudoku:4x4/2x2:111111111....... Not a Sudoku grid: found 16 cells, expected 81 (a 4x4 "
     "grid?); "
     "try sudoku_sized(value, '4x4')."},
    {"SELECT sudoku_status(g), sudoku_format_like(g, substr(g, 18)) > '', (SELECT count(*) FROM "
     "sudoku_solutions(g)) FROM (SELECT sudoku_sized(hex(zeroblob(128)), '16x16') AS g)",
     "multiple 1 2"},
    {"SELECT id, finding, substr(message, 1, 9), length(value), length(fix), other_id FROM "
     "sudoku_audit('games')",
     "[\"a\",2] multiple It has 23 81 81 NULL [\"a\",3] duplicate It repeat 81 NULL [\"a\",1] "
     "NULL level order The level 4 NULL NULL"},
    {"SELECT column_name, role, size, level_column FROM sudoku_collections('main.games')",
     "puzzle puzzle 9x9/3x3 level solution solution 9x9/3x3 level"},
    {"SELECT sudoku_report('games', 1) LIKE '%1 error and 2 warnings%split%</html>_'", "1"},
    {"SELECT sudoku_format(NULL, 'fancy')",
     "sudoku_format: the style must be line, zeros, rows, pretty, json or svg"},
    {"SELECT * FROM sudoku_repairs", "sudoku_repairs: takes one argument, a grid"},
};
const int workload_count = COUNT_OF(workload);

void prepare_workload(sqlite3 *db) {
    CHECK(sqlite3_exec(db,
                       "CREATE TABLE IF NOT EXISTS games (pack, number, level, puzzle, solution, "
                       "PRIMARY KEY (pack, number));"
                       "INSERT OR IGNORE INTO games VALUES ('a', 1, 'easy', " PUZZLE ", '" SOLUTION
                       "'),"
                       " ('a', 2, 'easy', " LOOSE ", NULL), ('a', 3, 'hard', " PUZZLE ", '')",
                       NULL, NULL, NULL) == SQLITE_OK);
}

/* False if a value could not be had for want of memory. */
static bool append_row(sqlite3_stmt *statement, char *answer, size_t capacity) {
    for (int column = 0; column < sqlite3_column_count(statement); column++) {
        const bool is_null = sqlite3_column_type(statement, column) == SQLITE_NULL;
        const char *value = is_null ? "NULL" : (const char *)sqlite3_column_text(statement, column);
        if (!value)
            return false;
        const size_t length = strlen(answer);
        snprintf(answer + length, capacity - length, length ? " %s" : "%s", value);
    }
    return true;
}

int run_query(sqlite3 *db, const query *test) {
    char answer[512] = "";
    sqlite3_stmt *statement = NULL;
    int rc = sqlite3_prepare_v2(db, test->sql, -1, &statement, NULL);
    while (statement && (rc = sqlite3_step(statement)) == SQLITE_ROW) {
        if (!append_row(statement, answer, sizeof answer)) {
            rc = SQLITE_NOMEM;
            break;
        }
    }
    if (rc == SQLITE_ERROR && strcmp(sqlite3_errmsg(db), test->answer) == 0)
        rc = SQLITE_OK;
    else if (rc == SQLITE_DONE)
        CHECK_TEXT(answer, test->answer);
    else
        CHECK_ON(answer, strncmp(answer, test->answer, strlen(answer)) == 0);
    sqlite3_finalize(statement);
    return rc == SQLITE_DONE ? SQLITE_OK : rc;
}

void run_workload(sqlite3 *db) {
    prepare_workload(db);
    for (int i = 0; i < workload_count; i++)
        CHECK_ON(workload[i].sql, run_query(db, &workload[i]) == SQLITE_OK);
}
