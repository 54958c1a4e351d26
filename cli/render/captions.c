#include "cli/render/captions.h"

#include "sim/cue_play.h"

enum { MOST_SHOWN = 3 };

static const float POINTS_PER_HEIGHT = 0.036f, LEAST_POINTS = 11;
static const float WIDTH_SHARE = 0.8f, HEIGHT_SHARE = 0.6f;

// The newest is lowest, and those that would cover too much of the frame are left out.
void captions_draw(Canvas *canvas, const Reel *reel, int width, int height) {
    TextStyle style = {maxf(POINTS_PER_HEIGHT * (float)height, LEAST_POINTS), COLOR(0xffffff, 1),
                       ALIGN_CENTER, .bold = true};
    float margin = style.size / 2, bottom = (float)height - 2 * margin;
    int shown = 0;
    for (int i = reel->messages.count - 1; i >= 0 && shown < MOST_SHOWN; i--) {
        const Event *message = &reel->messages.items[i];
        if (!cue_is_up(message, reel->moment.to->tick)) continue;
        float across = minf(canvas_text_width(canvas, style, message->text) + margin,
                            WIDTH_SHARE * (float)width);
        float tall = canvas_paragraph_height(canvas, across, style, message->text);
        if (shown && bottom - tall < (1 - HEIGHT_SHARE) * (float)height) break;
        if (!shown++) canvas_begin(canvas, width, height, 1);
        Rect text = {((float)width - across) / 2, maxf(bottom - margin - tall, margin), across,
                     tall};
        canvas_box(
            canvas,
            (Rect){text.x - 2 * margin, text.y - margin, across + 4 * margin, tall + 2 * margin},
            margin, COLOR(0x20242c, 0.78f));
        canvas_paragraph(canvas, text, style, message->text);
        bottom = text.y - 1.5f * margin;
    }
    if (shown) canvas_end(canvas);
}
