/* Warnings on standard error, which the library silences. */
#pragma once

#include "base/printf_like.h"

/* Prints the program's name, the message and a line break. */
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
/* Prints the text as it is. */
void log_text(const char *text);
/* As log_warning, for the error that ends the program. It is never silenced. */
void log_fatal(const char *format, ...) PRINTF_LIKE(1, 2);
/* Where nobody can read standard error: such a message goes to the handler too. */
void log_on_fatal(void (*handler)(const char *message));
/* From now on the first two print nothing. */
void log_silence(void);
