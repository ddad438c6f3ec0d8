#include "platform/machine.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

const char HOW_TO_GET_A_DRIVER[] =
    "your GPU's, or Mesa: on Debian, libgl1-mesa-dri, libglx-mesa0, libegl1 and libegl-mesa0";
const char HOW_TO_GET_FFMPEG[] = "on Debian or Ubuntu, sudo apt install ffmpeg";

double system_peak_memory_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

enum { LINE_SIZE = 1024 };

/* Empty if there is no such line. */
static void read_line_with(char line[LINE_SIZE], const char *path, const char *words) {
    FILE *file = fopen(path, "r");
    bool is_found = false;
    while (file && !is_found && fgets(line, LINE_SIZE, file)) {
        is_found = strstr(line, words);
    }
    if (file) {
        fclose(file);
    }
    if (!is_found) {
        *line = '\0';
    }
}

double system_process_seconds(void) {
    /* The start is the 20th field after the program's name, in clock ticks since the boot. */
    enum { FIELDS_TO_START = 20 };
    char status[LINE_SIZE], uptime[LINE_SIZE];
    read_line_with(status, "/proc/self/stat", ")");
    read_line_with(uptime, "/proc/uptime", " ");
    const char *field = strrchr(status, ')');
    for (int i = 0; field && i < FIELDS_TO_START; i++) {
        field = strchr(field + 1, ' ');
    }
    return field && *uptime
               ? strtod(uptime, NULL) - strtod(field, NULL) / (double)sysconf(_SC_CLK_TCK)
               : 0;
}

Machine system_machine(void) {
    Machine machine = {.cpu = "unknown",
                       .cores = (int)sysconf(_SC_NPROCESSORS_ONLN),
                       .memory_mib = (int)(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20)};
    struct utsname names;
    if (uname(&names) == 0) {
        snprintf(machine.system, sizeof machine.system, "%s %s %s", names.sysname, names.release,
                 names.machine);
    }
    char line[LINE_SIZE];
    read_line_with(line, "/proc/cpuinfo", "model name");
    sscanf(line, "model name : %99[^\n]", machine.cpu);
    return machine;
}
