// What the files of system/net share. Each includes uv.h first.
#pragma once

#include "system/net/net.h"

struct Net {
    uv_loop_t loop;
    uv_timer_t alarm;
    uv_async_t bell;
    uv_tcp_t *listener;
    int callers; // who wait to be accepted
};

// Handles and requests outlive the socket. Their `data` points to it until it lets go of them.
struct Socket {
    Net *net;
    SocketState state;
    uv_tcp_t *tcp;
    struct Call *call; // while SOCKET_CALLING
    uint8_t *inbox;
    size_t start, end, room; // of the inbox
    bool reading, writing, finished;
};

// NULL if the system grants none.
uv_tcp_t *net_new_tcp(Net *net, void *data);

// Closes a handle from net_new_tcp, or NULL.
void net_close_tcp(uv_tcp_t *tcp);

// Reads an address in figures.
bool net_read_address(const char *text, int port, struct sockaddr_storage *address);

// Asks for a name's addresses; without `done`, it waits for them. Returns libuv's status.
int net_look_up(Net *net, uv_getaddrinfo_t *lookup, uv_getaddrinfo_cb done, const char *host,
                int port);

// One that is SOCKET_CALLING, with no handle; NULL if memory has run out.
Socket *socket_create(Net *net);

// Starts to read from a handle that has connected.
void socket_open(Socket *socket);

// Gives up a call, or NULL.
void net_end_call(struct Call *call);
