/* What passes between WebAssembly and the worker, whose side is worker/session.js.
 *
 * The worker holds the user's files and numbers them. They are read piece by piece, and so take
 * none of WebAssembly's memory. Sizes and offsets cross as doubles, which JavaScript takes as plain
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
void IMPORT(host_copy)(const char *name, const void *bytes, size_t size, double mended_cells);

/* ---- session.c ---- */

/* An empty connection with the functions, and a scope with room for so many inputs; or NULL. */
sqlite3 *EXPORT(web_start)(int most_inputs);

sudoku_file_kind EXPORT(web_kind_of)(int file);

/* These add to the scope, which keeps the strings. A folder comes just before its files. The last
 * two return NULL, or why they failed. */
void EXPORT(web_set_label)(const char *label);
void EXPORT(web_add_folder)(const char *name);
void EXPORT(web_add_file)(const char *name, bool is_in_folder, int file);
const char *EXPORT(web_add_database)(const char *name, bool is_in_folder, int file, int log);
const char *EXPORT(web_add_script)(const char *name, const char *sql);

int EXPORT(web_bind_scope)(sqlite3_stmt *query, int parameter);

/* A row of the running audit, as the command prints it; or NULL. It lasts until the next. */
const char *EXPORT(web_row_as_json)(sqlite3_stmt *row);

/* Of the latest audit: whether it found any grids, or puzzles that it cannot judge; and if it had
 * just one, its portrait, or else NULL. */
bool EXPORT(web_has_puzzles)(void);
const char *EXPORT(web_portrait)(void);

/* For copies.c. The audit is that which is running. */
extern sudoku_scope web_scope;
extern sudoku_input *web_inputs;
extern sudoku_audit *web_audit;

/* ---- copies.c ---- */

/* Gives the host a copy of each input that has fixes. NULL, or why that cannot be done. */
const char *EXPORT(web_mend)(sqlite3 *workspace);

/* ---- vfs.c ---- */

/* Opens a database for reading, with the committed rows of its -wal file unless that is NO_FILE. */
int open_host_database(int file, int log, sqlite3 **db);

#endif
