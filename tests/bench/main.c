/* The benchmark's command line. docs/reference/performance.md explains the suites. */
#include "bench/bench.h"

#include <string.h>

static const struct {
    const char *name, *arguments;
    void (*run)(const bench_options *options);
} suites[] = {
    {"audit", "FILE...", bench_audit},
    {"command", "[--peer LIBRARY]... [--module OTHER_BUILD] FILE", bench_command},
    {"growth", "FILE", bench_growth},
    {"check", "[--module OTHER_BUILD] FILE...", bench_check},
    {"read", "[--module OTHER_BUILD] FILE...", bench_read},
    {"holders", "--module OTHER_BUILD FILE...", bench_holders},
    {"hostile", "", bench_hostile},
    {"replies", "FILE", bench_replies},
    {"solve", "[--peer LIBRARY]... [--module OTHER_BUILD] FILE...", bench_solve},
    {"small", "FILE", bench_small},
    {"canonical", "[--peer LIBRARY]... [--module OTHER_BUILD] FILE...", bench_canonical},
    {"rate", "[--peer LIBRARY]... [--module OTHER_BUILD] FILE...", bench_rate},
    {"bands", "[--peer LIBRARY]... [--module OTHER_BUILD] FILE...", bench_bands},
    {"hardest", "FILE...", bench_hardest},
    {"hints", "FILE...", bench_hints},
    {"generate", "[--peer LIBRARY]...", bench_generate},
    {"mend", "FILE SCRIPT", bench_mend},
    {"sizes", "FILE...", bench_sizes},
    {"sparse", "[GRIDS_FOR_CADICAL]", bench_sparse},
    {"variants", "[--peer COMMAND] DATABASE TABLE QUERY...", bench_variants},
    {"worst", "[--module OTHER_BUILD]", bench_worst},
};

static bench_options parse_options(char **words, int count) {
    bench_options options = {0};
    for (; count >= 2 && strncmp(*words, "--", 2) == 0; words += 2, count -= 2) {
        if (strcmp(*words, "--module") == 0) {
            options.other_module = words[1];
        } else {
            CHECK_ON(*words, strcmp(*words, "--peer") == 0 && options.peer_count < MOST_PEERS);
            options.peers[options.peer_count++] = words[1];
        }
    }
    options.files = words;
    options.file_count = count;
    return options;
}

int main(int argc, char **argv) {
    for (int i = 0; i < COUNT_OF(suites) && argc > 1; i++) {
        if (strcmp(argv[1], suites[i].name) != 0)
            continue;
        const bench_options options = parse_options(argv + 2, argc - 2);
        printf("SQLite %s; time per item, and its ratio to the first line\n", sqlite3_libversion());
        suites[i].run(&options);
        return 0;
    }
    for (int i = 0; i < COUNT_OF(suites); i++)
        fprintf(stderr, "usage: sudoku_bench %s %s\n", suites[i].name, suites[i].arguments);
    return 2;
}
