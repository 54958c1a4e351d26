#include "units/condition.h"

static const Field traits_fields[] = {
    {FIELD(TraitsDef, strength, FLOAT), .fallback = "1.7", .min = 0.1, .max = 50,
     .help = "Sets the joules of its blows and the load that it carries lightly"},
    {FIELD(TraitsDef, melee, FLOAT), .fallback = "2.5", .max = 5,
     .help = "Skill at landing a blow"},
    {FIELD(TraitsDef, aim, FLOAT), .fallback = "2.5", .max = 5,
     .help = "Skill at putting a shot into a gap in armour"},
    {FIELD(TraitsDef, dodge, FLOAT), .fallback = "1.5", .max = 5, .help = "Skill at dodging"},
    {FIELD(TraitsDef, block, FLOAT), .fallback = "0.8", .max = 5,
     .help = "Skill at blocking and parrying"},
    {FIELD(TraitsDef, agility, FLOAT), .fallback = "2", .min = 0.1, .max = 10,
     .help = "How fast it sheds imbalance"},
    {FIELD(TraitsDef, endurance, FLOAT), .fallback = "2", .max = 10,
     .help = "How fast it sheds exhaustion"},
    {FIELD(TraitsDef, will, FLOAT), .fallback = "2", .min = 0.1, .max = 10,
     .help = "How well it bears pain"},
    {FIELD(TraitsDef, morale, FLOAT), .fallback = "30", .max = 1e4,
     .help = "What the deaths of friends must use up before it is afraid"},
    {FIELD(TraitsDef, reduction, FLOAT), .max = 0.95,
     .help = "The share of damage that its own hide stops, unless protection is `none`"},
};

const Schema traits_schema = {
    .name = "traits", .help = "A unit's skills and constitution", SCHEMA(TraitsDef, traits_fields)};
