#include "cli/balance/html.h"

#include <math.h>
#include <string.h>

static const char STYLE[] =
    "body{font:15px/1.45 system-ui,sans-serif;color:#20242b;background:#fff;margin:2rem}\n"
    "h1{margin:0}h2{margin:2rem 0 .2rem}h3{margin:1rem 0 .2rem}\n"
    "p{color:#566;margin:.2rem 0 .8rem;max-width:50rem}\n"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th{font-weight:600;text-align:left;white-space:nowrap}\n"
    ".rates td,.rates th{padding:.2rem .7rem;border-bottom:1px solid #e4e7eb}\n"
    ".rates .n{text-align:right;white-space:nowrap}\n"
    ".bar{position:relative;width:16rem;height:1rem;background:linear-gradient(90deg,"
    "#f3f4f6 35%,#dcefdc 35% 65%,#f3f4f6 65%)}\n"
    ".bar i,.bar b,.bar u{position:absolute;background:#20242b}.bar i{top:7px;height:2px}\n"
    ".bar b,.bar u{top:3px;width:10px;height:10px;margin-left:-5px;border-radius:5px}\n"
    ".bar u{background:#fff;box-shadow:inset 0 0 0 2px #20242b}\n"
    ".noise,.same{color:#6b737d}.noise .bar *,.same .bar *{opacity:.4}.clear{font-weight:600}\n"
    ".heat{font-size:12px}.heat th{padding:0 .5rem 0 0}\n"
    ".heat thead th{writing-mode:vertical-rl;transform:rotate(180deg);padding:.5rem 0 0}\n"
    ".heat td{min-width:28px;height:24px;text-align:center;border:1px solid #fff}\n"
    ".heat td:hover,.grid td:hover{outline:2px solid #20242b}.heat td:empty{background:#d5d9de}\n"
    ".grid td,.grid th{padding:.25rem .7rem;border:1px solid #fff}\n"
    ".grid td,.grid thead th+th{text-align:center;min-width:3rem}.grid small{opacity:.75}\n"
    "svg{display:block;max-width:44rem;font-size:13px}\n"
    ".costs{max-width:56rem}.costs text{fill:#20242b}.costs .axis{fill:#566}\n"
    ".panels{display:grid;grid-template-columns:repeat(auto-fill,minmax(22rem,1fr));gap:0 1rem}\n"
    ".key span{white-space:nowrap;display:inline-block;margin-right:1rem}\n";

static void put_text(FILE *file, const char *text) {
    for (const char *c = text; *c; c++)
        if (strchr("&<>\"'", *c))
            fprintf(file, "&#%d;", *c);
        else
            fputc(*c, file);
}

void html_put(FILE *file, const char *markup, ...) {
    va_list texts;
    va_start(texts, markup);
    for (const char *c = markup; *c; c++)
        if (*c == '@')
            put_text(file, va_arg(texts, const char *));
        else
            fputc(*c, file);
    va_end(texts);
}

void html_begin(FILE *file, const char *title) {
    fprintf(file,
            "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8>\n"
            "<meta name=viewport content='width=device-width,initial-scale=1'>\n"
            "<title>%s</title>\n<style>\n%s</style>\n<h1>%s</h1>\n",
            title, STYLE, title);
}

const char *html_label(const json_t *unit, Arena *arena) {
    const char *point = balance_point_text(unit, arena);
    return point ? point : record_text(unit, *record_text(unit, "name") ? "name" : "id");
}

// Orange through white to blue, which the colour-blind can also tell apart.
void html_score_cell(FILE *file, const json_t *score, const char *about) {
    double rate = html_percent(score, "win_rate");
    fprintf(file, "<td style='background:hsl(%d 80%% %.0f%%)'", rate < 50 ? 24 : 210,
            97 - 0.72 * fabs(rate - 50));
    html_put(file, " title='@", about);
    fprintf(file, ": %d won and %d drawn of %d; %.0f%% to %.0f%%'>", record_int(score, "wins"),
            record_int(score, "draws"), record_int(score, "fights"), html_percent(score, "low"),
            html_percent(score, "high"));
}

void html_unit_cell(FILE *file, const json_t *unit, const char *about) {
    if (!record_int(unit, "fights")) {
        fputs("<td></td>", file);
        return;
    }
    html_score_cell(file, unit, about);
    fprintf(file, "%.0f%%", html_percent(unit, "win_rate"));
    if (record_int(unit, "fair_cost"))
        fprintf(file, " <small>(%d)</small>", record_int(unit, "fair_cost"));
}

const char *html_color(int index) {
    static const char *const colors[HTML_COLORS] = {"#2b7bd4", "#e8731a", "#2c9a4b", "#d12f3f",
                                                    "#8b55c9", "#8a5a3c", "#e065b4", "#12a5b0",
                                                    "#b59b00", "#3d4654", "#1d3fa0", "#7fb800"};
    return colors[index % HTML_COLORS];
}

double html_percent(const json_t *score, const char *key) {
    return 100 * record_number(score, key);
}
