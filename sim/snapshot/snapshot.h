// One moment of a battle: all that the screen needs besides the assets.
#pragma once

#include "sim/snapshot/assets.h"

enum { SHOWN_STATUSES = 3 }; // on one unit

typedef struct SnapshotUnit {
    int kind, team;
    int first_pose; // of its kind's bodies, in Snapshot.poses
    bool alive;
    bool removed; // it left the map, and its poses mean nothing
    bool burning, frozen;
    int statuses[SHOWN_STATUSES]; // its latest, in the assets, counting from 1; then zeros
    Stance stance;
    WeaponPhase phases[2]; // by Side
    bool gear_lost[2];     // the weapon has no bodies any more
    unsigned broken_armor; // a bit for each slot
    float health;
    float factors[FACTOR_COUNT];
    float function[SKELETON_MAX_PARTS]; // of each part: 1 is sound, 0 useless
    float damage_dealt;
    int kills;
} SnapshotUnit;

typedef struct SnapshotThing {
    Pose pose;
    bool present;
    bool stopped; // it neither moves nor hurts
    bool lit;     // it is about to explode
    float wear;   // the share of its strength that it has lost
} SnapshotThing;

// A piece of a thing that has broken.
typedef struct SnapshotShard {
    int serial; // the same for as long as it lasts; the list is in this order
    int thing;
    Pose pose;
    Vec3 half; // m; it dwindles as its time runs out
} SnapshotShard;

// The serial of the missile that a unit has ready in a hand: the arrow on the string. These come
// before all others.
#define LOAD_SERIAL(unit, side) (2 * (unit) + (side) - (1 << 24))

typedef struct SnapshotMissile {
    int serial;  // the same for as long as it lasts; the list is in this order
    int missile; // in the assets
    Pose pose;
    float scale;
    bool flying;
} SnapshotMissile;

typedef struct SnapshotRope {
    int unit, holder; // the holder may be NO_OWNER
    Vec3 stake;       // without one
    float length;     // m
    Vec3 color;
} SnapshotRope;

typedef enum ProbeKind {
    PROBE_LIFT,       // from the head to the ground that its ray found
    PROBE_BALANCE,    // from the centre of mass to the ground below
    PROBE_SUPPORT,    // from foot to foot
    PROBE_FORCE,      // from a swung weapon, along the force on it
    PROBE_SWEEP,      // along a blade that is being swept
    PROBE_CONTACT,    // from a contact, along its normal
    PROBE_PROJECTILE, // the line that a projectile swept
    PROBE_KIND_COUNT,
} ProbeKind;

// One line of the physics overlay.
typedef struct Probe {
    ProbeKind kind;
    Vec3 from, to;
} Probe;

// Zero is empty. Filling one again reuses its memory.
typedef struct Snapshot {
    int tick;
    Result result;             // with each team's strength
    ARRAY(SnapshotUnit) units; // by unit number
    ARRAY(Pose) poses;
    ARRAY(SnapshotThing) things; // as in the assets
    ARRAY(SnapshotShard) shards;
    ARRAY(SnapshotMissile) missiles;
    ARRAY(SnapshotRope) ropes;
    Events events;       // of this tick; whoever skips snapshots appends theirs here
    ARRAY(Probe) probes; // empty until snapshot_probe; replays do not keep them
} Snapshot;

// Fills `snapshot` from a battle, whose definition `assets` was made from. It borrows the
// battle's threads.
void snapshot_take(Snapshot *snapshot, const Assets *assets, const Battle *battle);

// Adds the physics overlay to a snapshot that has just been taken.
void snapshot_probe(Snapshot *snapshot, const Battle *battle);

// Makes `to` the same as `from`.
void snapshot_copy(Snapshot *to, const Snapshot *from);

// Releases its memory and leaves it empty.
void snapshot_free(Snapshot *snapshot);

// A time between two snapshots, which may be the same one.
typedef struct Moment {
    const Snapshot *from, *to;
    float blend; // 0 is `from`, 1 is `to`
} Moment;

// The moment of one snapshot.
Moment moment_of(const Snapshot *snapshot);

// The time since the battle began.
float moment_seconds(Moment moment);

// The poses that one of `to`'s units has in `from`; NULL if it was not there.
const Pose *moment_poses_before(Moment moment, int unit);

// Where one body of one of `to`'s units is: KindAsset.head, say.
Pose moment_pose(Moment moment, int unit, int body);

// The missile with a serial, or NULL.
const SnapshotMissile *snapshot_find_missile(const Snapshot *snapshot, int serial);

// Where one of `to`'s missiles is.
Pose moment_missile_pose(Moment moment, const SnapshotMissile *missile);

// The pose `blend` of the way from one to another.
Pose pose_blend(Pose from, Pose to, float blend);
