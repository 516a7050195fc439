/* The threads of an audit. The caller's is one of them, and works while it waits. The others start
 * only once tasks wait in line, so a small input starts none. */
#include "cli/cli.h"

#include <stdlib.h>

typedef struct {
    sudoku_crew face;
    sudoku_task *first, *last; /* that no one has taken; like all below, under the system's lock */
    bool is_closing;
    int started;
    system_thread *threads[];
} crew;

/* SQLite may have been built without locks, so its memory is only for the caller's thread. */
static void *lend_from_heap(void *old, size_t size) {
    if (size > 0)
        return realloc(old, size);
    free(old);
    return NULL;
}

/* Runs a task, or else waits for a change. */
static void take_turn(crew *c, const sudoku_solver *solver) {
    sudoku_task *task = c->first;
    if (!task) {
        system_wait();
        return;
    }
    c->first = task->next;
    system_lock(false);
    task->run(task, solver);
    system_lock(true);
    task->is_done = true;
    system_wake_all();
}

static void work(void *context) {
    crew *c = context;
    system_lock(true);
    while (!c->is_closing)
        take_turn(c, &(sudoku_solver){lend_from_heap, NULL});
    system_lock(false);
}

static void start(void *context, sudoku_task *task) {
    crew *c = context;
    system_lock(true);
    const bool has_a_line = c->first != NULL;
    task->next = NULL;
    task->is_done = false;
    *(has_a_line ? &c->last->next : &c->first) = task;
    c->last = task;
    system_wake_all();
    system_lock(false);
    /* One that cannot be started is done without. */
    if (has_a_line && c->started < c->face.size - 1)
        c->threads[c->started++] = system_start_thread(work, c);
}

static void finish(void *context, sudoku_task *task, const sudoku_solver *solver) {
    system_lock(true);
    while (!task->is_done)
        take_turn(context, solver);
    system_lock(false);
}

sudoku_crew *open_crew(int size) {
    crew *c = lend_memory(NULL, sizeof *c + (size_t)size * sizeof(system_thread *));
    *c = (crew){.face = {size, start, finish, c}};
    return &c->face;
}

void close_crew(sudoku_crew *face) {
    crew *c = face->context;
    system_lock(true);
    c->is_closing = true;
    system_wake_all();
    system_lock(false);
    for (int i = 0; i < c->started; i++) {
        if (c->threads[i])
            system_join_thread(c->threads[i]);
    }
    sqlite3_free(c);
}
