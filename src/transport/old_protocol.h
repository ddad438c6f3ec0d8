/* Protocols 1 and 2 ran over ENet, with no encryption. This is just enough of ENet for such a game
 * and this one to find out that they differ. */
#pragma once

#include "transport/datagram.h"

/* If the datagram is an ENet client's first, it is told that the version is wrong. */
bool old_protocol_refuse(const Sender *sender, const Endpoint *from, const uint8_t *bytes,
                         size_t size);
/* Asks for an ENet connection. It holds nothing but the version and a part of the nonce. */
void old_protocol_ask(const Sender *sender, const Endpoint *to, const uint8_t nonce[NONCE_BYTES]);
bool old_protocol_is_answer(const uint8_t nonce[NONCE_BYTES], const uint8_t *bytes, size_t size);
