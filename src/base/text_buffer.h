/* Text that grows as it is added to. A zeroed TextBuffer is empty. Out of memory, it exits as
 * base/memory.h does. */
#pragma once

#include <stddef.h>

#include "base/printf_like.h"

typedef struct {
    /* Ends with a zero. NULL until something is added. */
    char *text;
    size_t length, capacity;
} TextBuffer;

void text_buffer_append(TextBuffer *buffer, const char *bytes, size_t count);
/* No argument may point into the buffer. */
void text_buffer_printf(TextBuffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Returns the text, never NULL, for the caller to free, and leaves the buffer empty. */
char *text_buffer_take(TextBuffer *buffer) __attribute__((returns_nonnull));
void text_buffer_free(TextBuffer *buffer);
