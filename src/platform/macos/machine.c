#include "platform/machine.h"

#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/sysctl.h>
#include <sys/time.h>
#include <sys/utsname.h>
#include <unistd.h>

const char HOW_TO_GET_A_DRIVER[] = "it comes with macOS, so update that";
const char HOW_TO_GET_FFMPEG[] = "brew install ffmpeg";

/* Here it is in bytes, and not in KiB. */
double system_peak_memory_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / (1 << 20);
}

double system_process_seconds(void) {
    int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
    struct kinfo_proc process;
    struct timeval now, age;
    if (sysctl(name, sizeof name / sizeof *name, &process, &(size_t){sizeof process}, NULL, 0) !=
        0) {
        return 0;
    }
    gettimeofday(&now, NULL);
    timersub(&now, &process.kp_proc.p_starttime, &age);
    return (double)age.tv_sec + age.tv_usec / 1e6;
}

Machine system_machine(void) {
    Machine machine = {.cpu = "unknown", .cores = (int)sysconf(_SC_NPROCESSORS_ONLN)};
    uint64_t bytes = 0;
    struct utsname names;
    if (uname(&names) == 0) {
        snprintf(machine.system, sizeof machine.system, "%s %s %s", names.sysname, names.release,
                 names.machine);
    }
    sysctlbyname("machdep.cpu.brand_string", machine.cpu, &(size_t){sizeof machine.cpu - 1}, NULL,
                 0);
    sysctlbyname("hw.memsize", &bytes, &(size_t){sizeof bytes}, NULL, 0);
    machine.memory_mib = (int)(bytes >> 20);
    return machine;
}
