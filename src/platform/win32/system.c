#include "platform/system.h"

#include <winsock2.h>

#include "platform/win32/wide.h"

#include <fcntl.h>
#include <io.h>
#include <iphlpapi.h>
#include <mmsystem.h>
#include <pthread.h>
#include <shellapi.h>
#include <string.h>
#include <ws2tcpip.h>

#include "base/log.h"
#include "base/memory.h"
#include "platform/win32/console.h"

/* The drivers of NVIDIA and AMD look for these, and then give a laptop's discrete GPU. */
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;

static void show_message_box(const char *message) {
    wchar_t *wide = wide_from_text(message);
    MessageBoxW(NULL, wide, L"The Backrooms", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    free(wide);
}

void system_start(int *count, char ***arguments) {
    /* Those of main are in the user's code page, which lacks most of the world's letters. */
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    *arguments = NEW_ARRAY(char *, *count + 1);
    for (int i = 0; i < *count; i++) {
        (*arguments)[i] = wide_to_text(wide[i]);
    }
    LocalFree(wide);
    if (!console_attach()) {
        log_on_fatal(show_message_box);
    }
    /* GLFW unloads this as it ends, and Wine's has a thread that then crashes. */
    LoadLibraryW(L"xinput1_4.dll");
    /* Otherwise a wait on a socket is rounded up to 15.6 ms, which is most of a tick. */
    timeBeginPeriod(1);
}

char *system_variable(const char *name) {
    wchar_t *wide_name = wide_from_text(name);
    const DWORD room = GetEnvironmentVariableW(wide_name, NULL, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, room + 1);
    char *value =
        GetEnvironmentVariableW(wide_name, wide, room) > 0 && *wide ? wide_to_text(wide) : NULL;
    free(wide);
    free(wide_name);
    return value;
}

int system_process_id(void) {
    return (int)GetCurrentProcessId();
}

static Path own_program;

static void find_own_program(void) {
    WidePath wide = {L""};
    GetModuleFileNameW(NULL, wide.text, COUNT_OF(wide.text));
    wide_to_path(&own_program, wide.text);
}

const char *system_own_program(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_own_program);
    return own_program.text;
}

void system_network_address(char *text, size_t size) {
    ULONG bytes = 1 << 16;
    IP_ADAPTER_ADDRESSES *all = memory_zeroed(1, bytes);
    const bool is_listed =
        GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, all, &bytes) == NO_ERROR;
    bool has_gateway = false;
    snprintf(text, size, "127.0.0.1");
    /* Virtual machines and WSL add adapters that lead nowhere, and those have no gateway. */
    for (const IP_ADAPTER_ADDRESSES *each = is_listed ? all : NULL; each && !has_gateway;
         each = each->Next) {
        if (each->OperStatus == IfOperStatusUp && each->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
            each->FirstUnicastAddress) {
            const struct sockaddr_in *address =
                (void *)each->FirstUnicastAddress->Address.lpSockaddr;
            inet_ntop(AF_INET, &address->sin_addr, text, size);
            has_gateway = each->FirstGatewayAddress;
        }
    }
    free(all);
}

/* The heap of Windows already gives back each large block as it is freed. */
void system_return_freed_memory(void) {
}

void system_lower_thread_priority(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

/* No library that the game loads here sets a locale. */
void system_ignore_locale(void) {
}

bool system_is_terminal(FILE *file) {
    return (file == stdout && console_shows(1)) || (file == stderr && console_shows(2));
}

int system_mute_stderr(void) {
    const int saved = _dup(_fileno(stderr));
    const int nowhere = _open("NUL", _O_WRONLY | _O_BINARY);
    _dup2(nowhere, _fileno(stderr));
    _close(nowhere);
    return saved;
}

void system_restore_stderr(int saved) {
    _dup2(saved, _fileno(stderr));
    _close(saved);
}
