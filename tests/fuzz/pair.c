#include "pair.h"

#include "harness.h"
#include "pilot/pilot.h"

ServerCore core;
ClientCore clients[2];
static Pilot pilot;
static Command command;

void pair_connect(void) {
    core.terms.host = token_key(&(Token){{0}});
    for (int i = 0; i < 2; i++) {
        const ChannelBinding binding = {{(uint8_t)i}};
        memset(&clients[i], 0, sizeof clients[i]);
        client_core_say_hello(&clients[i], i ? "Bo" : "Ann", &(Token){{0}}, &binding);
        server_core_connect(&core, i, &binding);
    }
    memset(&pilot.world.now, 0, sizeof pilot.world.now);
    command = (Command){0};
}

void pair_carry(int index, bool to_server, bool to_client) {
    uint8_t packet[PACKET_MAX_BYTES];
    if (to_server) {
        server_core_receive(&core, index, packet, stream_pack(&clients[index].stream, packet));
    }
    if (to_client) {
        client_core_receive(&clients[index], packet,
                            stream_pack(&core.peers[index].stream, packet));
    }
}

void pair_tick_client(int index) {
    static uint8_t bytes[UPDATE_MAX_BYTES];
    ClientCore *core = &clients[index];
    client_core_pass_time(core, 1.0 / TICKS_PER_SECOND);
    while (client_core_is_due(core)) {
        client_core_tick(core, index == 0 && core->has_begun ? command : (Command){0});
        client_core_report_ready(core);
        command = index == 0 ? pilot_steer(&pilot, &core->update) : command;
        /* Whatever is shown must also record. */
        Codec codec = codec_writer(bytes, sizeof bytes);
        update_codec(&codec, LAYOUT_OF_NEW_RUNS, &core->update);
        REQUIRE(!codec.failed && snapshot_is_valid(&core->update.snapshot));
    }
}

void pair_beat(void) {
    server_core_tick(&core);
    for (int i = 0; i < 2; i++) {
        pair_carry(i, true, true);
        pair_tick_client(i);
    }
}
