// A child's errand is its standard input and its answer its standard output. Both are files, so
// neither side ever waits for the other to read.
#include "system/process/child.h"

#include "system/process/launch_windows.h"
#include "system/process/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { LOOK_MS = 50, LONGEST_PATH = 32768 };

// Exit codes. Those from FAULTS up are what Windows gives a process that it ends.
static const DWORD FAULTS = 0x80000000, HUNG = 0xe0000001, ABORTED = 0xe0000002;

static const wchar_t MARK[] = L"FRACAS_CHILD"; // in a child's environment

struct Child {
    Launched launched;
    HANDLE answer;
    bool rewound;
};

static atomic_int looks_left; // before it counts as hung; 0 for no limit

static _Noreturn void end_with(DWORD code) {
    TerminateProcess(GetCurrentProcess(), code);
    __builtin_unreachable();
}

static void end_stopped(void) {
    fflush(NULL);
    end_with(STATUS_CONTROL_C_EXIT);
}

static void end_aborted(int number) {
    (void)number;
    _Exit((int)ABORTED);
}

static LONG WINAPI end_crashed(EXCEPTION_POINTERS *fault) {
    end_with(fault->ExceptionRecord->ExceptionCode);
}

// It counts its own looks and reads no clock, so a machine that sleeps has no hang on waking.
static DWORD WINAPI watch(void *unused) {
    for (;;) {
        Sleep(LOOK_MS);
        int left = atomic_load(&looks_left);
        if (left && atomic_compare_exchange_strong(&looks_left, &left, left - 1) && left == 1)
            end_with(HUNG);
    }
    return (DWORD)(uintptr_t)unused;
}

const char *child_errand(void) {
    static char *errand;
    if (errand || !GetEnvironmentVariableW(MARK, NULL, 0)) return errand;
    SetEnvironmentVariableW(MARK, NULL);
    atexit(end_stopped);
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD size = GetFileSize(input, NULL);
    errand = size == INVALID_FILE_SIZE ? NULL : calloc((size_t)size + 1, 1);
    if (!errand || !ReadFile(input, errand, size, &size, NULL)) end_stopped();
    return errand;
}

void child_serve(ChildTask *task, void *context) {
    _setmode(_fileno(stdout), _O_BINARY);
    SetUnhandledExceptionFilter(end_crashed);
    signal(SIGABRT, end_aborted);
    CloseHandle(CreateThread(NULL, 0, watch, NULL, 0, NULL));
    bool answered = task(context, stdout) && !fflush(stdout);
    fflush(stderr);
    end_with(answered ? 0 : 1);
}

static bool start_afresh(Launched *launched, const char *errand, HANDLE output) {
    HANDLE input = launch_scratch_file();
    if (!input) return false;
    wchar_t program[LONGEST_PATH];
    GetModuleFileNameW(NULL, program, LONGEST_PATH);
    DWORD size = (DWORD)strlen(errand);
    bool started = WriteFile(input, errand, size, &size, NULL);
    if (!started) errno = ENOSPC;
    SetFilePointer(input, 0, NULL, FILE_BEGIN);
    SetEnvironmentVariableW(MARK, L"1");
    // In a group of its own it is deaf to Ctrl-C, which would end it in odd ways as it loads.
    DWORD others, flags = CREATE_NEW_PROCESS_GROUP;
    // It shares this process's console, for its messages, but is not to open one of its own.
    if (!GetConsoleProcessList(&others, 1)) flags |= DETACHED_PROCESS;
    fflush(NULL);
    started =
        started && launch_start(launched, program, GetCommandLineW(),
                                (HANDLE[]){input, output, GetStdHandle(STD_ERROR_HANDLE)}, flags);
    SetEnvironmentVariableW(MARK, NULL);
    CloseHandle(input);
    return started;
}

Child *child_start(ChildTask *task, void *context, const char *errand) {
    (void)task, (void)context;
    Child *child = calloc(1, sizeof *child);
    if (!child) return NULL;
    child->answer = launch_scratch_file();
    if (child->answer && start_afresh(&child->launched, errand, child->answer)) return child;
    if (child->answer) CloseHandle(child->answer);
    free(child);
    return NULL;
}

int child_read(Child *child, char *bytes, int most) {
    if (!child->rewound) {
        WaitForSingleObject(child->launched.process, INFINITE);
        SetFilePointer(child->answer, 0, NULL, FILE_BEGIN);
        child->rewound = true;
    }
    DWORD size;
    return ReadFile(child->answer, bytes, (DWORD)most, &size, NULL) ? (int)size : 0;
}

// One wait takes only so many handles. The end of any other child is seen at the next look.
void child_await(Child *const *children, bool *ready, int count, unsigned stops, double seconds) {
    for (int looks = (int)(1000 * seconds) / LOOK_MS;; looks--) {
        HANDLE running[MAXIMUM_WAIT_OBJECTS];
        DWORD watched = 0;
        bool any = false;
        for (int i = 0; i < count; i++) {
            HANDLE process = children[i] ? children[i]->launched.process : NULL;
            ready[i] = process && WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
            any = any || ready[i];
            if (process && watched < MAXIMUM_WAIT_OBJECTS) running[watched++] = process;
        }
        if (any || looks <= 0 || !watched || stop_is_waiting(stops)) return;
        WaitForMultipleObjects(watched, running, FALSE, LOOK_MS);
    }
}

void child_kill(Child *child) {
    launch_kill(&child->launched);
}

static const char *name_fault(DWORD code) {
    static char other[sizeof "Exception 0x00000000"];
    snprintf(other, sizeof other, "Exception 0x%08lx", code);
    return code == ABORTED                      ? "Aborted"
           : code == EXCEPTION_ACCESS_VIOLATION ? "Access violation"
           : code == EXCEPTION_STACK_OVERFLOW   ? "Stack overflow"
                                                : other;
}

ChildEnd child_finish(Child *child) {
    DWORD code = launch_finish(&child->launched);
    CloseHandle(child->answer);
    free(child);
    if (code < FAULTS) return (ChildEnd){CHILD_EXITED, (int)code, ""};
    return (ChildEnd){.fate = code == HUNG                    ? CHILD_HUNG
                              : code == STATUS_CONTROL_C_EXIT ? CHILD_STOPPED
                                                              : CHILD_CRASHED,
                      .cause = name_fault(code)};
}

void child_expect(int seconds) {
    atomic_store(&looks_left, seconds * (1000 / LOOK_MS));
}

bool child_run(ChildTask *task, void *context, const char *errand) {
    (void)task, (void)context;
    Launched launched;
    return start_afresh(&launched, errand, GetStdHandle(STD_OUTPUT_HANDLE)) &&
           launch_finish(&launched) == 0;
}
