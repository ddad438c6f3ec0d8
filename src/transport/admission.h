/* The server's end of the handshake. A stranger gets no memory until it has answered at its own
 * address, and then only a place in a fixed table, which is soon given to the next. */
#pragma once

#include "transport/handshake.h"
#include "transport/rate_limit.h"

enum { MAX_APPLICANTS = 256, SHARED_METERS = 256, KNOWN_NETWORKS = 16 };

typedef enum {
    APPLICANT_NONE,
    APPLICANT_WAITING,
    APPLICANT_WRONG,
    APPLICANT_ADMITTED
} ApplicantState;

typedef struct {
    ApplicantState state;
    double began;
    Endpoint from;
    /* Kept to be sent again, since it may be lost. */
    Datagram reply;
    Handshake handshake;
} Applicant;

typedef struct {
    Meter handshakes, wrong_passwords;
} NetworkMeters;

typedef struct {
    Endpoint network;
    NetworkMeters meters;
} KnownNetwork;

typedef struct {
    /* Empty lets anyone in. */
    char password[PASSWORD_SIZE];
    uint8_t cookie_key[32], meter_key[16];
    Applicant applicants[MAX_APPLICANTS];
    /* Strangers' networks share these by a keyed hash, so no number of them takes more memory. */
    NetworkMeters shared[SHARED_METERS];
    Meter strangers_handshakes;
    /* The host's machine and the latest networks that had the password have their own, so that
     * strangers' guesses cannot lock them out. */
    NetworkMeters loopback;
    KnownNetwork known[KNOWN_NETWORKS];
    uint32_t known_count;
} Admission;

typedef enum { VERDICT_NONE, VERDICT_ADMITTED, VERDICT_WRONG_PASSWORD } Verdict;

void admission_start(Admission *admission, const char *password);
/* Answers a hello or a confirmation. Without `has_room`, nobody new is admitted. The channel is
 * filled for VERDICT_ADMITTED, which is given once for each handshake. */
Verdict admission_receive(Admission *admission, const Sender *sender, double now,
                          const Endpoint *from, const Datagram *datagram, bool has_room,
                          Channel *channel);
/* Wipes the keys of handshakes that were never finished. */
void admission_forget_old(Admission *admission, double now);
