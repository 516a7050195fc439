/* One line on standard error that says how long work is going:
 *
 *     0:07  Judging, 42%, 3,780,000 rows: kaggle.csv
 */
#include "cli/cli.h"

/* In milliseconds. Quick runs show nothing, and slow ones no more than can be read. */
enum { FIRST_DRAWING = 500, BETWEEN_DRAWINGS = 100 };
enum { LONGEST_LINE = 256 };

static struct {
    int width; /* 0 if there is nowhere to draw */
    bool is_drawn, shares_screen_with_output;
    int64_t started, next_drawing;
    char activity[LONGEST_LINE];
} display;

void start_progress(void) {
    display.width = system_progress_width();
    display.shares_screen_with_output = system_is_terminal(stdout);
    display.started = system_milliseconds();
    display.next_drawing = display.started + FIRST_DRAWING;
    if (display.width > 0)
        system_erase_on_interrupt();
}

/* A line that wrapped could not be erased. No character takes more columns than it has bytes. */
static int length_that_fits(const sudoku_text *line) {
    size_t length = (size_t)display.width - 1;
    if (line->length <= length)
        return (int)line->length;
    while (length > 0 && (line->bytes[length] & 0xC0) == 0x80)
        length--;
    return (int)length;
}

static void draw_if_due(void) {
    if (display.width == 0)
        return;
    const int64_t now = system_milliseconds();
    if (now < display.next_drawing)
        return;
    display.next_drawing = now + BETWEEN_DRAWINGS;
    const int seconds = (int)((now - display.started) / 1000);
    char raw[LONGEST_LINE];
    sqlite3_snprintf(sizeof raw, raw, "%d:%02d  %s", seconds / 60, seconds % 60,
                     display.activity[0] ? display.activity : "Auditing");
    sudoku_text line;
    open_text(&line, lend_memory);
    sudoku_write_escaped(&line, SUDOKU_FOR_TERMINAL, string_from(raw));
    fprintf(stderr, ERASE_LINE "%.*s", length_that_fits(&line), line.bytes);
    fflush(stderr);
    close_text(&line);
    display.is_drawn = true;
}

void show_copying(const char *name, int64_t bytes) {
    sqlite3_snprintf(LONGEST_LINE, display.activity, "Reading, %,lld MB: %s",
                     (long long)bytes / 1000000, name);
    draw_if_due();
}

void show_pass(void *unused, sudoku_pass pass, const char *table, int64_t rows, double share) {
    static const char *const verbs[] = {[SUDOKU_SURVEYING] = "Finding grids",
                                        [SUDOKU_NOTING] = "Seeking duplicates",
                                        [SUDOKU_JUDGING] = "Judging"};
    (void)unused;
    char percent[sizeof ", 100%"] = "";
    if (share >= 0)
        sqlite3_snprintf(sizeof percent, percent, ", %d%%", (int)(share * 100));
    sqlite3_snprintf(LONGEST_LINE, display.activity, "%s%s, %,lld rows: %s", verbs[pass], percent,
                     (long long)rows, table);
    draw_if_due();
}

int show_time(void *unused) {
    (void)unused;
    draw_if_due();
    return 0;
}

void erase_progress(void) {
    if (display.is_drawn) {
        fputs(ERASE_LINE, stderr);
        fflush(stderr);
    }
    display.is_drawn = false;
}

void erase_progress_for_output(void) {
    if (display.shares_screen_with_output)
        erase_progress();
}
