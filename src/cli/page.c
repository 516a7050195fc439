/* --html: the report, which takes the place of an older one whole or not at all, and never that of
 * an input. It is written to a draft beside its place. Interrupts wait while there is a draft, and
 * that is brief, since the page is made first. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

static _Noreturn void cannot_write(const char *name, const char *cause) {
    fail("cannot write %s: %s", name, cause);
}

/* `other` in the folder of `path`. */
static char *beside(const char *path, const char *other) {
    return format("%.*s%s", (int)(system_file_name(path) - path), path, other);
}

static file_facts examine_folder_of(const char *path) {
    char *folder = beside(path, system_file_name(path) == path ? "." : "");
    const file_facts facts = system_examine(folder);
    sqlite3_free(folder);
    return facts;
}

/* Such a file need not exist yet: SQLite would take the page for it. Some systems ignore case. */
static bool belongs_to_database(const char *name, file_facts facts, const char *database) {
    static const char *const suffixes[] = {"-wal", "-shm", "-journal", NULL};
    bool belongs = false;
    for (const char *const *suffix = suffixes; *suffix && !belongs; suffix++) {
        char *part = format("%s%s", database, *suffix);
        belongs = is_same_file(facts, system_examine(part)) ||
                  (sqlite3_stricmp(system_file_name(name), system_file_name(part)) == 0 &&
                   is_same_file(examine_folder_of(name), examine_folder_of(part)));
        sqlite3_free(part);
    }
    return belongs;
}

static void protect_inputs(const char *name, file_facts facts, const input_list *list) {
    for (int i = 0; i < list->count; i++) {
        const source *input = &list->sources[i];
        if (is_same_file(facts, input->facts))
            fail("cannot write %s: it is the input %s", name, input->name);
        if (list->inputs[i].db && input->path && belongs_to_database(name, facts, input->path))
            fail("cannot write %s: it is part of the input %s", name, input->name);
    }
}

/* `--html a.db b.db` lacks the report's name, and must not cost a database. */
static void check_older_file(const char *name) {
    FILE *stream = system_open(name, "r+b");
    if (!stream)
        cannot_write(name, strerror(errno));
    fclose(stream);
    file_start start;
    const bool is_database = read_start(name, &start) && starts_database(&start);
    if (is_database)
        cannot_write(name, "it is a database");
}

/* These two return 0, or an errno. This one closes the stream. */
static int put_page(FILE *stream, sudoku_string page, bool is_on_disk) {
    const bool is_written = fwrite(page.bytes, 1, page.size, stream) == page.size &&
                            (!is_on_disk || system_sync(stream));
    const int error = is_written ? 0 : errno;
    return fclose(stream) == 0 ? error : errno;
}

/* Without a page, it only finds out whether a draft can be made. */
static int put_through_draft(const char *target, const sudoku_string *page) {
    uint64_t random = 0;
    sqlite3_randomness(sizeof random, &random);
    char *name = format("." PROGRAM "-%llx", (unsigned long long)random);
    char *draft = beside(target, name);

    system_hold_interrupts(true);
    FILE *stream = system_create(draft, target);
    int error = stream ? put_page(stream, page ? *page : string_from(""), page != NULL) : errno;
    if (!error && page && !system_replace(draft, target))
        error = errno;
    if (stream && (error || !page))
        system_remove(draft);
    system_hold_interrupts(false);

    sqlite3_free(draft);
    sqlite3_free(name);
    return error;
}

static void save(const char *name, const sudoku_string *page) {
    const file_facts facts = system_examine(name);
    int error = 0;
    if (facts.kind == NO_FILE && errno != ENOENT) {
        error = errno;
    } else if (facts.kind == NO_FILE || facts.kind == PLAIN_FILE) {
        char *target = system_resolve(name); /* so that a link stays one */
        error = put_through_draft(target ? target : name, page);
        free(target);
    } else if (page) {
        FILE *stream = system_open(name, "wb");
        error = stream ? put_page(stream, *page, false) : errno;
    }
    if (error)
        cannot_write(name, strerror(error));
}

void check_page_path(const char *name, const input_list *list) {
    const file_facts facts = system_examine(name);
    protect_inputs(name, facts, list);
    if (facts.kind == FOLDER)
        cannot_write(name, "it is a folder");
    if (strcmp(name, "-") == 0 ||
        (facts.kind != DEVICE && is_same_file(facts, system_examine_stream(stdout))))
        cannot_write(name, "standard output is taken by the findings");
    if (facts.kind == PLAIN_FILE)
        check_older_file(name);
    save(name, NULL);
}

void write_page(const char *name, audit *job) {
    sqlite3_stmt *query = start_query(job, "SELECT sudoku_report(?)");
    next_row(query);
    const char *bytes = text_at(query, 0);
    save(name, &(sudoku_string){bytes, (size_t)sqlite3_column_bytes(query, 0)});
    sqlite3_finalize(query);
}
