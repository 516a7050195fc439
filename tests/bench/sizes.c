/* Other sizes: the core's solver beside the SAT solver CaDiCaL, each finding a solution and then
 * seeking a second. CaDiCaL is run as a program, once for each of the two. */
#include "bench/bench.h"
#include "support/plain_sized.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_GRIDS = 1000, CAP_SECONDS = 10, CAPPED = SUDOKU_COUNT_STOPPED };

typedef struct {
    int64_t count; /* up to 2, or CAPPED */
    double seconds;
    double
        reading; /* the part that CaDiCaL takes to start and read its input, if it was measured */
} outcome;

static bool is_past(void *deadline) {
    return now() > *(double *)deadline;
}

static outcome run_ours(const sudoku_grid *grid) {
    const double start = now();
    double deadline = start + CAP_SECONDS;
    const sudoku_stop stop = {is_past, &deadline};
    const int64_t count =
        sudoku_count_completions(&(sudoku_solver){lend_from_heap, &stop}, grid, 2, NULL);
    return (outcome){count, now() - start, 0};
}

/* ---- CaDiCaL ---- */

static void write_exactly_one(FILE *file, const int *variables, int count) {
    for (int i = 0; i < count; i++)
        fprintf(file, "%d ", variables[i]);
    fputs("0\n", file);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++)
            fprintf(file, "-%d -%d 0\n", variables[j], variables[i]);
    }
}

/* The extended encoding, in which variable cell * side + digit places that digit. */
static void write_rules(FILE *file, sudoku_shape shape) {
    const int side = shape.side;
    int variables[SUDOKU_MOST_SIDE];
    for (int cell = 0; cell < side * side; cell++) {
        for (int i = 0; i < side; i++)
            variables[i] = cell * side + i + 1;
        write_exactly_one(file, variables, side);
    }
    for (int pair = 0; pair < SUDOKU_USUAL_KINDS * side * side; pair++) {
        const unit_id unit = {(unit_kind)(pair / side / side), pair / side % side};
        for (int i = 0; i < side; i++)
            variables[i] = cell_in(shape, unit, i) * side + pair % side + 1;
        write_exactly_one(file, variables, side);
    }
}

/* Runs it on the file, and adds to the file a clause against the solution. Returns 1, 0 or CAPPED.
 */
static int run_program(FILE *file, const char *path, const char *option, double *seconds) {
    char command[200], word[32];
    snprintf(command, sizeof command, "exec cadical -q -f -t %d %s %s", CAP_SECONDS, option, path);
    CHECK(fflush(file) == 0);
    const double start = now();
    FILE *output = popen(command, "r");
    CHECK(output);
    int found = CAPPED;
    while (fscanf(output, "%31s", word) == 1) {
        if (strstr(word, "SATISFIABLE"))
            found = word[0] == 'S';
        else if (found == 1 && word[0] >= '0' && word[0] <= '9')
            fprintf(file, word[0] == '0' ? "%s\n" : "-%s ", word);
    }
    pclose(output);
    *seconds += now() - start;
    return found;
}

static outcome run_cadical(const sudoku_grid *grid, bool measure_reading) {
    static const char pattern[] = "/tmp/sudoku-bench-XXXXXX";
    char path[sizeof pattern];
    FILE *file = fdopen(mkstemp(memcpy(path, pattern, sizeof path)), "w");
    CHECK(file);
    const int side = grid->shape.side;
    fprintf(file, "p cnf %d 0\n", side * side * side); /* -f excuses the count of clauses */
    for (int cell = 0; cell < side * side; cell++) {
        if (grid->cells[cell])
            fprintf(file, "%d 0\n", cell * side + grid->cells[cell]);
    }
    write_rules(file, grid->shape);
    outcome result = {0};
    for (int found = 1; found == 1 && result.count < 2;) {
        found = run_program(file, path, "", &result.seconds);
        result.count = found == CAPPED ? CAPPED : result.count + found;
        if (measure_reading)
            run_program(file, path, "-n -d 0", &result.reading);
    }
    fclose(file);
    unlink(path);
    return result;
}

/* ---- Races ---- */

typedef struct {
    int grids, capped, slowest_at;
    double seconds, reading, slowest;
} totals;

static void add(totals *t, outcome result) {
    if (result.seconds > t->slowest) {
        t->slowest = result.seconds;
        t->slowest_at = t->grids;
    }
    t->grids++;
    t->capped += result.count == CAPPED;
    t->seconds += result.seconds;
    t->reading += result.reading;
}

static void print_totals(const char *name, const totals *t) {
    printf("  %-8s %5d grids: mean %9.3f ms, slowest %9.3f ms, %d stopped at %d s\n", name,
           t->grids, t->seconds / t->grids * 1e3, t->slowest * 1e3, t->capped, CAP_SECONDS);
    fflush(stdout);
}

/* CaDiCaL gets the first `for_cadical` grids. Returns our totals. */
static totals race_grids(const sudoku_grid *grids, int count, int for_cadical, bool with_ratio) {
    CHECK_ON("install cadical", system("command -v cadical >/dev/null") == 0);
    totals ours = {0}, theirs = {0};
    for (int i = 0; i < count; i++) {
        const outcome our = run_ours(&grids[i]);
        add(&ours, our);
        if (i >= for_cadical)
            continue;
        const outcome their = run_cadical(&grids[i], with_ratio);
        add(&theirs, their);
        CHECK_ON(line_of(&grids[i]).text,
                 our.count == their.count || our.count == CAPPED || their.count == CAPPED);
    }
    print_totals("cadical", &theirs);
    print_totals("ours", &ours);
    if (with_ratio)
        printf("  ratio %.4f, or %.4f without CaDiCaL's starting and reading\n",
               ours.seconds / theirs.seconds, ours.seconds / (theirs.seconds - theirs.reading));
    return ours;
}

static sudoku_shape usual_shape(int cells) {
    int side = 4;
    while (side < SUDOKU_MOST_SIDE && side * side < cells)
        side++;
    CHECK_ON("not the cells of a grid", side * side == cells && sudoku_usual_height(side) > 1);
    return plain_shape(sudoku_usual_height(side), side / sudoku_usual_height(side));
}

/* A file has a packed grid on each line, or else the numbers of one grid. */
static int load_grids(const char *path, sudoku_grid *grids) {
    FILE *file = fopen(path, "r");
    CHECK_ON(path, file);
    char word[SUDOKU_MOST_CELLS + 1];
    int count = 0, numbers = 0;
    while (count < MOST_GRIDS && numbers < SUDOKU_MOST_CELLS && fscanf(file, "%625s", word) == 1) {
        if (strlen(word) > 2)
            grids[count++] = sized_grid_from(usual_shape((int)strlen(word)), word);
        else
            grids->cells[numbers++] = (uint8_t)strtol(word, NULL, 10);
    }
    fclose(file);
    if (count == 0)
        grids[count++].shape = usual_shape(numbers);
    return count;
}

void bench_sizes(const bench_options *options) {
    static sudoku_grid grids[MOST_GRIDS];
    CHECK_ON("name at least one puzzle file", options->file_count > 0);
    for (int i = 0; i < options->file_count; i++) {
        const int count = load_grids(options->files[i], grids);
        printf("%s\n", options->files[i]);
        race_grids(grids, count, count, true);
    }
}

void bench_sparse(const bench_options *options) {
    static sudoku_grid grids[MOST_GRIDS];
    const int for_cadical =
        options->file_count ? (int)strtol(options->files[0], NULL, 10) : MOST_GRIDS;
    CHECK_ON("CaDiCaL needs at least one grid", for_cadical > 0);
    for (int height = 4; height <= 5; height++) {
        const sudoku_shape shape = plain_shape(height, height);
        generator random = {25};
        for (int i = 0; i < MOST_GRIDS; i++)
            grids[i] = plain_clues(&random, shape, cells_in(shape) * (5 + i % 36) / 100);
        printf("%dx%d, with random clues in 5%% to 40%% of the cells\n", shape.side, shape.side);
        const totals ours = race_grids(grids, MOST_GRIDS, for_cadical, false);
        printf("our slowest, with %d clues\n", sudoku_count_clues(&grids[ours.slowest_at]));
        race_grids(&grids[ours.slowest_at], 1, 1, false);
    }
}
