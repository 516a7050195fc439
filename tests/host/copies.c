/* Two copies of SQLite in one process, each with an allocator that knows its own blocks. This
 * program links neither: its arguments are their paths. */
#include "support/check.h"

#include <dlfcn.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t owner, size;
} block;

static size_t running; /* the copy that is being called */

static void *allocate(size_t owner, void *old, int size) {
    block *before = old ? (block *)old - 1 : NULL;
    CHECK(owner == running && (!before || before->owner == owner));
    if (size == 0) {
        free(before);
        return NULL;
    }
    block *after = realloc(before, sizeof *after + (size_t)size);
    CHECK(after);
    *after = (block){owner, (size_t)size};
    return after + 1;
}

#define ALLOCATOR(owner)                                                                           \
    static void *malloc_##owner(int size) {                                                        \
        return allocate(owner, NULL, size);                                                        \
    }                                                                                              \
    static void *realloc_##owner(void *old, int size) {                                            \
        return allocate(owner, old, size);                                                         \
    }                                                                                              \
    static void free_##owner(void *old) {                                                          \
        CHECK(!allocate(owner, old, 0));                                                           \
    }
ALLOCATOR(0)
ALLOCATOR(1)

static int size_of(void *bytes) {
    return (int)((block *)bytes)[-1].size;
}

static void *libraries[2];

static void (*routine(size_t copy, const char *name))(void) {
    void (*function)(void);
    void *symbol = dlsym(libraries[copy], name);
    CHECK_ON(name, symbol);
    running = copy;
    memcpy(&function, &symbol, sizeof symbol);
    return function;
}
#define IN(copy, name) ((__typeof__(&(name)))routine(copy, #name))

static void start_copy(size_t copy, const char *path) {
    libraries[copy] = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    CHECK_ON(dlerror(), libraries[copy]);
    sqlite3_mem_methods methods;
    CHECK(IN(copy, sqlite3_config)(SQLITE_CONFIG_GETMALLOC, &methods) == SQLITE_OK);
    methods.xMalloc = copy ? malloc_1 : malloc_0;
    methods.xRealloc = copy ? realloc_1 : realloc_0;
    methods.xFree = copy ? free_1 : free_0;
    methods.xSize = size_of;
    CHECK(IN(copy, sqlite3_config)(SQLITE_CONFIG_MALLOC, &methods) == SQLITE_OK);
}

static sqlite3 *open_in(size_t copy) {
    sqlite3 *db = NULL;
    CHECK(IN(copy, sqlite3_open)(":memory:", &db) == SQLITE_OK);
    CHECK(IN(copy, sqlite3_enable_load_extension)(db, 1) == SQLITE_OK);
    return db;
}

static bool loads(size_t copy, sqlite3 *db) {
    char *error = NULL;
    const int rc = IN(copy, sqlite3_load_extension)(db, SUDOKU_MODULE, NULL, &error);
    CHECK_ON(error, rc == SQLITE_OK || strstr(error, "in use by another copy of SQLite"));
    IN(copy, sqlite3_free)(error);
    return rc == SQLITE_OK;
}

static bool works(size_t copy, sqlite3 *db) {
    const char *sql = "SELECT * FROM sudoku_bad_units('junk')";
    return IN(copy, sqlite3_exec)(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static void the_second_copy_is_refused_until_the_first_has_finished(void) {
    sqlite3 *first = open_in(0), *also_first = open_in(0), *second = open_in(1);
    CHECK(loads(0, first) && loads(0, first) && loads(0, also_first));
    CHECK(!loads(1, second) && works(0, first) && !works(1, second));
    CHECK(IN(0, sqlite3_close)(first) == SQLITE_OK);
    CHECK(!loads(1, second) && works(0, also_first));
    CHECK(IN(0, sqlite3_close)(also_first) == SQLITE_OK);
    CHECK(loads(1, second) && works(1, second));
    CHECK(IN(1, sqlite3_close)(second) == SQLITE_OK);
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    start_copy(0, argv[1]);
    start_copy(1, argv[2]);
    RUN(the_second_copy_is_refused_until_the_first_has_finished);
}
