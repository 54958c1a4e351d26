#include "app/film/titles.h"

#include "app/film/counter.h"
#include "render/font.h"
#include "sim/cue_play.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CAPTIONS = 3, MOST_TITLE_LINES = 3 };

// Sizes are in points, of which a frame's shorter side has this many.
static const float SHORT_SIDE = 720;
static const float MARGIN = 22, GAP = 10, COUNTER_WIDTH = 640;
static const float TITLE_SIZE = 46, UPRIGHT_TITLE_SIZE = 58, LEAST_TITLE_SIZE = 20;
static const float LEAST_UNBROKEN_SIZE = 28; // to which a title shrinks to keep a word whole
static const float TITLE_SHARE = 0.17f;      // of the frame's height, at most
static const float SHADE_DEPTH = 70;         // below the title, over which its backing fades out
static const float CAPTION_SIZE = 26, LEAST_CAPTION_PIXELS = 11;
static const float CAPTION_WIDTH_SHARE = 0.8f, CAPTION_HEIGHT_SHARE = 0.6f;
// On a phone, the player's own buttons cover these shares of an upright video.
static const float UPRIGHT_ASPECT = 0.7f, UPRIGHT_TOP = 0.1f, UPRIGHT_BOTTOM = 0.2f;

bool titles_check(const char *title, const char *place, Errors *errors) {
    int characters = 0, lines = 1;
    for (; title && *title; characters++)
        lines += utf8_next(&title) == '\n';
    if (characters <= TITLE_MOST_CHARACTERS && lines <= MOST_TITLE_LINES) return true;
    errors_add(errors, "%s: a title has at most %d characters on %d lines; this has %d on %d",
               place, TITLE_MOST_CHARACTERS, MOST_TITLE_LINES, characters, lines);
    return false;
}

static bool is_upright(Rect frame) {
    return frame.w < UPRIGHT_ASPECT * frame.h;
}

static float widest_word(Canvas *canvas, TextStyle style, const char *text) {
    float widest = 0;
    while (*text) {
        char word[4 * TITLE_MOST_CHARACTERS + 1];
        int length = (int)strcspn(text, " \n");
        snprintf(word, sizeof word, "%.*s", length, text);
        widest = maxf(widest, canvas_text_width(canvas, style, word));
        text += length + (text[length] != 0);
    }
    return widest;
}

// The least width that takes no more lines, so that no word is left alone on the last.
static float even_width(Canvas *canvas, TextStyle style, const char *text, float width) {
    float tall = canvas_paragraph_height(canvas, width, style, text);
    float least = widest_word(canvas, style, text);
    while (width - GAP > least && canvas_paragraph_height(canvas, width - GAP, style, text) == tall)
        width -= GAP;
    return width;
}

// Cuts its place off the top of `room`.
static void draw_title(Canvas *canvas, Rect frame, Rect *room, const char *title) {
    TextStyle style = {is_upright(frame) ? UPRIGHT_TITLE_SIZE : TITLE_SIZE, COLOR(0xffffff, 1),
                       ALIGN_CENTER, .bold = true, .outlined = true};
    while (style.size > LEAST_UNBROKEN_SIZE && widest_word(canvas, style, title) > room->w)
        style.size -= 2;
    while (style.size > LEAST_TITLE_SIZE &&
           canvas_paragraph_height(canvas, room->w, style, title) > TITLE_SHARE * frame.h)
        style.size -= 2;
    Rect box = rect_cut_top(room, canvas_paragraph_height(canvas, room->w, style, title), GAP);
    canvas_gradient(canvas, (Rect){-GAP, -GAP, frame.w + 2 * GAP, room->y + SHADE_DEPTH}, 0,
                    COLOR(0x10141c, 0.3f), COLOR(0x10141c, 0));
    canvas_paragraph(canvas, rect_centered(box, even_width(canvas, style, title, box.w), box.h),
                     style, title);
}

// The newest is lowest, and those that would cover too much of the frame are left out.
static void draw_captions(Canvas *canvas, Rect frame, float bottom, float size,
                          const Events *messages, int tick) {
    TextStyle style = {size, COLOR(0xffffff, 1), ALIGN_CENTER, .bold = true};
    float margin = size / 2;
    for (int i = messages->count - 1, shown = 0; i >= 0 && shown < MOST_CAPTIONS; i--) {
        const Event *message = &messages->items[i];
        if (!cue_is_up(message, tick)) continue;
        float across = minf(canvas_text_width(canvas, style, message->text) + margin,
                            CAPTION_WIDTH_SHARE * frame.w);
        float tall = canvas_paragraph_height(canvas, across, style, message->text);
        if (shown++ && bottom - tall < (1 - CAPTION_HEIGHT_SHARE) * frame.h) break;
        Rect text = {(frame.w - across) / 2, maxf(bottom - margin - tall, margin), across, tall};
        canvas_box(canvas, rect_inset(text, -2 * margin, -margin), margin, COLOR(0x20242c, 0.78f));
        canvas_paragraph(canvas, text, style, message->text);
        bottom = text.y - 1.5f * margin;
    }
}

void titles_draw(Canvas *canvas, const Titles *titles, int width, int height, const Assets *assets,
                 Moment moment) {
    float scale = (float)mini(width, height) / SHORT_SIDE;
    Rect frame = {0, 0, (float)width / scale, (float)height / scale};
    bool upright = is_upright(frame);
    Rect room = rect_inset(frame, 2 * MARGIN, 0);
    rect_cut_top(&room, upright ? UPRIGHT_TOP * frame.h : MARGIN, 0);
    rect_cut_bottom(&room, upright ? UPRIGHT_BOTTOM * frame.h : MARGIN, 0);
    canvas_begin(canvas, width, height, scale);
    if (titles->title && *titles->title) draw_title(canvas, frame, &room, titles->title);
    if (assets && titles->counter) {
        // A camera that looks down has the fight above the middle, and only a tall frame has sky.
        Rect strip = (upright ? rect_cut_top : rect_cut_bottom)(&room, counter_height(assets), GAP);
        counter_draw(canvas, rect_centered(strip, minf(strip.w, COUNTER_WIDTH), strip.h), assets,
                     moment, titles->palette);
    }
    if (assets)
        draw_captions(canvas, frame, room.y + room.h,
                      maxf(CAPTION_SIZE, LEAST_CAPTION_PIXELS / scale), titles->messages,
                      moment.to->tick);
    canvas_end(canvas);
}
