/* From names to inputs that the audit can read at any offset, as often as it likes. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

enum { COPIED_AT_ONCE = 1 << 16 };

/* Of the sources with a path, only this one is open, so there may be any number of them. */
static source *open_source;

static _Noreturn void cannot_read(const source *from, const char *cause) {
    fail("cannot read %s: %s", from->name, cause);
}

static void close_open_source(void) {
    if (open_source) {
        fclose(open_source->stream);
        open_source->stream = NULL;
    }
    open_source = NULL;
}

static bool has_changed(const source *from) {
    const file_facts then = from->facts, now = system_examine_stream(from->stream);
    return now.number != then.number || now.size != then.size || now.modified != then.modified;
}

/* Nothing locks a source. It is checked after every read, so no verdict rests on a mix of states.
 */
static bool read_source(void *context, int64_t offset, void *bytes, size_t size) {
    static const char changed[] = "it changed during the audit";
    source *from = context;
    if (!from->stream) {
        close_open_source();
        from->stream = system_open(from->path, "rb");
        if (!from->stream)
            cannot_read(from, errno == ENOENT ? changed : strerror(errno));
        open_source = from;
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
static int64_t spool(source *from, FILE *stream) {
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

/* Gives the source a path or a stream, and returns its size. */
static int64_t make_seekable(source *from, bool is_standard_input) {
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
static sudoku_file settle(source *from) {
    enum { SECOND = 1000000, FINE_TICK_MS = 20, COARSE_TICK_MS = 2000 };
    from->facts = system_examine(from->path);
    if (llabs(time(NULL) - from->facts.modified / SECOND) <= COARSE_TICK_MS / 1000)
        sqlite3_sleep(from->facts.modified % SECOND ? FINE_TICK_MS : COARSE_TICK_MS);
    return (sudoku_file){.read = read_source, .context = from, .size = from->facts.size};
}

static void open_database(sudoku_input *input, source *from) {
    sudoku_file log = {0};
    if (from->path) {
        if (open_with_locks(input, from->path))
            return;
        input->file = settle(from);
        from->log = lend_memory(NULL, sizeof *from->log);
        *from->log = (source){.name = from->name, .path = format("%s-wal", from->path)};
        log = settle(from->log);
    }
    open_without_locks(input, log);
}

static bool is_listed(const input_list *list, const source *candidate) {
    for (const source *each = list->sources; each < list->sources + list->count; each++) {
        if (is_same_file(each->facts, candidate->facts) || each->name == candidate->name)
            return true;
    }
    return false;
}

static void add_input(input_list *list, const char *name) {
    static const char standard_input[] = "<stdin>";
    const bool is_standard_input = strcmp(name, "-") == 0;
    source *from = &list->sources[list->count];
    *from =
        (source){.name = is_standard_input ? standard_input : name,
                 .facts = is_standard_input ? system_examine_stream(stdin) : system_examine(name)};
    if (from->facts.kind == NO_FILE)
        cannot_read(from, strerror(errno));
    if (from->facts.kind == FOLDER)
        cannot_read(from, "it is a folder; name the files in it");
    if (from->facts.kind == PLAIN_FILE && is_same_file(from->facts, system_examine_stream(stdout)))
        cannot_read(from, "standard output goes to it");
    if (is_listed(list, from))
        return;

    sudoku_input *input = &list->inputs[list->count++];
    const int64_t size = make_seekable(from, is_standard_input);
    *input = (sudoku_input){.name = from->name,
                            .file = {.read = read_source, .context = from, .size = size}};
    file_start start = {0};
    if (!from->path)
        read_source(from, 0, start.bytes,
                    size < (int64_t)sizeof start ? (size_t)size : sizeof start);
    else if (!read_start(from->path, &start))
        cannot_read(from, strerror(errno));
    if (starts_part(&start))
        cannot_read(from, "it is part of a database; name the database");
    if (!starts_database(&start))
        return;
    input->note = from->path ? NULL : note_on_lone_database(start.bytes);
    open_database(input, from);
}

/* The parts of a database are read with it. They are picked out before there are locks to lose. */
static void add_inputs(input_list *list, char *const *names, int count) {
    char **databases = lend_memory(NULL, (size_t)count * sizeof *databases);
    for (int i = 0; i < count; i++)
        databases[i] = database_of(names[i]);
    for (int i = 0; i < count; i++) {
        if (!databases[i])
            add_input(list, names[i]);
    }
    for (int i = 0; i < count; i++) {
        if (databases[i] && !is_listed(list, &(source){.facts = system_examine(databases[i])}))
            fail("cannot read %s: it is part of a database; name %s", names[i], databases[i]);
        sqlite3_free(databases[i]);
    }
    sqlite3_free(databases);
}

void open_inputs(input_list *list, char *const *names, int count) {
    list->count = 0;
    list->inputs = lend_memory(NULL, (size_t)count * sizeof *list->inputs);
    list->sources = lend_memory(NULL, (size_t)count * sizeof *list->sources);
    /* If it is closed, the first file to be opened would take its place. */
    if (system_examine_stream(stdout).kind == NO_FILE)
        fail("cannot write to standard output: %s", strerror(errno));
    system_raise_file_limit(); /* a locked database stays open */
    add_inputs(list, names, count);
}

void close_inputs(input_list *list) {
    close_open_source();
    for (int i = 0; i < list->count; i++) {
        sqlite3_close(list->inputs[i].db);
        if (list->sources[i].stream)
            fclose(list->sources[i].stream);
        free(list->sources[i].path);
        if (list->sources[i].log)
            sqlite3_free(list->sources[i].log->path);
        sqlite3_free(list->sources[i].log);
    }
    sqlite3_free(list->inputs);
    sqlite3_free(list->sources);
}
