/* One verdict: a random collection with planted faults gives the same findings in every holder as
 * in a table, and with ids, links, prose and code around it as without. */
#include "support/check.h"
#include "support/database.h"
#include "support/holders.h"
#include "support/reference.h"

#include "sqlite/audit/scope.h"

typedef enum {
    TYPO,
    LOST_CLUE,
    OTHER_SOLUTION,
    SOLUTION_HOLE,
    CUT_PUZZLE,
    CUT_SOLUTION,
    REPEATED,
    GAME_LOST_A_CLUE,
    FAULTS_IN_ANY_HOLDER,
    NO_PUZZLE = FAULTS_IN_ANY_HOLDER,
    NO_SOLUTION,
    WORD_FOR_SOLUTION,
    FAULTS,
} fault;

/* ---- Collections ---- */

static int random_clue(generator *random, const char *puzzle) {
    int cell;
    do
        cell = random_below(random, SUDOKU_CELLS);
    while (puzzle[cell] < '1');
    return cell;
}

static void plant(generator *random, fault kind, char grids[][LONGEST_HELD_VALUE], char blank) {
    char *puzzle = grids[HELD_PUZZLE], *solution = grids[HELD_SOLUTION];
    const int clue = random_clue(random, puzzle), cut = 50 + random_below(random, 31);
    const sudoku_grid other = random_solution(random);
    switch (kind) {
    case TYPO: puzzle[clue] = (char)('1' + (puzzle[clue] - '0') % 9); break;
    case LOST_CLUE: puzzle[clue] = blank; break;
    case OTHER_SOLUTION: memcpy(solution, line_of(&other).text, SUDOKU_CELLS); break;
    case SOLUTION_HOLE: solution[clue] = blank; break;
    case CUT_PUZZLE: puzzle[cut] = 0; break;
    case CUT_SOLUTION: solution[cut] = 0; break;
    case GAME_LOST_A_CLUE: grids[HELD_GAME][clue] = blank; break;
    case NO_PUZZLE: *puzzle = 0; break;
    case NO_SOLUTION: *solution = 0; break;
    case WORD_FOR_SOLUTION: memcpy(solution, "absent", sizeof "absent"); break;
    default: break;
    }
}

static void make_grids(generator *random, char grids[][LONGEST_HELD_VALUE], char blank) {
    sudoku_grid puzzle, solution = random_solution(random);
    CHECK(sudoku_minimize(&unhurried, &solution, &puzzle) == SUDOKU_OK);
    puzzle = random_disguise(random, &puzzle);
    sudoku_count_completions(&unhurried, &puzzle, 1, &solution);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const char digit = symbol_of(solution.cells[cell]);
        grids[HELD_SOLUTION][cell] = digit;
        grids[HELD_PUZZLE][cell] = (char)(puzzle.cells[cell] ? digit : blank);
        grids[HELD_GAME][cell] =
            (char)(puzzle.cells[cell] || random_below(random, 4) == 0 ? digit : blank);
    }
    for (int role = 0; role < HELD_OTHER; role++)
        grids[role][SUDOKU_CELLS] = 0;
}

static void add_column(held_collection *c, generator *random, held_role role, const char *name,
                       bool keeps_order) {
    const int place = keeps_order ? c->column_count : random_below(random, c->column_count + 1);
    for (int i = c->column_count++; i > place; i--) {
        c->names[i] = c->names[i - 1];
        c->roles[i] = c->roles[i - 1];
        for (int record = 0; record < c->record_count; record++)
            memcpy(c->values[record][i], c->values[record][i - 1], LONGEST_HELD_VALUE);
    }
    c->names[place] = name;
    c->roles[place] = role;
}

static void make_collection(generator *random, unsigned abilities, held_collection *c) {
    static const char *const names[][4] = {{"puzzle", "quizzes", "mission", "initial_state"},
                                           {"solution", "Solutions", "solved", "solvedBoard"},
                                           {"current", "saved_game", "state", "progress"}};
    static const char *const places[] = {"a", "b", "c"};
    memset(c, 0, sizeof *c);
    for (held_role role = 0; role < HELD_OTHER; role++) {
        if (role == HELD_PUZZLE ||
            (role == HELD_SOLUTION ? random_below(random, 4) > 0
                                   : (abilities & HOLDS_GAMES) && random_below(random, 3) == 0))
            add_column(c, random, role,
                       abilities & HOLDS_NAMES ? names[role][random_below(random, 4)]
                                               : places[role],
                       !(abilities & HOLDS_GAMES));
    }
    const char blank = random_below(random, 2) ? '.' : '0';
    char grids[HELD_OTHER][LONGEST_HELD_VALUE];
    c->record_count = 6 + random_below(random, MOST_HELD_RECORDS - 5);
    for (int record = 0, faults = 0; record < c->record_count; record++) {
        const bool is_faulty = 3 * (faults + 1) <= c->record_count && random_below(random, 3) == 0;
        const fault kind = is_faulty ? (fault)random_below(random, (abilities & HOLDS_ANY_VALUE) &&
                                                                           c->column_count > 1
                                                                       ? FAULTS
                                                                       : FAULTS_IN_ANY_HOLDER)
                                     : FAULTS;
        faults += is_faulty;
        make_grids(random, grids, blank);
        plant(random, kind, grids, blank);
        for (int i = 0; i < c->column_count; i++)
            memcpy(c->values[record][i],
                   kind == REPEATED && record > 0 ? c->values[record - 1][i] : grids[c->roles[i]],
                   LONGEST_HELD_VALUE);
    }
}

/* Columns that were never meant for grids. */
static void add_noise(held_collection *c, generator *random, unsigned abilities) {
    static const char *const others[][2] = {
        {"id", "%d"},
        {"ref", "00000000000%05d"},
        {"seed", "1.2%dE+18"},
        {"link", "https://example.org/archive/4815162342/%d/view"},
        {"note", "It was set for the class of %d, and is harder than it looks."},
        {"made", "2024-03-01 09:30:%d"},
        {"hash", "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f0%d"},
        {"drawing", "M14 19 L28 13 L29 41 C31 56, 43 69, 54 67 C62 65, 74 57, 77 %d"},
        {"account", "77212345678901234567890%d"}};
    c->has_noise = true;
    for (int i = 0; i < COUNT_OF(others) && c->column_count < MOST_HELD_COLUMNS; i++) {
        if (!(abilities & HOLDS_OTHER_COLUMNS) || random_below(random, 3) > 0)
            continue;
        add_column(c, random, HELD_OTHER, others[i][0], false);
        for (int column = 0; column < c->column_count; column++) {
            for (int record = 0; record < c->record_count && c->names[column] == others[i][0];
                 record++)
                sqlite3_snprintf(LONGEST_HELD_VALUE, c->values[record][column], others[i][1],
                                 1000 + random_below(random, 9000));
        }
    }
}

/* ---- Findings ---- */

/* Each with its grid and its fix, which tell whose it is. For sqlite3_free. */
static char *list_findings(sqlite3 *db, sudoku_scope *scope) {
    sqlite3_stmt *query =
        prepare(db, "SELECT group_concat(line, char(10)) FROM (SELECT printf('%s %s %s', finding, "
                    "sudoku_format(value), sudoku_format(fix)) AS line"
                    " FROM sudoku_audit(?) ORDER BY 1)");
    if (scope)
        sqlite3_bind_pointer(query, 1, scope, SUDOKU_SCOPE_TYPE, NULL);
    CHECK_ON(sqlite3_errmsg(db), sqlite3_step(query) == SQLITE_ROW);
    char *list = sqlite3_mprintf("%s", sqlite3_column_text(query, 0));
    sqlite3_finalize(query);
    return list;
}

static char *audit_as_table(sqlite3 *db, const held_collection *c) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "DROP TABLE IF EXISTS t; CREATE TABLE t ");
    for (int i = 0; i < c->column_count; i++)
        sqlite3_str_appendf(sql, "%s\"%w\" TEXT", i ? ", " : "(", c->names[i]);
    for (int record = 0; record < c->record_count; record++) {
        for (int i = 0; i < c->column_count; i++)
            sqlite3_str_appendf(sql, "%s%Q", i ? ", " : "); INSERT INTO t VALUES (",
                                c->values[record][i]);
    }
    sqlite3_str_appendall(sql, ")");
    execute(db, sqlite3_str_value(sql));
    sqlite3_free(sqlite3_str_finish(sql));
    return list_findings(db, NULL);
}

static void check_file(sqlite3 *db, const holder *way, const held_collection *c, generator *random,
                       const char *expected) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    way->write(&text, c, random);
    const sudoku_input input = {
        "file", .file = {.read = copy_piece, .context = text.bytes, .size = (int64_t)text.length}};
    char *found = list_findings(db, &(sudoku_scope){.inputs = &input, .input_count = 1});
    if (strcmp(found, expected) != 0)
        printf("In %s:\n%s\nIn a table:\n%s\n", way->name, found, expected);
    CHECK_ON(string_of(&text), strcmp(found, expected) == 0);
    sqlite3_free(found);
    close_text(&text);
}

static int first_seed, seeds = 40;

static void every_holder_gives_the_findings_of_a_table_with_noise_or_without(void) {
    static held_collection c;
    sqlite3 *db = open_database();
    int with_findings = 0;
    for (int i = first_seed * holder_count; i < (first_seed + seeds) * holder_count; i++) {
        generator random = {(uint64_t)i};
        const holder *way = &holders[i % holder_count];
        make_collection(&random, way->abilities, &c);
        char *expected = audit_as_table(db, &c);
        with_findings += *expected != 0;
        check_file(db, way, &c, &random, expected);
        add_noise(&c, &random, way->abilities);
        char *with_noise = audit_as_table(db, &c);
        CHECK_TEXT(with_noise, expected);
        check_file(db, way, &c, &random, expected);
        sqlite3_free(with_noise);
        sqlite3_free(expected);
    }
    CHECK(2 * with_findings > seeds * holder_count);
    sqlite3_close(db);
}

/* It takes a first seed and a number of them, for a longer run. */
int main(int argc, char **argv) {
    if (argc == 3) {
        first_seed = atoi(argv[1]);
        seeds = atoi(argv[2]);
    }
    RUN(every_holder_gives_the_findings_of_a_table_with_noise_or_without);
}
