#include "coop/table.h"

#include <string.h>

#include "base/seed.h"
#include "coop/seating.h"

enum {
    HELLO_TICKS = SILENT_SECONDS * TICKS_PER_SECOND,
    LOADING_TICKS = 90 * TICKS_PER_SECOND,
    /* Three times what the game's own client ever has unanswered. */
    MOST_WAITING_BYTES = 256,
};

void table_resume(Table *table) {
    table->has_run = true;
    sim_empty_seats(&table->sim);
}

void table_dismiss(Table *table, int visitor, Farewell farewell) {
    Visitor *leaver = &table->visitors[visitor];
    if (leaver->state == VISITOR_SEATED) {
        table->sim.attendance[leaver->outlook.own] = ATTENDANCE_NONE;
    }
    if (visitor_is_connected(leaver)) {
        leaver->state = VISITOR_DISMISSED;
        leaver->farewell = farewell;
    }
}

void table_greet(Table *table, int visitor, uint32_t version) {
    Visitor *newcomer = &table->visitors[visitor];
    uint8_t bytes[sizeof newcomer->challenge];
    Codec message = codec_writer(bytes, sizeof bytes);
    table_dismiss(table, visitor, FAREWELL_SILENCE);
    *newcomer = (Visitor){.state = VISITOR_GREETED, .challenge = seed_from_entropy()};
    codec_u64(&message, &newcomer->challenge);
    stream_write(&newcomer->stream, bytes, sizeof bytes);
    if (version != PROTOCOL_VERSION) {
        table_dismiss(table, visitor, FAREWELL_WRONG_VERSION);
    }
}

void table_receive(Table *table, int visitor, const uint8_t *packet, size_t size) {
    Visitor *sender = &table->visitors[visitor];
    if (!visitor_is_connected(sender)) {
        return;
    }
    sender->silent = 0;
    if (!stream_unpack(&sender->stream, packet, size)) {
        table_dismiss(table, visitor, FAREWELL_MALFORMED);
    } else if (sender->stream.in_size > MOST_WAITING_BYTES) {
        table_dismiss(table, visitor, FAREWELL_FLOODING);
    }
}

static void mind_the_time(Table *table, int index) {
    Visitor *visitor = &table->visitors[index];
    const bool is_seated = visitor->state == VISITOR_SEATED;
    const bool is_ready =
        is_seated && table->sim.attendance[visitor->outlook.own] == ATTENDANCE_READY;
    visitor->waited = is_ready ? 0 : visitor->waited + 1;
    if (++visitor->silent > SILENT_SECONDS * TICKS_PER_SECOND) {
        table_dismiss(table, index, FAREWELL_SILENCE);
    } else if (visitor->waited > (is_seated ? LOADING_TICKS : HELLO_TICKS)) {
        table_dismiss(table, index, FAREWELL_TOO_SLOW);
    }
}

/* A move waits its turn until the last has ended, so the path is the one that the client predicted
 * however its packets bunch, and no client can walk faster by sending more. */
static Command take_request(Table *table, int index) {
    Visitor *visitor = &table->visitors[index];
    Outlook *outlook = &visitor->outlook;
    const Snapshot *now = &table->sim.now;
    const PlayerState *player = &now->players[outlook->own];
    const bool plays = player_is_in_play(player) && now->phase == PHASE_PLAYING;
    Request request = {0};
    Codec message;
    if (!stream_peek(&visitor->stream, &message)) {
        return (Command){0};
    }
    request_codec(&message, &request);
    const Action tap = request.command.tap;
    if (!codec_has_ended(&message)) {
        table_dismiss(table, index, FAREWELL_MALFORMED);
        return (Command){0};
    }
    if (plays && action_moves(tap) && !motion_is_done(&player->motion, now->tick + 1)) {
        return (Command){0};
    }
    stream_discard(&visitor->stream);
    outlook->requests_done++;
    if (request.ready_for == now->level.number) {
        table->sim.attendance[outlook->own] = ATTENDANCE_READY;
    }
    outlook->turn_to_watch = plays ? 0 : (tap == ACTION_RIGHT) - (tap == ACTION_LEFT);
    return plays ? request.command : (Command){0};
}

static void tell(Table *table, int index) {
    Visitor *visitor = &table->visitors[index];
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Codec message = codec_writer(bytes, sizeof bytes);
    outlook_tell(&visitor->outlook, &table->sim, &table->update, &table->told);
    delta_write(&message, &visitor->base, &table->told);
    if (!stream_write(&visitor->stream, bytes, message.at)) {
        table_dismiss(table, index, FAREWELL_TOO_SLOW);
    } else if (!table->has_run) {
        visitor->state = VISITOR_LINGERING;
        visitor->waited = 0;
    }
}

static bool is_any_seat_taken(const Table *table) {
    bool any = false;
    for (int i = 0; i < MAX_PLAYERS && table->has_run; i++) {
        any = any || !seat_is_empty(table, i);
    }
    return any;
}

bool table_beat(Table *table) {
    Command commands[MAX_PLAYERS] = {0};
    for (int i = 0; i < MAX_VISITORS; i++) {
        const Visitor *visitor = &table->visitors[i];
        if (visitor_is_connected(visitor)) {
            mind_the_time(table, i);
        }
        if (visitor->state == VISITOR_GREETED) {
            seating_hear(table, i);
        } else if (visitor->state == VISITOR_SEATED) {
            commands[visitor->outlook.own] = take_request(table, i);
        }
    }
    if (!is_any_seat_taken(table)) {
        return false;
    }
    sim_prepare_next_floor(&table->sim);
    sim_tick(&table->sim, commands, &table->update);
    table->has_run = table->sim.now.phase != PHASE_OVER;
    for (int i = 0; i < MAX_VISITORS; i++) {
        if (table->visitors[i].state == VISITOR_SEATED) {
            tell(table, i);
        }
    }
    return true;
}
