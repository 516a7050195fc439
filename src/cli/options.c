/* The command line. */
#include "cli/cli.h"

#include <getopt.h>
#include <stdlib.h>

#define TRY_HELP "; try " PROGRAM " --help"

static const char help[] =
    "Usage: " PROGRAM " [OPTION]... [FILE | DATABASE | FOLDER | -]...\n"
    "  " PROGRAM " grid.txt                    check one grid, and fill it in\n"
    "  " PROGRAM " --baseline known.json .     list a project's new faults\n"
    "  " PROGRAM " --fix --output new.db app.db\n"
    "  " PROGRAM " --against test.csv --drop errors --output clean.csv train.csv\n"
    "\n"
    "  --format text|json|github    how to print the findings; --json is short\n"
    "  --html FILE        also write a report with pictures\n"
    "  --strict           fail on warnings too, such as duplicates\n"
    "  --ignore KINDS     only count these findings, such as duplicate,altered\n"
    "  --baseline FILE    only count those that an earlier --json printed\n"
    "  --against PATH     puzzles that are also in PATH are errors: leaks\n"
    "  --exact            only equal puzzles are duplicates, and no disguises\n"
    "  --output PATH      write copies there, and audit those; with one or both of\n"
    "  --fix, --drop KINDS    apply the fixes; leave out records with such findings\n"
    "  --table NAME       of each database, audit only this table or view\n"
    "  --puzzle NAME, --solution NAME   take these columns, whatever is detected\n"
    "  --answer NAME      score this column of replies or pupils' answers\n"
    "  --size SIZE, --symbols TEXT      read grids as 6x6, say, or in ABCDEFGHI\n"
    "  --rules diagonals,hyper|none     judge by these, whatever is detected\n"
    "  --jobs N           threads; by default, one for each processor\n"
    "  --help, --version\n"
    "\n"
    "Inputs are only read. Exit status: 0 if all is clean, 1 if there are errors\n"
    "(with --strict, or warnings), 2 if the audit could not be done.\n";

void print_help(void) {
    print_bytes(help, sizeof help - 1);
}

enum { INPUT = 1, FIRST_LONG = 256 }; /* codes of getopt_long; the second is past every letter */

/* The order matters, and is that of `known` and of the lists in take_option: flags, then from HTML
 * the options that may be given once, and from AGAINST the rest. */
enum {
    JSON = FIRST_LONG,
    STRICT,
    EXACT,
    FIX_ALL,
    HELP,
    VERSION,
    HTML,
    TABLE,
    SIZE,
    SYMBOLS,
    PUZZLE,
    SOLUTION,
    ANSWER,
    BASELINE,
    OUTPUT,
    FORMAT,
    JOBS,
    RULES,
    AGAINST,
    IGNORE,
    DROP
};

static const struct option known[] = {{"json", no_argument, NULL, JSON},
                                      {"strict", no_argument, NULL, STRICT},
                                      {"exact", no_argument, NULL, EXACT},
                                      {"fix", no_argument, NULL, FIX_ALL},
                                      {"help", no_argument, NULL, HELP},
                                      {"version", no_argument, NULL, VERSION},
                                      {"html", required_argument, NULL, HTML},
                                      {"table", required_argument, NULL, TABLE},
                                      {"size", required_argument, NULL, SIZE},
                                      {"symbols", required_argument, NULL, SYMBOLS},
                                      {"puzzle", required_argument, NULL, PUZZLE},
                                      {"solution", required_argument, NULL, SOLUTION},
                                      {"answer", required_argument, NULL, ANSWER},
                                      {"baseline", required_argument, NULL, BASELINE},
                                      {"output", required_argument, NULL, OUTPUT},
                                      {"format", required_argument, NULL, FORMAT},
                                      {"jobs", required_argument, NULL, JOBS},
                                      {"rules", required_argument, NULL, RULES},
                                      {"against", required_argument, NULL, AGAINST},
                                      {"ignore", required_argument, NULL, IGNORE},
                                      {"drop", required_argument, NULL, DROP},
                                      {0}};

static const char *name_of(int code) {
    return known[code - FIRST_LONG].name;
}

static _Noreturn void refuse(int code, const char *word) {
    if (code >= FIRST_LONG)
        fail("--%s %s value" TRY_HELP, name_of(code), code < HTML ? "takes no" : "needs a");
    char *choices = format("--%s", known->name);
    for (const struct option *each = known + 1; each->name; each++)
        choices = format("%z, --%s", choices, each->name);
    fail("unknown option %s; the options are %z" TRY_HELP, word, choices);
}

/* ---- Values ---- */

/* In any case, and with a dash or an underscore for a space. */
static bool is_spelled(const char *name, sudoku_string word) {
    bool is_same = strlen(name) == word.size;
    for (size_t at = 0; at < word.size && is_same; at++)
        is_same = name[at] == ' ' ? strchr(" -_", word.bytes[at]) != NULL
                                  : (word.bytes[at] | 0x20) == name[at];
    return is_same;
}

static kind_set kinds_called(int code, sudoku_string word) {
    kind_set kinds = 0;
    char *choices = format("");
    for (unsigned kind = SUDOKU_NO_FINDING + 1; kind < SUDOKU_FINDING_KINDS; kind++) {
        if (is_spelled(sudoku_finding_kinds[kind].name, word) ||
            is_spelled(is_error(kind) ? "errors" : "warnings", word))
            kinds |= 1U << kind;
        choices = format("%z%s, ", choices, sudoku_finding_kinds[kind].name);
    }
    if (!kinds)
        fail("--%s: no finding is called '%.*s'; the kinds are %zand errors or warnings for all of "
             "those",
             name_of(code), (int)word.size, word.bytes, choices);
    sqlite3_free(choices);
    return kinds;
}

static kind_set read_kinds(int code, const char *list) {
    kind_set kinds = 0;
    for (const char *at = list + strspn(list, ", "); *at || !kinds; at += strspn(at, ", ")) {
        sudoku_string word = {at, strcspn(at, ",")};
        at += word.size;
        while (word.size > 0 && word.bytes[word.size - 1] == ' ')
            word.size--;
        kinds |= kinds_called(code, word);
    }
    return kinds;
}

static output_format read_format(const char *name, bool wants_json) {
    static const char *const names[] = {
        [AS_TEXT] = "text", [AS_JSON] = "json", [AS_GITHUB] = "github", NULL};
    const int found = name         ? sudoku_find_choice(names, name, strlen(name))
                      : wants_json ? AS_JSON
                                   : AS_TEXT;
    if (found < 0)
        fail("--format must be text, json or github");
    if (wants_json && found != AS_JSON)
        fail("--json and --format %s cannot both be had", name);
    return (output_format)found;
}

/* It lasts as long as the program. */
static const char *read_rules(const char *list) {
    static char names[sizeof "diagonals+hyper+antiknight+antiking+"];
    unsigned named = 0;
    for (const char *at = list; *at && sqlite3_stricmp(list, "none") != 0;
         at += strspn(at, ", +")) {
        const sudoku_string word = {at, strcspn(at, ", +")};
        named |= 1U << sudoku_find_rule(word);
        at += word.size;
    }
    if (named > RULES_WITHOUT_DATA)
        fail("--rules must be none, or some of diagonals, hyper, antiknight and antiking; "
             "a jigsaw's map and a killer's cages come from their columns");
    EACH_BIT(rule, named) {
        const size_t length = strlen(names);
        sqlite3_snprintf((int)(sizeof names - length), names + length, "%s%s", length ? "+" : "",
                         sudoku_rule_table[rule].name);
    }
    return names;
}

static int read_jobs(const char *text) {
    enum { MOST_JOBS = 256 };
    char *end = NULL;
    const long jobs = text ? strtol(text, &end, 10) : system_count_processors();
    if (jobs < 1 || (end && *end))
        fail("--jobs must be a whole number, from 1 up");
    return jobs > MOST_JOBS ? MOST_JOBS : (int)jobs;
}

/* ---- The line ---- */

typedef struct {
    options all;
    bool json;
    const char *format, *jobs, *rules;
} given;

static void take_option(given *g, int code, const char *word) {
    options *all = &g->all;
    bool *flags[] = {&g->json, &all->strict, &all->exact, &all->fix, &all->help, &all->version};
    const char **values[] = {&all->html,   &all->table,    &all->size,   &all->symbols,
                             &all->puzzle, &all->solution, &all->answer, &all->baseline,
                             &all->output, &g->format,     &g->jobs,     &g->rules};
    if (code < HTML) {
        *flags[code - JSON] = true;
        return;
    }
    if (!*optarg || (!strchr(word, '=') && optarg[0] == '-' && optarg[1])) /* the next option */
        refuse(code, word);
    if (code == AGAINST)
        all->references[all->reference_count++] = optarg;
    else if (code > AGAINST)
        *(code == IGNORE ? &all->ignored : &all->dropped) |= read_kinds(code, optarg);
    else if (*values[code - HTML]) /* to let the last win would pass over what was asked for */
        fail("--%s can be given only once", name_of(code));
    else
        *values[code - HTML] = optarg;
}

static void check_together(options *all) {
    static char dash[] = "-", *standard_input[] = {dash};
    if ((all->fix || all->dropped) && !all->output)
        fail("--%s needs --output PATH, since inputs are never changed", all->fix ? "fix" : "drop");
    if (all->output && !all->fix && !all->dropped)
        fail("--output needs --fix or --drop KINDS; findings go to standard output");
    if (all->name_count > 0)
        return;
    if (system_is_terminal(stdin))
        fail("name a database, a file of puzzles or a folder" TRY_HELP);
    all->names = standard_input;
    all->name_count = 1;
}

options read_options(int argc, char **argv) {
    given g = {
        .all = {.names = argv, .references = lend_memory(NULL, (size_t)argc * sizeof *argv)}};
    options *all = &g.all;
    /* "-" takes the words in order, whatever POSIXLY_CORRECT says; ":" leaves errors to us. */
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:h", known, NULL)) != -1;
         at = optind) {
        if (code == INPUT)
            all->names[all->name_count++] = optarg;
        else if (code == 'h')
            all->help = true;
        else if (code < FIRST_LONG)
            refuse(optopt, argv[at]);
        else
            take_option(&g, code, argv[at]);
    }
    while (optind < argc)
        all->names[all->name_count++] = argv[optind++];
    all->format = read_format(g.format, g.json);
    all->jobs = read_jobs(g.jobs);
    all->rules = g.rules ? read_rules(g.rules) : NULL;
    if (!all->help && !all->version)
        check_together(all);
    return *all;
}
