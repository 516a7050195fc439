/* What passes between WebAssembly and the worker, whose side is worker/session.js.
 *
 * The worker holds the user's files and numbers them. They are read piece by piece, so their size
 * is not bound by memory. Sizes and offsets cross as doubles, which JavaScript takes as plain
 * numbers. An instance serves one job and is then dropped whole, so nothing here is ever freed. */
#ifndef SUDOKU_WASM_H
#define SUDOKU_WASM_H

#include "sqlite/audit/scope.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name
#else /* for clang-tidy, which reads this as the native build would */
#define IMPORT(name) name
#define EXPORT(name) name
#endif

enum { NO_FILE = -1 };

double IMPORT(host_size)(int file);
bool IMPORT(host_read)(int file, double offset, void *bytes, size_t size);
double IMPORT(host_now)(void); /* in milliseconds since 1970 */
void IMPORT(host_progress)(sudoku_pass pass, const char *table, double rows, double share);

/* ---- session.c ---- */

/* An empty connection with the functions, and a scope with room for so many inputs; or NULL. */
sqlite3 *EXPORT(web_start)(int most_inputs);

/* These add to the scope, which keeps the strings. The last two return NULL, or why they failed. */
void EXPORT(web_set_label)(const char *label);
void EXPORT(web_add_file)(const char *name, int file);
const char *EXPORT(web_add_database)(const char *name, int file, int log);
const char *EXPORT(web_add_script)(const char *name, const char *sql);

int EXPORT(web_bind_scope)(sqlite3_stmt *query, int parameter);

/* ---- vfs.c ---- */

/* Opens a database for reading, with the committed rows of its -wal file unless that is NO_FILE. */
int open_host_database(int file, int log, sqlite3 **db);

#endif
