// The interface's pictograms.
#pragma once

#include "render/canvas.h"

typedef enum Icon {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP,
    ICON_REWIND,
    ICON_AGAIN,
    ICON_UNDO,
    ICON_REDO,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_PLUS,
    ICON_MINUS,
    ICON_CLOSE,
    ICON_CHECK,
    ICON_MENU,
    ICON_HELP,
    ICON_PAINT,
    ICON_LINE,
    ICON_BLOCK,
    ICON_SELECT,
    ICON_ERASE,
    ICON_MIRROR,
    ICON_BIN,
    ICON_DICE,
    ICON_SAVE,
    ICON_OPEN,
    ICON_MAP,
    ICON_SWORDS,
    ICON_EYE,
    ICON_PERSON,
    ICON_FLAG,
    ICON_HAMMER,
    ICON_SLIDERS,
    ICON_LOCK,
    ICON_STAR,
    ICON_HEART,
    ICON_COUNT,
} Icon;

// Draws an icon `size` points across.
void icon_draw(Canvas *canvas, Icon icon, Vec2 center, float size, Color color);
