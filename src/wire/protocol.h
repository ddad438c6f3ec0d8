/* What a co-op client and its server say to each other, apart from Updates. docs/network.md has the
 * order of it. */
#pragma once

#include "wire/seats.h"
#include "world/command.h"
#include "world/versions.h"

enum {
    /* Goes up with any change to what is sent, or to the step rule, which clients predict. */
    PROTOCOL_VERSION = 3,
    DEFAULT_PORT = 19960,
    PASSWORD_SIZE = 129,
    /* Each end sends a packet every so many ticks. */
    PACKET_TICKS = 3,
    /* An end that has been silent this long is gone. */
    SILENT_SECONDS = 10,
    /* Room for the players, and for those who are on their way in or out. */
    MAX_PEERS = 32,
};

/* The layout of its Updates and Commands. */
#define PROTOCOL_LAYOUT LAYOUT_2

/* Why a connection ends. Every version must keep these numbers, to explain itself to any other. */
typedef enum {
    DISCONNECT_SILENCE,
    DISCONNECT_GOODBYE,
    DISCONNECT_WRONG_VERSION,
    DISCONNECT_WRONG_PASSWORD,
    DISCONNECT_FULL,
    DISCONNECT_MALFORMED,
    DISCONNECT_OVERSIZED,
    DISCONNECT_FLOODING,
    DISCONNECT_TOO_SLOW,
    DISCONNECT_REPLACED,
    DISCONNECT_TOO_MANY_GUESSES,
    DISCONNECT_REMOVED,
    DISCONNECT_LOCKED,
    DISCONNECT_COUNT
} DisconnectReason;

/* A few words for a server's log. */
const char *disconnect_reason_name(DisconnectReason reason);
/* Tells a player what a server of that protocol meant. 0 is for protocols 1 and 2. Returns false.
 */
bool disconnect_explain(DisconnectReason reason, uint32_t version, const char *server,
                        Error *error);

bool password_check(const char *password, Error *error);

/* A client's first message. */
typedef struct {
    PlayerKey key;
    TokenProof proof;
    char name[NAME_SIZE];
} Hello;

/* Reading fails for a name that name_check refuses. */
void hello_codec(Codec *codec, Hello *hello);

typedef enum {
    REQUEST_READY,
    REQUEST_COMMAND,
    /* The rest act at once, and are not answered. The last two are for the host alone. */
    REQUEST_GLANCE,
    REQUEST_PING,
    REQUEST_REMOVE,
    REQUEST_LOCK,
    REQUEST_KIND_COUNT
} RequestKind;

/* Each kind sends one field. */
typedef struct {
    RequestKind kind;
    /* The level whose room the client has ready. */
    uint32_t ready_for;
    /* A glance holds until the next, and sends only that part of it. */
    Command command;
    Spot spot;
    int32_t seat;
    bool locks;
} Request;

void request_codec(Codec *codec, Request *request);

enum { UNKNOWN_DELAY = -1 };

/* What the pause screen shows of the party. It comes once a second, and is not recorded. */
typedef struct {
    /* Empty for a free seat. */
    char names[MAX_PLAYERS][NAME_SIZE];
    /* The round trip of each who is connected, or UNKNOWN_DELAY. */
    int32_t delays_ms[MAX_PLAYERS];
    /* The second is of the client that is told. */
    bool is_locked, is_host;
} PartyStatus;

void party_status_codec(Codec *codec, PartyStatus *status);
