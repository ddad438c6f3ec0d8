/* Joining by name, with a resolver that answers only when it is let. */
#include <string.h>

#include "net/client.h"
#include "net/server.h"
#include "platform/clock.h"
#include "support/testing.h"

static _Atomic bool may_answer;
static _Atomic int answers;

static void slow_resolver(Address *address) {
    for (int i = 0; i < 20000 && !may_answer; i++) {
        system_sleep_until(system_seconds() + 0.001);
    }
    address->found = ip_address_parse(strcmp(address->host, "friend.test") == 0   ? "127.0.0.1"
                                      : strcmp(address->host, "nobody.test") != 0 ? "::1"
                                                                                  : "");
    if (strcmp(address->host, "both.test") == 0) {
        address->found =
            (IpAddresses){2, {ip_address_parse("127.0.0.1").all[0], address->found.all[0]}};
    }
    answers++;
}

static Client *open_to(const char *host, int port) {
    JoinRequest request = {.server.port = port, .name = "Bo", .resolver = slow_resolver};
    Error error;
    may_answer = false;
    answers = 0;
    assert_true(address_parse(&request.server, host, &error));
    Client *client = client_open(&request, &error);
    assert_true(client && client_receive(client, &error));
    client_send(client);
    assert_int_equal(answers, 0);
    return client;
}

static void join_by_name(const char *name, Address bind) {
    Error error;
    Server *server =
        server_open(&(ServerOptions){.first = {1, GENERATOR_LATEST, 1}, .bind = bind}, &error);
    Client *client = open_to(name, server->address.port);
    may_answer = true;
    for (int beats = 0; !client_core_is_due(&client->core); beats++) {
        assert_true(beats < 2000 && client_receive(client, &error));
        client_send(client);
        server_step(server);
    }
    client_close(client);
    server_close(server);
}

TEST(frames_go_on_during_a_lookup_and_then_it_joins) {
    join_by_name("friend.test", (Address){.host = "127.0.0.1"});
}

TEST(a_name_with_only_ipv6_is_joined_and_so_is_whichever_of_two_addresses_answers) {
    Endpoint loopback = ip_address_parse("::1").all[0];
    Udp *udp = udp_open(&loopback, &(Error){""});
    if (!udp) {
        skip();
    }
    udp_close(udp);
    join_by_name("six.test", (Address){.host = "::1"});
    join_by_name("both.test", (Address){.host = "::1"});
    join_by_name("both.test", (Address){.host = "127.0.0.1"});
}

TEST(a_name_that_is_not_found_is_named) {
    Error error;
    Client *client = open_to("nobody.test", 1);
    may_answer = true;
    while (client_receive(client, &error)) {
        client_wait(client);
    }
    assert_string_equal(error.text, "cannot find an address for 'nobody.test'");
    client_close(client);
}

TEST(going_back_does_not_wait_for_the_lookup) {
    client_close(open_to("friend.test", 1));
    assert_int_equal(answers, 0);
    may_answer = true;
    while (answers == 0) {
        system_sleep_until(system_seconds() + 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_go_on_during_a_lookup_and_then_it_joins),
        cmocka_unit_test(
            a_name_with_only_ipv6_is_joined_and_so_is_whichever_of_two_addresses_answers),
        cmocka_unit_test(a_name_that_is_not_found_is_named),
        cmocka_unit_test(going_back_does_not_wait_for_the_lookup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
