/* The boundary between Muster and a rule system's plugin. Compiles as C99 and as C++.
 *
 * A plugin exports one `muster_plugin` named `muster_entry`. Structs only ever grow at the end.
 * Every pointer stays with the side that made it. Those from the engine last until the call
 * returns; those from the plugin must last until the library is unloaded. */
#ifndef MUSTER_PLUGIN_H
#define MUSTER_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MUSTER_ABI 1
#define MUSTER_EXPORT __attribute__((visibility("default")))

/* On anything but MUSTER_OK from the host, return that status at once. */
typedef int32_t muster_status;
enum {
    MUSTER_OK = 0,
    MUSTER_PENDING = 1, /* nobody has answered yet; the step's effects are discarded */
    MUSTER_FAILED = 2
};

/* Every value is a double. A bool is 0 or 1, a unit is its row, and a word, dice, set of words or
 * map is a handle. Zero is always false, nobody, 'none', no dice or empty. */
typedef double muster_value;

/* A row of the state: a unit, hero, side or place, or the battle itself. */
typedef int32_t muster_row;
enum { MUSTER_NOBODY = 0, MUSTER_BATTLE = 1 };

typedef struct muster_call muster_call;

/* `count` dice of one kind, such as 2d6! */
typedef struct muster_dice_group {
    int32_t count;
    int32_t sides;
    int32_t explodes;
} muster_dice_group;

/* What the engine does for a plugin. A function that returns no status answers a bad name or
 * handle with 0, and the engine then fails the call with a message that names the mistake. */
typedef struct muster_host {
    uint32_t size;

    /* Later features, by name. NULL if this engine lacks one. The answer never changes, and may be
     * kept. */
    const void* (*extension)(muster_call* call, const char* name);
    /* Copies the message and returns MUSTER_FAILED, for the plugin to return in turn. */
    muster_status (*fail)(muster_call* call, const char* message);

    /* Names, in `create` only. A slot is an attribute, or one of the engine's names such as
     * "standing" or "described.weapon". Only a slot bound as writable can be changed. */
    int32_t (*slot)(muster_call* call, const char* name, int32_t writable);
    muster_value (*word)(muster_call* call, const char* text);
    muster_value (*option)(muster_call* call, const char* name);
    int32_t (*table)(muster_call* call, const char* name);
    int32_t (*column)(muster_call* call, int32_t table, const char* name);

    /* Tables, dice and collections, at any time. */
    int32_t (*table_size)(muster_call* call, int32_t table);
    /* The line that a formula would find for this key, or -1. */
    int32_t (*table_find)(muster_call* call, int32_t table, muster_value key);
    muster_value (*table_key)(muster_call* call, int32_t table, int32_t line);
    muster_value (*table_cell)(muster_call* call, int32_t table, int32_t line, int32_t column);
    /* The total is never below `least`; pass -INFINITY for no such floor. */
    muster_value (*make_dice)(muster_call* call, const muster_dice_group* groups, int32_t count,
                              double bonus, double least);
    /* Copies up to `capacity` groups and the bonus, and returns how many groups there are. */
    int32_t (*dice_groups)(muster_call* call, muster_value dice, muster_dice_group* groups,
                           int32_t capacity, double* bonus);
    /* Outcome `index` of the dice, lowest first. Returns 0 past the last. */
    int32_t (*dice_outcome)(muster_call* call, muster_value dice, int32_t index, double* total,
                            double* chance);
    /* Entry `index` of a map or a set of words (whose numbers are 1). Returns 0 past the last. */
    int32_t (*entry)(muster_call* call, muster_value collection, int32_t index, muster_value* word,
                     double* number);

    /* Reading the state, in stages and in functions that are not pure. Rows run from 0. */
    int32_t (*row_count)(muster_call* call);
    muster_value (*get)(muster_call* call, muster_row row, int32_t slot);

    /* Changing the state, in stages only. Among units that act together, additions accumulate. */
    void (*set)(muster_call* call, muster_row row, int32_t slot, muster_value value);
    void (*add)(muster_call* call, muster_row row, int32_t slot, double amount);
    /* Puts a unit at a point, with its heroes and garrison. */
    void (*place)(muster_call* call, muster_row row, double x, double y);
    /* Gives the next `scene: scheduled` a turn to run. Higher ranks go first. */
    void (*schedule)(muster_call* call, muster_row actor, muster_row target, double rank);

    /* Chance, in stages only. Ask the narrowest question: exact odds try every answer. */
    muster_status (*roll)(muster_call* call, muster_value dice, double* total);
    /* How many of the ascending thresholds the total reaches. */
    muster_status (*band)(muster_call* call, muster_value dice, const double* thresholds,
                          int32_t count, int32_t* reached);
    /* How many of `tries` rolls total `at_least` or more. */
    muster_status (*successes)(muster_call* call, muster_value dice, int32_t tries, double at_least,
                               int32_t* succeeded);
    /* The index of one choice, drawn in proportion to the weights. */
    muster_status (*draw)(muster_call* call, const int32_t* weights, int32_t count, int32_t* drawn);
} muster_host;

/* The extension of this name, for rolling thousands of dice at once. */
#define MUSTER_TALLY "muster.tally"
typedef struct muster_tally {
    /* Rolls `tries` times, in stages only. counts[i] is how often outcome i of `dice_outcome` came
     * up, and `outcomes` must be the number of those. */
    muster_status (*tally)(muster_call* call, muster_value dice, int64_t tries, int64_t* counts,
                           int32_t outcomes);
} muster_tally;

/* The extension of this name measures the field, in stages and in functions that are not pure.
 * Each takes two rows, and answers as the function of that name in formulas does. */
#define MUSTER_FIELD "muster.field"
typedef struct muster_field {
    uint32_t size; /* of this structure, to which later releases may add */
    double (*distance)(muster_call* call, int32_t from, int32_t to);
    double (*way)(muster_call* call, int32_t from, int32_t to);
    muster_value (*aspect)(muster_call* call, int32_t of, int32_t other);
    double (*contact)(muster_call* call, int32_t of, int32_t enemy);
    double (*files)(muster_call* call, int32_t of, int32_t enemy);
    int32_t (*opponent)(muster_call* call, int32_t of, int32_t preferred);
    int32_t (*can_reach)(muster_call* call, int32_t from, int32_t to);
} muster_field;

/* The state itself, which shows each change as it is made. It lasts until the call returns, and
 * must not be written to. What `get` answers is cells[row * stride + slot - 1], for a row from 0 to
 * rows - 1 and a slot from 1 to `slots`. */
typedef struct muster_view {
    const muster_value* cells;
    int32_t rows;
    int32_t slots;
    int32_t stride;
} muster_view;

/* The extension of this name, for reading many cells without a call for each. */
#define MUSTER_CELLS "muster.cells"
typedef struct muster_cells {
    uint32_t size; /* of this structure, to which later releases may add */
    /* In stages and in functions that are not pure. Elsewhere it has no rows, and the call fails.
     */
    muster_view (*view)(muster_call* call);
} muster_cells;

/* The extension of this name lends memory until the call returns. */
#define MUSTER_SCRATCH "muster.scratch"
typedef struct muster_scratch {
    uint32_t size; /* of this structure, to which later releases may add */
    /* Zeroed, and aligned as by malloc. Past 64 MiB in one call it is NULL, and the call fails. */
    void* (*take)(muster_call* call, size_t bytes);
} muster_scratch;

/* The extension of this name adds a stage's own lines to the explanation of its step. */
#define MUSTER_LOG "muster.log"
typedef struct muster_log {
    uint32_t size; /* of this structure, to which later releases may add */
    /* 0 in odds, and outside a stage. Nothing but the log may depend on it. */
    int32_t (*listening)(muster_call* call);
    /* Copies one line of UTF-8, of up to 1,000 bytes, if anybody is listening. */
    void (*write)(muster_call* call, const char* line);
} muster_log;

/* The extension of this name says whose a stage's next roll is, if it is not the actor's. */
#define MUSTER_ROLLER "muster.roller"
typedef struct muster_roller {
    uint32_t size; /* of this structure, to which later releases may add */
    /* `what` is the roll's name at the table, such as "hit points", in one short line of UTF-8. */
    void (*hand_to)(muster_call* call, int32_t unit, const char* what);
} muster_roller;

enum {
    MUSTER_STAGE = 0,        /* a pipeline step, named PLUGIN.NAME; may roll and change the state */
    MUSTER_FUNCTION = 1,     /* for formulas; one output; may read the state */
    MUSTER_PURE_FUNCTION = 2 /* depends on its inputs alone, so the engine remembers its answers */
};

/* `inputs` and `outputs` read "skill: number, against: unit = target", with the types of
 * attributes. A default is a formula. `run` is called from many threads at once, and must keep
 * nothing between calls. Outputs start at zero. */
typedef struct muster_routine {
    const char* name;
    const char* about;
    const char* inputs;
    const char* outputs;
    int32_t kind;
    muster_status (*run)(const void* constants, const muster_host* host, muster_call* call,
                         const muster_value* inputs, muster_value* outputs);
} muster_routine;

typedef struct muster_plugin {
    uint32_t abi;  /* MUSTER_ABI */
    uint32_t size; /* sizeof(muster_plugin) */
    const char* name;
    const char* version;
    const muster_routine* routines;
    uint32_t routine_count;
    uint32_t routine_size; /* sizeof(muster_routine) */

    /* Binds names for one battle and makes the constants that `run` receives. Handles are good for
     * that battle only. `destroy` frees what a successful `create` made. Both may be NULL. */
    muster_status (*create)(const muster_host* host, muster_call* call, void** constants);
    void (*destroy)(void* constants);
} muster_plugin;

MUSTER_EXPORT extern const muster_plugin muster_entry;

#ifdef __cplusplus
}
#endif

#endif
