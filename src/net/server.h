/* A ServerCore with a socket and a clock: the server of `serve`, and of a player who hosts. */
#pragma once

#include "net/address.h"
#include "net/port_mapping.h"
#include "net/server_autosave.h"
#include "platform/output_file.h"
#include "platform/udp.h"
#include "transport/listener.h"

typedef struct {
    /* With no host for every address of this machine. */
    Address bind;
    int port;
    /* Its seed is used only if has_seed is set. */
    MazeId first;
    bool has_seed;
    uint32_t rules;
    /* A path and a password. Either may be NULL. */
    const char *plan, *password;
    /* The player who may remove others and lock the game. */
    PlayerKey host;
    /* Where the invite leads. With no host, the server works that out. With no port, it is the
     * server's. */
    Address public_address;
    /* Whether to ask the router for the port, and its description's URL, or NULL to search for it.
     */
    bool maps_port;
    const char *router;
} ServerOptions;

typedef struct {
    ServerCore core;
    Udp *udp;
    Listener listener;
    /* NULL unless the run is kept. */
    Autosave *autosave;
    /* For the owner to set. Either may be NULL. */
    FILE *log;
    OutputFile *trace;
    double next_tick_at;
    uint32_t ticks;
    Job *thread;
    _Atomic bool must_stop;

    /* The rest never changes, so any thread may read it. The first has the port that it really has.
     */
    Address address, public_address;
    char password[PASSWORD_SIZE];
    /* NULL unless the router was asked. */
    PortMapping *mapping;
} Server;

/* Starts listening. Returns NULL on failure. */
Server *server_open(const ServerOptions *options, Error *error);
/* Resumes the run in that file, if there is one, and from now on keeps its run there. */
bool server_keep_run(Server *server, const Path *path, Error *error);
/* Prints where it listens, and from now on logs to standard error. */
void server_announce(Server *server);
/* Takes what has come, and runs a tick if one is due. It never waits. Returns whether one was. */
bool server_poll(Server *server);
/* Waits for the next tick and runs it. With no peers it only waits briefly. */
void server_step(Server *server);
/* Runs on its own thread, so that the host's slow frames do not delay the others. */
void server_start_thread(Server *server);
/* Ends that thread, and saves or forgets the run. Only server_close may follow. */
bool server_stop(Server *server, bool keeps_run, Error *error);
/* Stops it if need be, disconnects every peer, and gives the port back to the router. */
void server_close(Server *server);
/* Where the host's own client should connect. */
Address server_own_address(const Server *server);
/* Where the other players should connect, as far as is known. */
Address server_public_address(const Server *server);
