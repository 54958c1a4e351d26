// The part of the page that shows a sweep: a line for one key, and a grid with a line for each of
// its rows for two.
#include "cli/balance/html.h"
#include "cli/balance/report.h"

#include <math.h>

enum { PLOT_LEFT = 50, PLOT_WIDTH = 620, PLOT_TOP = 10, PLOT_HEIGHT = 260, MOST_TICKS = 12 };

typedef struct Sheet {
    FILE *file;
    const json_t *units;
    Grids grids;
    int grid;
    Arena *arena;
} Sheet;

static const json_t *unit_at(const Sheet *sheet, int row, int column) {
    int index = (sheet->grid * sheet->grids.rows + row) * sheet->grids.columns + column;
    return json_array_get(sheet->units, (size_t)index);
}

static const json_t *value_at(const json_t *key, int index) {
    return json_array_get(json_object_get(key, "values"), (size_t)index);
}

static const char *text_at(const Sheet *sheet, const json_t *key, int index) {
    return balance_value_text(value_at(key, index), sheet->arena);
}

// Only rising numbers have something between them for a line to stand for.
static bool is_scale(const Sheet *sheet) {
    const json_t *key = sheet->grids.across;
    for (int i = 0; i < sheet->grids.columns; i++)
        if (!json_is_number(value_at(key, i)) ||
            (i && json_number_value(value_at(key, i)) <= json_number_value(value_at(key, i - 1))))
            return false;
    return sheet->grids.columns > 1;
}

static double plot_x(const Sheet *sheet, int row, int column) {
    const Grids *grids = &sheet->grids;
    if (!is_scale(sheet)) {
        double aside = 0.5 * ((row + 0.5) / grids->rows - 0.5);
        return PLOT_LEFT + PLOT_WIDTH * (column + 0.5 + (row < 0 ? 0 : aside)) / grids->columns;
    }
    double first = json_number_value(value_at(grids->across, 0));
    double last = json_number_value(value_at(grids->across, grids->columns - 1));
    return PLOT_LEFT + PLOT_WIDTH * (json_number_value(value_at(grids->across, column)) - first) /
                           (last - first);
}

static double plot_y(double percentage) {
    return PLOT_TOP + PLOT_HEIGHT * (1 - percentage / 100);
}

static void put_points(const Sheet *sheet, int row, const char *key, bool backward) {
    for (int step = 0; step < sheet->grids.columns; step++) {
        int i = backward ? sheet->grids.columns - 1 - step : step;
        if (record_int(unit_at(sheet, row, i), "fights"))
            fprintf(sheet->file, "%.1f,%.1f ", plot_x(sheet, row, i),
                    plot_y(html_percent(unit_at(sheet, row, i), key)));
    }
}

static void put_series(const Sheet *sheet, int row) {
    FILE *file = sheet->file;
    const char *color = html_color(row);
    bool scale = is_scale(sheet);
    if (scale && sheet->grids.rows == 1) {
        fprintf(file, "<polygon fill='%s' opacity='.18' points='", color);
        put_points(sheet, row, "high", false);
        put_points(sheet, row, "low", true);
        fputs("'/>\n", file);
    }
    if (scale) {
        fprintf(file, "<polyline fill='none' stroke='%s' stroke-width='2.5' points='", color);
        put_points(sheet, row, "win_rate", false);
        fputs("'/>\n", file);
    }
    for (int i = 0; i < sheet->grids.columns; i++) {
        const json_t *unit = unit_at(sheet, row, i);
        double x = plot_x(sheet, row, i);
        if (!record_int(unit, "fights")) continue;
        if (!scale)
            fprintf(file, "<path d='M%.1f %.1fV%.1f' stroke='%s' stroke-width='5' opacity='.25'/>",
                    x, plot_y(html_percent(unit, "low")), plot_y(html_percent(unit, "high")),
                    color);
        fprintf(file, "<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>\n", x,
                plot_y(html_percent(unit, "win_rate")), color);
    }
}

static void put_plot(const Sheet *sheet) {
    FILE *file = sheet->file;
    fputs("<svg viewBox='0 0 700 320' role=img>\n", file);
    for (int level = 0; level <= 100; level += 25)
        fprintf(file,
                "<path d='M%d %.1fh%d' stroke='%s'/><text x='%d' y='%.1f' "
                "text-anchor='end'>%d%%</text>\n",
                PLOT_LEFT, plot_y(level), PLOT_WIDTH, level == 50 ? "#888" : "#e4e7eb",
                PLOT_LEFT - 8, plot_y(level) + 4, level);
    for (int row = 0; row < sheet->grids.rows; row++)
        put_series(sheet, row);
    double last = -INFINITY;
    for (int i = 0; i < sheet->grids.columns; i++) {
        double x = plot_x(sheet, -1, i);
        if (x - last < (double)PLOT_WIDTH / MOST_TICKS - 1) continue;
        last = x;
        fprintf(file, "<text x='%.1f' y='%d'", x, PLOT_TOP + PLOT_HEIGHT + 22);
        html_put(file, " text-anchor='middle'>@</text>\n", text_at(sheet, sheet->grids.across, i));
    }
    fprintf(file, "<text x='%d' y='%d'", PLOT_LEFT + PLOT_WIDTH / 2, PLOT_TOP + PLOT_HEIGHT + 44);
    html_put(file, " text-anchor='middle' fill='#566'>@</text>\n</svg>\n",
             record_text(sheet->grids.across, "key"));
}

static void put_grid(const Sheet *sheet) {
    FILE *file = sheet->file;
    const Grids *grids = &sheet->grids;
    fprintf(file, "<table class=grid><thead><tr><th><th colspan=%d>", grids->columns);
    html_put(file, "@<tr><th>@", record_text(grids->across, "key"),
             record_text(grids->down, "key"));
    for (int column = 0; column < grids->columns; column++)
        html_put(file, "<th>@", text_at(sheet, grids->across, column));
    fputs("</thead>\n", file);
    for (int row = 0; row < grids->rows; row++) {
        html_put(file, "<tr><th><span style='color:@'>&#9679;</span> @", html_color(row),
                 text_at(sheet, grids->down, row));
        for (int column = 0; column < grids->columns; column++) {
            const json_t *unit = unit_at(sheet, row, column);
            html_unit_cell(file, unit, html_label(unit, sheet->arena));
        }
        fputs("</tr>\n", file);
    }
    fputs("</table><br>\n", file);
}

void report_sweep_section(FILE *file, const json_t *figures, Arena *arena) {
    Sheet sheet = {file, json_object_get(figures, "units"), balance_grids(figures), 0, arena};
    if (sheet.grids.down)
        html_put(
            file,
            "<h2>Win rate over @ and @</h2>\n<p>The fair cost is in brackets, and a cell's tip "
            "has its 95% confidence interval.</p>\n",
            record_text(sheet.grids.down, "key"), record_text(sheet.grids.across, "key"));
    else
        html_put(file,
                 "<h2>Win rate over @</h2>\n<p>The band is the 95% confidence interval.</p>\n",
                 record_text(sheet.grids.across, "key"));
    for (; sheet.grid < sheet.grids.count; sheet.grid++) {
        const char *fixed = balance_grid_text(figures, sheet.grid, arena);
        if (*fixed) html_put(file, "<h3>At @</h3>\n", fixed);
        if (sheet.grids.down) put_grid(&sheet);
        if (sheet.grids.rows <= HTML_COLORS) put_plot(&sheet);
    }
}
