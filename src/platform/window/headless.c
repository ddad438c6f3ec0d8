#include "platform/window/headless.h"

bool headless_start(Error *error) {
    return headless_open(&(Headless){0}, error);
}
