#include "transport/old_protocol.h"

#include <string.h>

/* A datagram is a peer's id, a time if the id's top bit is set, and commands. All is big-endian. */
enum { COMMAND_AT = 4, COMMAND_MASK = 0x0f, CONNECT = 2, VERIFY_CONNECT = 3, DISCONNECT = 4 };
enum {
    NO_CHANNEL = 0xff,
    CONNECT_BYTES = 52,
    VERIFY_BYTES = 48,
    PEER_AT = 8,
    ID_AT = 44,
    ID_BYTES = 4
};

static bool begins_with(const uint8_t *bytes, size_t size, int command, size_t least) {
    return size >= least && bytes[0] & 0x80 && (bytes[COMMAND_AT] & COMMAND_MASK) == command;
}

bool old_protocol_refuse(const Sender *sender, const Endpoint *from, const uint8_t *bytes,
                         size_t size) {
    if (!begins_with(bytes, size, CONNECT, CONNECT_BYTES) || (bytes[0] & 0x0f) != 0x0f ||
        bytes[1] != 0xff) {
        return false;
    }
    /* Those games read the last four bytes as the host's version, and then its reason. */
    const uint8_t refusal[] = {
        bytes[PEER_AT],   bytes[PEER_AT + 1],      DISCONNECT, NO_CHANNEL, 0, 0, 0, 0,
        PROTOCOL_VERSION, DISCONNECT_WRONG_VERSION};
    sender->send(sender->subject, from, refusal, sizeof refusal);
    return true;
}

void old_protocol_ask(const Sender *sender, const Endpoint *to, const uint8_t nonce[NONCE_BYTES]) {
    /* No peer, the first reliable command, no sessions, an MTU of 1280, and one channel. */
    uint8_t request[CONNECT_BYTES] = {
        0x8f,     0xff,     [COMMAND_AT] = 0x80 | CONNECT, NO_CHANNEL, 0, 1, [10] = 0xff, 0xff,
        [14] = 5, [23] = 1, [51] = PROTOCOL_VERSION};
    memcpy(request + ID_AT, nonce, ID_BYTES);
    sender->send(sender->subject, to, request, sizeof request);
}

bool old_protocol_is_answer(const uint8_t nonce[NONCE_BYTES], const uint8_t *bytes, size_t size) {
    return begins_with(bytes, size, VERIFY_CONNECT, VERIFY_BYTES) &&
           memcmp(bytes + ID_AT, nonce, ID_BYTES) == 0;
}
