/* Games from before protocol 3, played by ENet itself, on loopback. */
#include <enet/enet.h>
#include <string.h>

#include "net/client.h"
#include "net/server.h"
#include "support/testing.h"

enum { MOST_ROUNDS = 3000 };

static Error error;

static ENetAddress loopback(int port) {
    ENetAddress address = {.port = (uint16_t)port};
    assert_true(enet_initialize() == 0 && enet_address_set_host_ip(&address, "127.0.0.1") == 0);
    return address;
}

TEST(an_older_client_is_told_that_the_host_has_another_version) {
    Server *server = server_open(&(ServerOptions){.bind.host = "127.0.0.1"}, &error);
    const ENetAddress own = loopback(0), remote = loopback(server->address.port);
    ENetHost *old = enet_host_create(&own, 1, 1, 0, 0);
    ENetEvent event = {0};
    enet_host_connect(old, &remote, 1, 1);
    for (int i = 0; enet_host_service(old, &event, 10) <= 0; i++) {
        assert_true(i < MOST_ROUNDS);
        server_poll(server);
    }
    assert_int_equal(event.type, ENET_EVENT_TYPE_DISCONNECT);
    assert_int_equal(event.data, PROTOCOL_VERSION << 8 | 2);
    enet_host_destroy(old);
    server_close(server);
}

TEST(an_older_host_is_named_as_one_and_is_never_connected_to) {
    const ENetAddress own = loopback(0);
    ENetHost *old = enet_host_create(&own, 32, 1, 0, 0);
    Client *client = client_open(
        &(JoinRequest){{"127.0.0.1", old->address.port}, .name = "Ann", .bind.host = "127.0.0.1"},
        &error);
    for (int i = 0; client_receive(client, &error); i++) {
        assert_true(i < MOST_ROUNDS);
        assert_int_equal(enet_host_service(old, &(ENetEvent){0}, 10), 0);
    }
    assert_non_null(strstr(error.text, "the host has another version"));
    client_close(client);
    enet_host_destroy(old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_older_client_is_told_that_the_host_has_another_version),
        cmocka_unit_test(an_older_host_is_named_as_one_and_is_never_connected_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
