#include "platform/clock.h"

#include <ctype.h>
#include <time.h>

void system_timestamp(char text[TIMESTAMP_SIZE]) {
    struct tm parts;
    strftime(text, TIMESTAMP_SIZE, "%Y-%m-%d %H:%M:%S", localtime_r(&(time_t){time(NULL)}, &parts));
}

void system_utc_date(char text[DATE_LENGTH + 1]) {
    struct tm parts;
    strftime(text, DATE_LENGTH + 1, "%Y-%m-%d", gmtime_r(&(time_t){time(NULL)}, &parts));
}

void timestamp_for_file_name(char *text) {
    for (int i = 0; i < TIMESTAMP_SIZE - 1 && text[i]; i++) {
        if (!isdigit((unsigned char)text[i])) {
            text[i] = i == DATE_LENGTH ? '_' : '-';
        }
    }
}
