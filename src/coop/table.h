/* A co-op server without its socket or its clock: the only sim, and the clients round it. It takes
 * their packets and a beat sixty times a second, and leaves packets in their streams. A Table is a
 * plain value of several megabytes, and a zeroed one needs only its terms. */
#pragma once

#include "coop/outlook.h"
#include "wire/protocol.h"
#include "wire/stream.h"
#include "wire/update_delta.h"

/* Room for the players, and for those who are on their way in or out. */
enum { MAX_VISITORS = 32 };

typedef enum {
    VISITOR_NONE,
    /* Yet to say hello. */
    VISITOR_GREETED,
    VISITOR_SEATED,
    /* Its run is over, and it is being sent the last of it. */
    VISITOR_LINGERING,
    /* For the owner to disconnect, and then to forget. */
    VISITOR_DISMISSED,
} VisitorState;

typedef struct {
    VisitorState state;
    Farewell farewell;
    /* Empty until it is seated. */
    char name[NAME_SIZE];
    uint64_t challenge;
    /* Beats since its last packet, and for which the table has been waiting for it. */
    int silent, waited;
    Outlook outlook;
    DeltaBase base;
    Stream stream;
} Visitor;

/* How each run begins. */
typedef struct {
    FloorId first;
    /* Without it, each run has 64 random bits. */
    bool has_seed;
    bool has_plan;
    Floor plan;
    /* Empty lets anyone in. */
    char password[PASSWORD_SIZE];
} TableTerms;

typedef struct {
    TableTerms terms;
    /* Without one, the next player begins one. */
    bool has_run;
    Sim sim;
    /* The latest tick's, with nothing withheld. */
    Update update;
    Visitor visitors[MAX_VISITORS];
    /* Room to work in. */
    Update told;
} Table;

/* Goes on with the run that has been read into its sim, with every seat empty. */
void table_resume(Table *table);
void table_greet(Table *table, int visitor, uint32_t version);
void table_receive(Table *table, int visitor, const uint8_t *packet, size_t size);
/* Does nothing to one that is dismissed already. */
void table_dismiss(Table *table, int visitor, Farewell farewell);
/* Returns whether the rules ticked, which they do not while every seat is empty. */
bool table_beat(Table *table);

static inline bool visitor_is_connected(const Visitor *visitor) {
    return visitor->state != VISITOR_NONE && visitor->state != VISITOR_DISMISSED;
}
