// TCP without callbacks: net_wait does the work, and the sockets are then asked what came of it. A
// Net and its sockets belong to one thread at a time, but for net_wake.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Net Net;
typedef struct Socket Socket;

// NULL if the system grants none. From then on the process ignores SIGPIPE.
Net *net_create(void);

// Its sockets must be closed. It waits for a name that is still being looked up.
void net_destroy(Net *net);

// Returns when something has happened, or after `seconds`.
void net_wait(Net *net, double seconds);

// Ends the wait that is under way, or else the next. Any thread may call it.
void net_wake(Net *net);

// Listens at a name or an address, or with "" at all of IPv4's and IPv6's. A `port` of 0 becomes
// one that is free. Returns NULL, or why it cannot.
const char *net_listen(Net *net, const char *host, int *port);

// The next caller, or NULL. Those who are not taken wait in the system's queue.
Socket *net_accept(Net *net);

// Calls each address of `host` in turn, until one answers. NULL if memory has run out.
Socket *net_call(Net *net, const char *host, int port);

typedef enum SocketState {
    SOCKET_CALLING,
    SOCKET_OPEN,
    SOCKET_ENDED, // nothing more will come, but some of what came may be unread
    SOCKET_UNKNOWN_NAME,
    SOCKET_REFUSED,
    SOCKET_UNREACHABLE,
} SocketState;

SocketState socket_state(const Socket *socket);

// What has come and is unread. A socket keeps only a few hundred bytes, and the sender waits.
size_t socket_peek(const Socket *socket, const uint8_t **bytes);

// Marks the first `size` of those bytes as read.
void socket_skip(Socket *socket, size_t size);

// Lets it keep 64 KiB, if there is the memory.
void socket_widen(Socket *socket);

// Returns how many of the bytes it took. If that is not all, net_wait returns once it can take
// more. What can no longer be sent is taken and dropped.
size_t socket_write(Socket *socket, const uint8_t *bytes, size_t size);

// Tells the other end that nothing follows what was written. It can still be read.
void socket_finish(Socket *socket);

// Releases it at once. If the other end still writes, the last that it was sent may be lost.
void socket_close(Socket *socket);

// Whether `text` is an IPv4 or IPv6 address in figures.
bool net_is_address(const char *text);

// Calls `take` with each of this machine's addresses that another could call, IPv4's first.
void net_own_addresses(void (*take)(const char *address, void *context), void *context);
