#include "platform/clock.h"

#include "platform/win32/wide.h"

/* CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, from Windows 10 1803. Any other timer waits for the
 * system's next tick, which can be 15.6 ms away. */
enum { HIGH_RESOLUTION = 2 };

double system_seconds(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

void system_sleep_until(double seconds) {
    if (seconds <= system_seconds()) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    timer = timer ? timer : CreateWaitableTimerW(NULL, TRUE, NULL);
    /* In tenths of a microsecond, and negative for a time from now. */
    const LARGE_INTEGER due = {.QuadPart = (LONGLONG)(-1e7 * (seconds - system_seconds())) - 1};
    if (due.QuadPart < 0 && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}
