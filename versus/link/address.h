// Where a host is, as people type it.
#pragma once

#include "base/errors.h"

enum { ADDRESS_SIZE = 256, DEFAULT_PORT = 37227 };

typedef struct Address {
    char host[ADDRESS_SIZE]; // a name, or an IPv4 or IPv6 address. To listen on all of them, ""
    int port;                // to listen on any that is free, 0
} Address;

// Reads HOST:PORT, [IPV6]:PORT, or either without its port.
bool address_parse(const char *typed, Address *address, Errors *errors);

// The text that address_parse reads.
const char *address_text(const Address *address, Arena *arena);

// This machine's addresses on its networks, without the loopback; the list ends with NULL. It only
// asks the system, and sends nothing.
const char **address_list_own(Arena *arena);
