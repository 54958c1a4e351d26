#include "render/presenter.h"

#include <glad/gl.h>

static void copy(const Target *from, GLuint to, int left) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->width, from->height, left, 0, left + from->width, from->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void smooth(Presenter *presenter, const Target *scene) {
    Picture *picture = &presenter->unsmoothed;
    picture_resize(picture, scene->width, scene->height);
    glReadPixels(0, 0, scene->width, scene->height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    smoothing_apply(&presenter->smoothing, picture->pixels, scene->width, scene->height);
    glBindTexture(GL_TEXTURE_2D, scene->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, scene->width, scene->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    picture->pixels);
    glBindTexture(GL_TEXTURE_2D, 0);
}

void presenter_show(Presenter *presenter, const Target *scene, unsigned framebuffer, int left) {
    if (scene->samples) {
        // Samples resolve only into the same format, which a window's need not be.
        target_bind(&presenter->resolved, scene->width, scene->height, 0);
        copy(scene, presenter->resolved.framebuffer, 0);
    } else {
        smooth(presenter, scene);
    }
    const Target *flat = scene->samples ? &presenter->resolved : scene;
    if (flat->framebuffer != framebuffer) copy(flat, framebuffer, left);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void presenter_free(Presenter *presenter) {
    target_free(&presenter->resolved);
    smoothing_free(&presenter->smoothing);
    picture_free(&presenter->unsmoothed);
}
