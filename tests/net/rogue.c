/* rogue PORT WAY: joins the game's server on loopback, misbehaves in one way, and prints what it is
 * told. WAY is malformed, oversized or flood. It fails if it is put up with. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/client.h"
#include "platform/clock.h"

enum { PATIENCE_SECONDS = 20 };

static void misbehave(Client *client, const char *way) {
    static uint8_t packet[PACKET_MAX_BYTES];
    if (strcmp(way, "malformed") == 0) {
        connector_send(&client->connector, (const uint8_t *)"nonsense", 8);
    } else if (strcmp(way, "oversized") == 0) {
        connector_send(&client->connector, packet, sizeof packet);
    } else if (strcmp(way, "flood") == 0) {
        for (int i = 0; i < 50; i++) {
            connector_send(&client->connector, packet, stream_pack(&client->core.stream, packet));
        }
    }
}

int main(int count, char **arguments) {
    if (count != 3) {
        return 2;
    }
    const JoinRequest request = {.server = {.host = "127.0.0.1", .port = atoi(arguments[1])},
                                 .name = "Rogue",
                                 .password = "swordfish"};
    Error error;
    Client *client = client_join(&request, &error);
    const double deadline = system_seconds() + PATIENCE_SECONDS;
    bool is_put_up_with = client;
    while (is_put_up_with && system_seconds() < deadline) {
        misbehave(client, arguments[2]);
        client_wait(client);
        is_put_up_with = client_receive(client, &error);
    }
    puts(is_put_up_with ? "still connected" : error.text);
    client_close(client);
    return is_put_up_with;
}
