#include "render/headless.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

static EGLContext create_context(EGLDisplay display) {
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                             3,
                             EGL_CONTEXT_MINOR_VERSION,
                             3,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                             EGL_NONE};
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) return EGL_NO_CONTEXT;
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
}

bool headless_open(Headless *headless, Errors *errors) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    *headless = (Headless){.display = display, .context = create_context(display)};
    if (headless->context && eglMakeCurrent(display, NULL, NULL, headless->context))
        headless->renderer = renderer_create(eglGetProcAddress, errors);
    else
        errors_add(errors,
                   "drawing needs OpenGL 3.3 through EGL, which gave error 0x%x; on Debian, "
                   "install libegl-mesa0 and libgl1-mesa-dri",
                   (unsigned)eglGetError());
    if (!headless->renderer) headless_close(headless);
    return headless->renderer != NULL;
}

void headless_close(Headless *headless) {
    renderer_destroy(headless->renderer);
    if (headless->display) {
        eglMakeCurrent(headless->display, NULL, NULL, NULL);
        if (headless->context) eglDestroyContext(headless->display, headless->context);
        // The display stays: terminating it unloads Mesa's driver, which then leaks its globals.
        eglReleaseThread();
    }
    *headless = (Headless){0};
}
