/* The files in a test's home, and the accidents that befall them. */
#pragma once

#include <stdio.h>

#include "platform/paths.h"

/* Good until the next call. */
const char *path_in(const char *folder, const char *name);
/* Makes its folder too. */
void write_file(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
/* Good until the next call. The size may be NULL. */
const char *read_file(const char *path, size_t *size);
void remove_tree(const char *path);
FILE *temporary_file(void);
/* Closes such a file, and gives what was written to it as text. Returns its length. */
size_t read_back(FILE *file, char *text, size_t size);

/* The rest are in posix and win32. Where Windows cannot do one, the test is skipped there. */
void set_variable(const char *name, const char *value);
void make_scratch_folder(Path *folder);
void make_link(const char *link, const char *target);
/* No file can grow past the size, as on a full disk. 0 lifts the limit. */
void limit_files_to(size_t size);
/* Runs the work in another process, which has the same home and no other state of this one. It
 * exits with 0 unless it is killed. */
int start_copy(void (*work)(int which), int which);
void await_copy(int process);
void kill_copy_after(int process, double seconds);
