/* The files below a folder, in the order of their paths. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    const char *folder;
    sudoku_list *files, folders; /* of paths; the latter are yet to be walked */
    int64_t passed_over;
} descent;

bool is_separator(const char *at) {
    return *at && system_file_name((const char[]){*at, 0})[0] == 0;
}

char *join_path(const char *folder, const char *name) {
    if (strcmp(folder, ".") == 0 || strcmp(folder, "./") == 0)
        return format("%s", name);
    return format(*system_file_name(folder) ? "%s/%s" : "%s%s", folder, name);
}

static void add_path(sudoku_list *list, char *path) {
    *(char **)add_to_list(list, sizeof path, lend_memory) = path;
}

/* No link is followed, so there is no loop. */
static void add_entry(void *context, const char *name) {
    descent *d = context;
    char *path = join_path(d->folder, name);
    const bool is_link = system_is_link(path);
    const file_facts facts = is_link ? (file_facts){0} : system_examine(path);
    if (!is_link && facts.kind == NO_FILE)
        fail("cannot read %s: %s", path, strerror(errno));
    if (facts.kind == PLAIN_FILE && facts.size > 0) {
        add_path(d->files, path);
    } else if (facts.kind == FOLDER && *name != '.' && strcmp(name, "node_modules") != 0) {
        add_path(&d->folders, path);
    } else {
        d->passed_over += facts.kind != FOLDER;
        sqlite3_free(path);
    }
}

static int by_path(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

sudoku_list list_files(const char *folder, int64_t *passed_over) {
    sudoku_list files = {0};
    descent d = {.files = &files};
    add_path(&d.folders, format("%s", folder));
    while (d.folders.count > 0) {
        char *path = ((char **)d.folders.items)[--d.folders.count];
        d.folder = path;
        if (!system_list_folder(path, add_entry, &d))
            fail("cannot read %s: %s", path, strerror(errno));
        sqlite3_free(path);
    }
    *passed_over += d.passed_over;
    sudoku_give_back(lend_memory, d.folders.items);
    if (files.items)
        qsort(files.items, files.count, sizeof(char *), by_path);
    return files;
}
