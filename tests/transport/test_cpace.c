/* The vectors are those of draft-irtf-cfrg-cpace for ristretto255 and SHA-512. */
#include <sodium.h>
#include <string.h>

#include "support/testing.h"
#include "transport/cpace.h"

typedef struct {
    uint8_t bytes[64];
} Bytes;

static Bytes hex(const char *digits) {
    Bytes result = {0};
    assert_int_equal(
        sodium_hex2bin(result.bytes, sizeof result.bytes, digits, strlen(digits), NULL, NULL, NULL),
        0);
    return result;
}

static const CpaceString PASSWORD = {"Password", 8}, CHANNEL = {"\vA_initiator\vB_responder", 24};
static const CpaceString SESSION = {
    "\x7e\x4b\x47\x91\xd6\xa8\xef\x01\x9b\x93\x6c\x79\xfb\x7f\x2c\x57", 16};
static const char SCALAR_A[] = "da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08";
static const char SCALAR_B[] = "d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d";

TEST(both_ends_reach_the_drafts_points_and_key) {
    uint8_t a[CPACE_POINT_BYTES], b[CPACE_POINT_BYTES], key[CPACE_KEY_BYTES];
    const Bytes expected = hex("b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
                               "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447");
    assert_true(cpace_make_point(a, hex(SCALAR_A).bytes, PASSWORD, CHANNEL, SESSION));
    assert_true(cpace_make_point(b, hex(SCALAR_B).bytes, PASSWORD, CHANNEL, SESSION));
    assert_memory_equal(
        a, hex("d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157").bytes, sizeof a);
    assert_memory_equal(
        b, hex("3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258").bytes, sizeof b);
    for (int is_initiator = 0; is_initiator <= 1; is_initiator++) {
        assert_true(cpace_make_key(key, hex(is_initiator ? SCALAR_A : SCALAR_B).bytes, is_initiator,
                                   SESSION, (CpaceMessage){a, {"ADa", 3}},
                                   (CpaceMessage){b, {"ADb", 3}}));
        assert_memory_equal(key, expected.bytes, sizeof key);
    }
}

TEST(an_invalid_point_and_the_identity_give_no_key) {
    /* The last is the group's generator with its top bit set. */
    const Bytes points[] = {
        hex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c"),
        {{0}},
        hex("e2f2ae0a6abc4e71a884a961c500515f58e30b6aa582dd8db6a65945e08d2df6")};
    uint8_t key[CPACE_KEY_BYTES];
    for (int i = 0; i < 2 * COUNT_OF(points); i++) {
        const CpaceMessage message = {points[i / 2].bytes, {"", 0}};
        assert_false(cpace_make_key(key, hex(SCALAR_A).bytes, i % 2, SESSION, message, message));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ends_reach_the_drafts_points_and_key),
        cmocka_unit_test(an_invalid_point_and_the_identity_give_no_key),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
