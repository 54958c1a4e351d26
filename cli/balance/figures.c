// From the fights of a balance run to rates and fair costs.
#include "base/files.h"
#include "base/vec.h"
#include "cli/balance/balance.h"

#include <string.h>

Rate score_rate(Score score) {
    const double z = DEVIATIONS_95;
    if (!score.fights) return (Rate){NAN, NAN, NAN};
    double n = score.fights, rate = (score.wins + score.draws / 2.0) / n;
    double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    double half = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (Rate){rate, rate == 0 ? 0 : middle - half, rate == 1 ? 1 : middle + half};
}

bool balance_read(Journal *journal, const char *path, Errors *errors) {
    Arena arena = {0};
    bool is_file = file_exists(path) && !folder_exists(path);
    // Any other file of a run stands for its folder.
    const char *file = is_file && journal_is_path(path)
                           ? path
                           : journal_path(&arena, is_file ? path_folder(&arena, path) : path);
    bool read = journal_read(journal, file, NULL, errors);
    arena_free(&arena);
    if (!read || !strcmp(record_text(journal->plan, "command"), "balance")) return read;
    errors_add(errors, "%s: is not a balance run", path);
    return false;
}

static json_t *with_score(json_t *object, Score score) {
    Rate rate = score_rate(score);
    json_object_update_new(
        object, json_pack("{si si si so so so}", "fights", score.fights, "wins", score.wins,
                          "draws", score.draws, "win_rate", to_json_number(rate.rate), "low",
                          to_json_number(rate.low), "high", to_json_number(rate.high)));
    return object;
}

// The cost at which the unit would break even against its opponents as they cost now, moved by some
// standard errors. `scatter` is the variance of the sum of the edges.
static json_t *fair_cost(const json_t *unit, Score score, double scatter, double deviations) {
    if (!score.fights || json_object_get(unit, "escort")) return json_null();
    double edge = (score.edge + deviations * sqrt(scatter)) / score.fights;
    return to_json_number(cost_rounded(record_int(unit, "cost") * maths_exp(edge)));
}

// Only how the fights against one opponent differ from each other is chance.
static double scatter_of(Score score) {
    double squares = fmax(score.edge_squares - score.edge * score.edge / score.fights, 0);
    return squares * score.fights / maxi(score.fights - 1, 1);
}

static json_t *unit_figures(const Table *table, int row) {
    Score total = {0};
    json_t *against = json_array(), *counter = json_null();
    double worst = 0.5, worst_edge = -INFINITY, scatter = 0;
    for (int i = table->starts[row]; i < table->starts[row + 1]; i++) {
        Score score = table->cells[i].score;
        if (!score.fights) continue;
        const json_t *enemy = json_array_get(table->units, (size_t)table->cells[i].column);
        score_add(&total, score);
        scatter += scatter_of(score);
        json_array_append_new(against,
                              with_score(json_pack("{ss}", "id", record_text(enemy, "id")), score));
        // Among equal rates, the heavier defeat.
        double rate = score_rate(score).rate, edge = score.edge / score.fights;
        if (rate > worst || (rate == worst && edge >= worst_edge)) continue;
        worst = rate;
        worst_edge = edge;
        counter = json_object_get(enemy, "id");
    }
    const json_t *unit = json_array_get(table->units, (size_t)row);
    json_t *figures = with_score(json_deep_copy(unit), total);
    json_object_update_new(
        figures, json_pack("{so so so sO? so}", "fair_cost", fair_cost(unit, total, scatter, 0),
                           "fair_low", fair_cost(unit, total, scatter, -DEVIATIONS_95), "fair_high",
                           fair_cost(unit, total, scatter, DEVIATIONS_95), "counter", counter,
                           "against", against));
    return figures;
}

// Adds the `fights`, `failures` and `units` of a venue.
static json_t *with_units(json_t *figures, const Journal *journal, int venue) {
    Table table = balance_table(journal, venue);
    // A sweep reports its steps alone: their opponents met nothing else.
    bool swept = json_is_string(journal_setting(journal, "sweep"));
    json_t *units = json_array();
    for (int row = 0; row < table.count; row++)
        if (!swept || json_object_get(json_array_get(table.units, (size_t)row), "value"))
            json_array_append_new(units, unit_figures(&table, row));
    json_object_update_new(figures, json_pack("{si si so}", "fights", table.fights, "failures",
                                              table.failed, "units", units));
    table_free(&table);
    return figures;
}

// The first release's journals name their one key only in `sweep`.
static json_t *swept_keys(const Journal *journal) {
    const json_t *keys = journal_setting(journal, "sweeps"), *unit;
    const char *sweep = json_string_value(journal_setting(journal, "sweep"));
    if (keys || !sweep) return keys ? json_deep_copy(keys) : json_array();
    json_t *values = json_array();
    size_t i;
    json_array_foreach(journal_setting(journal, "units"), i, unit)
        json_array_append(values, json_object_get(unit, "value"));
    return json_pack("[{ss% so}]", "key", sweep, strcspn(sweep, "="), "values", values);
}

json_t *balance_figures(const Journal *journal) {
    json_t *figures = json_pack("{si si}", "fights", 0, "failures", 0);
    static const char *const shown[] = {"budget", "seeds", "map", "rules", "sweep"};
    for (int i = 0; i < COUNT_OF(shown); i++)
        json_object_set_new(figures, shown[i], json_deep_copy(journal_setting(journal, shown[i])));
    json_object_set_new(figures, "sweeps", swept_keys(journal));
    json_object_set_new(figures, "solver", journal_solver(journal));
    with_units(figures, journal, EVERY_VENUE);
    json_t *venues = json_array(), *venue;
    size_t i;
    json_array_foreach(journal_setting(journal, "venues"), i, venue)
        json_array_append_new(venues, with_units(json_deep_copy(venue), journal, (int)i));
    json_object_set_new(figures, "venues", venues);
    return figures;
}
