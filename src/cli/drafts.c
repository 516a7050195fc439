/* A file is written whole or not at all: to a draft beside its place, which then takes its name. */
#include "cli/cli.h"

#include <errno.h>

char *name_draft(const char *target) {
    uint64_t random = 0;
    sqlite3_randomness(sizeof random, &random);
    return format("%.*s." PROGRAM "-%llx", (int)(system_file_name(target) - target), target,
                  (unsigned long long)random);
}

int write_and_close(FILE *stream, sudoku_string bytes, bool is_on_disk) {
    const bool is_written = fwrite(bytes.bytes, 1, bytes.size, stream) == bytes.size &&
                            (!is_on_disk || system_sync(stream));
    const int error = is_written ? 0 : errno;
    return fclose(stream) == 0 ? error : errno;
}

/* Interrupts wait while there is a draft, and that is brief, since the bytes are ready. */
int write_through_draft(const char *target, const sudoku_string *bytes) {
    char *draft = name_draft(target);
    system_hold_interrupts(true);
    FILE *stream = system_create(draft, target);
    int error =
        stream ? write_and_close(stream, bytes ? *bytes : string_from(""), bytes != NULL) : errno;
    if (!error && bytes && !system_replace(draft, target))
        error = errno;
    if (stream && (error || !bytes))
        system_remove(draft);
    system_hold_interrupts(false);
    sqlite3_free(draft);
    return error;
}
