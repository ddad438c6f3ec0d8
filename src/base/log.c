#include "base/log.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

static atomic_bool is_silent;
static void (*on_fatal)(const char *message);

void log_warning(const char *format, ...) {
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!is_silent) {
        fprintf(stderr, "backrooms: %s\n", message);
    }
}

void log_text(const char *text) {
    if (!is_silent) {
        fputs(text, stderr);
    }
}

void log_fatal(const char *format, ...) {
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "backrooms: %s\n", message);
    if (on_fatal) {
        on_fatal(message);
    }
}

void log_on_fatal(void (*handler)(const char *message)) {
    on_fatal = handler;
}

void log_silence(void) {
    is_silent = true;
}
