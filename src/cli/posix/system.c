/* Linux, macOS and their kin. */
#include "cli/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0};

int main(int argc, char **argv) {
    /* A write that fails is then an error to report, and not a silent death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return run_command(argc, argv);
}

static file_facts facts_from(const struct stat *status) {
    file_facts facts = {.kind = PIPE,
                        .size = status->st_size,
                        .modified = (int64_t)status->st_mtim.tv_sec * 1000000 +
                                    status->st_mtim.tv_nsec / 1000,
                        .volume = (uint64_t)status->st_dev,
                        .number = status->st_ino};
    if (S_ISREG(status->st_mode))
        facts.kind = PLAIN_FILE;
    else if (S_ISDIR(status->st_mode))
        facts.kind = FOLDER;
    else if (S_ISCHR(status->st_mode))
        facts.kind = DEVICE;
    return facts;
}

file_facts system_examine(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? facts_from(&status) : (file_facts){0};
}

file_facts system_examine_stream(FILE *stream) {
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? facts_from(&status) : (file_facts){0};
}

char *system_resolve(const char *path) {
    return realpath(path, NULL);
}

char *system_resolve_stream(FILE *stream) {
    char path[PATH_MAX] = "";
#ifdef F_GETPATH
    fcntl(fileno(stream), F_GETPATH, path);
#else
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(stream));
#endif
    char *full = realpath(path, NULL);
    if (full && access(full, R_OK) == 0 &&
        is_same_file(system_examine(full), system_examine_stream(stream)))
        return full;
    free(full);
    return NULL;
}

const char *system_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

FILE *system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool system_seek(FILE *stream, int64_t offset) {
    return fseeko(stream, offset, SEEK_SET) == 0;
}

bool system_remove(const char *path) {
    return remove(path) == 0;
}

/* tmpfile() would ignore TMPDIR, and /tmp may be too small. */
FILE *system_open_temporary(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/sudoku-audit-XXXXXX", folder && *folder ? folder : "/tmp");
    system_hold_interrupts(true);
    const int file = mkstemp(path);
    if (file >= 0)
        unlink(path);
    system_hold_interrupts(false);
    return file >= 0 ? fdopen(file, "w+b") : NULL;
}

FILE *system_create(const char *path, const char *model) {
    FILE *stream = fopen(path, "wbx");
    struct stat status;
    if (stream && stat(model, &status) == 0)
        fchmod(fileno(stream), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return stream;
}

bool system_sync(FILE *stream) {
    return fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

bool system_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

/* Where there are no hard links, as on FAT, the name is first taken by an empty file. */
bool system_rename_new(const char *from, const char *to) {
    if (link(from, to) == 0)
        return unlink(from) == 0;
    FILE *holder = errno == EEXIST ? NULL : fopen(to, "wbx");
    return holder && fclose(holder) == 0 && rename(from, to) == 0;
}

bool system_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool system_make_folder(const char *path) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
}

bool system_list_folder(const char *path, void (*tell)(void *context, const char *name),
                        void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    errno = 0;
    for (const struct dirent *entry; (entry = readdir(folder)); errno = 0) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            tell(context, entry->d_name);
    }
    const int error = errno;
    closedir(folder);
    errno = error;
    return error == 0;
}

void system_raise_file_limit(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    /* macOS allows less than its hard limit says. */
    while (setrlimit(RLIMIT_NOFILE, &limit) != 0 && limit.rlim_cur > 2048)
        limit.rlim_cur /= 2;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int system_progress_width(void) {
    const char *kind = getenv("TERM");
    if (!system_is_terminal(stderr) || (kind && strcmp(kind, "dumb") == 0))
        return 0;
    struct winsize size = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col ? size.ws_col : USUAL_TERMINAL_WIDTH;
}

/* To die of the signal itself tells a calling script to stop too. */
static void erase_and_die(int number) {
    const ssize_t written = write(STDERR_FILENO, ERASE_LINE, sizeof ERASE_LINE - 1);
    (void)written;
    signal(number, SIG_DFL);
    raise(number);
}

void system_erase_on_interrupt(void) {
    for (const int *each = interrupts; *each; each++) {
        struct sigaction action;
        if (sigaction(*each, NULL, &action) == 0 && action.sa_handler != SIG_IGN) /* as by nohup */
            signal(*each, erase_and_die);
    }
}

void system_hold_interrupts(bool hold) {
    sigset_t set;
    sigemptyset(&set);
    for (const int *each = interrupts; *each; each++)
        sigaddset(&set, *each);
    pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

int64_t system_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
