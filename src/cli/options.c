/* The command line. */
#include "cli/cli.h"

#include <getopt.h>

#define TRY_HELP "; try " PROGRAM " --help"

static const char help[] =
    "Usage: " PROGRAM " [OPTION]... [INPUT]...\n"
    "Finds the Sudoku grids in SQLite databases and puzzle files, and lists what is\n"
    "wrong with them, duplicates across inputs included. It only reads its inputs.\n"
    "With no INPUT, or for -, it reads standard input.\n"
    "\n"
    "  --json          print every finding as JSON, in place of the summary\n"
    "  --html FILE     write a report with pictures to FILE\n"
    "  --table NAME    of each database, audit only this table or view\n"
    "  --puzzle NAME   take this column for the puzzles, whatever is detected\n"
    "  --solution NAME and this one for their solutions\n"
    "  --size SIZE     read grids at this size, such as 6x6 or 12x12/2x6\n"
    "  --symbols TEXT  read grids in these symbols, such as 0123456789ABCDEF\n"
    "  --strict        fail on warnings too, such as duplicates\n"
    "  --help          print this help\n"
    "  --version       print the version\n"
    "  --              take all that follows as inputs\n"
    "\n"
    "Exit status: 0 if all is clean, 1 if there are errors (with --strict, or\n"
    "warnings), 2 if the audit could not be done.\n";

void print_help(void) {
    print_bytes(help, sizeof help - 1);
}

enum { INPUT = 1, FIRST_LONG = 256 }; /* codes of getopt_long; the second is past every letter */
enum { JSON = FIRST_LONG, STRICT, HELP, VERSION, HTML, TABLE, SIZE, SYMBOLS, PUZZLE, SOLUTION };

static const struct option known[] = {{"json", no_argument, NULL, JSON},
                                      {"strict", no_argument, NULL, STRICT},
                                      {"help", no_argument, NULL, HELP},
                                      {"version", no_argument, NULL, VERSION},
                                      {"html", required_argument, NULL, HTML},
                                      {"table", required_argument, NULL, TABLE},
                                      {"size", required_argument, NULL, SIZE},
                                      {"symbols", required_argument, NULL, SYMBOLS},
                                      {"puzzle", required_argument, NULL, PUZZLE},
                                      {"solution", required_argument, NULL, SOLUTION},
                                      {0}};

static _Noreturn void refuse(int code, const char *word) {
    if (code < FIRST_LONG)
        fail("unknown option %s" TRY_HELP, word);
    fail("--%s %s value" TRY_HELP, known[code - FIRST_LONG].name,
         code < HTML ? "takes no" : "needs a");
}

static void set_value(const char **value, int code, const char *word) {
    const bool is_next_option = !strchr(word, '=') && optarg[0] == '-' && optarg[1];
    if (!*optarg || is_next_option)
        refuse(code, word);
    /* To let the last one win would pass over a table that was asked for. */
    if (*value)
        fail("--%s can be given only once", known[code - FIRST_LONG].name);
    *value = optarg;
}

options read_options(int argc, char **argv) {
    static char dash[] = "-", *standard_input[] = {dash};
    options all = {.names = argv};
    bool *flags[] = {&all.json, &all.strict, &all.help, &all.version};
    const char **values[] = {&all.html,    &all.table,  &all.size,
                             &all.symbols, &all.puzzle, &all.solution};
    /* "-" takes the words in order, whatever POSIXLY_CORRECT says; ":" leaves errors to us. */
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:h", known, NULL)) != -1;
         at = optind) {
        if (code == INPUT)
            all.names[all.name_count++] = optarg;
        else if (code == 'h')
            all.help = true;
        else if (code < FIRST_LONG)
            refuse(optopt, argv[at]);
        else if (code < HTML)
            *flags[code - JSON] = true;
        else
            set_value(values[code - HTML], code, argv[at]);
    }
    while (optind < argc)
        all.names[all.name_count++] = argv[optind++];
    if (all.name_count == 0 && !all.help && !all.version) {
        if (system_is_terminal(stdin))
            fail("name a database or a file of puzzles" TRY_HELP);
        all.names = standard_input;
        all.name_count = 1;
    }
    return all;
}
