#include "base/memory.h"

#include <stdio.h>

void *memory_zeroed(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        fprintf(stderr, "backrooms: out of memory (%zu MiB more needed)\n", count * size >> 20);
        exit(EXIT_FAILURE);
    }
    return memory;
}
