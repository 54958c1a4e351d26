// Keeps ODE from crashing when memory runs out, and from printing or aborting under memory_guard.
// Its handlers are process-wide, so whatever a host does with ODE goes on to those that it had.
#pragma once

#include "base/memory.h"

typedef struct OdeBlock {
    void *memory;
    size_t size;
} OdeBlock;

// All that ODE holds for one world. A world that ODE was cut short in cannot even be destroyed, but
// its blocks can be freed.
typedef ARRAY(OdeBlock) OdeLedger;

// Starts ODE, unless that has been done. If it will not start, that is a memory_fail.
void ode_start(void);

// Until the next call, what ODE does on this thread is for the ledger's world. NULL for none.
void ode_work_for(OdeLedger *ledger);

// Frees the blocks of a world without a call to ODE.
void ode_free_blocks(const OdeLedger *ledger);
