/* From names to inputs that the audit can read at any offset, as often as it likes. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

enum { COPIED_AT_ONCE = 1 << 16 };

/* Of the files with a path, only this one is open, so there may be any number of them. */
static input_file *current_file;

static _Noreturn void cannot_read(const input_file *from, const char *cause) {
    fail("cannot read %s: %s", from->name, cause);
}

static void close_current_file(void) {
    if (current_file) {
        fclose(current_file->stream);
        current_file->stream = NULL;
    }
    current_file = NULL;
}

static bool has_changed(const input_file *from) {
    const file_facts then = from->facts, now = system_examine_stream(from->stream);
    return now.number != then.number || now.size != then.size || now.modified != then.modified;
}

/* Nothing locks a file. It is checked after every read, so no verdict rests on a mix of
 * states. */
static bool read_input(void *context, int64_t offset, void *bytes, size_t size) {
    static const char changed[] = "it changed during the audit";
    input_file *from = context;
    if (!from->stream) {
        close_current_file();
        from->stream = system_open(from->path, "rb");
        if (!from->stream)
            cannot_read(from, errno == ENOENT ? changed : strerror(errno));
        current_file = from;
    }
    const bool is_read =
        system_seek(from->stream, offset) && fread(bytes, 1, size, from->stream) == size;
    const int error = errno;
    if (!from->is_copy && has_changed(from))
        cannot_read(from, changed);
    if (!is_read)
        cannot_read(from, feof(from->stream) ? "it is shorter than its size" : strerror(error));
    return true;
}

/* Keeps a copy of what can be read only once, and returns its size. */
static int64_t spool(input_file *from, FILE *stream) {
    static char bytes[COPIED_AT_ONCE];
    FILE *copy = system_open_temporary();
    bool is_kept = copy != NULL;
    int64_t total = 0;
    while (is_kept && !feof(stream)) {
        const size_t size = fread(bytes, 1, sizeof bytes, stream);
        if (ferror(stream))
            cannot_read(from, strerror(errno));
        is_kept = fwrite(bytes, 1, size, copy) == size && fflush(copy) == 0;
        total += (int64_t)size;
        show_copying(from->name, total);
    }
    if (!is_kept)
        fail("cannot copy %s to a temporary file: %s", from->name, strerror(errno));
    from->stream = copy;
    from->is_copy = true;
    return total;
}

/* Gives the file a path or a stream, and returns its size. */
static int64_t make_seekable(input_file *from, bool is_standard_input) {
    /* Files that the system makes up as they are read claim to be empty. */
    const bool is_seekable = from->facts.kind == PLAIN_FILE && from->facts.size > 0;
    if (is_standard_input) {
        if (!is_seekable || ftell(stdin) != 0)
            return spool(from, stdin);
        from->path = system_resolve_stream(stdin); /* where its -wal would be */
        from->stream = from->path ? NULL : stdin;
        return from->facts.size;
    }
    from->path = is_seekable ? system_resolve(from->name) : NULL;
    if (from->path)
        return from->facts.size;
    FILE *stream = system_open(from->name, "rb");
    if (!stream)
        cannot_read(from, strerror(errno));
    const int64_t size = spool(from, stream);
    fclose(stream);
    return size;
}

/* Takes the facts anew. A write in the same tick of the disk's clock as the last would not show in
 * them, so that tick is waited out. */
static sudoku_file settle(input_file *from) {
    enum { SECOND = 1000000, FINE_TICK_MS = 20, COARSE_TICK_MS = 2000 };
    from->facts = system_examine(from->path);
    if (llabs(time(NULL) - from->facts.modified / SECOND) <= COARSE_TICK_MS / 1000)
        sqlite3_sleep(from->facts.modified % SECOND ? FINE_TICK_MS : COARSE_TICK_MS);
    return (sudoku_file){.read = read_input, .context = from, .size = from->facts.size};
}

static void open_database(sudoku_input *input, input_file *from) {
    sudoku_file log = {0};
    if (from->path) {
        if (open_with_locks(input, from->path))
            return;
        input->file = settle(from);
        from->log = lend_memory(NULL, sizeof *from->log);
        *from->log = (input_file){.name = from->name, .path = format("%s-wal", from->path)};
        log = settle(from->log);
    }
    open_without_locks(input, log);
}

/* ---- The list ---- */

typedef struct {
    const char *name;
    bool is_reference, is_folder, is_in_folder;
    char *database; /* NULL, or the one that it is a part of */
} named;

/* A table of indexes into the list, from 1, by the files' numbers. */
typedef struct {
    input_list *list;
    int *slots;
    size_t slot_count;
    int root;
    file_facts outputs[2]; /* of this run, which a folder may hold */
} lister;

/* The slot of the same file, or else an empty one. */
static int *find_listed(const lister *l, const input_file *candidate) {
    const uint64_t hash =
        has_identity(candidate->facts) ? candidate->facts.number : (uintptr_t)candidate->name;
    size_t slot = (size_t)(scramble(hash) % l->slot_count);
    for (; l->slots[slot]; slot = (slot + 1) % l->slot_count) {
        const input_file *each = &l->list->files[l->slots[slot] - 1];
        if (is_same_file(each->facts, candidate->facts) || each->name == candidate->name)
            break;
    }
    return &l->slots[slot];
}

/* False if it is passed over. */
static bool open_input(sudoku_input *input, input_file *from) {
    const int64_t size = make_seekable(from, from->is_standard_input);
    input->file = (sudoku_file){.read = read_input, .context = from, .size = size};
    sudoku_file_start start = {0};
    const size_t known = size < (int64_t)sizeof start ? (size_t)size : sizeof start;
    if (!from->path)
        read_input(from, 0, start.bytes, known);
    else if (!read_start(from->path, &start))
        cannot_read(from, strerror(errno));
    const sudoku_file_kind kind = sudoku_kind_of_start(&start);
    const bool is_part = kind == SUDOKU_A_PART || kind == SUDOKU_A_HOT_JOURNAL;
    if (input->may_be_empty && (is_part || kind == SUDOKU_A_REPORT))
        return false;
    if (is_part)
        cannot_read(from, "it is part of a database; name the database");
    if (kind == SUDOKU_A_DATABASE) {
        input->note = from->path ? NULL : note_on_lone_database(start.bytes);
        open_database(input, from);
    } else if (input->may_be_empty) {
        from->binary = sudoku_binary_kind_of((sudoku_string){start.bytes, known});
    }
    return true;
}

static void add_input(lister *l, const named *next) {
    static const char standard_input[] = "<stdin>";
    input_list *list = l->list;
    const bool is_standard_input = !next->is_in_folder && strcmp(next->name, "-") == 0;
    input_file *from = &list->files[list->count];
    l->root = next->is_in_folder ? l->root : list->count;
    *from = (input_file){.name = is_standard_input ? standard_input : next->name,
                         .root = l->root,
                         .is_standard_input = is_standard_input,
                         .facts = is_standard_input ? system_examine_stream(stdin)
                                                    : system_examine(next->name)};
    if (from->facts.kind == NO_FILE)
        cannot_read(from, strerror(errno));
    const bool is_output =
        from->facts.kind == PLAIN_FILE && is_same_file(from->facts, l->outputs[0]);
    if (is_output && !next->is_in_folder)
        cannot_read(from, "standard output goes to it");
    int *slot = next->is_folder ? &(int){0} : find_listed(l, from);
    if (*slot && !next->is_in_folder && !next->is_reference && list->inputs[*slot - 1].is_reference)
        cannot_read(from, "--against has it too, so all its puzzles would be leaks");
    if (*slot && next->is_in_folder && !list->inputs[*slot - 1].is_reference)
        list->inputs[l->root].may_be_empty = true; /* its file is audited, by another name */
    if (*slot)
        return;
    sudoku_input *input = &list->inputs[list->count];
    *input = (sudoku_input){.name = from->name,
                            .may_be_empty = next->is_in_folder,
                            .is_reference = next->is_reference,
                            .is_folder = next->is_folder};
    const bool is_ours =
        is_output || (next->is_in_folder && is_same_file(from->facts, l->outputs[1]));
    if (!is_ours && (next->is_folder || open_input(input, from))) {
        *slot = ++list->count;
    } else {
        list->passed_over++;
        free(from->path);
    }
}

/* The parts of a database are read with it. They are picked out before there are locks to lose. */
static void add_inputs(lister *l, named *all, size_t count) {
    for (named *each = all; each < all + count; each++)
        each->database = each->is_folder ? NULL : database_with_part(each->name);
    for (const named *each = all; each < all + count; each++) {
        if (!each->database)
            add_input(l, each);
    }
    for (const named *each = all; each < all + count; each++) {
        if (each->database && !each->is_in_folder &&
            !*find_listed(l, &(input_file){.facts = system_examine(each->database)}))
            fail("cannot read %s: it is part of a database; name %s", each->name, each->database);
        sqlite3_free(each->database);
    }
}

static void add_name(input_list *list, sudoku_list *names, const char *name, bool is_reference) {
    const bool is_folder = strcmp(name, "-") != 0 && system_examine(name).kind == FOLDER;
    *(named *)add_to_list(names, sizeof(named), lend_memory) =
        (named){name, is_reference, .is_folder = is_folder};
    const sudoku_list files =
        is_folder ? list_files(name, is_reference ? &(int64_t){0} : &list->passed_over)
                  : (sudoku_list){0};
    for (size_t i = 0; i < files.count; i++) {
        char *path = *(char **)add_to_list(&list->paths, sizeof path, lend_memory) =
            ((char **)files.items)[i];
        *(named *)add_to_list(names, sizeof(named), lend_memory) =
            (named){path, is_reference, .is_in_folder = true};
    }
    sudoku_give_back(lend_memory, files.items);
}

void open_inputs(input_list *list, const options *asked) {
    lister l = {list, .outputs = {system_examine_stream(stdout)}};
    /* If it is closed, the first file to be opened would take its place. */
    if (l.outputs->kind == NO_FILE)
        fail("cannot write to standard output: %s", strerror(errno));
    l.outputs[1] = asked->baseline ? system_examine(asked->baseline) : (file_facts){0};
    system_raise_file_limit(); /* a locked database stays open */
    sudoku_list names = {0};
    for (int i = 0; i < asked->reference_count; i++)
        add_name(list, &names, asked->references[i], true);
    for (int i = 0; i < asked->name_count; i++)
        add_name(list, &names, asked->names[i], false);
    list->inputs = lend_memory(NULL, names.count * sizeof *list->inputs);
    list->files = lend_memory(NULL, names.count * sizeof *list->files);
    l.slot_count = 2 * names.count + 1;
    l.slots = memset(lend_memory(NULL, l.slot_count * sizeof *l.slots), 0,
                     l.slot_count * sizeof *l.slots);
    add_inputs(&l, names.items, names.count);
    sqlite3_free(l.slots);
    sudoku_give_back(lend_memory, names.items);
}

void close_inputs(input_list *list) {
    close_current_file();
    for (int i = 0; i < list->count; i++) {
        sqlite3_close(list->inputs[i].db);
        if (list->files[i].stream)
            fclose(list->files[i].stream);
        free(list->files[i].path);
        if (list->files[i].log)
            sqlite3_free(list->files[i].log->path);
        sqlite3_free(list->files[i].log);
    }
    for (size_t i = 0; i < list->paths.count; i++)
        sqlite3_free(((char **)list->paths.items)[i]);
    sudoku_give_back(lend_memory, list->paths.items);
    sqlite3_free(list->inputs);
    sqlite3_free(list->files);
}
