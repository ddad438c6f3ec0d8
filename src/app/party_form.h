/* The menu's HOST and JOIN sheets. */
#pragma once

#include "app/session.h"

void party_form_open(Session *session, Sheet sheet);
/* Hosts or joins with what is filled in, or says what is wrong with it. */
void party_form_submit(Session *session);
/* Both are for the choices that stand for fields. */
TextField *party_form_field(Session *session, Choice choice);
void party_form_label(Session *session, Choice choice, char label[CHOICE_LABEL_SIZE]);
