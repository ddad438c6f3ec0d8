#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

#include "base/log.h"

static _Thread_local size_t allocation_count;
static void (*on_exhaustion)(void);

void *memory_shrunk(void *bytes, size_t size) {
    void *rest = realloc(bytes, size);
    return rest ? rest : bytes;
}

size_t memory_allocation_count(void) {
    return allocation_count;
}

void memory_on_exhaustion(void (*handler)(void)) {
    on_exhaustion = handler;
}

static void *or_exit(void *memory, size_t size) {
    if (!memory) {
        if (on_exhaustion) {
            on_exhaustion();
        }
        log_fatal("out of memory (%zu MiB more needed)", size >> 20);
        exit(EXIT_FAILURE);
    }
    allocation_count++;
    return memory;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size), count * size);
}

void *memory_grown(void *items, int count, size_t size) {
    const bool is_full = (count & (count - 1)) == 0;
    const size_t room = (2 * (size_t)count + 1) * size;
    return is_full ? or_exit(realloc(items, room), room) : items;
}

char *memory_copy_text(const char *text) {
    return memcpy(NEW_ARRAY(char, strlen(text) + 1), text, strlen(text));
}
