/* All that the command needs of an operating system: posix/system.c, or windows/system.c. Paths are
 * UTF-8 on Windows too. What fails returns false or NULL, and sets errno. */
#ifndef SUDOKU_CLI_SYSTEM_H
#define SUDOKU_CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The system's own entry point calls this. */
int run_command(int argc, char **argv);

/* ---- Files ---- */

typedef struct {
    enum { NO_FILE, PLAIN_FILE, FOLDER, PIPE, DEVICE } kind;
    int64_t size;
    int64_t modified;        /* in microseconds since 1970 */
    uint64_t volume, number; /* which file it is, by whatever name */
} file_facts;

/* Some network drives give every file the number 0, or all ones. */
static inline bool has_identity(file_facts facts) {
    return facts.number != 0 && facts.number != UINT64_MAX;
}

static inline bool is_same_file(file_facts a, file_facts b) {
    return has_identity(a) && a.volume == b.volume && a.number == b.number;
}

file_facts system_examine(const char *path);
file_facts system_examine_stream(FILE *stream);

/* The full path of something that exists, without links. For free(). */
char *system_resolve(const char *path);

/* Likewise, of an open file; NULL if it cannot be opened by any that is known. */
char *system_resolve_stream(FILE *stream);

/* Where the last part of a path starts. */
const char *system_file_name(const char *path);

FILE *system_open(const char *path, const char *mode);
bool system_seek(FILE *stream, int64_t offset);
bool system_remove(const char *path); /* a file, or an empty folder */

/* A file to write and read back, which vanishes with the process, however that ends. */
FILE *system_open_temporary(void);

/* A file that must be new, with the permissions of `model` if that exists. */
FILE *system_create(const char *path, const char *model);

/* Waits until all that was written is on the disk. */
bool system_sync(FILE *stream);
bool system_replace(const char *from, const char *to);

/* The same, but nothing may have the new name. */
bool system_rename_new(const char *from, const char *to);

bool system_is_link(const char *path);
bool system_make_folder(const char *path);

/* Tells the name of each entry but . and .. */
bool system_list_folder(const char *path, void (*tell)(void *context, const char *name),
                        void *context);

/* Raises the limit on open files as far as it goes. */
void system_raise_file_limit(void);

/* ---- Threads, which share one lock ---- */

typedef struct system_thread system_thread;

int system_count_processors(void);

/* Interrupts never go to it. NULL if it cannot be started. */
system_thread *system_start_thread(void (*run)(void *context), void *context);
void system_join_thread(system_thread *thread);

void system_lock(bool is_locked);
void system_wait(void); /* under the lock, until it is woken */
void system_wake_all(void);

/* ---- Terminals and time ---- */

#define ERASE_LINE "\r\033[K"

bool system_is_terminal(FILE *stream);

/* The width of the terminal on standard error; 0 if there is none that can erase a line. */
int system_progress_width(void);

/* From now on, Ctrl-C erases the line on standard error before it ends the process. */
void system_erase_on_interrupt(void);

/* While they are held, Ctrl-C and its kin wait. */
void system_hold_interrupts(bool hold);

int64_t system_milliseconds(void);

enum { USUAL_TERMINAL_WIDTH = 80 };

#endif
