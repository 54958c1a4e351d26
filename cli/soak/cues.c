// Makes up scripts: every action under every condition, and what a player sends.
#include "cli/soak/bout.h"
#include "cli/soak/maker.h"

enum { MOST_CUES = 8, MOST_BLOWS = 4, MOST_PAUSE_TICKS = 20 };

// What a cue needs of a thing.
typedef bool ThingTest(const ThingDef *thing);

static bool switches(const ThingDef *thing) {
    return thing->moves || thing->hurts;
}

static bool breaks(const ThingDef *thing) {
    return thing->breakable;
}

// The number of one of the map's or the battle's things that passes a test, or -1. Those in the
// field come first.
static int any_thing(Maker *maker, ThingTest *test, bool named, ThingDef *found) {
    int own = maker->map->things.count, number = -1, seen = 0;
    for (int i = 0; i < own + maker->thing_count; i++) {
        ThingDef thing =
            i < own ? thing_resolve(&maker->map->things.items[i]) : maker->things[i - own];
        bool far = glms_vec2_distance(thing.at, maker->middle) > 2 * FIELD_RADIUS;
        if (!test(&thing) || (named && !*thing.name) || (far && number >= 0)) continue;
        if (!far && !maker_one_in(maker, ++seen)) continue;
        number = i;
        *found = thing;
    }
    return number;
}

static bool put_thing(Maker *maker, Node *map, const char *key, ThingTest *test) {
    ThingDef thing;
    if (any_thing(maker, test, true, &thing) < 0) return false;
    node_printf(maker->arena, map, key, "%s", thing.name);
    return true;
}

// Puts one of the `count` names so far that start with `letter`.
static void put_name(Maker *maker, Node *map, const char *key, char letter, int count) {
    node_printf(maker->arena, map, key, "%c%d", letter, rng_below(&maker->rng, count));
}

static void put_time(Maker *maker, Node *map, const char *key) {
    node_printf(maker->arena, map, key, "%.2f", rng_range(&maker->rng, 0, maker->seconds / 2));
}

// One of the units so far. If a spawn is to bring it, it may not be there in time.
static void put_unit(Maker *maker, Node *map) {
    node_printf(maker->arena, map, "unit", "%d", rng_below(&maker->rng, maker->placed));
}

static void put_many(Maker *maker, Node *map) {
    if (maker->groups && maker_one_in(maker, 2))
        put_name(maker, map, "group", 'g', maker->groups);
    else
        node_printf(maker->arena, map, "team", "%d", rng_below(&maker->rng, maker->teams));
}

// One in `odds` is for more than one unit.
static void put_subject(Maker *maker, Node *cue, int odds) {
    int first = rng_below(&maker->rng, maker->placed);
    bool many = maker_one_in(maker, odds);
    if (many && maker_one_in(maker, 2)) {
        put_many(maker, cue);
        return;
    }
    node_printf(maker->arena, cue, "unit", "%d", first);
    if (many)
        node_printf(maker->arena, cue, "count", "%d",
                    1 + rng_below(&maker->rng, maker->placed - first));
}

static Vec3 any_point(Maker *maker, float low, float high) {
    Vec2 at = maker_place(maker, FIELD_RADIUS);
    float ground = map_ground(maker->map, at.x, at.y);
    return v3(at.x, at.y, (isnan(ground) ? 0 : ground) + rng_range(&maker->rng, low, high));
}

static Vec3 any_vector(Maker *maker, float most) {
    Vec3 vector;
    for (int i = 0; i < COUNT_OF(vector.raw); i++)
        vector.raw[i] = rng_range(&maker->rng, -most, most);
    return vector;
}

static const Schema *schema_of(const char *key) {
    return schema_field(&cue_schema, key)->schema;
}

static Node *any_condition(Maker *maker) {
    Node *when = maker_node(maker, NODE_MAP);
    if (maker_one_in(maker, 3))
        node_printf(maker->arena, when, "delay", "%.2f", rng_range(&maker->rng, 0, 3));
    if (maker_one_in(maker, 3)) put_time(maker, when, "after");
    if (maker->cues && maker_one_in(maker, 3)) {
        put_name(maker, when, "cue", 'c', maker->cues);
        return when;
    }
    if (maker_one_in(maker, 3) && put_thing(maker, when, "broken", breaks)) return when;
    (maker_one_in(maker, 3) ? put_unit : put_many)(maker, when);
    if (maker_one_in(maker, 4)) {
        Node *region = maker_node(maker, NODE_MAP);
        maker_put_place(maker, region, "at", FIELD_RADIUS);
        maker_draw_some(maker, schema_field(&when_schema, "enters")->schema, 3, region);
        node_put(maker->arena, when, "enters", region);
    } else if (maker_one_in(maker, 3)) {
        node_printf(maker->arena, when, "health_below", "%.2f", rng_range(&maker->rng, 0.1f, 1));
    } else if (maker_one_in(maker, 3)) {
        node_printf(maker->arena, when, "dies", "true");
    } else {
        node_printf(maker->arena, when, "alive_below", "%d", 1 + rng_below(&maker->rng, 4));
    }
    return when;
}

// ---- Actions. Each returns false if the battle has nothing for it.

static bool put_blow(Maker *maker, Node *cue) {
    put_subject(maker, cue, 8);
    if (maker_one_in(maker, 3))
        node_printf(maker->arena, cue, "kill", "true");
    else
        maker_put_numbers(maker, cue, "shove", any_vector(maker, maker_size(maker, 10, 1e5f)).raw,
                          3);
    if (maker_one_in(maker, 12)) node_printf(maker->arena, cue, "lift", "false");
    if (maker_one_in(maker, 12)) node_printf(maker->arena, cue, "balance", "false");
    return true;
}

static bool put_order(Maker *maker, Node *cue) {
    put_subject(maker, cue, 1);
    node_printf(maker->arena, cue, "order", "attack");
    maker_put_order(maker, cue, 2);
    return true;
}

static Node *any_control(Maker *maker) {
    Node *control = maker_node(maker, NODE_MAP);
    if (!maker_one_in(maker, 4))
        maker_put_numbers(maker, control, "move", any_vector(maker, 1).raw, 2);
    if (!maker_one_in(maker, 4))
        maker_put_numbers(maker, control, "aim", any_point(maker, -2, 6).raw, 3);
    if (maker_one_in(maker, 2)) node_printf(maker->arena, control, "attack", "true");
    maker_draw_some(maker, schema_of("control"), 4, control);
    return control;
}

static bool put_control(Maker *maker, Node *cue) {
    put_subject(maker, cue, 4);
    node_put(maker->arena, cue, "control", any_control(maker));
    if (maker_one_in(maker, 4)) node_printf(maker->arena, cue, "control", "none");
    return true;
}

static bool put_grab(Maker *maker, Node *cue) {
    Node *grab = maker_node(maker, NODE_MAP);
    ThingDef thing;
    int number = maker_one_in(maker, 2) ? any_thing(maker, thing_is_loose, false, &thing) : -1;
    maker_put_numbers(maker, grab, "to", any_point(maker, -1, 6).raw, 3);
    if (maker_one_in(maker, 12)) maker_draw(maker, &grab_schema, "to", grab);
    if (maker_one_in(maker, 3)) maker_draw(maker, &grab_schema, "strength", grab);
    if (maker_one_in(maker, 2)) maker_draw(maker, &grab_schema, number < 0 ? "part" : "at", grab);
    if (number < 0)
        put_subject(maker, cue, 6);
    else
        node_printf(maker->arena, grab, "thing", "%d", number);
    node_put(maker->arena, cue, "grab", grab);
    return true;
}

static bool put_release(Maker *maker, Node *cue) {
    if (maker_one_in(maker, 2)) put_subject(maker, cue, 2);
    node_printf(maker->arena, cue, "grab", "none");
    return true;
}

static bool put_smite(Maker *maker, Node *cue) {
    Node *smite = maker_node(maker, NODE_MAP);
    maker_put_numbers(maker, smite, "at", any_point(maker, -0.5f, 2).raw, 3);
    maker_draw_some(maker, &smite_schema, 3, smite);
    node_put(maker->arena, cue, "smite", smite);
    return true;
}

static bool put_spawn(Maker *maker, Node *cue) {
    node_printf(maker->arena, cue, "team", "%d", rng_below(&maker->rng, maker->teams));
    node_put(maker->arena, cue, "spawn", maker_block(maker));
    return true;
}

static bool put_message(Maker *maker, Node *cue) {
    node_printf(maker->arena, cue, "message", "Hold the line!");
    return true;
}

static bool put_switch(Maker *maker, Node *cue) {
    return put_thing(maker, cue, maker_one_in(maker, 2) ? "start" : "stop", switches);
}

static bool put_break(Maker *maker, Node *cue) {
    return put_thing(maker, cue, "break", breaks);
}

static Node *any_cue(Maker *maker) {
    static bool (*const actions[])(Maker *, Node *) = {
        put_blow,  put_order,   put_control, put_grab,   put_release, put_smite,
        put_spawn, put_message, put_switch,  put_switch, put_break,   put_break};
    Node *cue = maker_node(maker, NODE_MAP);
    if (maker_one_in(maker, 3))
        node_put(maker->arena, cue, "when", any_condition(maker));
    else
        put_time(maker, cue, "time");
    if (!maker->live && maker_one_in(maker, 3))
        node_printf(maker->arena, cue, "name", "c%d", maker->cues++);
    if (maker_one_in(maker, 8)) {
        node_printf(maker->arena, cue, "every", "%.2f", rng_range(&maker->rng, 0.1f, 4));
        node_printf(maker->arena, cue, "times", "%d", 2 + rng_below(&maker->rng, 2));
    }
    while (!actions[rng_below(&maker->rng, COUNT_OF(actions))](maker, cue))
        continue;
    return cue;
}

// ---- A player keeps hold of one unit or thing for some seconds, and changes what they ask of it.

// Each turn changes one key, as a thumb does, or now and then all of them.
static void steer(Maker *maker, Node *control) {
    const Schema *schema = schema_of("control");
    const Node *fresh = any_control(maker);
    const char *key = schema->fields[rng_below(&maker->rng, schema->field_count)].name;
    const Node *value = node_get(fresh, key);
    if (maker_one_in(maker, 4))
        *control = *fresh;
    else if (value)
        node_put(maker->arena, control, key, value);
    else
        *control = *node_copy(maker->arena, control, node_get(control, key));
}

static void add_play(Maker *maker, Node *script, bool hand) {
    const char *key = hand ? "grab" : "control";
    Node *cue = maker_node(maker, NODE_MAP);
    if (hand) {
        put_grab(maker, cue);
    } else {
        put_unit(maker, cue);
        node_put(maker->arena, cue, key, any_control(maker));
    }
    Node *held = node_copy(maker->arena, node_get(cue, key), NULL);
    Vec3 to = any_point(maker, 0, 4);
    float time = rng_range(&maker->rng, 0, maker->seconds / 3);
    float end = time + rng_range(&maker->rng, 1, hand ? 4 : 8);
    float stride = maker_size(maker, 0.1f, 3); // m
    while (time < end) {
        node_printf(maker->arena, cue, "time", "%.3f", time);
        node_put(maker->arena, cue, key, held);
        node_append(maker->arena, script, node_copy(maker->arena, cue, NULL));
        time += TICK_SECONDS * (float)(1 + rng_below(&maker->rng, MOST_PAUSE_TICKS));
        to = v3_add(to, any_vector(maker, stride));
        if (hand)
            maker_put_numbers(maker, held, "to", to.raw, 3);
        else
            steer(maker, held);
    }
    node_printf(maker->arena, cue, "time", "%.3f", time);
    node_printf(maker->arena, cue, key, "none");
    if (!maker_one_in(maker, 4)) node_append(maker->arena, script, cue);
}

static void add_cues(Maker *maker, Node *script) {
    for (int count = 1 + rng_below(&maker->rng, MOST_CUES); count; count--)
        node_append(maker->arena, script, any_cue(maker));
}

Node *maker_script(Maker *maker) {
    Node *script = maker_node(maker, NODE_LIST);
    for (int count = rng_below(&maker->rng, MOST_BLOWS + 1); count; count--) {
        Node *cue = maker_node(maker, NODE_MAP);
        put_time(maker, cue, "time");
        put_blow(maker, cue);
        node_append(maker->arena, script, cue);
    }
    if (maker_one_in(maker, 2)) add_cues(maker, script);
    if (maker_one_in(maker, 3)) return script;
    Node *mark = maker_node(maker, NODE_MAP);
    node_printf(maker->arena, mark, "name", BOUT_LIVE_MARK);
    node_append(maker->arena, script, mark);
    maker->live = true;
    if (maker_one_in(maker, 2)) add_cues(maker, script);
    if (maker_one_in(maker, 2)) add_play(maker, script, false);
    if (maker_one_in(maker, 3)) add_play(maker, script, true);
    return script;
}
