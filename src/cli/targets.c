/* --output: the path of each copy. None may exist. */
#include "cli/cli.h"

#include <errno.h>

static void note_entry(void *is_empty, const char *name) {
    (void)name;
    *(bool *)is_empty = false;
}

static void check_target(const char *name, bool is_folder) {
    const file_facts facts = system_examine(name);
    bool is_empty = true;
    if (facts.kind == NO_FILE && errno != ENOENT)
        cannot_write(name, strerror(errno));
    if (strcmp(name, "-") == 0)
        cannot_write(name, "standard output is taken by the findings");
    if (facts.kind == FOLDER && is_folder && system_list_folder(name, note_entry, &is_empty) &&
        is_empty)
        return;
    if (facts.kind != NO_FILE || system_is_link(name))
        cannot_write(name, is_folder ? "it exists, and is no empty folder" : "it exists");
    char *database = database_with_part(name);
    if (database)
        fail("cannot write %s: it would be part of the database %z", name, database);
}

/* It is relative, and never goes up. */
static bool stays_below(const char *path) {
    bool stays = !is_separator(path) && !(path[0] && is_separator(path + 1) && path[1] == ':');
    for (const char *at = path; *at && stays; at++)
        stays = !((at == path || is_separator(at - 1)) && at[0] == '.' && at[1] == '.' &&
                  is_separator(at + 2));
    return stays;
}

static bool is_wanted(const input_list *list, int index) {
    return !list->inputs[index].is_reference && !list->inputs[index].is_folder;
}

/* How much of their full paths all the inputs share, in whole folders. */
static size_t measure_common_folder(const input_list *list) {
    const char *first = NULL;
    size_t size = 0;
    for (int i = 0; i < list->count; i++) {
        const char *path = is_wanted(list, i) ? list->files[i].path : NULL;
        size = first || !path ? size : strlen(path);
        first = first ? first : path;
        while (path && size > 0 &&
               (strncmp(first, path, size) != 0 || !is_separator(first + size - 1)))
            size--;
    }
    return size;
}

/* One folder's files keep their paths within it. Other inputs keep theirs as they were given, or if
 * any of those leads elsewhere, from the folder that they share. */
static void plan_folder(const audit_job *job, copy_facts *all) {
    const input_list *list = &job->list;
    bool are_below = true;
    for (int i = 0; i < list->count; i++)
        are_below &= !is_wanted(list, i) || stays_below(list->files[i].name);
    const size_t common = measure_common_folder(list);
    for (int i = 0; i < list->count; i++) {
        const input_file *from = &list->files[i];
        if (!is_wanted(list, i))
            continue;
        char *root = join_path(list->files[from->root].name, "");
        const char *below = job->asked->name_count == 1 ? from->name + strlen(root)
                            : from->is_standard_input   ? "stdin"
                            : are_below                 ? from->name
                            : from->path                ? from->path + common
                                                        : system_file_name(from->name);
        all[i].path = join_path(job->asked->output, below);
        sqlite3_free(root);
    }
}

copy_facts *plan_copies(const audit_job *job) {
    const input_list *list = &job->list;
    int named = 0, last = 0;
    bool is_folder = false;
    for (int i = 0; i < list->count; i++) {
        named += !list->inputs[i].is_reference;
        last = list->inputs[i].is_reference ? last : i;
        is_folder |= !list->inputs[i].is_reference && list->inputs[i].is_folder;
    }
    is_folder |= named > 1;
    check_target(job->asked->output, is_folder);
    const int error = is_folder ? 0 : write_through_draft(job->asked->output, NULL);
    if (error)
        cannot_write(job->asked->output, strerror(error));
    const size_t size = (size_t)list->count * sizeof(copy_facts);
    copy_facts *all = memset(lend_memory(NULL, size), 0, size);
    if (is_folder)
        plan_folder(job, all);
    else
        all[last].path = format("%s", job->asked->output);
    return all;
}
