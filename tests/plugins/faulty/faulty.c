/* A stage for each way of going wrong at run time, and a macro for each way of failing to load. */
#include <muster/plugin.h>

#include <signal.h>
#include <stddef.h>

#define STAGE(name)                                                                         \
    static muster_status name(const void* made, const muster_host* host, muster_call* call, \
                              const muster_value* in, muster_value* out)

STAGE(sound) {
    out[0] = 1;
#ifdef UNRESOLVED
    extern int defined_nowhere(void);
    out[0] = defined_nowhere();
#endif
    return MUSTER_OK;
}

STAGE(fails) {
    return host->fail(call, "the omens are bad");
}

STAGE(crashes) {
    return raise(SIGSEGV);
}

STAGE(hangs) {
    for (volatile int forever = 1; forever;) {
    }
    return MUSTER_OK;
}

STAGE(remembers) {
    static unsigned calls;
    calls = calls * 1103515245U + 12345U;
    out[0] = 1 + (calls >> 16) % 3;
    return MUSTER_OK;
}

STAGE(forges) {
    return host->roll(call, 987654, &out[0]);
}

STAGE(hoards) {
    const muster_scratch* scratch = host->extension(call, MUSTER_SCRATCH);
    return scratch->take(call, SIZE_MAX) == NULL ? MUSTER_OK : host->fail(call, "it was given");
}

STAGE(garbles) {
    const muster_log* log = host->extension(call, MUSTER_LOG);
    log->write(call, "\xff");
    out[0] = 1;
    return MUSTER_OK;
}

STAGE(shows_off) {
    const muster_log* log = host->extension(call, MUSTER_LOG);
    out[0] = log->listening(call) ? 0 : 1000;
    return MUSTER_OK;
}

static muster_status peeps(const muster_host* host, muster_call* call, void** made) {
#ifdef PEEPS
    const muster_cells* cells = host->extension(call, MUSTER_CELLS);
    if (cells->view(call).rows > 0) {
        return host->fail(call, "it saw");
    }
#endif
    return MUSTER_OK;
}

#define ROUTINE(name) {#name, "", "", "hits: int", MUSTER_STAGE, name}

static const muster_routine routines[] = {ROUTINE(sound),  ROUTINE(fails),     ROUTINE(crashes),
                                          ROUTINE(hangs),  ROUTINE(remembers), ROUTINE(forges),
                                          ROUTINE(hoards), ROUTINE(garbles),   ROUTINE(shows_off)};

#ifdef NO_ENTRY
#define muster_entry misspelt_entry
#endif
#ifndef ABI
#define ABI MUSTER_ABI
#endif

const muster_plugin muster_entry = {
    .abi = ABI,
    .size = sizeof(muster_plugin),
    .routines = routines,
    .routine_count = sizeof routines / sizeof *routines,
    .routine_size = sizeof(muster_routine),
    .create = peeps,
};
