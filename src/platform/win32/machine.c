#include "platform/machine.h"

#include "platform/win32/wide.h"

#include <psapi.h>
#include <stdint.h>
#include <stdio.h>

#include "base/text.h"

const char HOW_TO_GET_A_DRIVER[] = "the one from your GPU's maker: AMD, Intel or NVIDIA";
const char HOW_TO_GET_FFMPEG[] = "winget install ffmpeg, or put ffmpeg.exe beside the game";

double system_peak_memory_mib(void) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PeakWorkingSetSize / (1 << 20);
}

static int64_t ticks_of(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

double system_process_seconds(void) {
    FILETIME began, now, unused;
    GetSystemTimeAsFileTime(&now);
    return GetProcessTimes(GetCurrentProcess(), &began, &unused, &unused, &unused)
               ? (double)(ticks_of(now) - ticks_of(began)) / 1e7
               : 0;
}

Machine system_machine(void) {
    Machine machine = {.cpu = "unknown",
                       .cores = (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)};
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    OSVERSIONINFOW version = {.dwOSVersionInfoSize = sizeof version};
    const bool is_wine = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version");
    GlobalMemoryStatusEx(&memory);
    machine.memory_mib = (int)(memory.ullTotalPhys >> 20);
    /* It tells the truth to a program whose manifest names Windows 10. */
    GetVersionExW(&version);
    snprintf(machine.system, sizeof machine.system, "Windows %lu.%lu.%lu x86_64%s",
             version.dwMajorVersion, version.dwMinorVersion, version.dwBuildNumber,
             is_wine ? " (Wine)" : "");
    RegGetValueA(HKEY_LOCAL_MACHINE, "HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\0",
                 "ProcessorNameString", RRF_RT_REG_SZ, NULL, machine.cpu,
                 &(DWORD){sizeof machine.cpu});
    text_trim(machine.cpu);
    return machine;
}
