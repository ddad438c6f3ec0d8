/* The process and its surroundings: arguments, variables, locale, signals and the standard streams.
 * All text is UTF-8. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Call first in main, which then uses the arguments that this leaves. Afterwards the standard
 * streams pass bytes unchanged, and a closed pipe or a file past its size limit is a failed write.
 */
void system_start(int *count, char ***arguments);
/* For the caller to free. NULL if it is unset or empty. */
char *system_variable(const char *name);
int system_process_id(void);
/* A path to this same program. */
const char *system_own_program(void);
/* The first IPv4 address by which other machines might reach this one. */
void system_network_address(char *text, size_t size);
/* Hands freed memory back to the system, and from now on large blocks as soon as they are. */
void system_return_freed_memory(void);
/* For work that no frame waits for. */
void system_lower_thread_priority(void);

/* Keeps numbers and letter case plain on this thread, whatever locale a library sets later. */
void system_ignore_locale(void);
/* From now on, the first Ctrl-C, SIGTERM, closing of the terminal or logging off only sets what
 * system_is_interrupted returns. */
void system_catch_interrupts(void);
bool system_is_interrupted(void);
bool system_is_terminal(FILE *file);

/* Discards what is written to standard error, until the result is handed back. */
int system_mute_stderr(void);
void system_restore_stderr(int saved);
