#include "units/event.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct Page {
    char *text;
    size_t size;
} Page;

PRINTF_LIKE(2, 3) static void say(Page page, const char *format, ...) {
    size_t used = strlen(page.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page.text + used, page.size - used, format, arguments);
    va_end(arguments);
}

static void explain_heading(Page page, const Event *event) {
    if (event->other != NO_OWNER) say(page, "unit %d, ", event->other);
    say(page, "%s, on the %s of unit %d", event->name, event->part, event->unit);
    if (event->type != EVENT_HIT) say(page, ": %s", event_type_name(event->type));
    say(page, "\n");
}

static void explain_strength(Page page, const HitFigures *hit) {
    // In a replay of version 1, a blow was taken to stop dead within a tick.
    if (hit->groups & FIGURES_FORCE && !(hit->groups & FIGURES_IMPULSE))
        say(page, "  force      %.3g kg x %.2f m/s x %d /s = %.0f N\n", hit->mass, hit->speed,
            TICKS_PER_SECOND, hit->force);
    else if (hit->groups & FIGURES_FORCE)
        say(page, "  force      %.2f N s / %.1f ms in contact = %.0f N\n", hit->impulse,
            hit->contact_time * 1000, hit->force);
    else if (hit->groups & FIGURES_MUSCLE)
        say(page, "  energy     2 x muscle %.2f kg x striking mass %.2f kg = %.1f J\n", hit->muscle,
            hit->striking_mass, hit->joules);
    else if (hit->groups & FIGURES_ENERGY)
        say(page, "  energy     0.5 x %.3g kg x (%.1f m/s)^2 = %.1f J\n", hit->mass, hit->speed,
            hit->joules);
}

static void explain_skill(Page page, const HitFigures *hit) {
    say(page, "  accuracy   roll %.2f x weapon %.2f x precision %.2f = %.2f\n", hit->roll,
        hit->weapon_term, hit->precision, hit->accuracy);
    say(page, "  attack     %.2f - defence %.2f", hit->accuracy, hit->defence);
    if (hit->reflex > 0) say(page, " (reflex %.2f)", hit->reflex);
    say(page, " = %.2f, directness %.2f\n", hit->attack, hit->directness);
}

static void explain_blow(Page page, const HitFigures *hit) {
    if (hit->groups & FIGURES_FORCE)
        say(page, "  blow       %.0f N x %g x zone %g", hit->force, hit->damage_per_newton,
            hit->multiplier);
    else if (hit->groups & FIGURES_ENERGY)
        say(page, "  blow       %.1f J", hit->joules);
    else
        say(page, "  blow       %g", hit->multiplier);
    say(page, " x quality %.2f", hit->quality);
    if (hit->groups & FIGURES_SKILL) say(page, " x directness %.2f", hit->directness);
    if (hit->scale != 1) say(page, " x scale %.3g", hit->scale);
    say(page, " = %.1f\n", hit->imparted);
    if (hit->groups & FIGURES_REDUCTION)
        say(page, "  reduction  %.1f x (1 - %.2f) = %.1f\n", hit->imparted, hit->reduction,
            hit->imparted * (1 - hit->reduction));
}

static void explain_armor(Page page, const HitFigures *hit) {
    if (hit->critical > 1)
        say(page, "  critical   layers skipped %.0f, cut x %.2f\n", hit->skipped, hit->critical);
    for (int i = 0; i < mini(hit->layer_count, UNIT_MAX_ARMOR); i++)
        say(page, "  layer %d    resists %.1f J, padding %.0f J, wear %.1f J\n", i + 1,
            hit->layers[i].resistance, hit->layers[i].padding, hit->layers[i].wear);
    say(page, "  flesh      %.1f J through at penetration %g: cut %.1f J, blunt %.1f J\n",
        hit->through, hit->penetration, hit->cut, hit->blunt);
}

static void explain_harm(Page page, const HitFigures *hit) {
    if (hit->groups & FIGURES_HEALTH)
        say(page, "  harm       %.1f damage, %.1f health left\n", hit->damage, hit->health);
    if (hit->groups & FIGURES_WOUND)
        say(page, "  wound      %.1f J of the part's %.0f%s, function %.2f left\n", hit->damage,
            hit->toughness, hit->fracture > 0 ? ", a fracture" : "", hit->function);
    if (hit->groups & FIGURES_TALLY)
        say(page, "  harm       %.1f damage, %.1f so far\n", hit->damage, hit->tally);
    if (hit->groups & FIGURES_IMBALANCE)
        say(page, "  imbalance  %.1f J, incapacitation now %.0f%%\n", hit->imbalance,
            hit->incapacitation * 100);
}

static void explain_motion(Page page, const HitFigures *hit) {
    if (hit->push > 0 && !(hit->groups & FIGURES_IMPULSE))
        say(page, "  push       %.1f N s\n", hit->push);
    else if (hit->push > 0)
        say(page, "  push       %.1f N s x gain %.3g = %.1f N s\n", hit->impulse, hit->gain,
            hit->push);
    if (hit->groups & FIGURES_LAUNCH)
        say(page, "  launch     %g x %g^%.0f = %.2f: %.1f m/s, stunned for %.2f s\n",
            hit->knockback, hit->growth, hit->stage, hit->launch, hit->launch_speed, hit->hitstun);
}

void event_explain(const Event *event, char *text, size_t size) {
    const HitFigures *hit = &event->figures;
    Page page = {text, size};
    text[0] = '\0';
    if (!hit->groups) return;
    explain_heading(page, event);
    explain_strength(page, hit);
    if (hit->groups & FIGURES_SKILL) explain_skill(page, hit);
    if (event->type != EVENT_HIT) return;
    explain_blow(page, hit);
    if (hit->groups & FIGURES_ARMOR) explain_armor(page, hit);
    explain_harm(page, hit);
    explain_motion(page, hit);
}
