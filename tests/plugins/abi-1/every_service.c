/* Calls every service of ABI 1, through the header as it was first released. Neither this file
 * nor muster/plugin.h beside it may ever change: they stand for plugins that others have built. */
#include <muster/plugin.h>

#include <math.h>
#include <stdlib.h>

typedef struct constants {
    int32_t tally, purse, prices, cost;
    muster_value gold, bonus, dice;
} constants;

static muster_status create(const muster_host* host, muster_call* call, void** made) {
    const muster_dice_group two_d6 = {2, 6, 0};
    if (host->size < sizeof(muster_host) || host->extension(call, "no such extension") != NULL) {
        return host->fail(call, "this is not the host of ABI 1");
    }
    constants* own = malloc(sizeof *own);
    if (own == NULL) {
        return host->fail(call, "out of memory");
    }
    own->tally = host->slot(call, "tally", 1);
    own->purse = host->slot(call, "purse", 0);
    own->prices = host->table(call, "prices");
    own->cost = host->column(call, own->prices, "cost");
    own->gold = host->word(call, "gold");
    own->bonus = host->option(call, "bonus");
    own->dice = host->make_dice(call, &two_d6, 1, own->bonus, -INFINITY);
    *made = own;
    return MUSTER_OK;
}

static muster_status look(const void* made, const muster_host* host, muster_call* call,
                          const muster_value* in, muster_value* out) {
    const constants* own = made;
    const int32_t line = host->table_find(call, own->prices, own->gold);
    muster_dice_group group = {0, 0, 0};
    out[0] = host->table_size(call, own->prices);
    out[1] = host->table_key(call, own->prices, line);
    out[2] = host->table_cell(call, own->prices, line, own->cost);
    host->dice_groups(call, own->dice, &group, 1, &out[3]);
    out[4] = group.sides;
    host->dice_outcome(call, own->dice, 1, &out[5], &out[6]);
    host->entry(call, host->get(call, (muster_row)in[0], own->purse), 0, &out[7], &out[8]);
    out[9] = host->row_count(call) > in[0];
    return MUSTER_OK;
}

static muster_status gamble(const void* made, const muster_host* host, muster_call* call,
                            const muster_value* in, muster_value* out) {
    static const double thresholds[] = {5, 8, 13};
    static const int32_t weights[] = {1, 3, 1};
    const constants* own = made;
    int32_t answers[3] = {0, 0, 0};
    muster_status status = host->roll(call, own->dice, &out[0]);
    status = status ? status : host->band(call, own->dice, thresholds, 3, &answers[0]);
    status = status ? status : host->successes(call, own->dice, 2, in[0], &answers[1]);
    status = status ? status : host->draw(call, weights, 3, &answers[2]);
    for (int index = 0; index < 3; ++index) {
        out[index + 1] = answers[index];
    }
    return status;
}

static muster_status act(const void* made, const muster_host* host, muster_call* call,
                         const muster_value* in, muster_value* out) {
    const constants* own = made;
    const muster_row actor = (muster_row)in[0];
    host->set(call, actor, own->tally, 10);
    host->add(call, actor, own->tally, 5);
    host->place(call, actor, 30, 40);
    host->schedule(call, actor, (muster_row)in[1], 0);
    (void)out;
    return MUSTER_OK;
}

static muster_status twice(const void* made, const muster_host* host, muster_call* call,
                           const muster_value* in, muster_value* out) {
    (void)made;
    out[0] = 2 * in[0];
    return in[0] < 0 ? host->fail(call, "too little to double") : MUSTER_OK;
}

static const muster_routine routines[] = {
    {"look", "", "of: unit = actor",
     "lines: int, key: word, cost: number, bonus: number, sides: int, second: number, "
     "chance: number, coin: word, coins: number, counted: bool",
     MUSTER_STAGE, look},
    {"gamble", "", "need: number", "total: int, band: int, successes: int, drawn: int",
     MUSTER_STAGE, gamble},
    {"act", "", "of: unit = actor, foe: unit = nearest(enemies)", "", MUSTER_STAGE, act},
    {"twice", "", "value: number", "doubled: number", MUSTER_PURE_FUNCTION, twice},
};

const muster_plugin muster_entry = {
    MUSTER_ABI, sizeof(muster_plugin),  "every_service", "1", routines,
    4,          sizeof(muster_routine), create,          free};
