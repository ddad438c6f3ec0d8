#include "transport/admission.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static const RateLimit HANDSHAKES = {30, 10}, WRONG_PASSWORDS = {5, 1.0 / 12};
/* For all networks together that nobody has been admitted from. */
static const RateLimit STRANGERS_HANDSHAKES = {64, 64};
/* A cookie holds for one to two periods. An applicant is kept for as long, or a copy of its
 * datagrams would count as a wrong password. */
static const double COOKIE_PERIOD = 10, APPLICANT_SECONDS = 20;
/* An applicant has this long to confirm before another may take its place. */
static const double CONFIRM_SECONDS = 2;

enum { APPLICANTS_A_NETWORK = 16 };

typedef struct {
    Admission *admission;
    const Sender *sender;
    double now;
    const Endpoint *from;
    const Datagram *datagram;
} Arrival;

void admission_start(Admission *admission, const char *password) {
    memset(admission, 0, sizeof *admission);
    snprintf(admission->password, PASSWORD_SIZE, "%s", password);
    crypto_generichash_keygen(admission->cookie_key);
    crypto_shorthash_keygen(admission->meter_key);
}

/* NULL for a network that nobody has been admitted from. */
static NetworkMeters *own_meters_of(const Arrival *arrival) {
    Admission *admission = arrival->admission;
    for (uint32_t i = 0; i < admission->known_count && i < KNOWN_NETWORKS; i++) {
        if (endpoint_same_network(&admission->known[i].network, arrival->from)) {
            return &admission->known[i].meters;
        }
    }
    return endpoint_is_loopback(arrival->from) ? &admission->loopback : NULL;
}

static NetworkMeters *meters_of(const Arrival *arrival) {
    NetworkMeters *own = own_meters_of(arrival);
    const Endpoint network = endpoint_network(arrival->from);
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, network.ip, sizeof network.ip, arrival->admission->meter_key);
    return own ? own : &arrival->admission->shared[*hash % SHARED_METERS];
}

static Meter *wrong_passwords_of(const Arrival *arrival) {
    return &meters_of(arrival)->wrong_passwords;
}

static void remember_network(const Arrival *arrival) {
    Admission *admission = arrival->admission;
    if (!own_meters_of(arrival)) {
        const KnownNetwork known = {*arrival->from, *meters_of(arrival)};
        admission->known[admission->known_count++ % KNOWN_NETWORKS] = known;
    }
}

static void refuse(const Arrival *arrival, DisconnectReason reason) {
    Datagram refusal = datagram_of(DATAGRAM_REFUSAL, arrival->datagram->nonce);
    refusal.reason = reason;
    datagram_send(arrival->sender, arrival->from, &refusal);
}

/* Only someone who gets what is sent to the address can know it. */
static void make_cookie(uint8_t cookie[COOKIE_BYTES], const Arrival *arrival, int periods_ago) {
    uint8_t bytes[64];
    Endpoint from = *arrival->from;
    Codec codec = codec_writer(bytes, sizeof bytes);
    codec_u64(&codec,
              &(uint64_t){(uint64_t)((int64_t)(arrival->now / COOKIE_PERIOD) - periods_ago)});
    codec_bytes(&codec, from.ip, sizeof from.ip);
    codec_u16_within(&codec, from.port, 0, UINT16_MAX);
    /* Writing changes nothing. */
    codec_bytes(&codec, (uint8_t *)arrival->datagram->nonce, NONCE_BYTES);
    crypto_generichash(cookie, COOKIE_BYTES, bytes, codec.at, arrival->admission->cookie_key,
                       sizeof arrival->admission->cookie_key);
}

static bool has_cookie(const Arrival *arrival) {
    uint8_t current[COOKIE_BYTES], last[COOKIE_BYTES];
    make_cookie(current, arrival, 0);
    make_cookie(last, arrival, 1);
    return crypto_verify_16(current, arrival->datagram->cookie) == 0 ||
           crypto_verify_16(last, arrival->datagram->cookie) == 0;
}

static Applicant *find_applicant(const Arrival *arrival) {
    Applicant *all = arrival->admission->applicants;
    for (Applicant *each = all; each < all + MAX_APPLICANTS; each++) {
        if (each->state != APPLICANT_NONE && endpoint_equal(&each->from, arrival->from) &&
            memcmp(each->reply.nonce, arrival->datagram->nonce, NONCE_BYTES) == 0) {
            return each;
        }
    }
    return NULL;
}

static bool is_older(const Applicant *one, const Applicant *other) {
    return !other || one->state == APPLICANT_NONE ||
           (other->state != APPLICANT_NONE && one->began < other->began);
}

/* A network that has its share takes the place of its own oldest. NULL if that is too young. */
static Applicant *place_for(const Arrival *arrival) {
    Applicant *all = arrival->admission->applicants, *oldest = NULL, *own_oldest = NULL;
    int own = 0;
    for (Applicant *each = all; each < all + MAX_APPLICANTS; each++) {
        oldest = is_older(each, oldest) ? each : oldest;
        if (each->state != APPLICANT_NONE && endpoint_same_network(&each->from, arrival->from)) {
            own++;
            own_oldest = is_older(each, own_oldest) ? each : own_oldest;
        }
    }
    Applicant *place = own >= APPLICANTS_A_NETWORK ? own_oldest : oldest;
    const bool is_busy =
        place->state == APPLICANT_WAITING && arrival->now - place->began < CONFIRM_SECONDS;
    return is_busy ? NULL : place;
}

/* The reply holds nothing that depends on the key, so it is no help with a guess. */
static Applicant *begin_handshake(const Arrival *arrival) {
    Applicant fresh = {APPLICANT_WAITING, arrival->now, *arrival->from,
                       .reply = datagram_of(DATAGRAM_REPLY, arrival->datagram->nonce)};
    Applicant *place = place_for(arrival);
    uint8_t scalar[CPACE_SCALAR_BYTES];
    fresh.reply.connection = randombytes_random();
    if (place &&
        handshake_begin(scalar, fresh.reply.point, arrival->admission->password,
                        arrival->datagram) &&
        handshake_finish(&fresh.handshake, END_SERVER, scalar, arrival->datagram, &fresh.reply)) {
        *place = fresh;
    } else {
        place = NULL;
    }
    sodium_memzero(scalar, sizeof scalar);
    sodium_memzero(&fresh, sizeof fresh);
    return place;
}

static bool may_begin_handshake(const Arrival *arrival) {
    return meter_take(&meters_of(arrival)->handshakes, HANDSHAKES, arrival->now) &&
           (own_meters_of(arrival) || meter_take(&arrival->admission->strangers_handshakes,
                                                 STRANGERS_HANDSHAKES, arrival->now));
}

static void take_hello(const Arrival *arrival) {
    if (!has_cookie(arrival)) {
        Datagram answer = datagram_of(DATAGRAM_COOKIE, arrival->datagram->nonce);
        make_cookie(answer.cookie, arrival, 0);
        datagram_send(arrival->sender, arrival->from, &answer);
        return;
    }
    const Applicant *applicant = find_applicant(arrival);
    if (!applicant && !meter_has_room(wrong_passwords_of(arrival), WRONG_PASSWORDS, arrival->now)) {
        refuse(arrival, DISCONNECT_TOO_MANY_GUESSES);
    } else if (!applicant && may_begin_handshake(arrival)) {
        applicant = begin_handshake(arrival);
    }
    if (applicant) {
        datagram_send(arrival->sender, arrival->from, &applicant->reply);
    }
}

/* The server's tag goes only to a client whose own was right, so every guess is counted. An
 * applicant's point holds one guess, however many tags come with it, so a wrong tag does not end
 * its handshake: it may be someone else's forgery. */
static Verdict take_confirmation(const Arrival *arrival, Applicant *applicant, bool has_room,
                                 Channel *channel) {
    const ApplicantState before = applicant->state;
    Meter *guesses = wrong_passwords_of(arrival);
    if (before == APPLICANT_WAITING && !meter_has_room(guesses, WRONG_PASSWORDS, arrival->now)) {
        refuse(arrival, DISCONNECT_TOO_MANY_GUESSES);
        return VERDICT_NONE;
    }
    if (!handshake_has_tag(&applicant->handshake, END_CLIENT, arrival->datagram->tag)) {
        if (before == APPLICANT_WAITING) {
            meter_take(guesses, WRONG_PASSWORDS, arrival->now);
            applicant->state = APPLICANT_WRONG;
        }
        refuse(arrival, DISCONNECT_WRONG_PASSWORD);
        return before == APPLICANT_WAITING ? VERDICT_WRONG_PASSWORD : VERDICT_NONE;
    }
    if (before != APPLICANT_ADMITTED && !has_room) {
        refuse(arrival, DISCONNECT_FULL);
        return VERDICT_NONE;
    }
    Datagram acceptance = datagram_of(DATAGRAM_ACCEPT, arrival->datagram->nonce);
    memcpy(acceptance.tag, applicant->handshake.tags[END_SERVER], CPACE_TAG_BYTES);
    datagram_send(arrival->sender, arrival->from, &acceptance);
    if (before == APPLICANT_ADMITTED) {
        return VERDICT_NONE;
    }
    applicant->state = APPLICANT_ADMITTED;
    remember_network(arrival);
    *channel = applicant->handshake.channel;
    channel->remote = *arrival->from;
    sodium_memzero(&applicant->handshake.channel, sizeof(Channel));
    return VERDICT_ADMITTED;
}

Verdict admission_receive(Admission *admission, const Sender *sender, double now,
                          const Endpoint *from, const Datagram *datagram, bool has_room,
                          Channel *channel) {
    const Arrival arrival = {admission, sender, now, from, datagram};
    const bool is_ours = datagram->version == PROTOCOL_VERSION;
    if (datagram->kind == DATAGRAM_HELLO && is_ours) {
        take_hello(&arrival);
    } else if (datagram->kind == DATAGRAM_HELLO) {
        refuse(&arrival, DISCONNECT_WRONG_VERSION);
    }
    Applicant *applicant =
        datagram->kind == DATAGRAM_CONFIRM && is_ours ? find_applicant(&arrival) : NULL;
    return applicant ? take_confirmation(&arrival, applicant, has_room, channel) : VERDICT_NONE;
}

void admission_forget_old(Admission *admission, double now) {
    for (Applicant *each = admission->applicants; each < admission->applicants + MAX_APPLICANTS;
         each++) {
        if (each->state != APPLICANT_NONE && now - each->began > APPLICANT_SECONDS) {
            sodium_memzero(each, sizeof *each);
        }
    }
}
