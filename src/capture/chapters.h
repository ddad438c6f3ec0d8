/* A chapter for each level of a film, as ffmpeg's metadata. */
#pragma once

#include <stdio.h>

#include "capture/cut.h"

/* Covers the first so many ticks of the cut. */
void chapters_write(FILE *file, const Timeline *timeline, const Cut *cut, int64_t ticks);
