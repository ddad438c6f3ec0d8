/* Walking distances by breadth-first flood fill. A Flood is a quarter of a megabyte of plain data
 * that its user owns and reuses; filling it allocates nothing. */
#pragma once

#include "world/grid.h"

enum { FLOOD_UNREACHED = UINT16_MAX, FLOOD_NO_LIMIT = UINT16_MAX - 1 };

typedef struct {
    uint16_t steps[GRID_MAX_TILES];
    /* Indices of the reached tiles, nearest first. */
    uint16_t order[GRID_MAX_TILES];
    int reached;
} Flood;

void flood_fill(Flood *flood, const Grid *grid, Spot start);
/* Treats the obstacles as walls, and goes no further than max_steps. */
void flood_fill_around(Flood *flood, const Grid *grid, Spot start, const Spot *obstacles,
                       int obstacle_count, int max_steps);
/* Steps to the nearest of several open tiles. */
void flood_fill_from_all(Flood *flood, const Grid *grid, const Spot *starts, int count,
                         int max_steps);

static inline int flood_steps(const Flood *flood, const Grid *grid, Spot spot) {
    return grid_contains(grid, spot) ? flood->steps[grid_index(grid, spot)] : FLOOD_UNREACHED;
}

/* The way from a spot to its neighbour nearest the start; `preferred` wins a tie. */
Facing flood_downhill(const Flood *flood, const Grid *grid, Spot spot, Facing preferred);
/* The way to its open neighbour furthest from the start. */
Facing flood_uphill(const Flood *flood, const Grid *grid, Spot spot, Facing preferred);
