/* The HOST and JOIN forms. */
#pragma once

#include "ui/ui_state.h"

/* Reads the saved runs that HOST offers. */
void coop_form_find_hosted_runs(Ui *ui);
/* Call on opening either. */
void coop_form_fill_in(Ui *ui);
/* Searches the LAN for as long as JOIN is open. Returns whether its list may have changed. */
bool coop_form_follow_lan(Ui *ui);
/* NULL for a choice that is not typed in. */
TextField *coop_form_field(Ui *ui, Choice choice);
void coop_form_label(Ui *ui, Choice choice, char label[CHOICE_LABEL_SIZE]);
void coop_form_label_game(const Ui *ui, int game, char label[CHOICE_LABEL_SIZE]);
/* For a choice of theirs that is not typed in. */
void coop_form_choose(Ui *ui, Choice choice);
/* Takes an invite that is pasted while no field is being typed in. */
void coop_form_paste_invite(Ui *ui, const char *text);
