/* An input is coop.json, and then coop-secrets.json. It must give a usable name, and be saved again
 * only if it was read. */
#include "harness.h"
#include "store/coop_file.h"
#include "store/coop_secrets.h"

static void check_secrets(const uint8_t *data, size_t size) {
    CoopSecrets secrets, again;
    Error error;
    const Path path = harness_store(COOP_SECRETS_FILE, data, size);
    const bool is_read = coop_secrets_load(&secrets, &error);
    REQUIRE(coop_secrets_renew_invite(&secrets, &error) == is_read);
    REQUIRE(is_read
                ? coop_secrets_load(&again, &error) && memcmp(&again, &secrets, sizeof again) == 0
                : harness_holds(&path, data, size));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    CoopIdentity identity, again;
    Error error;
    harness_repeat_randomness();
    harness_empty_home();
    const Path path = harness_store("coop.json", data, size);
    const bool is_read = coop_file_load(&identity, &error);
    REQUIRE(name_check(identity.name, &error));
    identity.address[0] = identity.address[0] == 'a' ? 'b' : 'a';
    REQUIRE(coop_file_save(&identity, &error) == is_read);
    if (is_read) {
        REQUIRE(coop_file_load(&again, &error) && strcmp(again.name, identity.name) == 0 &&
                strcmp(again.address, identity.address) == 0);
    } else {
        REQUIRE(harness_holds(&path, data, size));
    }
    check_secrets(data, size);
    return 0;
}
