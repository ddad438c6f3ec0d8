/* JSON output, one object a line. */
#pragma once

#include <cJSON.h>
#include <stdint.h>
#include <stdio.h>

/* Every digit, which a double would not keep. */
void json_add_whole(cJSON *object, const char *key, uint64_t value);
/* Rounded to three decimal places. */
void json_add_measure(cJSON *object, const char *key, double value);
/* Prints, flushes and releases the object. */
void json_print_line(FILE *out, cJSON *object);
