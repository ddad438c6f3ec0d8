/* A floor drawn from above. */
#pragma once

#include "base/error.h"
#include "gen/floor.h"

bool plan_picture_write(const Floor *floor, const char *path, Error *error);
