/* --html: the report, which replaces only an earlier one or an empty file. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

/* `--html *.txt` lacks the report's name, and must not cost a file. */
static void check_older_file(const char *name, int64_t size) {
    sudoku_file_start start;
    FILE *stream = system_open(name, "r+b");
    if (!stream)
        cannot_write(name, strerror(errno));
    fclose(stream);
    if (size > 0 && !(read_start(name, &start) && sudoku_kind_of_start(&start) == SUDOKU_A_REPORT))
        cannot_write(name, "it exists, and is not an earlier report");
}

/* Without a page, it only finds out whether one could be saved. */
static void save(const char *name, const sudoku_string *page) {
    const file_facts facts = system_examine(name);
    int error = 0;
    if (facts.kind == NO_FILE && errno != ENOENT) {
        error = errno;
    } else if (facts.kind == NO_FILE || facts.kind == PLAIN_FILE) {
        if (facts.kind == PLAIN_FILE)
            check_older_file(name, facts.size);
        char *target = system_resolve(name); /* so that a link stays one */
        error = write_through_draft(target ? target : name, page);
        free(target);
    } else if (page) {
        FILE *stream = system_open(name, "wb");
        error = stream ? write_and_close(stream, *page, false) : errno;
    }
    if (error)
        cannot_write(name, strerror(error));
}

static file_facts examine_folder_of(const char *path) {
    char *folder = format("%.*s.", (int)(system_file_name(path) - path), path);
    const file_facts facts = system_examine(folder);
    sqlite3_free(folder);
    return facts;
}

/* Neither need exist. */
static bool is_same_place(const char *one, const char *other) {
    return strcmp(system_file_name(one), system_file_name(other)) == 0 &&
           is_same_file(examine_folder_of(one), examine_folder_of(other));
}

void check_page_path(const options *asked, const input_list *list) {
    const char *name = asked->html;
    const file_facts facts = system_examine(name);
    for (int i = 0; i < list->count; i++) {
        if (is_same_file(facts, list->files[i].facts))
            fail("cannot write %s: it is the input %s", name, list->files[i].name);
    }
    char *database = database_with_part(name); /* a part may be empty or absent, and still in use */
    if (database)
        fail("cannot write %s: it is part of the database %z", name, database);
    if (facts.kind == FOLDER)
        cannot_write(name, "it is a folder");
    if (strcmp(name, "-") == 0 ||
        (facts.kind != DEVICE && is_same_file(facts, system_examine_stream(stdout))))
        cannot_write(name, "standard output is taken by the findings");
    if (asked->output && is_same_place(name, asked->output))
        cannot_write(name, "--output has that name too");
    save(name, NULL);
}

void write_page(const char *name, const sudoku_report *report) {
    sudoku_text page;
    open_text(&page, lend_memory);
    sudoku_write_report(&page, report);
    save(name, &(sudoku_string){page.bytes, page.length});
    close_text(&page);
}
