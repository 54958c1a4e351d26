#include "units/rules.h"

static const Field collision_fields[] = {
    {FIELD(CollisionRule, threshold, FLOAT), .fallback = "5", .min = 0.5, .max = 100, .unit = "m/s",
     .help = "Closing speed up to which it is harmless"},
    {FIELD(CollisionRule, multiplier, FLOAT), .fallback = "0.5", .max = 100,
     .help = "Stands in for a weapon's zone multiplier"},
};

static const Schema collision_schema = {.name = "collision",
                                        .help = "How much one kind of collision hurts",
                                        SCHEMA(CollisionRule, collision_fields)};

static const Field collisions_fields[] = {
    {FIELD(CollisionRules, fall, BLOCK), .schema = &collision_schema,
     .help = "Against the ground or scenery"},
    {FIELD(CollisionRules, charge, BLOCK), .schema = &collision_schema,
     .help = "One unit into another"},
    {FIELD(CollisionRules, trample, BLOCK), .schema = &collision_schema,
     .help = "A foot or wheel on a much lighter unit"},
    {FIELD(CollisionRules, boulder_threshold, FLOAT), .fallback = "3", .min = 0.5, .max = 100,
     .unit = "m/s", .help = "Closing speed up to which a boulder is harmless"},
};

static const Schema collisions_schema = {.name = "collisions",
                                         .help = "Harm from bodies that meet",
                                         SCHEMA(CollisionRules, collisions_fields)};

static const Field skill_fields[] = {
    {FIELD(SkillRules, spread, FLOAT), .fallback = "0.7", .max = 5,
     .help = "One deviation of a roll around a skill"},
    {FIELD(SkillRules, fumble, FLOAT), .fallback = "100", .max = 1000, .unit = "J",
     .help = "The attacker's imbalance for each point that a miss falls short"},
    {FIELD(SkillRules, critical, FLOAT), .fallback = "3", .max = 100,
     .help = "A critical multiplies the cut by 1 + this x its surplus"},
};

static const Schema skill_schema = {
    .name = "skill", .help = "Constants of `defence: skill`", SCHEMA(SkillRules, skill_fields)};

#define TOUGHNESS(part, joules, what)                                                              \
    {                                                                                              \
        FIELD(WoundRules, part, FLOAT), .fallback = (joules), .min = 1, .max = 1e4, .unit = "J",   \
                                        .help = "The cut that ruins " what ", at 100 health"       \
    }

static const Field wound_fields[] = {
    TOUGHNESS(head, "55", "a head"),
    TOUGHNESS(torso, "110", "a torso, a pelvis or any part not named here"),
    TOUGHNESS(arm, "35", "an upper arm"),
    TOUGHNESS(forearm, "19", "a forearm"),
    TOUGHNESS(thigh, "60", "a thigh"),
    TOUGHNESS(shin, "40", "a shin or a wheel"),
    {FIELD(WoundRules, bruise, FLOAT), .fallback = "0.4", .max = 1,
     .help = "What a blunt joule counts for, unless it fractures"},
    {FIELD(WoundRules, fracture, FLOAT), .fallback = "0.6", .max = 100,
     .help =
         "The share of a part's joules past which a blunt blow fractures it and counts in full"},
    {FIELD(WoundRules, bleeding, FLOAT), .fallback = "0.0003", .max = 1,
     .help = "Blood loss each second for each joule cut, at 100 health; 1 is 100%"},
    {FIELD(WoundRules, down_limit, FLOAT), .fallback = "10", .min = 1, .max = 3600, .unit = "s",
     .help = "A unit that is incapacitated this long on end is out"},
};

static const Schema wound_schema = {
    .name = "wounds", .help = "Constants of `harm: wounds`", SCHEMA(WoundRules, wound_fields)};

static const Field morale_fields[] = {
    {FIELD(MoraleRules, radius, FLOAT), .fallback = "7", .max = 50, .unit = "m",
     .help = "How far away a death is felt"},
    {FIELD(MoraleRules, grief, FLOAT), .fallback = "14", .max = 1000,
     .help = "Morale lost when a friend dies"},
    {FIELD(MoraleRules, cheer, FLOAT), .fallback = "7", .max = 1000,
     .help = "Morale won back when an enemy dies"},
    {FIELD(MoraleRules, recovery, FLOAT), .fallback = "2", .max = 1000,
     .help = "Morale won back each second"},
    {FIELD(MoraleRules, panic, FLOAT), .fallback = "15", .min = 1, .max = 1000,
     .help = "A unit this far below 0 runs, until it is back at 0"},
    {FIELD(MoraleRules, flight, FLOAT), .fallback = "4", .min = 0.1, .max = 1000, .unit = "s",
     .help = "After running for this long a unit rallies, and does not run again for as long"},
};

static const Schema morale_schema = {
    .name = "morale", .help = "Fear under `harm: wounds`", SCHEMA(MoraleRules, morale_fields)};

#define STANDARD(member, kind)                                                                     \
    .name = #member, .offset = offsetof(LaunchRules, standard.member), .type = FIELD_##kind

static const Field launch_fields[] = {
    {STANDARD(angle, ANGLE), .fallback = "40", .min = -90, .max = 180, .unit = "degrees",
     .help = "For a weapon with no `launch`: 0 is away from the attacker, 90 up"},
    {STANDARD(knockback, FLOAT), .fallback = "9", .max = 1000,
     .help = "For a weapon with no `launch`: launch units at stage 0"},
    {STANDARD(growth, FLOAT), .fallback = "1.25", .min = 1, .max = 10,
     .help = "For a weapon with no `launch`: the factor for each stage"},
    {STANDARD(hitstun, FLOAT), .fallback = "1", .max = 10,
     .help = "For a weapon with no `launch`: scales the stun"},
    {FIELD(LaunchRules, unit_speed, FLOAT), .fallback = "0.4", .min = 0.01, .max = 10,
     .unit = "m/s", .help = "One launch unit, for a body of up to 100 kg"},
    {FIELD(LaunchRules, max_speed, FLOAT), .fallback = "11", .min = 1, .max = 40, .unit = "m/s",
     .help = "The fastest launch"},
    {FIELD(LaunchRules, stun, FLOAT), .fallback = "0.04", .max = 1, .unit = "s",
     .help = "Hitstun for each launch unit"},
    {FIELD(LaunchRules, max_stun, FLOAT), .fallback = "2.5", .max = 30, .unit = "s",
     .help = "The longest hitstun"},
    {FIELD(LaunchRules, smash, FLOAT), .fallback = "30", .max = 1000,
     .help = "Launch units above which a body smashes a breakable platform"},
    {FIELD(LaunchRules, bounce, FLOAT), .fallback = "12", .min = 1, .max = 1000,
     .help = "Launch units above which a body bounces off scenery"},
};

static const Schema launching_schema = {.name = "launching",
                                        .help = "How launches turn into flight",
                                        SCHEMA(LaunchRules, launch_fields)};

static const Field gain_fields[] = {
    {FIELD(GainRules, pace, FLOAT), .fallback = "0.07", .min = 0.01, .max = 1,
     .help = "The most speed that the gain adds to a victim, as a share of the blow's speed"},
    {FIELD(GainRules, sting, FLOAT), .fallback = "0.9", .max = 10, .unit = "m/s",
     .help = "Raises that limit, in full for a blow that takes 30% of its victim's health"},
    {FIELD(GainRules, kill, FLOAT), .fallback = "4.2", .min = 1, .max = 10,
     .help = "Up to how many times as much it adds to a killing blow, by the seed"},
    {FIELD(GainRules, lift, FLOAT), .fallback = "0.7", .max = 5,
     .help = "How far the most of that is turned upward: 0 is not at all, 1 is 45 degrees"},
};

static const Schema gain_schema = {.name = "exaggeration",
                                   .help = "Shapes what a `gain` above 1 adds",
                                   SCHEMA(GainRules, gain_fields)};

static const char *const strengths[] = {"force", "energy", NULL};
static const char *const defences[] = {"shields", "skill", NULL};
static const char *const protections[] = {"reduction", "armor", "none", NULL};
static const char *const harms[] = {"health", "wounds", "tally", NULL};
static const char *const motions[] = {"weapon", "push", "launch", NULL};

static const Field rules_fields[] = {
    {FIELD(RulesDef, name, TEXT), .help = "Shown in the game"},
    {FIELD(RulesDef, about, TEXT), .help = "One line on how it plays"},
    {FIELD(RulesDef, damage_scale, FLOAT), .fallback = "1", .max = 1000,
     .help = "Scales all harm; 0 leaves only the pushes and turns the stalemate rule off"},
    {FIELD(RulesDef, friendly_fire, BOOL), .help = "Whether allies hurt each other"},
    {FIELD(RulesDef, blade_physics, BOOL), .fallback = "true",
     .help = "Whether blades are swept; if not, a swing hits whoever is in reach and ahead"},
    {FIELD(RulesDef, strength, ENUM), .choices = strengths,
     .help = "A blow's strength: its collision force, or its energy in joules"},
    {FIELD(RulesDef, defence, ENUM), .choices = defences,
     .help = "Physical shields only, or a skill check after them"},
    {FIELD(RulesDef, protection, ENUM), .choices = protections,
     .help = "A share off the damage, layers of armour, or nothing"},
    {FIELD(RulesDef, harm, ENUM), .choices = harms,
     .help = "Damage takes health, wounds parts, or only adds up"},
    {FIELD(RulesDef, motion, ENUM), .choices = motions,
     .help = "What launches: weapons with a `launch`, nothing, or every hit"},
    {FIELD(RulesDef, damage_per_newton, FLOAT), .fallback = "0.006", .max = 1,
     .help = "Damage for each newton of collision force"},
    {FIELD(RulesDef, gain, FLOAT), .fallback = "auto", .min = 1, .max = 100,
     .help = "Multiplies the impulse that a blow gives its victim; 1 is true physics. By default 1 "
             "under `motion: push`, and else 20"},
    {FIELD(RulesDef, exaggeration, BLOCK), .schema = &gain_schema,
     .help = "The limits of the gain"},
    {FIELD(RulesDef, poise, FLOAT), .fallback = "0.25", .min = 0.001, .max = 100,
     .help = "Imbalance shed each second for each point of agility; 1 is 100%"},
    {FIELD(RulesDef, collisions, BLOCK), .schema = &collisions_schema,
     .help = "Falls, charges, trampling and boulders"},
    {FIELD(RulesDef, skill, BLOCK), .schema = &skill_schema, .help = "The skill check"},
    {FIELD(RulesDef, wounds, BLOCK), .schema = &wound_schema, .help = "Wounds and bleeding"},
    {FIELD(RulesDef, morale, BLOCK), .schema = &morale_schema, .help = "Fear and flight"},
    {FIELD(RulesDef, launching, BLOCK), .schema = &launching_schema,
     .help = "Launches, hitstun and bounces"},
};

static void finish_rules(void *def, Review *review) {
    const RulesDef *rules = def;
    bool pushes = rules->motion == MOTION_PUSH;
    REVIEW_UNUSED(
        review, {rules->defence != DEFENCE_SKILL, "skill", "without `defence: skill`"},
        {rules->harm != HARM_WOUNDS, "wounds morale", "without `harm: wounds`"},
        {isnan(rules->gain) ? pushes : rules->gain == 1, "exaggeration", "at a gain of 1"},
        {rules->motion != MOTION_LAUNCH,
         "launching.angle launching.knockback launching.growth launching.hitstun",
         "without `motion: launch`"},
        {pushes, "launching.max_speed launching.stun launching.max_stun", "under `motion: push`"});
}

const Schema rules_schema = {.name = "rules",
                             .help = "Chooses the stages that turn a hit into harm.",
                             .folder = "rules",
                             .finish = finish_rules,
                             SCHEMA(RulesDef, rules_fields)};
