/* The machine and this process on it, for a report of a fault or of a benchmark. */
#pragma once

/* It names no person and no host. */
typedef struct {
    char system[200], cpu[100];
    int cores, memory_mib;
} Machine;

Machine system_machine(void);
/* Since the process began, to a hundredth. 0 where the system does not tell. */
double system_process_seconds(void);
double system_peak_memory_mib(void);

/* How to get these on this system, each as the end of a sentence. */
extern const char HOW_TO_GET_A_DRIVER[], HOW_TO_GET_FFMPEG[];
