/* Checks that survive NDEBUG, and end the program at the first failure. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdbool.h>
#include <stdio.h>

_Noreturn void fail_check(const char *file, int line, const char *claim, const char *subject);
void check_text(const char *file, int line, const char *actual, const char *expected);

/* `subject` is a string that shows which case failed. It is evaluated only then. */
#define CHECK_ON(subject, claim)                                                                   \
    ((claim) ? (void)0 : fail_check(__FILE__, __LINE__, #claim, subject))
#define CHECK(claim) CHECK_ON("", claim)
#define CHECK_TEXT(actual, expected) check_text(__FILE__, __LINE__, actual, expected)

#define RUN(test) (puts(#test), fflush(stdout), test())
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#endif
