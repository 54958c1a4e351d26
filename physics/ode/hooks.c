#include "physics/ode/hooks.h"

#include "system/thread.h"

#include <ode/ode.h>
#include <stdatomic.h>
#include <stdio.h>

// Starting takes a few small blocks, and cannot be cut short.
enum { START_BYTES = 16 << 10, MESSAGE_BYTES = 512 };

static const char ODE_FAILED[] = "the physics solver, ODE, failed one of its own checks";
static const char ODE_UNSTARTED[] = "the physics solver, ODE, could not start";

// The host's handlers, each NULL for ODE's default.
static struct {
    dAllocFunction *alloc;
    dFreeFunction *free;
    dMessageFunction *message, *error, *debug;
} host;

static THREAD_LOCAL OdeLedger *working_for;

// ODE uses a block without looking whether it got one.
static void *on_alloc(size_t size) {
    OdeLedger *ledger = working_for;
    if (ledger) array_reserve(ledger, ledger->count + 1);
    void *memory = host.alloc ? host.alloc(size) : malloc(size);
    if (ledger) array_push(ledger, (OdeBlock){memory_require(memory), size});
    return memory;
}

static void free_block(void *memory, size_t size) {
    if (host.free)
        host.free(memory, size);
    else
        free(memory);
}

static void on_free(void *memory, size_t size) {
    OdeLedger *ledger = working_for;
    for (int i = ledger ? ledger->count : 0; i-- > 0;)
        if (ledger->items[i].memory == memory) {
            ledger->items[i] = ledger->items[--ledger->count];
            break;
        }
    free_block(memory, size);
}

static bool is_guarded(void) {
    return working_for && memory_is_guarded();
}

// ODE's default can be reached only by having it report again, with no handler set.
static void pass_on(dMessageFunction *handler, void (*set_handler)(dMessageFunction *),
                    void (*report)(int, const char *, ...), int number, const char *format,
                    va_list arguments) {
    if (handler) {
        handler(number, format, arguments);
        return;
    }
    char text[MESSAGE_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    set_handler(NULL);
    report(number, "%s", text);
}

static void on_message(int number, const char *format, va_list arguments) {
    if (is_guarded()) return;
    pass_on(host.message, dSetMessageHandler, dMessage, number, format, arguments);
    dSetMessageHandler(on_message);
}

// ODE exits if this returns, and aborts if the next does.
static void on_error(int number, const char *format, va_list arguments) {
    if (is_guarded()) memory_fail(ODE_FAILED);
    pass_on(host.error, dSetErrorHandler, dError, number, format, arguments);
}

static void on_debug(int number, const char *format, va_list arguments) {
    if (is_guarded()) memory_fail(ODE_FAILED);
    pass_on(host.debug, dSetDebugHandler, dDebug, number, format, arguments);
}

static void set_handlers(void) {
    host.alloc = dGetAllocHandler();
    host.free = dGetFreeHandler();
    host.message = dGetMessageHandler();
    host.error = dGetErrorHandler();
    host.debug = dGetDebugHandler();
    dSetAllocHandler(on_alloc);
    dSetFreeHandler(on_free);
    dSetMessageHandler(on_message);
    dSetErrorHandler(on_error);
    dSetDebugHandler(on_debug);
}

static atomic_bool running;

static void start(void) {
    if (!running) running = dInitODE2(0) != 0;
}

// A host may unload this code and keep ODE.
__attribute__((destructor)) static void restore_handlers(void) {
    if (dGetAllocHandler() == on_alloc) dSetAllocHandler(host.alloc);
    if (dGetFreeHandler() == on_free) dSetFreeHandler(host.free);
    if (dGetMessageHandler() == on_message) dSetMessageHandler(host.message);
    if (dGetErrorHandler() == on_error) dSetErrorHandler(host.error);
    if (dGetDebugHandler() == on_debug) dSetDebugHandler(host.debug);
}

void ode_start(void) {
    static bool handled;
    free(memory_alloc(START_BYTES, 1));
    thread_once(&handled, set_handlers);
    // For its lock alone, since a start that fails is tried again.
    thread_once(&(bool){false}, start);
    if (!running) memory_fail(ODE_UNSTARTED);
}

void ode_work_for(OdeLedger *ledger) {
    working_for = ledger;
}

void ode_free_blocks(const OdeLedger *ledger) {
    // With another handler in its place, the ledger may list blocks that are free already.
    if (dGetFreeHandler() != on_free) return;
    for (int i = 0; i < ledger->count; i++)
        free_block(ledger->items[i].memory, ledger->items[i].size);
}
