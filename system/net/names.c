// Addresses in figures, by name, and this machine's own.
#include <uv.h>

#include "system/net/inside.h"

#include <stdio.h>
#include <string.h>

bool net_read_address(const char *text, int port, struct sockaddr_storage *address) {
    return uv_ip4_addr(text, port, (struct sockaddr_in *)address) == 0 ||
           uv_ip6_addr(text, port, (struct sockaddr_in6 *)address) == 0;
}

bool net_is_address(const char *text) {
    return net_read_address(text, 0, &(struct sockaddr_storage){0});
}

int net_look_up(Net *net, uv_getaddrinfo_t *lookup, uv_getaddrinfo_cb done, const char *host,
                int port) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    return uv_getaddrinfo(&net->loop, lookup, done, host, service, &hints);
}

void net_own_addresses(void (*take)(const char *address, void *context), void *context) {
    uv_interface_address_t *all;
    int count;
    if (uv_interface_addresses(&all, &count) != 0) return;
    for (int six = 0; six < 2; six++)
        for (int i = 0; i < count; i++) {
            const struct sockaddr_in *v4 = &all[i].address.address4;
            const struct sockaddr_in6 *v6 = &all[i].address.address6;
            if (all[i].is_internal || v4->sin_family != (six ? AF_INET6 : AF_INET)) continue;
            // One of these means nothing without the name of the caller's own interface.
            if (six && IN6_IS_ADDR_LINKLOCAL(&v6->sin6_addr)) continue;
            char text[INET6_ADDRSTRLEN];
            if ((six ? uv_ip6_name(v6, text, sizeof text) : uv_ip4_name(v4, text, sizeof text)) ==
                0)
                take(text, context);
        }
    uv_free_interface_addresses(all, count);
}
