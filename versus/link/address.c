#include "versus/link/address.h"

#include "system/net/net.h"

#include <string.h>

enum { MOST_PORT = 65535 };

static const char DIGITS[] = "0123456789";
static const char SPACES[] = " \t\r\n";

// Returns NULL, or what is wrong.
static const char *check_host(const char *host, bool bracketed) {
    if (!*host) return "the host is missing";
    if (bracketed || strchr(host, ':'))
        return strchr(host, ':') && net_is_address(host) ? NULL : "that is no IPv6 address";
    if (!host[strspn(host, "0123456789.")])
        return net_is_address(host) ? NULL : "an IPv4 address is four numbers from 0 to 255";
    if (host[strspn(host, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_")])
        return "a name has only letters, digits, dots and hyphens";
    return NULL;
}

// The same. It cuts `host` up.
static const char *read_address(char *host, Address *address) {
    bool bracketed = *host == '[';
    char *port = strchr(host, ':');
    if (bracketed) {
        char *end = strchr(++host, ']');
        if (!end || (end[1] && end[1] != ':')) return "write an IPv6 address as [ADDRESS]:PORT";
        *end = '\0';
        port = end[1] ? end + 1 : NULL;
    } else if (port && strchr(port + 1, ':')) {
        port = NULL; // an IPv6 address alone
    }
    long number = DEFAULT_PORT;
    if (port) {
        *port++ = '\0';
        number = port[strspn(port, DIGITS)] ? 0 : strtol(port, NULL, 10);
    }
    if (number < 1 || number > MOST_PORT) return "the port is a number from 1 to 65535";
    if (strlen(host) >= ADDRESS_SIZE) return "the name is too long";
    const char *wrong = check_host(host, bracketed);
    if (wrong) return wrong;
    *address = (Address){.port = (int)number};
    memcpy(address->host, host, strlen(host));
    return NULL;
}

bool address_parse(const char *typed, Address *address, Errors *errors) {
    Arena arena = {0};
    char *text = arena_printf(&arena, "%s", typed + strspn(typed, SPACES));
    for (size_t size = strlen(text); size && strchr(SPACES, text[size - 1]);)
        text[--size] = '\0';
    const char *wrong = read_address(text, address);
    if (wrong) errors_add(errors, "\"%.80s\" is not an address: %s", typed, wrong);
    arena_free(&arena);
    return !wrong;
}

const char *address_text(const Address *address, Arena *arena) {
    return arena_printf(arena, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host,
                        address->port);
}

typedef struct Own {
    Arena *arena;
    ARRAY(const char *) addresses;
} Own;

static void take_own(const char *address, void *context) {
    Own *own = context;
    array_push(&own->addresses, arena_printf(own->arena, "%s", address));
}

const char **address_list_own(Arena *arena) {
    Own own = {.arena = arena};
    net_own_addresses(take_own, &own);
    const char **list = ARENA_NEW(arena, const char *, own.addresses.count + 1);
    for (int i = 0; i < own.addresses.count; i++)
        list[i] = own.addresses.items[i];
    array_free(&own.addresses);
    return list;
}
