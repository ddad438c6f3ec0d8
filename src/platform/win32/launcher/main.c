/* backrooms.com, which a terminal takes in preference to backrooms.exe. A terminal does not wait
 * for a program that has no console, so this one has, and waits for the game in its place. */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

enum { LONGEST_PATH = 32768 };

/* The game gets each event too. A terminal that closes must not end this before the game saves. */
static BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

/* The game ends if this is killed, and a clip that the game is rendering does not. */
static void tie_to_this_process(HANDLE game) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game);
}

int main(void) {
    static wchar_t program[LONGEST_PATH + sizeof ".exe"];
    GetModuleFileNameW(NULL, program, LONGEST_PATH);
    wchar_t *ending = wcsrchr(program, '.');
    wcscpy(ending ? ending : program + wcslen(program), L".exe");
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    DWORD status = 1;
    SetConsoleCtrlHandler(on_console_event, TRUE);
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL,
                        &start, &game)) {
        fprintf(stderr,
                "backrooms: cannot start backrooms.exe, which belongs in the same folder "
                "(error %lu of Windows)\n",
                GetLastError());
        return 1;
    }
    tie_to_this_process(game.hProcess);
    ResumeThread(game.hThread);
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
