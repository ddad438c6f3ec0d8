#include "gen/room_graph.h"

static bool contains(const RoomGraph *graph, Spot cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < graph->side && cell.y < graph->side;
}

static void open_door(RoomGraph *graph, Spot cell, Facing facing) {
    const Spot beyond = spot_step(cell, facing);
    graph->doors[cell.y][cell.x] |= door_bit(facing);
    graph->doors[beyond.y][beyond.x] |= door_bit(facing_turned(facing, 2));
}

static int find_unvisited(const RoomGraph *graph, Spot cell, Facing found[FACING_COUNT]) {
    int count = 0;
    for (Facing facing = NORTH; facing < FACING_COUNT; facing++) {
        const Spot beyond = spot_step(cell, facing);
        if (contains(graph, beyond) && graph->doors[beyond.y][beyond.x] == 0) {
            found[count++] = facing;
        }
    }
    return count;
}

static void carve_tree(RoomGraph *graph, Random *layout) {
    Spot path[MAX_CELLS_A_SIDE * MAX_CELLS_A_SIDE] = {{graph->side / 2, graph->side / 2}};
    for (int depth = 0; depth >= 0;) {
        Facing choices[FACING_COUNT];
        const int count = find_unvisited(graph, path[depth], choices);
        if (count == 0) {
            depth--;
            continue;
        }
        const Facing facing = choices[random_below(layout, count)];
        open_door(graph, path[depth], facing);
        path[depth + 1] = spot_step(path[depth], facing);
        depth++;
    }
}

void room_graph_carve(RoomGraph *graph, int side, int extra_door_percent, Random *layout) {
    *graph = (RoomGraph){.side = side};
    carve_tree(graph, layout);
    for (int i = 0; i < side * side; i++) {
        const Spot cell = {i % side, i / side};
        for (Facing facing = EAST; facing <= SOUTH; facing++) {
            if (contains(graph, spot_step(cell, facing)) &&
                random_percent(layout, extra_door_percent)) {
                open_door(graph, cell, facing);
            }
        }
    }
}
