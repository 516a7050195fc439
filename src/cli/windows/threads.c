/* Threads on Windows. */
#include "cli/system.h"

#include <stdlib.h>
#include <windows.h>

struct system_thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

static SRWLOCK lock = SRWLOCK_INIT;
static CONDITION_VARIABLE change = CONDITION_VARIABLE_INIT;

int system_count_processors(void) {
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return (int)about.dwNumberOfProcessors;
}

static DWORD WINAPI enter(void *self) {
    const system_thread *thread = self;
    thread->run(thread->context);
    return 0;
}

system_thread *system_start_thread(void (*run)(void *context), void *context) {
    system_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (system_thread){.run = run, .context = context};
    thread->handle = CreateThread(NULL, 0, enter, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void system_join_thread(system_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void system_lock(bool is_locked) {
    (is_locked ? AcquireSRWLockExclusive : ReleaseSRWLockExclusive)(&lock);
}

void system_wait(void) {
    SleepConditionVariableSRW(&change, &lock, INFINITE, 0);
}

void system_wake_all(void) {
    WakeAllConditionVariable(&change);
}
