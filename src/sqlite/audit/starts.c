/* Which files are databases, parts of one, or our own reports. */
#include "sqlite/audit/scope.h"

#define STARTS_WITH(start, magic) (memcmp((start)->bytes, magic, sizeof(magic) - 1) == 0)

/* report.sql puts a byte-order mark first, and writes UTF-16 if the database is in that. */
static bool starts_report(const sudoku_file_start *start) {
    enum { HEAD = 200 }; /* a report has its title by then, and the browser's page has not */
    static const char opening[] = "<!doctype html>";
    char head[HEAD + 1] = "";
    for (size_t i = 0, length = 0; i < sizeof start->bytes && length < HEAD; i++) {
        if (start->bytes[i])
            head[length++] = start->bytes[i];
    }
    const char *page = head + strspn(head, "\xEF\xBB\xBF\xFE\xFF");
    return strncmp(page, opening, strlen(opening)) == 0 && strstr(page, "<title>Sudoku audit");
}

/* A -wal and a -shm each come in two byte orders. A journal has its mark only while it is needed.
 */
sudoku_file_kind sudoku_kind_of_start(const sudoku_file_start *start) {
    if (STARTS_WITH(start, "SQLite format 3\0"))
        return SUDOKU_A_DATABASE;
    if (STARTS_WITH(start, "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7"))
        return SUDOKU_A_HOT_JOURNAL;
    if (STARTS_WITH(start, "\x37\x7F\x06\x82") || STARTS_WITH(start, "\x37\x7F\x06\x83") ||
        STARTS_WITH(start, "\x18\xE2\x2D\0") || STARTS_WITH(start, "\0\x2D\xE2\x18"))
        return SUDOKU_A_PART;
    return starts_report(start) ? SUDOKU_A_REPORT : SUDOKU_ANOTHER_FILE;
}
