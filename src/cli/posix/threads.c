/* Threads on Linux, macOS and their kin. */
#include "cli/system.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct system_thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t change = PTHREAD_COND_INITIALIZER;

int system_count_processors(void) {
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static void *enter(void *self) {
    const system_thread *thread = self;
    thread->run(thread->context);
    return NULL;
}

system_thread *system_start_thread(void (*run)(void *context), void *context) {
    system_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (system_thread){.run = run, .context = context};
    system_hold_interrupts(true); /* it inherits that */
    if (pthread_create(&thread->handle, NULL, enter, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    system_hold_interrupts(false);
    return thread;
}

void system_join_thread(system_thread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

void system_lock(bool is_locked) {
    (is_locked ? pthread_mutex_lock : pthread_mutex_unlock)(&lock);
}

void system_wait(void) {
    /* NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions): callers loop */
    pthread_cond_wait(&change, &lock);
}

void system_wake_all(void) {
    pthread_cond_broadcast(&change);
}
