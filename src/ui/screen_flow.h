/* How the game goes from one screen to another. */
#pragma once

#include "ui/ui_state.h"

/* The event is for the trace. */
void flow_show(Ui *ui, ScreenKind kind, const char *event);
/* Sets the menu up, ready to be shown. */
void flow_prepare_menu(Ui *ui);
void flow_open_sheet(Ui *ui, Sheet sheet, const char *event);
/* SHEET_HOST or SHEET_JOIN. */
void flow_open_form(Ui *ui, Sheet sheet);
/* Connects again to the latest co-op game. */
void flow_connect(Ui *ui);
/* For a client whose first tick is due. */
void flow_begin_coop_run(Ui *ui);
/* Pauses a run, and does nothing on any other screen. */
void flow_pause(Ui *ui);
/* Shows the death screen once a run's scare has ended. Call after every tick. */
void flow_show_death_when_due(Ui *ui);
void flow_choose(Ui *ui, Choice choice);
/* Takes the recording. */
void flow_begin_replay(Ui *ui, Recording *recording, double seconds);
void flow_advance_replay(Ui *ui, double seconds);
void flow_open_replay_menu(Ui *ui);
/* If it is open. */
void flow_close_replay_menu(Ui *ui);
/* Plays a file that was dropped on the window, unless that would interrupt a run. */
void flow_watch_dropped(Ui *ui, const char *path);
void flow_end_replay(Ui *ui);
/* Plays on from that tick of a recording, or says why not. Returns whether it does. */
bool flow_take_over(Ui *ui, const char *path, Tick tick);
/* The same for what take_over_open gave, which it takes. */
bool flow_take_over_opened(Ui *ui, Recording *recording, Tick tick);
