/* --output: writes the copies. All go to drafts, and only then are given their names. Interrupts
 * wait while there are drafts, and a failure removes them. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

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
    long long count = 0, mended = 0, dropped = 0;
    print_line("Copied:");
    for (int i = 0; i < list->count; i++) {
        const long long its_mended = all[i].mended, its_dropped = all[i].dropped;
        if (all[i].is_copied && ++count <= MOST_LINES)
            print_line("  %s to %s: %,lld value%s mended, %,lld record%s dropped",
                       list->files[i].name, all[i].path, its_mended, plural(its_mended),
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

void publish_copies(audit_job *job, copy_facts *all) {
    const input_list *list = &job->list;
    char **drafts = lend_memory(NULL, (size_t)list->count * sizeof *drafts);
    atexit(remove_made);
    system_hold_interrupts(true);
    for (int i = 0; i < list->count; i++)
        drafts[i] = all[i].is_copied
                        ? write_draft(&list->inputs[i], list->files[i].path, all[i].path)
                        : NULL;
    for (int i = 0; i < list->count; i++) {
        if (drafts[i] && !system_rename_new(drafts[i], all[i].path))
            cannot_write(all[i].path, strerror(errno));
        if (drafts[i]) {
            list->inputs[i].name = all[i].path;
            list->inputs[i].note = NULL;
            list->files[i].is_standard_input = false;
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
