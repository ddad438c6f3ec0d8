#include "platform/system.h"

#include <sys/resource.h>

enum { BACKGROUND_NICENESS = 10 };

/* It holds even if the file has since been moved or replaced. */
const char *system_own_program(void) {
    return "/proc/self/exe";
}

/* Here a priority belongs to one thread, and to those that it starts. */
void system_lower_thread_priority(void) {
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + BACKGROUND_NICENESS);
}
