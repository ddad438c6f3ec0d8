#include "store/coop_secrets.h"

#include <sodium.h>
#include <string.h>

#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "store/json_file.h"

enum { MAX_FILE_BYTES = 1 << 16 };

/* Crockford's base 32. */
static const char ALPHABET[] = "0123456789abcdefghjkmnpqrstvwxyz";

static void make_password(CoopSecrets *secrets) {
    for (int i = 0; i < INVITE_PASSWORD_LENGTH; i++) {
        secrets->invite_password[i] = ALPHABET[randombytes_uniform(sizeof ALPHABET - 1)];
    }
    secrets->invite_password[INVITE_PASSWORD_LENGTH] = '\0';
}

static bool read_document(const cJSON *document, CoopSecrets *secrets, Error *fault) {
    const char *token = cJSON_GetStringValue(cJSON_GetObjectItem(document, "token"));
    const char *password = cJSON_GetStringValue(cJSON_GetObjectItem(document, "invite_password"));
    const double format = cJSON_GetNumberValue(cJSON_GetObjectItem(document, "format"));
    CoopSecrets found = {0};
    size_t size = 0;
    if (format > COOP_SECRETS_VERSION) {
        return error_set(fault, "it is from a newer version");
    }
    if (format != COOP_SECRETS_VERSION || !token || !password ||
        strlen(password) != INVITE_PASSWORD_LENGTH || password[strspn(password, ALPHABET)] ||
        sodium_hex2bin(found.token.bytes, sizeof found.token, token, strlen(token), NULL, &size,
                       NULL) != 0 ||
        size != sizeof found.token) {
        return error_set(fault, "it is damaged");
    }
    memcpy(found.invite_password, password, INVITE_PASSWORD_LENGTH);
    *secrets = found;
    return true;
}

static bool read_file(const char *path, CoopSecrets *secrets, Error *error) {
    cJSON *document;
    Error fault;
    if (!json_file_read(&document, path, MAX_FILE_BYTES, error)) {
        return false;
    }
    const bool is_read = read_document(document, secrets, &fault);
    cJSON_Delete(document);
    return is_read ||
           error_set(error, "%s is not used, and is left as it is: %s", path, fault.text);
}

static bool write_file(const char *path, const CoopSecrets *secrets, Error *error) {
    char token[2 * sizeof secrets->token + 1];
    OutputFile *file = output_open(path, OUTPUT_SECRET, error);
    if (file) {
        sodium_bin2hex(token, sizeof token, secrets->token.bytes, sizeof secrets->token);
        fprintf(file->stream, "{\"format\": %d, \"token\": \"%s\", \"invite_password\": \"%s\"}\n",
                COOP_SECRETS_VERSION, token, secrets->invite_password);
    }
    return file && output_commit(file, error);
}

static bool update(CoopSecrets *secrets, bool renews_invite, Error *error) {
    Path folder, path;
    FolderLock lock;
    if (!home_config_folder(&folder, error) ||
        !path_join(&path, folder.text, COOP_SECRETS_FILE, error) ||
        !folder_lock(&lock, folder.text, error)) {
        return false;
    }
    const bool is_new = json_file_is_blank(path.text, MAX_FILE_BYTES);
    bool is_kept = is_new || read_file(path.text, secrets, error);
    if (renews_invite) {
        make_password(secrets);
    }
    is_kept = is_kept && (!(is_new || renews_invite) || write_file(path.text, secrets, error));
    folder_unlock(&lock);
    return is_kept;
}

bool coop_secrets_load(CoopSecrets *secrets, Error *error) {
    secrets->token = token_create();
    make_password(secrets);
    return update(secrets, false, error);
}

bool coop_secrets_renew_invite(CoopSecrets *secrets, Error *error) {
    make_password(secrets);
    return update(secrets, true, error);
}
