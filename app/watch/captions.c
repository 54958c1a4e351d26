// The script's messages. They go by the battle's clock, so pausing holds one and rewinding brings
// it back.
#include "app/watch/screen.h"
#include "sim/cue_play.h"

enum { MOST_SHOWN = 12 };

static const float TOP = 204, BOTTOM = 140; // left to the herald, and to the clock's controls
static const float WIDTH = 620, PADDING = 10, LARGEST_POINTS = 18, LEAST_POINTS = 9;

static TextStyle style_of(float points) {
    return (TextStyle){.size = points, .color = UI_PAPER, .align = ALIGN_CENTER, .bold = true};
}

// Fills `texts` with those that are still up, newest first, and returns how many.
static int list_texts(const Watch *watch, Ui *ui, const char *texts[MOST_SHOWN]) {
    const Events *messages = &watch->show.chronicle.messages;
    int count = 0;
    for (int i = messages->count - 1; i >= 0 && count < MOST_SHOWN; i--) {
        const Event *event = &messages->items[i];
        if (!cue_is_up(event, watch->show.moment.to->tick)) continue;
        texts[count++] = event->text ? event->text
                                     : ui_format(ui, "Cue %d of the script was skipped: %s",
                                                 event->cue, cue_skip_reason(event));
    }
    return count;
}

// Smaller type gets longer lines.
static float width_for(const Ui *ui, float points) {
    return minf(WIDTH * LARGEST_POINTS / points, ui->screen.w - 80);
}

static float height_of(Ui *ui, const char *text, float points) {
    return canvas_paragraph_height(ui->canvas, width_for(ui, points), style_of(points), text) +
           2 * PADDING;
}

static float height_of_all(Ui *ui, const char *const *texts, int count, float points) {
    float height = 0;
    for (int i = 0; i < count; i++)
        height += height_of(ui, texts[i], points) + UI_GAP;
    return height;
}

void watch_captions(const Watch *watch, Ui *ui) {
    const char *texts[MOST_SHOWN];
    int count = list_texts(watch, ui, texts);
    float points = LARGEST_POINTS, room = ui->screen.h - TOP - BOTTOM;
    while (points > LEAST_POINTS && height_of_all(ui, texts, count, points) > room)
        points--;
    while (count > 1 && height_of_all(ui, texts, count, points) > room)
        count--;
    // They stand low, clear of the fighting.
    float top = TOP + maxf(room - height_of_all(ui, texts, count, points), 0);
    while (count--) {
        TextStyle style = style_of(points);
        // A point to spare keeps a single line from breaking.
        float width =
            minf(canvas_text_width(ui->canvas, style, texts[count]) + 1, width_for(ui, points));
        Rect box = {(ui->screen.w - width) / 2, top, width, height_of(ui, texts[count], points)};
        canvas_box(ui->canvas, rect_inset(box, -2 * PADDING, 0), 16, color_fade(UI_INK, 0.85f));
        canvas_paragraph(ui->canvas, rect_inset(box, 0, PADDING), style, texts[count]);
        top += box.h + UI_GAP;
    }
}
