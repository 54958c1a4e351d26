// Reading and writing, each through a buffer of a fixed size.
#include <uv.h>

#include "system/net/inside.h"

#include <stdlib.h>
#include <string.h>

enum { NARROW_BYTES = 256, WIDE_BYTES = 1 << 16, MOST_WRITE_BYTES = 1 << 20 };

typedef struct Write {
    uv_write_t request;
    char bytes[];
} Write;

Socket *socket_create(Net *net) {
    Socket *socket = malloc(sizeof *socket);
    uint8_t *inbox = malloc(NARROW_BYTES);
    if (!socket || !inbox) {
        free(socket);
        free(inbox);
        return NULL;
    }
    *socket = (Socket){.net = net, .inbox = inbox, .room = NARROW_BYTES};
    return socket;
}

void socket_close(Socket *socket) {
    net_end_call(socket->call);
    net_close_tcp(socket->tcp);
    free(socket->inbox);
    free(socket);
}

SocketState socket_state(const Socket *socket) {
    return socket->state;
}

static void offer_room(uv_handle_t *tcp, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    Socket *socket = tcp->data;
    *buffer =
        uv_buf_init((char *)socket->inbox + socket->end, (unsigned)(socket->room - socket->end));
}

static void take_bytes(uv_stream_t *tcp, ssize_t size, const uv_buf_t *buffer) {
    (void)buffer;
    Socket *socket = tcp->data;
    if (size < 0)
        socket->state = SOCKET_ENDED;
    else
        socket->end += (size_t)size;
    if (size < 0 || socket->end == socket->room) {
        uv_read_stop(tcp);
        socket->reading = false;
    }
}

static void read_on(Socket *socket) {
    if (socket->reading || socket->state != SOCKET_OPEN || socket->end == socket->room) return;
    socket->reading = uv_read_start((uv_stream_t *)socket->tcp, offer_room, take_bytes) == 0;
    if (!socket->reading) socket->state = SOCKET_ENDED;
}

void socket_open(Socket *socket) {
    socket->state = SOCKET_OPEN;
    uv_tcp_nodelay(socket->tcp, true);
    read_on(socket);
}

size_t socket_peek(const Socket *socket, const uint8_t **bytes) {
    *bytes = socket->inbox + socket->start;
    return socket->end - socket->start;
}

void socket_skip(Socket *socket, size_t size) {
    socket->start += size;
    if (socket->start == socket->end) socket->start = socket->end = 0;
    read_on(socket);
}

void socket_widen(Socket *socket) {
    uint8_t *wider = realloc(socket->inbox, WIDE_BYTES);
    if (!wider) return;
    socket->inbox = wider;
    socket->room = WIDE_BYTES;
    read_on(socket);
}

// A write that fails does not end the socket, since what the other end sent last is still to read.
static void end_write(uv_write_t *request, int status) {
    Socket *socket = request->handle->data;
    free(request);
    if (!socket) return;
    socket->writing = false;
    if (status) socket->finished = true;
}

size_t socket_write(Socket *socket, const uint8_t *bytes, size_t size) {
    if (socket->state == SOCKET_CALLING || socket->writing) return 0;
    if (socket->finished || !socket->tcp || !size) return size;
    uv_stream_t *tcp = (uv_stream_t *)socket->tcp;
    uv_buf_t buffer =
        uv_buf_init((char *)bytes, (unsigned)(size < MOST_WRITE_BYTES ? size : MOST_WRITE_BYTES));
    int status = uv_try_write(tcp, &buffer, 1);
    if (status < 0 && status != UV_EAGAIN) {
        socket->finished = true;
        return size;
    }
    size_t taken = status > 0 ? (size_t)status : 0;
    size_t more = size - taken < WIDE_BYTES ? size - taken : WIDE_BYTES;
    Write *write = more ? malloc(sizeof *write + more) : NULL;
    if (!write) return taken;
    buffer = uv_buf_init(memcpy(write->bytes, bytes + taken, more), (unsigned)more);
    socket->writing = uv_write(&write->request, tcp, &buffer, 1, end_write) == 0;
    if (socket->writing) return taken + more;
    free(write);
    socket->finished = true;
    return size;
}

static void end_shutdown(uv_shutdown_t *request, int status) {
    (void)status;
    free(request);
}

void socket_finish(Socket *socket) {
    if (socket->finished || socket->state == SOCKET_CALLING || !socket->tcp) return;
    socket->finished = true;
    uv_shutdown_t *request = malloc(sizeof *request);
    if (request && uv_shutdown(request, (uv_stream_t *)socket->tcp, end_shutdown)) free(request);
}
