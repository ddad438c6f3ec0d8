/* What a co-op game adds to the screens: each player's delay, and for the host the invite, the
 * router's answer and the page that removes players and locks the game. */
#pragma once

#include "ui/ui_state.h"

/* Call when a run begins. */
void party_screen_begin(Ui *ui);
/* Call on every frame. Returns whether the choices on offer may have changed. */
bool party_screen_follow(Ui *ui);
void party_screen_copy_invite(Ui *ui);
/* Whether the server takes this player for its host, which may be a `serve` on their account. */
bool party_screen_is_host(const Ui *ui);
/* The seat that the nth CHOICE_REMOVE is about, or NOBODY if there are not so many. */
int party_screen_removable(const Ui *ui, int nth);
/* For CHOICE_LOCK and CHOICE_REMOVE. */
void party_screen_choose(Ui *ui, Choice choice);
