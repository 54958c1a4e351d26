#include "app/ui/pad.h"

#include "render/canvas_glyphs.h"

static const float DEAD_ZONE = 0.2f, TRIGGER_PULLED = -0.2f; // a trigger rests at -1
static const float POINTER_POINTS_PER_SECOND = 900, NOTCHES_PER_SECOND = 9;
static const float SIDEWAYS_COST = 2.5f; // of a point across a hop, against one along it

// Gentle near the middle, for fine work.
static Vec2 stick(const GLFWgamepadstate *state, int x_axis) {
    Vec2 tilt = {{state->axes[x_axis], state->axes[x_axis + 1]}};
    float length = glms_vec2_norm(tilt),
          share = clampf((length - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    return glms_vec2_scale(tilt, share * share / maxf(length, DEAD_ZONE));
}

static InputEvent move_to(const Ui *ui, Vec2 place) {
    place = (Vec2){{clampf(place.x, 0, ui->screen.w - 1), clampf(place.y, 0, ui->screen.h - 1)}};
    return (InputEvent){.kind = INPUT_MOVE, .at = glms_vec2_scale(place, canvas_scale(ui->canvas))};
}

static InputEvent hop(const Ui *ui, Vec2 way) {
    Vec2 from = ui->input->pointer, best = from;
    float least = INFINITY;
    for (int i = 0; i < ui->landmarks.count; i++) {
        const Landmark *widget = &ui->landmarks.items[i];
        Vec2 offset = glms_vec2_sub(rect_center(widget->box), from);
        float along = glms_vec2_dot(offset, way);
        float cost = along + SIDEWAYS_COST * fabsf(glms_vec2_cross(offset, way));
        if (widget->hidden || along < 1 || cost >= least || rect_has(widget->box, from)) continue;
        least = cost;
        best = rect_center(widget->box);
    }
    return move_to(ui, best);
}

static InputEvent press(const Ui *ui, int button, bool caught) {
    static const Vec2 ways[] = {{{0, -1}}, {{1, 0}}, {{0, 1}}, {{-1, 0}}};
    InputEvent event = {.kind = INPUT_KEY, .code = KEY_PAD + button, .action = GLFW_PRESS};
    if (button == (caught ? GLFW_GAMEPAD_BUTTON_START : GLFW_GAMEPAD_BUTTON_B))
        event.code = GLFW_KEY_ESCAPE;
    if (caught) return event;
    if (button >= GLFW_GAMEPAD_BUTTON_DPAD_UP && button <= GLFW_GAMEPAD_BUTTON_DPAD_LEFT)
        return hop(ui, ways[button - GLFW_GAMEPAD_BUTTON_DPAD_UP]);
    if (button != GLFW_GAMEPAD_BUTTON_A && button != GLFW_GAMEPAD_BUTTON_X) return event;
    event.kind = INPUT_BUTTON;
    event.code = button == GLFW_GAMEPAD_BUTTON_A ? BUTTON_LEFT : BUTTON_RIGHT;
    return event;
}

static bool is_down(const GLFWgamepadstate *state, int button) {
    int trigger = KEY_PAD + button - KEY_PAD_LEFT_TRIGGER;
    return trigger < 0 ? state->buttons[button]
                       : state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + trigger] > TRIGGER_PULLED;
}

static void translate_buttons(Pad *pad, const GLFWgamepadstate *state, const Ui *ui, bool caught,
                              InputEvents *events) {
    for (int button = 0; button < COUNT_OF(pad->down); button++) {
        bool down = is_down(state, button);
        if (down == pad->down[button]) continue;
        pad->down[button] = down;
        pad->in_use |= down;
        InputEvent *sent = &pad->sent[button];
        if (down) *sent = press(ui, button, caught);
        sent->action = down ? GLFW_PRESS : GLFW_RELEASE;
        if (down || sent->kind != INPUT_MOVE) array_push(events, *sent);
    }
}

void pad_translate(Pad *pad, const GLFWgamepadstate *state, const Ui *ui, bool caught,
                   float seconds, InputEvents *events) {
    Input *input = ui->input;
    Vec2 left = stick(state, GLFW_GAMEPAD_AXIS_LEFT_X),
         right = stick(state, GLFW_GAMEPAD_AXIS_RIGHT_X);
    bool flying = pad->down[KEY_PAD_LEFT_TRIGGER - KEY_PAD];
    bool points = !caught && !flying, scrolls = !caught && (flying || ui->covered);
    pad->in_use |= glms_vec2_norm(left) + glms_vec2_norm(right) > 0;
    input->stick_move = points ? (Vec2){{0, 0}} : left;
    input->stick_look = scrolls ? (Vec2){{flying ? right.x : 0, 0}} : right;
    if (points && glms_vec2_norm(left) > 0)
        array_push(events, move_to(ui, glms_vec2_muladds(left, POINTER_POINTS_PER_SECOND * seconds,
                                                         input->pointer)));
    if (scrolls && right.y != 0)
        array_push(events, (InputEvent){.kind = INPUT_WHEEL,
                                        .at = {{0, -right.y * NOTCHES_PER_SECOND * seconds}}});
    translate_buttons(pad, state, ui, caught, events);
}

void pad_ignore(Pad *pad, const GLFWgamepadstate *state, InputEvents *events) {
    for (int button = 0; button < COUNT_OF(pad->down); button++) {
        InputEvent *sent = &pad->sent[button];
        sent->action = GLFW_RELEASE;
        if (pad->down[button] && (sent->kind == INPUT_KEY || sent->kind == INPUT_BUTTON))
            array_push(events, *sent);
        sent->kind = INPUT_NOTHING;
        pad->down[button] = is_down(state, button);
    }
    pad->in_use = false;
}

GLFWgamepadstate pad_merge(const GLFWgamepadstate *states, int count) {
    GLFWgamepadstate all = {
        .axes = {[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1, [GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1}};
    for (const GLFWgamepadstate *state = states; count--; state++) {
        for (int i = 0; i < COUNT_OF(all.buttons); i++)
            all.buttons[i] |= state->buttons[i];
        for (int i = 0; i < COUNT_OF(all.axes); i++)
            if (i < GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? fabsf(state->axes[i]) > fabsf(all.axes[i])
                                                   : state->axes[i] > all.axes[i])
                all.axes[i] = state->axes[i];
    }
    return all;
}

void pad_translate_own(OwnPad *own, const GLFWgamepadstate *state, bool heard,
                       InputEvents *events) {
    own->input.stick_move = own->input.stick_look = (Vec2){{0, 0}};
    if (heard)
        pad_translate(&own->pad, state, &(Ui){.input = &own->input}, true, 0, events);
    else
        pad_ignore(&own->pad, state, events);
}

void pad_draw_pointer(Ui *ui) {
    Vec2 at = ui->input->pointer;
    canvas_arc(ui->canvas, at, 13, 7, 0, 1, UI_INK);
    canvas_arc(ui->canvas, at, 11.5f, 4, 0, 1, UI_GOLD);
    canvas_disc(ui->canvas, at, 2.5f, UI_INK);
}
