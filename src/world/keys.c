#include "world/keys.h"

#define KEY_NAME(name) #name,

const char *key_name(Key key) {
    static const char *const names[KEY_COUNT] = {EACH_KEY(KEY_NAME)};
    return names[key];
}
