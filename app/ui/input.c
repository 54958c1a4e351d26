#include "app/ui/input.h"

static const float CLICK_SLACK_POINTS = 5;
static const float STICK_POINTS_PER_SECOND = 620;

static void move(Input *input, Vec2 to, bool jumped) {
    if (!jumped) input->motion = glms_vec2_sub(to, input->pointer);
    input->pointer = to;
    for (int i = 0; i < BUTTON_COUNT; i++)
        input->buttons[i].travel += glms_vec2_norm(input->motion);
}

static void push(ButtonState *button, Vec2 at, bool down) {
    if (down) *button = (ButtonState){.pressed = true, .origin = at};
    button->released = button->down && !down;
    button->down = down;
}

static void strike(Input *input, int key, const InputEvent *event) {
    input->held[key] = event->action != GLFW_RELEASE;
    *(input->held[key] ? &input->key : &input->key_up) = key;
    input->mods = event->mods;
    input->repeated = event->action == GLFW_REPEAT;
}

void input_apply(Input *input, const InputEvent *event, float scale) {
    input->motion = (Vec2){{0, 0}};
    input->wheel = 0;
    input->key = input->key_up = 0;
    input->character = 0;
    for (int i = 0; i < BUTTON_COUNT; i++)
        input->buttons[i].pressed = input->buttons[i].released = false;
    if (event->kind == INPUT_MOVE) move(input, glms_vec2_divs(event->at, scale), event->jumped);
    if (event->kind == INPUT_BUTTON) strike(input, KEY_MOUSE + event->code, event);
    if (event->kind == INPUT_BUTTON && event->code < BUTTON_COUNT)
        push(&input->buttons[event->code], input->pointer, event->action == GLFW_PRESS);
    if (event->kind == INPUT_WHEEL) input->wheel = event->at.y;
    if (event->kind == INPUT_KEY) strike(input, event->code, event);
    if (event->kind == INPUT_CHARACTER) input->character = (uint32_t)event->code;
}

void input_forget_presses(Input *input) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        input->buttons[i] = (ButtonState){0};
}

bool input_clicked(const Input *input, Button button) {
    return input->buttons[button].released && input->buttons[button].travel <= CLICK_SLACK_POINTS;
}

bool input_dragging(const Input *input, Button button) {
    return input->buttons[button].down && input->buttons[button].travel > CLICK_SLACK_POINTS;
}

Vec2 input_look(const Input *input, bool mouse, float seconds) {
    Vec2 look = glms_vec2_scale(input->stick_look, STICK_POINTS_PER_SECOND * seconds);
    return glms_vec2_mul(mouse ? glms_vec2_add(look, input->motion) : look, input->look_gain);
}

bool input_shift(const Input *input) {
    return input->held[GLFW_KEY_LEFT_SHIFT] || input->held[GLFW_KEY_RIGHT_SHIFT];
}

bool input_control(const Input *input) {
    return input->held[GLFW_KEY_LEFT_CONTROL] || input->held[GLFW_KEY_RIGHT_CONTROL];
}
