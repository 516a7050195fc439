/* The command line. */
#include "cli/cli.h"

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

/* It sets a flag, or else takes a value. */
typedef struct {
    const char *name;
    bool *flag;
    const char **value;
} option;

static option find_option(options *all, const char *word, size_t length) {
    const option known[] = {
        {"--json", &all->json, NULL},       {"--strict", &all->strict, NULL},
        {"--help", &all->help, NULL},       {"-h", &all->help, NULL},
        {"--version", &all->version, NULL}, {"--html", NULL, &all->html},
        {"--table", NULL, &all->table},     {"--size", NULL, &all->size},
        {"--symbols", NULL, &all->symbols},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strlen(known[i].name) == length && memcmp(known[i].name, word, length) == 0)
            return known[i];
    }
    fail("unknown option %s" TRY_HELP, word);
}

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0';
}

/* `next` is the word after it, or NULL. True if that was its value. */
static bool read_option(options *all, const char *word, const char *next) {
    const size_t length = strcspn(word, "=");
    const bool has_own_value = word[length] == '=';
    const option found = find_option(all, word, length);
    if (found.flag) {
        if (has_own_value)
            fail("%s takes no value" TRY_HELP, found.name);
        *found.flag = true;
        return false;
    }
    const char *value = has_own_value ? word + length + 1 : next;
    if (!value || !*value || (!has_own_value && is_option(value)))
        fail("%s needs a value" TRY_HELP, found.name);
    /* To let the last one win would pass over a table that was asked for. */
    if (*found.value)
        fail("%s can be given only once", found.name);
    *found.value = value;
    return !has_own_value;
}

options read_options(int argc, char **argv) {
    static char dash[] = "-", *standard_input[] = {dash};
    options all = {.names = argv};
    bool takes_options = true;
    for (int i = 1; i < argc; i++) {
        if (!takes_options || !is_option(argv[i]))
            all.names[all.name_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            takes_options = false;
        else if (read_option(&all, argv[i], argv[i + 1]))
            i++;
    }
    if (all.name_count == 0 && !all.help && !all.version) {
        if (system_is_terminal(stdin))
            fail("name a database or a file of puzzles" TRY_HELP);
        all.names = standard_input;
        all.name_count = 1;
    }
    return all;
}
