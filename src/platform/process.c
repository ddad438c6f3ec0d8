#include "platform/process.h"

#include <string.h>

bool process_report(Process *child, int status, Error *error) {
    char complaint[512] = "";
    rewind(child->log);
    if (fgets(complaint, sizeof complaint, child->log)) {
        complaint[strcspn(complaint, "\r\n")] = '\0';
    }
    fclose(child->log);
    return status == 0 || error_set(error, "%s failed with status %d%s%s", child->name, status,
                                    *complaint ? ": " : "", complaint);
}
