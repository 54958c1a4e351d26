#include "tests/app/blind.h"

#include "app/shell/window.h"
#include "render/renderer.h"
#include "tests/support/check.h"

#include <glad/gl.h>

enum { FRAMES_PER_PICTURE = 16 };

typedef struct Drawing {
    PFNGLCLEARPROC clear;
    PFNGLDRAWARRAYSPROC arrays;
    PFNGLMULTIDRAWARRAYSPROC many_arrays;
    PFNGLDRAWELEMENTSINSTANCEDPROC instances;
    PFNGLBLITFRAMEBUFFERPROC blit;
} Drawing;

// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic ignored "-Wunused-parameter"
static void GLAD_API_PTR no_clear(GLbitfield mask) {
}
static void GLAD_API_PTR no_arrays(GLenum mode, GLint first, GLsizei count) {
}
static void GLAD_API_PTR no_many_arrays(GLenum mode, const GLint *firsts, const GLsizei *counts,
                                        GLsizei count) {
}
static void GLAD_API_PTR no_instances(GLenum mode, GLsizei count, GLenum type, const void *indices,
                                      GLsizei instances) {
}
static void GLAD_API_PTR no_blit(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0,
                                 GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter) {
}
// NOLINTEND(misc-unused-parameters)

static int frames_to_skip;
static bool down, drawing_all;
static Drawing spare = {no_clear, no_arrays, no_many_arrays, no_instances, no_blit};

static void set_blind(bool wanted) {
    if (wanted == down) return;
    down = wanted;
    Drawing held = {glad_glClear, glad_glDrawArrays, glad_glMultiDrawArrays,
                    glad_glDrawElementsInstanced, glad_glBlitFramebuffer};
    glad_glClear = spare.clear;
    glad_glDrawArrays = spare.arrays;
    glad_glMultiDrawArrays = spare.many_arrays;
    glad_glDrawElementsInstanced = spare.instances;
    glad_glBlitFramebuffer = spare.blit;
    spare = held;
}

void blind_lift(void) {
    frames_to_skip = 0;
}

void blind_draw_all(bool all) {
    drawing_all = all;
    blind_lift();
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_renderer_draw(Renderer *renderer, const DrawList *list, unsigned framebuffer);
void __real_renderer_draw_beside(Renderer *renderer, const DrawList *list, unsigned framebuffer,
                                 int left);
void __real_window_show_frame(GameWindow *window);

void __wrap_renderer_draw(Renderer *renderer, const DrawList *list, unsigned framebuffer) {
    set_blind(!framebuffer && frames_to_skip);
    __real_renderer_draw(renderer, list, framebuffer);
}

void __wrap_renderer_draw_beside(Renderer *renderer, const DrawList *list, unsigned framebuffer,
                                 int left) {
    set_blind(!framebuffer && frames_to_skip);
    __real_renderer_draw_beside(renderer, list, framebuffer, left);
}

void __wrap_window_show_frame(GameWindow *window) {
    if (!down) __real_window_show_frame(window);
    int share = drawing_all ? 1 : check_cases(FRAMES_PER_PICTURE, 1);
    frames_to_skip = (down ? frames_to_skip : share) - 1;
    set_blind(false);
}
// NOLINTEND(bugprone-reserved-identifier)
