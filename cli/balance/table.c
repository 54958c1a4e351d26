// The scores of a balance run, kept only for the units that it pairs.
#include "base/sort.h"
#include "base/vec.h"
#include "cli/balance/balance.h"

#include <string.h>

void score_add(Score *sum, Score score) {
    sum->fights += score.fights;
    sum->wins += score.wins;
    sum->draws += score.draws;
    sum->edge += score.edge;
    sum->edge_squares += score.edge_squares;
    sum->print += score.print;
}

static int compare_cells(const void *one, const void *other) {
    const Cell *a = one, *b = other;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

Cell *table_cell(const Table *table, int row, int column) {
    int first = table->starts[row];
    return bsearch(&(Cell){.row = row, .column = column}, table->cells + first,
                   (size_t)(table->starts[row + 1] - first), sizeof(Cell), compare_cells);
}

static bool read_pair(const Table *table, const json_t *pair, int *a, int *b) {
    return !json_unpack((json_t *)pair, "[ii]", a, b) && mini(*a, *b) >= 0 &&
           maxi(*a, *b) < table->count;
}

static void lay_out(Table *table, const json_t *pairs) {
    Cell *cells = table->cells = NEW(Cell, 2 * json_array_size(pairs));
    int count = 0, kept = 0, a, b;
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        if (!read_pair(table, json_array_get(pairs, i), &a, &b)) continue;
        cells[count++] = (Cell){.row = a, .column = b};
        cells[count++] = (Cell){.row = b, .column = a};
    }
    sort_items(cells, count, sizeof *cells, compare_cells);
    table->starts = NEW(int, table->count + 1);
    for (int i = 0; i < count; i++) {
        if (kept && !compare_cells(&cells[kept - 1], &cells[i])) continue;
        cells[kept++] = cells[i];
        table->starts[cells[i].row + 1]++;
    }
    for (int row = 0; row < table->count; row++)
        table->starts[row + 1] += table->starts[row];
}

static void tally(Table *table, const json_t *pair, const json_t *record) {
    int a, b;
    const char *outcome = record_text(record, "outcome");
    if (!*outcome || !read_pair(table, pair, &a, &b)) {
        table->failed++;
        return;
    }
    table->fights++;
    bool won = !strcmp(outcome, "win"), drawn = !strcmp(outcome, "draw");
    double edge = record_number(record, "edge");
    uint64_t print = strtoull(record_text(record, "fight"), NULL, 16);
    score_add(&table_cell(table, a, b)->score, (Score){1, won, drawn, edge, edge * edge, print});
    score_add(&table_cell(table, b, a)->score,
              (Score){1, !won && !drawn, drawn, -edge, edge * edge, print});
}

// Counts pairs on from one venue to the next.
static int bout_of(const Journal *journal, size_t record, json_int_t seeds) {
    int task = record_int(json_array_get(journal->records, record), "task");
    return seeds > 0 ? (int)(task / 2 / seeds) : 0;
}

// The first record of a bout or a later one. They are in the order of their tasks.
static size_t seek(const Journal *journal, int64_t bout, json_int_t seeds) {
    size_t low = 0, high = json_array_size(journal->records);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (bout_of(journal, middle, seeds) < bout)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Table balance_table(const Journal *journal, int venue) {
    Table table = {.units = journal_setting(journal, "units")};
    table.count = (int)json_array_size(table.units);
    const json_t *pairs = journal_setting(journal, "pairs");
    lay_out(&table, pairs);
    json_int_t seeds = json_integer_value(journal_setting(journal, "seeds"));
    int64_t pair_count = maxi((int)json_array_size(pairs), 1);
    size_t end = seek(journal, venue == EVERY_VENUE ? INT64_MAX : (venue + 1) * pair_count, seeds);
    for (size_t i = seek(journal, venue * pair_count, seeds); i < end; i++)
        tally(&table, json_array_get(pairs, (size_t)(bout_of(journal, i, seeds) % pair_count)),
              json_array_get(journal->records, i));
    return table;
}

void table_free(Table *table) {
    free(table->cells);
    free(table->starts);
}
