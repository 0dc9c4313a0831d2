/* A Muster plugin in plain C99. Two pools of dice are sorted and matched, highest against highest,
 * which is a procedure that formulas cannot write. */
#include <muster/plugin.h>

#include <math.h>
#include <stdlib.h>

enum { MOST_DICE = 10 };

/* The order of these is the order of the signatures in `routines`. */
enum { IN_DICE, IN_AGAINST, IN_FOE };
enum { OUT_WINS };

/* Made once for each battle and shared by every thread, so nothing in it changes. */
typedef struct constants {
    muster_value die;
    int32_t edge;
} constants;

static muster_status create(const muster_host* host, muster_call* call, void** made) {
    const muster_dice_group die = {1, (int32_t)host->option(call, "die_sides"), 0};
    constants* own = malloc(sizeof *own);
    if (own == NULL) {
        return host->fail(call, "out of memory");
    }
    own->die = host->make_dice(call, &die, 1, 0, -INFINITY);
    own->edge = host->slot(call, "edge", 0);
    *made = own;
    return MUSTER_OK;
}

static int highest_first(const void* left, const void* right) {
    const double first = *(const double*)left;
    const double second = *(const double*)right;
    return (first < second) - (first > second);
}

static muster_status roll_sorted(const constants* own, const muster_host* host, muster_call* call,
                                 muster_value count, double* faces) {
    if (count < 0 || count > MOST_DICE) {
        return host->fail(call, "a pool has from 0 to 10 dice");
    }
    for (int index = 0; index < (int)count; ++index) {
        const muster_status status = host->roll(call, own->die, &faces[index]);
        /* Perhaps a player has yet to roll. The engine will call the stage again. */
        if (status != MUSTER_OK) {
            return status;
        }
    }
    qsort(faces, (size_t)count, sizeof *faces, highest_first);
    return MUSTER_OK;
}

static muster_status clash(const void* made, const muster_host* host, muster_call* call,
                           const muster_value* in, muster_value* out) {
    const constants* own = made;
    double ours[MOST_DICE];
    double theirs[MOST_DICE];
    muster_status status = roll_sorted(own, host, call, in[IN_DICE], ours);
    if (status == MUSTER_OK) {
        status = roll_sorted(own, host, call, in[IN_AGAINST], theirs);
    }
    if (status != MUSTER_OK) {
        return status;
    }
    const double edge = host->get(call, (muster_row)in[IN_FOE], own->edge);
    for (int pair = 0; pair < in[IN_DICE] && pair < in[IN_AGAINST]; ++pair) {
        out[OUT_WINS] += ours[pair] > theirs[pair] + edge;
    }
    return MUSTER_OK;
}

static const muster_routine routines[] = {
    {.name = "clash",
     .about = "Matches two sorted pools, and counts the pairs that the first one wins.",
     .inputs = "dice: int, against: int, foe: unit = target",
     .outputs = "wins: int",
     .kind = MUSTER_STAGE,
     .run = clash},
};

const muster_plugin muster_entry = {
    .abi = MUSTER_ABI,
    .size = sizeof(muster_plugin),
    .name = "matched",
    .version = "1.0",
    .routines = routines,
    .routine_count = sizeof routines / sizeof *routines,
    .routine_size = sizeof(muster_routine),
    .create = create,
    .destroy = free,
};
