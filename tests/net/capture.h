/* What the relay keeps of each datagram, ahead of its bytes. Only the wiretap reads it, on the same
 * machine. */
#pragma once

#include <stdint.h>

enum { MAX_RELAYED = 8, DATAGRAM_BYTES = 4096 };

enum { MEDDLING_NONE, MEDDLING_FLIP, MEDDLING_REPEAT, MEDDLING_INJECT, MEDDLING_KINDS };

typedef struct {
    double seconds;
    int32_t client, is_to_server, is_lost, size, meddling;
} Captured;
