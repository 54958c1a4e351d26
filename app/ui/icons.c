#include "app/ui/icons.h"

#include <string.h>

// Each icon is strokes on a grid of 0..8 with y down. A stroke is a letter, then a pair of digits
// for each point: L is a line through them, F the same filled as a fan, D a dot on each.
static const char *const drawings[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_PLAY] = "F21742721",
    [ICON_PAUSE] = "F1131371711 F5171775751",
    [ICON_STEP] = "F11541711 L7177",
    [ICON_REWIND] = "F42044642 F82448682",
    [ICON_AGAIN] = "L7758381705031231517283 F83538083",
    [ICON_UNDO] = "L22527385765747 F30023430",
    [ICON_REDO] = "L62321305163747 F50825450",
    [ICON_LEFT] = "L512457",
    [ICON_RIGHT] = "L316437",
    [ICON_PLUS] = "L1474 L4147",
    [ICON_MINUS] = "L1474",
    [ICON_CLOSE] = "L1177 L7117",
    [ICON_CHECK] = "L143772",
    [ICON_MENU] = "L1171 L1474 L1777",
    [ICON_HELP] = "L2221305061624445 D48",
    [ICON_PAINT] = "L8044 F3456370834",
    [ICON_LINE] = "D084480 L0880",
    [ICON_BLOCK] = "D114171144474174777",
    [ICON_SELECT] = "F2075452720 L4568",
    [ICON_ERASE] = "L5083381805 F5083562350 L3888",
    [ICON_MIRROR] = "L4048 F02240602 F82648682",
    [ICON_BIN] = "L0181 L3050 F1373682813",
    [ICON_DICE] = "L0080880800 D224466",
    [ICON_SAVE] = "L4044 F23634523 L05088885",
    [ICON_OPEN] = "L070131427273 F1484770714",
    [ICON_MAP] = "F07326707 F47648747 D71",
    [ICON_SWORDS] = "L0088 L8008 L0538 L8558",
    [ICON_EYE] = "L042241628466472604 D44",
    [ICON_PERSON] = "F30505232 L4245 L1373 L284568",
    [ICON_FLAG] = "L1018 F10821410",
    [ICON_HAMMER] = "L0853 F4084662240",
    [ICON_SLIDERS] = "L0282 L0686 L2024 L6468",
    [ICON_LOCK] = "L242130506164 F1474781814",
    [ICON_STAR] = "F44405383657846182503334044",
    [ICON_HEART] = "F480402113142517182844848",
    [ICON_HAND] = "F2474766838 L2421 L4440 L6461 L7573 L3704",
    [ICON_PUSH] = "L0444 F41844741 L0121 L0727",
    [ICON_BOLT] = "F50154550 F38734338",
    [ICON_CAMERA] = "F0252560602 F54828654",
    [ICON_RECORD] = "F315173755737151331",
    [ICON_SCISSORS] = "L1066 L7026 D1777",
    [ICON_DIAMOND] = "F4074481440",
    [ICON_FORK] = "L484411 L4471 F00300300 F80508380",
    [ICON_EXPAND] = "L030030 L508083 L858858 L380805",
    [ICON_COPY] = "L2282882822 L060060",
    [ICON_PASTE] = "L2111187871 L6171 F2060622220 L3454 L3656",
    [ICON_SEARCH] = "L2040626446260402 L0220 L5588",
    [ICON_EXPORT] = "L4542 F23634023 L05088885",
    [ICON_MOVE] = "L4147 L1474 F40523240 F48563648 F04232504 F84636584",
    [ICON_TURN] = "L7758381705031231517283 F83538083 D44",
    [ICON_RAISE] = "L0826466688 L4441 F22624022",
    [ICON_LOWER] = "L0527486785 L4043 F23634523",
    [ICON_SMOOTH] = "L03223243647483 L06253546677786",
    [ICON_FLATTEN] = "L0787 L4043 F23634523",
    [ICON_WATER] = "F4074765838161440",
    [ICON_TREE] = "F40731340 F42860642 L4648",
    [ICON_SHIRT] = "F2161682821 F21030524 F61838564",
    [ICON_COIN] = "L315173755737151331 L4345",
    [ICON_WALK] = "L2326 D28 L6063 D65",
    [ICON_GRID] = "L2028 L6068 L0282 L0686",
    [ICON_PENCIL] = "F5083471450 F05380805",
    [ICON_UP] = "L154275",
    [ICON_DOWN] = "L134673",
    [ICON_SPEECH] = "F0181850501 F25451825",
};

static const float GRID = 8, STROKE_SHARE = 0.15f;

static Vec2 point_at(const char *digits, Vec2 center, float size) {
    return (Vec2){{center.x + ((float)(digits[0] - '0') / GRID - 0.5f) * size,
                   center.y + ((float)(digits[1] - '0') / GRID - 0.5f) * size}};
}

static void draw_stroke(Canvas *canvas, const char *stroke, Vec2 center, float size, Color color) {
    const char *digits = stroke + 1;
    int count = (int)strcspn(digits, " ") / 2;
    float width = size * STROKE_SHARE;
    Vec2 first = point_at(digits, center, size), last = first;
    for (int i = 0; i < count; i++, digits += 2) {
        Vec2 point = point_at(digits, center, size);
        if (*stroke == 'D') canvas_disc(canvas, point, width * 0.9f, color);
        if (*stroke == 'F') canvas_triangle(canvas, first, last, point, color);
        if (*stroke != 'D') canvas_line(canvas, last, point, width, color);
        last = point;
    }
}

void icon_draw(Canvas *canvas, Icon icon, Vec2 center, float size, Color color) {
    for (const char *stroke = drawings[icon]; *stroke; stroke += strspn(stroke, " ")) {
        draw_stroke(canvas, stroke, center, size, color);
        stroke += strcspn(stroke, " ");
    }
}
