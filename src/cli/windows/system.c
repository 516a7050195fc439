/* Windows, whose arguments and paths are UTF-16, and whose streams would alter line ends. */
#include "cli/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

int _dowildcard = -1; /* has MinGW expand *.txt, which the shells here leave to programs */

enum { LONGEST_PATH = 32768 };
typedef struct {
    wchar_t units[LONGEST_PATH];
} wide_text;

static UINT first_code_page;
static SRWLOCK interrupts = SRWLOCK_INIT;
static volatile bool erases_on_interrupt;

/* What is too long becomes empty, which names no file. */
static const wchar_t *widen(const char *text, wide_text *wide) {
    return MultiByteToWideChar(CP_UTF8, 0, text, -1, wide->units, LONGEST_PATH) ? wide->units : L"";
}

static char *narrow(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (text)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static HANDLE handle_of(FILE *stream) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static void set_errno(void) {
    const DWORD error = GetLastError();
    const bool is_absent = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ||
                           error == ERROR_INVALID_NAME;
    errno = is_absent ? ENOENT : EACCES;
}

static void restore_console(void) {
    SetConsoleOutputCP(first_code_page);
}

/* It runs on a thread of its own, and keeps the lock, since the process ends when it returns. */
static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    AcquireSRWLockExclusive(&interrupts);
    if (erases_on_interrupt)
        fputs(ERASE_LINE, stderr);
    restore_console();
    return FALSE;
}

int wmain(int argc, wchar_t **wide_argv);
int wmain(int argc, wchar_t **wide_argv) {
    first_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);

    char **argv = calloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        if (!argv || !(argv[i] = narrow(wide_argv[i])))
            abort();
    }
    return run_command(argc, argv);
}

/* For free(); NULL if the driver cannot tell. */
static char *path_of(HANDLE handle) {
    wide_text full;
    const DWORD length = GetFinalPathNameByHandleW(handle, full.units, LONGEST_PATH, 0);
    return length > 0 && length < LONGEST_PATH ? narrow(full.units) : NULL;
}

/* Where files have no numbers, their full paths tell them apart. The hash is FNV-1a. */
static uint64_t number_from_path(HANDLE handle) {
    char *path = path_of(handle);
    uint64_t hash = path ? 0xCBF29CE484222325 : 0;
    for (const char *at = path; at && *at; at++)
        hash = (hash ^ (unsigned char)*at) * 0x100000001B3;
    free(path);
    return hash;
}

/* Windows counts tenths of a microsecond, since 1601. */
static int64_t microseconds_from(FILETIME time) {
    return (int64_t)(((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10) -
           11644473600000000;
}

static file_facts facts_from(HANDLE handle) {
    const DWORD type = GetFileType(handle);
    if (type == FILE_TYPE_UNKNOWN) {
        errno = EBADF;
        return (file_facts){0};
    }
    /* A file that will not tell about itself can still be read through, as a pipe is. */
    BY_HANDLE_FILE_INFORMATION about;
    if (type != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &about))
        return (file_facts){.kind = type == FILE_TYPE_CHAR ? DEVICE : PIPE};
    file_facts facts = {.kind =
                            about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER : PLAIN_FILE,
                        .size = (int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                        .modified = microseconds_from(about.ftLastWriteTime),
                        .volume = about.dwVolumeSerialNumber,
                        .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    if (!has_identity(facts))
        facts.number = number_from_path(handle);
    return facts;
}

/* A handle that can only ask about a file or a folder, and is in nobody's way. */
static HANDLE peek_at(const char *path) {
    wide_text wide;
    HANDLE handle =
        CreateFileW(widen(path, &wide), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle != INVALID_HANDLE_VALUE)
        return handle;
    set_errno();
    return NULL;
}

file_facts system_examine(const char *path) {
    static const char pipes[] = "\\\\.\\pipe\\";
    if (_strnicmp(path, pipes, sizeof pipes - 1) == 0) /* to peek at one would use it up */
        return (file_facts){.kind = PIPE};
    HANDLE handle = peek_at(path);
    if (!handle)
        return (file_facts){0};
    const file_facts facts = facts_from(handle);
    CloseHandle(handle);
    return facts;
}

file_facts system_examine_stream(FILE *stream) {
    return facts_from(handle_of(stream));
}

char *system_resolve(const char *path) {
    HANDLE handle = peek_at(path);
    if (!handle)
        return NULL;
    char *full = path_of(handle);
    CloseHandle(handle);
    return full ? full : _strdup(path);
}

char *system_resolve_stream(FILE *stream) {
    char *path = path_of(handle_of(stream));
    FILE *again = path ? system_open(path, "rb") : NULL;
    if (again) {
        fclose(again);
        return path;
    }
    free(path);
    return NULL;
}

const char *system_file_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\' || *at == ':')
            name = at + 1;
    }
    return name;
}

FILE *system_open(const char *path, const char *mode) {
    wide_text wide_path, wide_mode;
    return _wfopen(widen(path, &wide_path), widen(mode, &wide_mode));
}

bool system_seek(FILE *stream, int64_t offset) {
    return _fseeki64(stream, offset, SEEK_SET) == 0;
}

bool system_remove(const char *path) {
    wide_text wide;
    return _wremove(widen(path, &wide)) == 0 || RemoveDirectoryW(wide.units);
}

FILE *system_open_temporary(void) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH + 1];
    FILE *stream = NULL;
    system_hold_interrupts(true);
    if (GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"sud", 0, path))
        stream = _wfopen(path, L"w+bD"); /* D deletes it once it is closed */
    else
        set_errno();
    system_hold_interrupts(false);
    return stream;
}

FILE *system_create(const char *path, const char *model) {
    (void)model; /* permissions come from the folder */
    wide_text wide;
    const int file = _wopen(widen(path, &wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                            _S_IREAD | _S_IWRITE);
    return file >= 0 ? _fdopen(file, "wb") : NULL;
}

bool system_sync(FILE *stream) {
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

static bool move(const char *from, const char *to, DWORD flags) {
    wide_text wide_from, wide_to;
    if (MoveFileExW(widen(from, &wide_from), widen(to, &wide_to), flags))
        return true;
    set_errno();
    return false;
}

bool system_replace(const char *from, const char *to) {
    return move(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool system_rename_new(const char *from, const char *to) {
    return move(from, to, 0);
}

/* A file in the cloud is a reparse point too, but does not stand for another name. */
bool system_is_link(const char *path) {
    wide_text wide;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(path, &wide), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

bool system_make_folder(const char *path) {
    wide_text wide;
    if (CreateDirectoryW(widen(path, &wide), NULL))
        return true;
    set_errno();
    return false;
}

bool system_list_folder(const char *path, void (*tell)(void *context, const char *name),
                        void *context) {
    wide_text wide;
    _WDIR *folder = _wopendir(widen(path, &wide));
    if (!folder)
        return false;
    for (const struct _wdirent *entry; (entry = _wreaddir(folder));) {
        char *name = narrow(entry->d_name);
        if (!name)
            abort();
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            tell(context, name);
        free(name);
    }
    return _wclosedir(folder) == 0;
}

void system_raise_file_limit(void) {
    /* SQLite's files are handles, of which there are millions. */
}

/* _isatty would take NUL for one. */
bool system_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

int system_progress_width(void) {
    HANDLE console = handle_of(stderr);
    DWORD mode = 0;
    if (!GetConsoleMode(console, &mode) ||
        !SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return 0;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(console, &screen) ? screen.dwSize.X : USUAL_TERMINAL_WIDTH;
}

void system_erase_on_interrupt(void) {
    erases_on_interrupt = true;
}

void system_hold_interrupts(bool hold) {
    if (hold)
        AcquireSRWLockExclusive(&interrupts);
    else
        ReleaseSRWLockExclusive(&interrupts);
}

int64_t system_milliseconds(void) {
    return (int64_t)GetTickCount64();
}
