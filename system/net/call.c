// Calling a host, at each of its addresses in turn.
#include <uv.h>

#include "system/net/inside.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ADDRESSES = 8, TRY_MILLISECONDS = 3000 }; // the last address has no limit

typedef struct Call {
    Socket *socket;
    uv_timer_t patience;
    uv_getaddrinfo_t *lookup; // while it is under way
    struct sockaddr_storage addresses[MOST_ADDRESSES];
    int count, tried;
    bool refused; // at any address, which says more than silence at another
} Call;

static void free_call(uv_handle_t *patience) {
    free(patience->data);
}

void net_end_call(Call *call) {
    if (!call) return;
    if (call->lookup) {
        call->lookup->data = NULL;
        uv_cancel((uv_req_t *)call->lookup);
    }
    call->socket->call = NULL;
    uv_close((uv_handle_t *)&call->patience, free_call);
}

static void fail(Call *call, SocketState state) {
    call->socket->state = state;
    net_end_call(call);
}

static void try_next(Call *call);

static void end_try(uv_connect_t *request, int status) {
    Socket *socket = request->handle->data;
    free(request);
    if (!socket) return;
    if (status == 0) {
        net_end_call(socket->call);
        socket_open(socket);
        return;
    }
    socket->call->refused |= status == UV_ECONNREFUSED;
    try_next(socket->call);
}

static void lose_patience(uv_timer_t *patience) {
    try_next(patience->data);
}

static void try_next(Call *call) {
    Socket *socket = call->socket;
    uv_timer_stop(&call->patience);
    for (;;) {
        net_close_tcp(socket->tcp);
        socket->tcp = NULL;
        if (call->tried == call->count) break;
        const struct sockaddr *address = (struct sockaddr *)&call->addresses[call->tried++];
        socket->tcp = net_new_tcp(socket->net, socket);
        uv_connect_t *request = malloc(sizeof *request);
        if (socket->tcp && request && uv_tcp_connect(request, socket->tcp, address, end_try) == 0) {
            if (call->tried < call->count)
                uv_timer_start(&call->patience, lose_patience, TRY_MILLISECONDS, 0);
            return;
        }
        free(request);
    }
    fail(call, call->refused ? SOCKET_REFUSED : SOCKET_UNREACHABLE);
}

static void end_lookup(uv_getaddrinfo_t *lookup, int status, struct addrinfo *found) {
    Call *call = lookup->data;
    free(lookup);
    if (call) {
        call->lookup = NULL;
        for (struct addrinfo *at = found; at && call->count < MOST_ADDRESSES; at = at->ai_next)
            memcpy(&call->addresses[call->count++], at->ai_addr, at->ai_addrlen);
        if (status)
            fail(call, SOCKET_UNKNOWN_NAME);
        else
            try_next(call);
    }
    uv_freeaddrinfo(found);
}

Socket *net_call(Net *net, const char *host, int port) {
    Call *call = calloc(1, sizeof *call);
    Socket *socket = call ? socket_create(net) : NULL;
    if (!socket) {
        free(call);
        return NULL;
    }
    socket->call = call;
    call->socket = socket;
    uv_update_time(&net->loop);
    uv_timer_init(&net->loop, &call->patience);
    call->patience.data = call;
    if (net_read_address(host, port, &call->addresses[0])) {
        call->count = 1;
        try_next(call);
        return socket;
    }
    uv_getaddrinfo_t *lookup = malloc(sizeof *lookup);
    if (lookup && net_look_up(net, lookup, end_lookup, host, port) == 0) {
        lookup->data = call;
        call->lookup = lookup;
    } else {
        free(lookup);
        fail(call, SOCKET_UNKNOWN_NAME);
    }
    return socket;
}
