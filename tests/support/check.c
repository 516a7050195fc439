/* What happens when a check fails. */
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

void fail_check(const char *file, int line, const char *claim, const char *subject) {
    fprintf(stderr, "%s:%d: failed: %s\n%s\n", file, line, claim, subject);
    abort();
}

void check_text(const char *file, int line, const char *actual, const char *expected) {
    if (strcmp(actual, expected) == 0)
        return;
    fprintf(stderr, "expected: %s\n", expected);
    fail_check(file, line, "the text is as expected", actual);
}
