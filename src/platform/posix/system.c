#include "platform/system.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/memory.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows replaces them. */
void system_start(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

char *system_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? memory_copy_text(value) : NULL;
}

int system_process_id(void) {
    return getpid();
}

void system_network_address(char *text, size_t size) {
    struct ifaddrs *all = NULL;
    snprintf(text, size, "127.0.0.1");
    for (const struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL;
         each && strncmp(text, "127.", 4) == 0; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, text,
                      (socklen_t)size);
        }
    }
    freeifaddrs(all);
}

void system_return_freed_memory(void) {
#ifdef __GLIBC__
    /* Left alone, glibc raises this limit, and each thread then hoards the images it has freed. */
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    /* Under both limits are llvmpipe's buffers, which would be paged in again for every draw. */
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    malloc_trim(0);
#endif
}

void system_ignore_locale(void) {
    static locale_t plain;
    plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uselocale(plain);
}

static volatile sig_atomic_t is_interrupted;

static void on_interrupt(int number) {
    (void)number;
    is_interrupted = 1;
}

void system_catch_interrupts(void) {
    const struct sigaction once = {.sa_handler = on_interrupt,
                                   .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    sigaction(SIGHUP, &once, NULL);
}

bool system_is_interrupted(void) {
    return is_interrupted;
}

bool system_is_terminal(FILE *file) {
    return isatty(fileno(file));
}

int system_mute_stderr(void) {
    const int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return saved;
}

void system_restore_stderr(int saved) {
    dup2(saved, STDERR_FILENO);
    close(saved);
}
