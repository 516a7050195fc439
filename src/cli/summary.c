/* What a person sees: the first findings, their counts, and the verdict. */
#include "cli/cli.h"

/* With these it all fits on a screen or two. A longer fix is of no use to the eye. */
enum { MOST_FINDINGS = 10, LONGEST_FIX = 300 };

static bool names_a_file(const sudoku_scope *scope, const char *table) {
    for (int i = 0; table && i < scope->input_count; i++) {
        if (!scope->inputs[i].db && strcmp(scope->inputs[i].name, table) == 0)
            return true;
    }
    return false;
}

enum { FIX = MESSAGE + 1 };

typedef struct {
    char *text, *fix;
} kept_finding;

/* The findings of one severity. */
typedef struct {
    kept_finding first[MOST_FINDINGS];
    int kept;
    struct {
        char *name;
        long long count;
    } kinds[SUDOKU_FINDING_KINDS];
} group;

typedef struct {
    group errors, warnings;
    tally *total;
} digest;

static void end_audit(void *context, const sudoku_audit *done) {
    digest *all = context;
    note_damage(all->total, done);
    if (!all->total->damage)
        print_checked(done);
}

/* Warnings get only the room that errors leave. */
static bool has_room(const digest *all, const char *severity) {
    const int warnings = is_error_severity(severity) ? 0 : all->warnings.kept;
    return all->errors.kept + warnings < MOST_FINDINGS;
}

static void has_room_in_sql(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    const char *severity = (const char *)sqlite3_value_text(argv[0]);
    sqlite3_result_int(context, has_room(sqlite3_user_data(context), severity));
}

/* FILE:LINE, which editors follow; or TABLE.COLUMN, id ID. It may lack any part. */
static char *format_place(const sudoku_scope *scope, sqlite3_stmt *row) {
    const char *table = text_at(row, TABLE_NAME), *column = text_at(row, COLUMN_NAME);
    const bool has_blob_id = sqlite3_column_type(row, ID) == SQLITE_BLOB;
    const char *id = text_at(row, ID);
    if (!table)
        return format("");
    if (names_a_file(scope, table))
        return format("%s%s%s: ", table, id ? ":" : "", id);
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendf(text, "%s%s%s%s", table, column ? "." : "", column, id ? ", id " : "");
    for (int i = 0; id && has_blob_id && i < sqlite3_column_bytes(row, ID); i++)
        sqlite3_str_appendf(text, "%02X", (unsigned char)id[i]);
    sqlite3_str_appendf(text, "%s: ", has_blob_id ? "" : id);
    return must_have(sqlite3_str_finish(text));
}

static char *format_fix(sqlite3_stmt *row) {
    const char *fix = text_at(row, FIX);
    if (!fix)
        return NULL;
    const size_t size = (size_t)sqlite3_column_bytes(row, FIX);
    const bool fits_a_line = size <= LONGEST_FIX && strcspn(fix, "\r\n\t") == size;
    return format("%s", fits_a_line ? fix : "see --json");
}

static void add_finding(digest *all, const sudoku_scope *scope, sqlite3_stmt *row) {
    const char *severity = text_at(row, SEVERITY), *name = text_at(row, FINDING);
    group *its = is_error_severity(severity) ? &all->errors : &all->warnings;
    if (has_room(all, severity)) {
        its->first[its->kept++] = (kept_finding){
            format("%z%s: %s", format_place(scope, row), name, text_at(row, MESSAGE)),
            format_fix(row)};
    }
    int kind = 0;
    while (its->kinds[kind].name && strcmp(its->kinds[kind].name, name) != 0)
        kind++;
    if (its->kinds[kind].count++ == 0)
        its->kinds[kind].name = format("%s", name);
}

static void gather(audit *job, digest *all, tally *total) {
    /* A message or a fix may take a search, so only those that may be printed are asked for. */
    static const char sql[] = "SELECT table_name, column_name, id, severity, finding,"
                              "  CASE WHEN has_room(severity) THEN message END,"
                              "  CASE WHEN has_room(severity) THEN fix END "
                              "FROM sudoku_audit(?)";
    sqlite3_create_function(job->db, "has_room", 1, SQLITE_UTF8, all, has_room_in_sql, NULL, NULL);
    job->scope.on_end = end_audit;
    job->scope.context = all;
    sqlite3_stmt *query = start_query(job, sql);
    while (next_row(query)) {
        count_finding(total, query);
        add_finding(all, &job->scope, query);
    }
    sqlite3_finalize(query);
}

static void print_first(const group *of, const char *heading, int room) {
    for (int i = 0; i < of->kept && i < room; i++) {
        if (i == 0)
            print_line("%s", heading);
        print_line("  %s", of->first[i].text);
        if (of->first[i].fix)
            print_line("    fix: %s", of->first[i].fix);
    }
}

static void print_counts(const group *of, const char *severity, int width) {
    for (int kind = 0; of->kinds[kind].name; kind++)
        print_line("  %,*lld %s (%s)", width, of->kinds[kind].count, of->kinds[kind].name,
                   severity);
}

static void close_group(group *of) {
    for (int i = 0; i < of->kept; i++) {
        sqlite3_free(of->first[i].text);
        sqlite3_free(of->first[i].fix);
    }
    for (int kind = 0; of->kinds[kind].name; kind++)
        sqlite3_free(of->kinds[kind].name);
}

static void print_digest(const digest *all, long long count) {
    print_first(&all->errors, "Errors:", MOST_FINDINGS);
    print_first(&all->warnings, "Warnings:", MOST_FINDINGS - all->errors.kept);
    if (count > MOST_FINDINGS)
        print_line("To see the other %,lld, use --json, or --html FILE for a report with pictures.",
                   count - MOST_FINDINGS);
    print_line("");
    print_line("Found:");
    char *widest = format("%,lld", count);
    print_counts(&all->errors, "error", (int)strlen(widest));
    print_counts(&all->warnings, "warning", (int)strlen(widest));
    sqlite3_free(widest);
    print_line("");
}

void print_summary(audit *job, tally *total) {
    digest all = {.total = total};
    gather(job, &all, total);
    if (total->errors + total->warnings > 0)
        print_digest(&all, total->errors + total->warnings);
    close_group(&all.errors);
    close_group(&all.warnings);
}

void print_verdict(const tally *total, bool strict) {
    const long long errors = total->errors, warnings = total->warnings;
    if (errors + warnings == 0)
        print_line("Clean: no errors, no warnings.");
    else
        print_line("%s: %,lld error%s, %,lld warning%s.",
                   has_failed(total, strict) ? "Failed" : "Passed", errors, plural(errors),
                   warnings, plural(warnings));
}
