#include "wire/protocol.h"

#include <string.h>

#include "wire/update_codec.h"

static const struct {
    const char *name, *explanation;
} REASONS[DISCONNECT_COUNT] = {
    [DISCONNECT_SILENCE] = {"went silent", "the connection was lost"},
    [DISCONNECT_GOODBYE] = {"left", "the host has closed the game"},
    [DISCONNECT_WRONG_VERSION] = {"refused: another version", "the host has another version"},
    [DISCONNECT_WRONG_PASSWORD] = {"refused: wrong password", "the password is wrong"},
    [DISCONNECT_FULL] = {"refused: the game is full", "the game is full: its four seats are taken"},
    [DISCONNECT_MALFORMED] = {"dropped: a malformed packet", "dropped for a malformed packet"},
    [DISCONNECT_OVERSIZED] = {"dropped: an oversized packet", "dropped for an oversized packet"},
    [DISCONNECT_FLOODING] = {"dropped: flooding", "dropped for sending too much"},
    [DISCONNECT_TOO_SLOW] = {"dropped: too slow",
                             "dropped for taking too long to load or to answer"},
    [DISCONNECT_REPLACED] = {"dropped: joined anew",
                             "someone has joined anew with this seat's token"},
    [DISCONNECT_TOO_MANY_GUESSES] = {"refused: too many wrong passwords",
                                     "too many wrong passwords: wait a minute"},
    [DISCONNECT_REMOVED] = {"removed by the host", "the host has removed you from the game"},
    [DISCONNECT_LOCKED] = {"refused: the game is locked", "the host has locked the game"},
};

const char *disconnect_reason_name(DisconnectReason reason) {
    return REASONS[reason].name;
}

bool disconnect_explain(DisconnectReason reason, uint32_t version, const char *server,
                        Error *error) {
    const char *words = REASONS[reason].explanation;
    if (reason != DISCONNECT_WRONG_VERSION) {
        return error_set(error, "%s: %s", server, words);
    }
    return version == 0
               ? error_set(error, "%s: %s of the game (an older one, with no encryption)", server,
                           words)
               : error_set(error, "%s: %s of the game (protocol %u, and this one speaks %d)",
                           server, words, version, PROTOCOL_VERSION);
}

bool password_check(const char *password, Error *error) {
    return strlen(password) < PASSWORD_SIZE ||
           error_set(error, "a password has at most %d bytes", PASSWORD_SIZE - 1);
}

static void name_codec(Codec *codec, char name[NAME_SIZE]) {
    Error ignored;
    codec_text(codec, name, NAME_SIZE);
    codec->failed = codec->failed || (*name && !name_check(name, &ignored));
}

void hello_codec(Codec *codec, Hello *hello) {
    uint8_t padding[NAME_SIZE] = {0};
    codec_bytes(codec, hello->key.bytes, sizeof hello->key);
    codec_bytes(codec, hello->proof.bytes, sizeof hello->proof);
    name_codec(codec, hello->name);
    /* So that its size does not tell the name's. */
    codec_bytes(codec, padding, NAME_SIZE - 1 - strlen(hello->name));
    codec->failed = codec->failed || !*hello->name;
}

void request_codec(Codec *codec, Request *request) {
    switch (CODEC_ENUM(codec, RequestKind, request->kind, REQUEST_KIND_COUNT)) {
    case REQUEST_READY: codec_u32(codec, &request->ready_for); break;
    case REQUEST_COMMAND: command_codec(codec, PROTOCOL_LAYOUT, &request->command); break;
    case REQUEST_GLANCE: glance_degrees_codec(codec, &request->command.glance); break;
    case REQUEST_PING: spot_codec(codec, PROTOCOL_LAYOUT, &request->spot); break;
    case REQUEST_REMOVE: CODEC_U8(codec, request->seat, 0, MAX_PLAYERS - 1); break;
    default: codec_bool(codec, &request->locks); break;
    }
}

void party_status_codec(Codec *codec, PartyStatus *status) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        name_codec(codec, status->names[i]);
        CODEC_U16(codec, status->delays_ms[i], UNKNOWN_DELAY, 1000 * SILENT_SECONDS);
    }
    codec_bool(codec, &status->is_locked);
    codec_bool(codec, &status->is_host);
}
