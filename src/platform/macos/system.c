#include "platform/system.h"

#include <mach-o/dyld.h>
#include <pthread.h>

#include "platform/paths.h"

static Path own_program;

static void find_own_program(void) {
    _NSGetExecutablePath(own_program.text, &(uint32_t){sizeof own_program.text});
}

const char *system_own_program(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_own_program);
    return own_program.text;
}

void system_lower_thread_priority(void) {
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
}
