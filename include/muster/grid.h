/* The extension through which a plugin reads the grid of a ruleset that has a `square`. */
#ifndef MUSTER_GRID_H
#define MUSTER_GRID_H

#include <muster/plugin.h>

#define MUSTER_GRID "muster.grid"

/* Counted from the south-west corner. */
typedef struct muster_square {
    int32_t column;
    int32_t row;
} muster_square;

/* A heading is in quarter turns clockwise from north. */
typedef struct muster_pose {
    muster_square square;
    int32_t heading;
} muster_pose;

/* The squares of a unit or a place, both corners included. Only a long wall has more than one. */
typedef struct muster_stand {
    muster_square low;
    muster_square high;
    int32_t heading;
} muster_stand;

/* One square, as a particular unit finds it. */
typedef struct muster_sight {
    double x; /* of its middle, for `place` */
    double y;
    int32_t terrain;  /* a row, or 0 for open ground */
    int32_t occupant; /* a row other than the unit's own, or 0 */
    int32_t outside;  /* beyond the edge of the field */
    int32_t closed;   /* outside, or impassable ground */
    int32_t gate;     /* occupied by a gate that lets the unit through */
} muster_sight;

enum {
    MUSTER_ONTO = 0,    /* the square of `toward` */
    MUSTER_CONTACT = 1, /* across an edge from it, and facing it */
    MUSTER_FLANK = 2,   /* the same, but not across its front */
    MUSTER_RANGE = 3    /* from `nearest` to `farthest` squares off, and out of contact */
};

/* A route that is wanted. Costs are in steps forwards over open ground. */
typedef struct muster_errand {
    int32_t of;
    int32_t toward;
    int32_t goal;
    int32_t nearest;
    int32_t farthest;
    int32_t flying;
    int32_t may_wheel;
    int32_t entry_cost; /* a slot of terrain, or 0 to go by its pace */
    int32_t obstacle;   /* a slot that is true of terrain that is only entered forwards, or 0 */
    double most;        /* that the route may cost */
    double wheel;
    double backwards; /* times the cost of going forwards */
    double obstacle_detour;
    double contact_detour; /* for brushing past an enemy in sight */
} muster_errand;

/* For stages, and for functions that are not pure. */
typedef struct muster_grid {
    uint32_t size; /* of this structure, to which later releases may add */
    /* A garrison, or a hero with a unit, stands where its host does. */
    muster_stand (*stand)(muster_call* call, int32_t row);
    /* `unit` may be 0. */
    muster_sight (*look)(muster_call* call, int32_t unit, muster_square square);
    /* The pose after each wheel or step of the cheapest route, as far as there is room for them.
     * Returns their number. Failing the goal, the route leads to an enemy that can be reached, or
     * else as near as may be. */
    int32_t (*route)(muster_call* call, const muster_errand* errand, muster_pose* poses,
                     int32_t capacity);
} muster_grid;

#endif
