/* A Listener and a Connector, with the input as the network between them. Each step is a byte that
 * says what to do, and a byte that says with what. Whatever it does, neither end may take a frame
 * that the other did not seal, or take one twice, and a wrong password never gets in. */
#include "harness.h"
#include "transport/connector.h"
#include "transport/listener.h"
#include "wire/checksum.h"

enum { DELIVER, REPEAT, ALTER, INJECT, DROP, WAIT, SEAL, STEP_KINDS };
enum { MOST_STEPS = 60, MOST_SENT = 512 };

typedef struct {
    size_t size;
    bool is_to_server;
    uint8_t bytes[300];
} Sent;

static Listener listener;
static Connector connector;
static Sent sent[MOST_SENT];
static int sent_count, delivered;
static double now;
static bool knows_password;
/* By whether it is to the server, and by its first byte: how often each was sealed and not yet
 * taken. */
static int in_flight[2][256];
static const Endpoint ADDRESS = {{0xfd}, .port = 1};

static void post(void *subject, const Endpoint *to, const uint8_t *bytes, size_t size) {
    (void)to;
    if (sent_count < MOST_SENT) {
        sent[sent_count] = (Sent){size, subject == &connector, {0}};
        memcpy(sent[sent_count++].bytes, bytes, size);
    }
}

static void deliver(const Sent *datagram) {
    /* On the heap, so that a read past its end is seen. */
    uint8_t *bytes =
        memcpy(malloc(datagram->size + !datagram->size), datagram->bytes, datagram->size);
    ListenerEvent event = {0};
    bool is_frame;
    if (datagram->is_to_server) {
        listener_receive(&listener, now, &ADDRESS, bytes, datagram->size, &event);
        is_frame = event.news == LISTENER_PACKET;
    } else {
        is_frame =
            connector_receive(&connector, now, &ADDRESS, bytes, datagram->size, &event.frame);
    }
    free(bytes);
    REQUIRE(!is_frame || in_flight[datagram->is_to_server][*event.frame.bytes]-- > 0);
    REQUIRE(knows_password ||
            (event.news != LISTENER_CONNECTED && connector.state != CONNECTOR_OPEN));
}

/* As a meddler would, it puts the checksum right. */
static void deliver_checksummed(Sent datagram) {
    if (datagram.size > 4 && *datagram.bytes == 'B') {
        Codec codec = codec_writer(datagram.bytes, datagram.size);
        codec.at = datagram.size - 4;
        checksum_codec(&codec);
    }
    deliver(&datagram);
}

static void seal(uint8_t mark) {
    in_flight[mark % 2][mark]++;
    if (mark % 2) {
        connector_send(&connector, &mark, 1);
    } else {
        listener_send(&listener, 0, FRAME_PACKET, &mark, 1);
    }
}

/* Returns how many more bytes it used. */
static size_t step(int kind, uint8_t value, const uint8_t *rest, size_t left) {
    Sent next = sent[delivered < sent_count ? delivered : sent_count - 1];
    switch (kind % STEP_KINDS) {
    case DELIVER:
        delivered += delivered < sent_count;
        deliver(&next);
        return 0;
    case REPEAT: deliver(&sent[value % sent_count]); return 0;
    case ALTER:
        next.bytes[value % next.size] ^= left > 0 ? *rest : 1;
        deliver_checksummed(next);
        return 1;
    case INJECT:
        next = (Sent){value < left ? value : left, kind / STEP_KINDS % 2, {0}};
        memcpy(next.bytes, rest, next.size);
        deliver_checksummed(next);
        return next.size;
    case DROP: delivered += delivered < sent_count; return 0;
    case WAIT:
        now += value / 16.0;
        connector_pass_time(&connector, now);
        listener_pass_time(&listener, now);
        return 0;
    default: seal(value); return 0;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    harness_repeat_randomness();
    now = sent_count = delivered = 0;
    memset(in_flight, 0, sizeof in_flight);
    knows_password = size > 0 && data[0] % 2 == 0;
    listener_start(&listener, (Sender){post, &listener},
                   size > 0 && data[0] % 4 == 2 ? "" : "swordfish");
    connector_start(&connector, (Sender){post, &connector}, now, &ADDRESS, 1,
                    knows_password ? listener.admission.password : "guess");
    for (size_t at = 2, steps = 0; at + 2 <= size && steps < MOST_STEPS; steps++) {
        at += 2 + step(data[at], data[at + 1], data + at + 2, size - at - 2);
    }
    return 0;
}
