// Units are compared over the opponents that they met in both runs, so that a newcomer moves
// nobody's rate. The noise is what shuffling each match-up's fights between the runs would give. A
// match-up that had the very same fights in both has none.
#include "cli/balance/changes.h"

#include "base/sort.h"
#include "base/vec.h"

#include <string.h>

#define CHANCE                                                                                     \
    0.05 // below which a change is possible; also the share of clear ones that may be false

typedef struct Run {
    const Journal *journal;
    Table table;
    json_t *rows;      // the index of each unit that is reported, by its label
    json_t *opponents; // for each unit, its opponents' indexes by their ids
} Run;

// Some numbers, one from each fight.
typedef struct Sample {
    double count, sum, squares;
} Sample;

// How the mean of such a number moved, summed over match-ups.
typedef struct Shift {
    int count;
    double before, after, variance;
    double grain; // half of the least step that the change can take
} Shift;

const char *changes_label(const json_t *unit, Arena *arena) {
    const char *point = balance_point_text(unit, arena), *id = record_text(unit, "id");
    return point ? arena_printf(arena, "%s at %s", id, point) : id;
}

bool changes_stands_out(const json_t *object, const char *key) {
    const char *verdict = record_text(object, key);
    return !strcmp(verdict, "clear") || !strcmp(verdict, "possible");
}

static const json_t *unit_of(const Run *run, int index) {
    return json_array_get(run->table.units, (size_t)index);
}

static Score score_of(const Run *run, int row, int column) {
    return table_cell(&run->table, row, column)->score;
}

static Run run_open(const Journal *journal, Arena *arena) {
    Run run = {journal, balance_table(journal, EVERY_VENUE), json_object(), json_array()};
    bool swept = json_is_string(journal_setting(journal, "sweep"));
    for (int row = 0; row < run.table.count; row++) {
        json_t *opponents = json_object();
        for (int i = run.table.starts[row]; i < run.table.starts[row + 1]; i++) {
            const Cell *cell = &run.table.cells[i];
            if (cell->score.fights)
                json_object_set_new(opponents, record_text(unit_of(&run, cell->column), "id"),
                                    json_integer(cell->column));
        }
        json_array_append_new(run.opponents, opponents);
        if (json_object_size(opponents) && (!swept || json_object_get(unit_of(&run, row), "value")))
            json_object_set_new(run.rows, changes_label(unit_of(&run, row), arena),
                                json_integer(row));
    }
    return run;
}

static void run_close(Run *run) {
    table_free(&run->table);
    json_decref(run->rows);
    json_decref(run->opponents);
}

static Sample wins_of(Score score) {
    return (Sample){score.fights, score.wins + score.draws / 2.0, score.wins + score.draws / 4.0};
}

// The logarithm of the fair cost that each fight suggests.
static Sample worth_of(Score score, const json_t *unit) {
    double cost = maths_log(fmax(record_int(unit, "cost"), 1));
    return (Sample){score.fights, score.edge + score.fights * cost,
                    score.edge_squares + 2 * cost * score.edge + score.fights * cost * cost};
}

static void shift_add(Shift *shift, Sample before, Sample after, bool same_fights) {
    shift->count++;
    shift->before += before.sum / before.count;
    shift->after += after.sum / after.count;
    if (same_fights) return;
    double count = before.count + after.count, sum = before.sum + after.sum;
    double scatter = fmax(before.squares + after.squares - sum * sum / count, 0) / (count - 1);
    double weight = 1 / before.count + 1 / after.count;
    shift->variance += scatter * weight;
    shift->grain = fmax(shift->grain, weight / 2);
}

// How often chance alone would move it so far, either way. `grain` allows for whole wins.
static double chance_of(Shift shift, double grain) {
    double change = fabs(shift.after - shift.before) - grain;
    return change <= 1e-6 ? 1 : shift.variance > 0 ? erfc(change / sqrt(2 * shift.variance)) : 0;
}

static double noise_of(Shift shift) {
    return DEVIATIONS_95 * sqrt(shift.variance) / shift.count;
}

static json_t *describe_rates(Shift shift) {
    return json_pack("{so so so so so}", "before", to_json_number(shift.before / shift.count),
                     "after", to_json_number(shift.after / shift.count), "change",
                     to_json_number((shift.after - shift.before) / shift.count), "noise",
                     to_json_number(noise_of(shift) + shift.grain / shift.count), "chance",
                     shift.grain > 0 ? to_json_number(chance_of(shift, shift.grain)) : json_null());
}

static json_t *describe_costs(Shift shift) {
    double before = cost_rounded(maths_exp(shift.before / shift.count)),
           after = cost_rounded(maths_exp(shift.after / shift.count));
    double chance = before == after ? 1 : chance_of(shift, 0);
    return json_pack("{so so so so so}", "before", to_json_number(before), "after",
                     to_json_number(after), "change", to_json_number(after - before), "noise",
                     to_json_number(round(before * (maths_exp(noise_of(shift)) - 1))), "chance",
                     shift.grain > 0 || before != after ? to_json_number(chance) : json_null());
}

static json_t *name_unit(const json_t *unit) {
    return json_pack("{ss ss sO* sO*}", "id", record_text(unit, "id"), "name",
                     record_text(unit, "name"), "value", json_object_get(unit, "value"), "values",
                     json_object_get(unit, "values"));
}

typedef struct Comparison {
    Run runs[2];
    bool same_program;
    json_t *match_ups; // each once, from the side that came to win it
} Comparison;

static bool has_flipped(const json_t *rates) {
    return (record_number(rates, "before") - 0.5) * (record_number(rates, "after") - 0.5) < 0;
}

static json_t *compare_unit(Comparison *comparison, const int rows[2]) {
    const Run *runs = comparison->runs;
    const json_t *old = unit_of(&runs[0], rows[0]), *unit = unit_of(&runs[1], rows[1]), *column;
    Shift rates = {0}, costs = {0};
    const char *enemy;
    json_object_foreach(json_array_get(runs[1].opponents, (size_t)rows[1]), enemy, column) {
        const json_t *earlier =
            json_object_get(json_array_get(runs[0].opponents, (size_t)rows[0]), enemy);
        if (!earlier) continue;
        int enemy_row = (int)json_integer_value(column);
        Score before = score_of(&runs[0], rows[0], (int)json_integer_value(earlier)),
              after = score_of(&runs[1], rows[1], enemy_row);
        bool same = comparison->same_program && before.print && before.print == after.print;
        Shift own = {0};
        shift_add(&own, wins_of(before), wins_of(after), same);
        shift_add(&rates, wins_of(before), wins_of(after), same);
        shift_add(&costs, worth_of(before, old), worth_of(after, unit), same);
        bool leads =
            fabs(own.after - own.before) > 1e-9 ? own.after > own.before : rows[1] < enemy_row;
        if (!leads && !json_object_get(unit, "value")) continue;
        json_t *match_up = name_unit(unit);
        json_object_update_new(match_up,
                               json_pack("{ss s[ii] so}", "against", enemy, "fights", before.fights,
                                         after.fights, "win_rate", describe_rates(own)));
        json_array_append_new(comparison->match_ups, match_up);
    }
    if (!rates.count) return NULL;
    bool priced = !json_object_get(old, "escort") && !json_object_get(unit, "escort");
    bool digested = *record_text(old, "digest") && comparison->same_program;
    json_t *figures = name_unit(unit);
    json_object_update_new(
        figures, json_pack("{so si s{si si} so so}", "edited",
                           digested ? json_boolean(strcmp(record_text(old, "digest"),
                                                          record_text(unit, "digest")) != 0)
                                    : json_null(),
                           "opponents", rates.count, "cost", "before", record_int(old, "cost"),
                           "after", record_int(unit, "cost"), "win_rate", describe_rates(rates),
                           "fair_cost", priced ? describe_costs(costs) : json_null()));
    return figures;
}

static int compare_chances(const void *a, const void *b) {
    double lead = *(const double *)a - *(const double *)b;
    return (lead > 0) - (lead < 0);
}

// Among many, some will pass that bar by chance. The clear ones are those that the procedure of
// Benjamini and Hochberg keeps.
static void give_verdicts(const json_t *list, const char *key) {
    double *chances = NEW(double, json_array_size(list)), bar = -1;
    int count = 0;
    json_t *item;
    size_t i;
    json_array_foreach(list, i, item) {
        const json_t *chance = json_object_get(json_object_get(item, key), "chance");
        if (json_is_number(chance)) chances[count++] = json_number_value(chance);
    }
    sort_items(chances, count, sizeof *chances, compare_chances);
    for (int rank = 0; rank < count; rank++)
        if (chances[rank] <= CHANCE * (rank + 1) / count) bar = chances[rank];
    free(chances);
    json_array_foreach(list, i, item) {
        json_t *shift = json_object_get(item, key);
        double chance = record_number(shift, "chance");
        const char *verdict = json_is_null(json_object_get(shift, "chance")) ? "same"
                              : chance <= bar                                ? "clear"
                              : chance <= CHANCE                             ? "possible"
                                                                             : "noise";
        json_object_set_new(shift, "verdict", json_string(verdict));
    }
}

static int compare_changes(const void *a, const void *b) {
    const json_t *one = *(json_t *const *)a, *other = *(json_t *const *)b;
    const json_t *mine = json_object_get(one, "win_rate"),
                 *theirs = json_object_get(other, "win_rate");
    int order = changes_stands_out(theirs, "verdict") - changes_stands_out(mine, "verdict");
    double lead = fabs(record_number(theirs, "change")) - fabs(record_number(mine, "change"));
    if (!order && fabs(lead) > 1e-9) order = lead > 0 ? 1 : -1;
    return order ? order : record_int(one, "place") - record_int(other, "place");
}

// Those that stand out first, and then the largest.
static json_t *sorted(json_t *list) {
    size_t count = json_array_size(list);
    json_t **items = NEW(json_t *, count), *result = json_array();
    for (size_t i = 0; i < count; i++) {
        items[i] = json_array_get(list, i);
        json_object_set_new(items[i], "place", json_integer((json_int_t)i));
    }
    sort_items(items, (int)count, sizeof *items, compare_changes);
    for (size_t i = 0; i < count; i++) {
        json_object_del(items[i], "place");
        json_array_append(result, items[i]);
    }
    free(items);
    json_decref(list);
    return result;
}

// The units of a run that could not be compared, with how they did in it.
static json_t *left_out(const Run *run, const json_t *compared, Arena *arena) {
    json_t *figures = balance_figures(run->journal), *units = json_array(), *unit;
    size_t i;
    json_array_foreach(json_object_get(figures, "units"), i, unit) {
        if (!record_int(unit, "fights") || json_object_get(compared, changes_label(unit, arena)))
            continue;
        json_object_del(unit, "against");
        json_array_append(units, unit);
    }
    json_decref(figures);
    return units;
}

static void add_setting(json_t *settings, const char *key, const json_t *before,
                        const json_t *after) {
    if (before == after || json_equal(before, after)) return;
    json_object_set_new(settings, key, json_pack("{sO? sO?}", "before", before, "after", after));
}

static json_t *other_settings(const Journal *before, const Journal *after) {
    static const char *const keys[] = {"budget", "seed",  "seeds", "seconds",
                                       "map",    "rules", "sweep"};
    json_t *settings = json_object(), *solvers[] = {journal_solver(before), journal_solver(after)};
    for (int i = 0; i < COUNT_OF(keys); i++)
        add_setting(settings, keys[i], journal_setting(before, keys[i]),
                    journal_setting(after, keys[i]));
    add_setting(settings, "solver", solvers[0], solvers[1]);
    json_decref(solvers[0]);
    json_decref(solvers[1]);
    add_setting(settings, "program", json_object_get(before->plan, "program"),
                json_object_get(after->plan, "program"));
    if (journal_odes_differ(before->plan, after->plan))
        add_setting(settings, "rounding", json_object_get(before->plan, "rounding"),
                    json_object_get(after->plan, "rounding"));
    return settings;
}

json_t *changes_between(const Journal *before, const Journal *after) {
    Arena arena = {0};
    json_t *settings = other_settings(before, after);
    Comparison comparison = {{run_open(before, &arena), run_open(after, &arena)},
                             !json_object_get(settings, "program") &&
                                 !json_object_get(settings, "rounding"),
                             json_array()};
    Run *runs = comparison.runs;
    json_t *units = json_array(), *flips = json_array(), *compared = json_object(), *item;
    const char *label;
    json_object_foreach(runs[1].rows, label, item) {
        if (!json_object_get(runs[0].rows, label)) continue;
        int rows[] = {record_int(runs[0].rows, label), (int)json_integer_value(item)};
        if (!json_array_append_new(units, compare_unit(&comparison, rows)))
            json_object_set_new(compared, label, json_true());
    }
    give_verdicts(units, "win_rate");
    give_verdicts(units, "fair_cost");
    give_verdicts(comparison.match_ups, "win_rate");
    int same = 0;
    size_t i;
    json_array_foreach(comparison.match_ups, i, item) {
        const json_t *rates = json_object_get(item, "win_rate");
        same += !strcmp(record_text(rates, "verdict"), "same");
        if (has_flipped(rates)) json_array_append(flips, item);
    }
    json_t *changes = json_pack(
        "{s[ii] so si si so so so so}", "fights", runs[0].table.fights, runs[1].table.fights,
        "settings", settings, "match_ups", (int)json_array_size(comparison.match_ups),
        "same_match_ups", same, "units", sorted(units), "flips", sorted(flips), "only_before",
        left_out(&runs[0], compared, &arena), "only_after", left_out(&runs[1], compared, &arena));
    json_decref(compared);
    json_decref(comparison.match_ups);
    run_close(&runs[0]);
    run_close(&runs[1]);
    arena_free(&arena);
    return changes;
}

const char *changes_setting_text(const char *key, const json_t *setting, Arena *arena) {
    if (!strcmp(key, "program")) return "the build of Fracas";
    if (!strcmp(key, "rounding")) return "how ODE rounds";
    const json_t *before = json_object_get(setting, "before"),
                 *after = json_object_get(setting, "after");
    return arena_printf(arena, "%s: %s, then %s", key,
                        json_is_null(before) ? "none" : balance_value_text(before, arena),
                        json_is_null(after) ? "none" : balance_value_text(after, arena));
}
