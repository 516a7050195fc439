/* --output: where the copies go. All are written to drafts, and only then given their names, none
 * of which may exist. Interrupts wait while there are drafts, and a failure removes them. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

static _Noreturn void cannot_write(const char *name, const char *cause) {
    fail("cannot write %s: %s", name, cause);
}

/* ---- Their paths ---- */

static void note_entry(void *is_empty, const char *name) {
    (void)name;
    *(bool *)is_empty = false;
}

static void check_output(const char *name, bool is_folder) {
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
    char *database = database_of(name);
    if (database)
        fail("cannot write %s: it would be part of the database %z", name, database);
}

static bool is_separator(const char *at) {
    return *at && system_file_name((const char[]){*at, 0})[0] == 0;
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
        const char *path = is_wanted(list, i) ? list->sources[i].path : NULL;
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
static void plan_folder(const audit *job, copy_facts *all) {
    const input_list *list = &job->list;
    bool are_below = true;
    for (int i = 0; i < list->count; i++)
        are_below &= !is_wanted(list, i) || stays_below(list->sources[i].name);
    const size_t common = measure_common_folder(list);
    for (int i = 0; i < list->count; i++) {
        const source *from = &list->sources[i];
        if (!is_wanted(list, i))
            continue;
        char *root = join_path(list->sources[from->root].name, "");
        const char *below = job->asked->name_count == 1 ? from->name + strlen(root)
                            : from->is_standard_input   ? "stdin"
                            : are_below                 ? from->name
                            : from->path                ? from->path + common
                                                        : system_file_name(from->name);
        all[i].path = join_path(job->asked->output, below);
        sqlite3_free(root);
    }
}

copy_facts *plan_copies(const audit *job) {
    const input_list *list = &job->list;
    int named = 0, last = 0;
    bool is_folder = false;
    for (int i = 0; i < list->count; i++) {
        named += !list->inputs[i].is_reference;
        last = list->inputs[i].is_reference ? last : i;
        is_folder |= !list->inputs[i].is_reference && list->inputs[i].is_folder;
    }
    is_folder |= named > 1;
    check_output(job->asked->output, is_folder);
    const int error = is_folder ? 0 : try_draft(job->asked->output);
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

/* ---- Writing ---- */

static sudoku_list made; /* paths of drafts and folders, which fail() must not leave behind */

static void remove_made(void) {
    while (made.count > 0) {
        char *path = ((char **)made.items)[--made.count];
        system_remove(path);
        sqlite3_free(path);
    }
}

static char *note_made(char *path) {
    return *(char **)add_to_list(&made, sizeof path, lend_memory) = path;
}

char *name_draft(const char *target) {
    uint64_t random = 0;
    sqlite3_randomness(sizeof random, &random);
    return format("%.*s." PROGRAM "-%llx", (int)(system_file_name(target) - target), target,
                  (unsigned long long)random);
}

static void make_folders(const char *path) {
    for (const char *at = path + 1; *at; at++) {
        char *folder = is_separator(at) ? format("%.*s", (int)(at - path), path) : NULL;
        if (!folder || *at == ':' || system_examine(folder).kind != NO_FILE)
            sqlite3_free(folder);
        else if (system_make_folder(folder))
            note_made(folder);
        else
            cannot_write(folder, strerror(errno));
    }
}

static bool copy_bytes(const sudoku_file *from, FILE *to) {
    static char bytes[1 << 16];
    bool is_copied = true;
    for (int64_t at = 0; at < from->size && is_copied; at += (int64_t)sizeof bytes) {
        const size_t size =
            from->size - at < (int64_t)sizeof bytes ? (size_t)(from->size - at) : sizeof bytes;
        is_copied =
            from->read(from->context, at, bytes, size) && fwrite(bytes, 1, size, to) == size;
    }
    return is_copied && system_sync(to);
}

static char *write_draft(const sudoku_input *input, const char *model, const char *path) {
    make_folders(path);
    char *draft = name_draft(path);
    FILE *stream = system_create(draft, model ? model : "");
    if (!stream)
        cannot_write(path, strerror(errno));
    note_made(draft);
    const int error = input->db || copy_bytes(&input->file, stream) ? 0 : errno;
    if (fclose(stream) != 0 || error)
        cannot_write(path, strerror(error ? error : errno));
    if (input->db)
        save_database(input->db, draft, path);
    return draft;
}

static void print_copies(const input_list *list, const copy_facts *all) {
    enum { MOST_LINES = 12 };
    long long count = 0, mended = 0, dropped = 0;
    print_line("Copied:");
    for (int i = 0; i < list->count; i++) {
        const long long its_mended = all[i].mended, its_dropped = all[i].dropped;
        if (all[i].is_copied && ++count <= MOST_LINES)
            print_line("  %s to %s: %,lld value%s mended, %,lld record%s dropped",
                       list->sources[i].name, all[i].path, its_mended, plural(its_mended),
                       its_dropped, plural(its_dropped));
        mended += its_mended;
        dropped += its_dropped;
    }
    if (count > MOST_LINES)
        print_line("  and %,lld more; in all, %,lld mended and %,lld dropped", count - MOST_LINES,
                   mended, dropped);
    print_line(count == 0   ? "  nothing"
               : count == 1 ? "What follows is left in the copy."
                            : "What follows is left in the copies.");
    print_line("");
}

void publish_copies(audit *job, copy_facts *all) {
    const input_list *list = &job->list;
    char **drafts = lend_memory(NULL, (size_t)list->count * sizeof *drafts);
    atexit(remove_made);
    system_hold_interrupts(true);
    for (int i = 0; i < list->count; i++)
        drafts[i] = all[i].is_copied
                        ? write_draft(&list->inputs[i], list->sources[i].path, all[i].path)
                        : NULL;
    for (int i = 0; i < list->count; i++) {
        if (drafts[i] && !system_rename_new(drafts[i], all[i].path))
            cannot_write(all[i].path, strerror(errno));
        if (drafts[i]) {
            list->inputs[i].name = all[i].path;
            list->inputs[i].note = NULL;
            list->sources[i].is_standard_input = false;
        }
    }
    while (made.count > 0)
        sqlite3_free(((char **)made.items)[--made.count]);
    system_hold_interrupts(false);
    sudoku_give_back(lend_memory, made.items);
    sqlite3_free(drafts);
    if (job->asked->format != AS_JSON)
        print_copies(list, all);
}
