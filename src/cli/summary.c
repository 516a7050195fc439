/* What a person sees: the first findings, their counts, and the verdict. */
#include "cli/cli.h"

/* With these it all fits on a screen or two. A longer fix is of no use to the eye. */
enum { MOST_FINDINGS = 10, LONGEST_FIX = 300 };

/* In the order in which they are shown. Each gets only the room that those before it leave. */
typedef enum { ERRORS, SHARED_PUZZLES, OTHER_WARNINGS, PRIORITIES } priority;

typedef struct {
    struct {
        char *text, *fix;
    } first[PRIORITIES][MOST_FINDINGS];
    int kept[PRIORITIES];
    sudoku_finding_kind kinds[SUDOKU_FINDING_KINDS]; /* as they have come */
    int kind_count;
    sudoku_overlaps overlaps;
} digest;

static priority priority_of(const sudoku_finding *finding) {
    return is_error(finding->kind)      ? ERRORS
           : sudoku_is_overlap(finding) ? SHARED_PUZZLES
                                        : OTHER_WARNINGS;
}

static bool has_room(void *self, const sudoku_finding *finding, int column) {
    (void)column;
    const digest *all = self;
    int kept = 0;
    for (priority each = ERRORS; each <= priority_of(finding); each++)
        kept += all->kept[each];
    return kept < MOST_FINDINGS;
}

char *format_place(const sudoku_finding *finding) {
    const sudoku_place *place = &finding->place;
    const bool has_id = place->id.type != SUDOKU_NO_ID;
    sudoku_text text;
    open_text(&text, lend_memory);
    sudoku_put_bytes(&text, place->table.bytes, place->table.size);
    if (!place->is_in_file && place->column.bytes) {
        put_byte(&text, '.');
        sudoku_put_bytes(&text, place->column.bytes, place->column.size);
    }
    sudoku_put(&text, !has_id ? "" : place->is_in_file ? ":" : ", id ");
    if (place->id.type == SUDOKU_BYTES_ID)
        sudoku_put_hex_bytes(&text, place->id.text);
    else if (has_id)
        sudoku_write_id(&text, &place->id);
    char *string = format("%.*s%s", (int)text.length, text.bytes, place->table.bytes ? ": " : "");
    close_text(&text);
    return string;
}

static char *format_fix(sqlite3_stmt *row) {
    const char *fix = text_at(row, FIX);
    if (!fix)
        return NULL;
    const size_t size = (size_t)sqlite3_column_bytes(row, FIX);
    const bool fits_a_line = size <= LONGEST_FIX && strcspn(fix, "\r\n\t") == size;
    return format("%s", fits_a_line ? fix : "see --json");
}

static void add(void *self, audit_job *job, sqlite3_stmt *row) {
    digest *all = self;
    const sudoku_finding *finding = &job->core->finding;
    const priority its = priority_of(finding);
    if (has_room(all, finding, MESSAGE)) {
        all->first[its][all->kept[its]].text =
            format("%z%s: %s", format_place(finding), text_at(row, FINDING), text_at(row, MESSAGE));
        all->first[its][all->kept[its]++].fix = format_fix(row);
    }
    if (job->found[finding->kind] == 1)
        all->kinds[all->kind_count++] = finding->kind;
    if (sudoku_is_overlap(finding))
        sudoku_count_overlap(&all->overlaps, finding);
}

static void end(void *self, audit_job *job) {
    (void)self;
    print_checked(job);
}

static void print_first(digest *all) {
    int room = MOST_FINDINGS;
    for (priority each = ERRORS; each < PRIORITIES; each++) {
        const bool has_heading = each != OTHER_WARNINGS || all->kept[SHARED_PUZZLES] == 0;
        for (int i = 0; i < all->kept[each]; i++, room--) {
            if (i == 0 && room > 0 && has_heading)
                print_line(each == ERRORS ? "Errors:" : "Warnings:");
            if (room > 0)
                print_line("  %s", all->first[each][i].text);
            if (room > 0 && all->first[each][i].fix)
                print_line("    fix: %s", all->first[each][i].fix);
            sqlite3_free(all->first[each][i].text);
            sqlite3_free(all->first[each][i].fix);
        }
    }
}

static void print_overlaps(const sudoku_overlaps *all) {
    sudoku_text text;
    open_text(&text, lend_memory);
    for (int pair = 0; pair <= SUDOKU_MOST_OVERLAPS && all->puzzles[pair] > 0; pair++) {
        text.length = 0;
        sudoku_write_overlap(&text, all, pair);
        if (pair == 0)
            print_line("Shared:");
        print_line("  %.*s", (int)text.length, text.bytes);
    }
    if (all->count > 0)
        print_line("");
    close_text(&text);
}

static int width_of(long long count) {
    char *digits = format("%,lld", count);
    const int width = (int)strlen(digits);
    sqlite3_free(digits);
    return width;
}

static void print_count(sudoku_finding_kind kind, long long count, int width) {
    print_line("  %,*lld %s (%s)", width, count, sudoku_finding_kinds[kind].name,
               sudoku_severity_name(kind));
}

static long long count_all(const int64_t *counts) {
    return count_kinds(counts, true) + count_kinds(counts, false);
}

static void print_found(digest *all, const audit_job *job) {
    const long long count = count_all(job->found);
    print_first(all);
    if (count > MOST_FINDINGS)
        print_line("To see the other %,lld, use --json, or --html FILE for a report with pictures.",
                   count - MOST_FINDINGS);
    print_line("");
    print_overlaps(&all->overlaps);
    print_line("Found:");
    for (int are_errors = 1; are_errors >= 0; are_errors--) {
        for (int i = 0; i < all->kind_count; i++) {
            if (is_error(all->kinds[i]) == are_errors)
                print_count(all->kinds[i], job->found[all->kinds[i]], width_of(count));
        }
    }
    print_line("");
}

static void print_ignored(const audit_job *job) {
    print_line("Ignored:");
    for (sudoku_finding_kind kind = 0; kind < SUDOKU_FINDING_KINDS; kind++) {
        if (job->ignored[kind] > 0)
            print_count(kind, job->ignored[kind], width_of(count_all(job->ignored)));
    }
    print_line("");
}

void print_summary(audit_job *job) {
    digest all = {0};
    open_text(&all.overlaps.names, lend_memory);
    run_audit(job, &(listener){
                       .self = &all, .wants = has_room, .add = add, .end = end, .is_final = true});
    if (count_all(job->found) > 0)
        print_found(&all, job);
    if (count_all(job->ignored) > 0)
        print_ignored(job);
    close_text(&all.overlaps.names);
}

void print_verdict(const audit_job *job) {
    const long long errors = count_kinds(job->found, true),
                    warnings = count_kinds(job->found, false), ignored = count_all(job->ignored),
                    unmatched = count_unmatched(job->baseline);
    if (unmatched > 0)
        print_line("%,lld %s of the baseline no longer match%s.", unmatched,
                   unmatched == 1 ? "entry" : "entries", unmatched == 1 ? "es" : "");
    if (errors + warnings + ignored == 0)
        print_line("Clean: no errors, no warnings.");
    else
        print_line("%s: %,lld error%s, %,lld warning%s%z.", has_failed(job) ? "Failed" : "Passed",
                   errors, plural(errors), warnings, plural(warnings),
                   format(ignored ? ", %,lld ignored" : "", ignored));
}
