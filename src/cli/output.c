/* Standard output, and the end of a run that fails. */
#include "cli/cli.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

static _Noreturn void fail_with(const char *cause, size_t size) {
    erase_progress();
    fflush(stdout);
    fprintf(stderr, PROGRAM ": %.*s\n", (int)size, cause);
    exit(STATUS_FAILED);
}

void *must_have(void *memory) {
    static const char cause[] = "out of memory";
    if (!memory)
        fail_with(cause, sizeof cause - 1);
    return memory;
}

void *lend_memory(void *old, size_t size) {
    void *memory = sqlite3_realloc64(old, size);
    return size > 0 ? must_have(memory) : NULL;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = sqlite3_vmprintf(pattern, arguments);
    va_end(arguments);
    return must_have(text);
}

static void open_line(sudoku_text *line, const char *pattern, va_list arguments) {
    char *raw = must_have(sqlite3_vmprintf(pattern, arguments));
    open_text(line, lend_memory);
    sudoku_write_escaped(line, SUDOKU_FOR_TERMINAL, string_from(raw));
    sqlite3_free(raw);
}

void fail(const char *pattern, ...) {
    sudoku_text line;
    va_list arguments;
    va_start(arguments, pattern);
    open_line(&line, pattern, arguments);
    va_end(arguments);
    fail_with(line.bytes, line.length);
}

void cannot_write(const char *name, const char *cause) {
    fail("cannot write %s: %s", name, cause);
}

void print_line(const char *pattern, ...) {
    sudoku_text line;
    va_list arguments;
    va_start(arguments, pattern);
    open_line(&line, pattern, arguments);
    va_end(arguments);
    put_byte(&line, '\n');
    print_bytes(line.bytes, line.length);
    close_text(&line);
}

static void check_output(bool is_written) {
    if (!is_written)
        fail("cannot write to standard output: %s", strerror(errno));
}

void print_bytes(const char *bytes, size_t size) {
    erase_progress_for_output();
    check_output(fwrite(bytes, 1, size, stdout) == size);
}

void finish_output(void) {
    erase_progress();
    check_output(fflush(stdout) == 0 && !ferror(stdout));
}
