/* --format github: a workflow command for each finding. A step shows only ten of each severity, and
 * errors matter more, so the warnings wait in a temporary file. */
#include "cli/cli.h"

#include <errno.h>

static void put_escaped(sudoku_text *line, const char *text, const char *special) {
    sudoku_text plain;
    open_text(&plain, lend_memory);
    for (; *text; text++) {
        if (strchr(special, *text)) {
            put_byte(&plain, '%');
            sudoku_put_hex(&plain, (uint8_t)*text, 2);
        } else {
            put_byte(&plain, *text);
        }
    }
    sudoku_write_escaped(line, SUDOKU_FOR_TERMINAL, string_of_text(&plain));
    close_text(&plain);
}

static void write_command(sudoku_text *line, const audit_job *job, sqlite3_stmt *row) {
    static const char in_data[] = "%\r\n", in_property[] = "%\r\n:,";
    const sudoku_finding *finding = &job->core->finding;
    const input_file *from = &job->list.files[finding->input];
    const bool is_in_file = !job->list.inputs[finding->input].db;
    sudoku_put(line, is_error(finding->kind) ? "::error " : "::warning ");
    if (!from->is_standard_input) {
        sudoku_put(line, "file=");
        put_escaped(line, job->list.inputs[finding->input].name, in_property);
        if (is_in_file && finding->place.id.type == SUDOKU_WHOLE_ID)
            PUT_NUMBERS(line, ",line=%", finding->place.id.number);
    }
    char *message = format(
        "%z%s: %s", is_in_file && !from->is_standard_input ? format("") : format_place(finding),
        text_at(row, FINDING), text_at(row, MESSAGE));
    sudoku_put(line, "::");
    put_escaped(line, message, in_data);
    put_byte(line, '\n');
    sqlite3_free(message);
}

static void check_kept(bool is_kept) {
    if (!is_kept)
        fail("cannot keep the warnings in a temporary file: %s", strerror(errno));
}

static void add(void *self, audit_job *job, sqlite3_stmt *row) {
    FILE **warnings = self;
    sudoku_text line;
    open_text(&line, lend_memory);
    write_command(&line, job, row);
    if (is_error(job->core->finding.kind)) {
        print_bytes(line.bytes, line.length);
    } else {
        *warnings = *warnings ? *warnings : system_open_temporary();
        check_kept(*warnings && fwrite(line.bytes, 1, line.length, *warnings) == line.length);
    }
    close_text(&line);
}

static bool wants(void *self, const sudoku_finding *finding, int column) {
    (void)self, (void)finding;
    return column == MESSAGE;
}

void print_annotations(audit_job *job) {
    FILE *warnings = NULL;
    run_audit(job, &(listener){.self = &warnings, .wants = wants, .add = add, .is_final = true});
    if (!warnings)
        return;
    check_kept(system_seek(warnings, 0));
    char bytes[BUFSIZ];
    while (!feof(warnings)) {
        print_bytes(bytes, fread(bytes, 1, sizeof bytes, warnings));
        check_kept(!ferror(warnings));
    }
    fclose(warnings);
}
