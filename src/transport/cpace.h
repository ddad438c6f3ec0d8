/* CPace (draft-irtf-cfrg-cpace) as CPACE-RISTR255-SHA512, with an initiator A and a responder B.
 * Two ends that know one password agree on a key. Someone who watches learns nothing of the
 * password, and someone who takes part can test one guess. The names in the comments are the
 * draft's. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CPACE_POINT_BYTES = 32,
    CPACE_SCALAR_BYTES = 32,
    CPACE_KEY_BYTES = 64,
    CPACE_TAG_BYTES = 32
};

typedef struct {
    const void *bytes;
    size_t size;
} CpaceString;

/* What one end sends: Ya and ADa, or Yb and ADb. */
typedef struct {
    const uint8_t *point;
    CpaceString data;
} CpaceMessage;

/* Y, from PRS, CI, sid and a scalar that is secret, random and used once. */
bool cpace_make_point(uint8_t point[CPACE_POINT_BYTES], const uint8_t scalar[CPACE_SCALAR_BYTES],
                      CpaceString password, CpaceString channel, CpaceString session);
/* ISK. False if the other end's point is invalid or is the identity, when the run must be given up.
 */
bool cpace_make_key(uint8_t key[CPACE_KEY_BYTES], const uint8_t scalar[CPACE_SCALAR_BYTES],
                    bool is_initiator, CpaceString session, CpaceMessage a, CpaceMessage b);
/* Ta or Tb, by which the sender of the message shows that it has the key. */
void cpace_make_tag(uint8_t tag[CPACE_TAG_BYTES], const uint8_t key[CPACE_KEY_BYTES],
                    CpaceString session, CpaceMessage message);
