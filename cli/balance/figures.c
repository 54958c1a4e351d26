// From the fights of a balance run to rates and fair costs.
#include "base/vec.h"
#include "cli/balance/balance.h"

#include <string.h>

typedef struct Table {
    const json_t *units;
    int count;
    Score *scores; // of a row against a column
    int failed;    // fights that crashed or hung
} Table;

Rate score_rate(Score score) {
    const double z = 1.959964; // deviations that hold 95%
    if (!score.fights) return (Rate){NAN, NAN, NAN};
    double n = score.fights, rate = (score.wins + score.draws / 2.0) / n;
    double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    double half = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (Rate){rate, rate == 0 ? 0 : middle - half, rate == 1 ? 1 : middle + half};
}

// By Lanchester's square law, worth² × (1 - left²) is the same for both sides at every moment.
double fight_edge(const double left[2], const double spent[2]) {
    const double least_loss = 0.25; // or a few flawless wins would outweigh many losses
    double own = fmax(1 - left[0] * left[0], least_loss),
           other = fmax(1 - left[1] * left[1], least_loss);
    return maths_log(other / own) / 2 + maths_log(spent[1] / spent[0]);
}

static void score_add(Score *sum, Score score) {
    sum->fights += score.fights;
    sum->wins += score.wins;
    sum->draws += score.draws;
    sum->edge += score.edge;
}

static void tally(Table *table, const Journal *journal, const json_t *record) {
    json_int_t seeds = json_integer_value(journal_setting(journal, "seeds"));
    size_t index = seeds > 0 ? (size_t)(record_int(record, "task") / 2 / seeds) : 0;
    int a, b;
    const char *outcome = record_text(record, "outcome");
    if (!*outcome ||
        json_unpack(json_array_get(journal_setting(journal, "pairs"), index), "[ii]", &a, &b) ||
        mini(a, b) < 0 || maxi(a, b) >= table->count) {
        table->failed++;
        return;
    }
    bool won = !strcmp(outcome, "win"), drawn = !strcmp(outcome, "draw");
    double edge = record_number(record, "edge");
    score_add(&table->scores[a * table->count + b], (Score){1, won, drawn, edge});
    score_add(&table->scores[b * table->count + a], (Score){1, !won && !drawn, drawn, -edge});
}

static json_t *with_score(json_t *object, Score score) {
    Rate rate = score_rate(score);
    json_object_update_new(
        object, json_pack("{si si si so so so}", "fights", score.fights, "wins", score.wins,
                          "draws", score.draws, "win_rate", to_json_number(rate.rate), "low",
                          to_json_number(rate.low), "high", to_json_number(rate.high)));
    return object;
}

// The cost at which the unit would break even against its opponents as they cost now.
static json_t *fair_cost(const json_t *unit, Score score) {
    if (!score.fights || json_object_get(unit, "escort")) return json_null();
    double cost = record_int(unit, "cost") * maths_exp(score.edge / score.fights);
    return to_json_number(cost < 50 ? fmax(round(cost), 1) : 5 * round(cost / 5));
}

static json_t *unit_figures(const Table *table, int row) {
    Score total = {0};
    json_t *against = json_array(), *counter = json_null();
    double worst = 0.5, worst_edge = -INFINITY;
    for (int column = 0; column < table->count; column++) {
        Score score = table->scores[row * table->count + column];
        if (!score.fights) continue;
        const json_t *enemy = json_array_get(table->units, (size_t)column);
        score_add(&total, score);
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
    json_object_update_new(figures, json_pack("{so sO? so}", "fair_cost", fair_cost(unit, total),
                                              "counter", counter, "against", against));
    return figures;
}

json_t *balance_figures(const Journal *journal) {
    Table table = {.units = journal_setting(journal, "units")};
    table.count = (int)json_array_size(table.units);
    table.scores = NEW(Score, (size_t)table.count * (size_t)table.count);
    int fights = (int)json_array_size(journal->records);
    for (int i = 0; i < fights; i++)
        tally(&table, journal, json_array_get(journal->records, (size_t)i));
    json_t *figures =
        json_pack("{si si}", "fights", fights - table.failed, "failures", table.failed);
    static const char *const shown[] = {"budget", "seeds", "map", "rules", "sweep"};
    for (int i = 0; i < COUNT_OF(shown); i++)
        json_object_set_new(figures, shown[i], json_deep_copy(journal_setting(journal, shown[i])));
    json_object_set_new(figures, "solver", journal_solver(journal));
    // A sweep reports its steps alone: their opponents met nothing else.
    json_t *units = json_array();
    for (int row = 0; row < table.count; row++)
        if (!*record_text(figures, "sweep") ||
            json_object_get(json_array_get(table.units, (size_t)row), "value"))
            json_array_append_new(units, unit_figures(&table, row));
    json_object_set_new(figures, "units", units);
    free(table.scores);
    return figures;
}
