// Opening and closing the game.
#include "app/app.h"

#include "app/campaign/screen.h"
#include "app/levelmaker/levelmaker.h"
#include "app/open.h"
#include "app/place/place.h"
#include "app/versus/versus.h"
#include "base/files.h"
#include "media/inspect.h"

static bool open_devices(App *app, Errors *errors) {
    if (!window_open(&app->window, app->options.width, app->options.height, errors)) return false;
    app->renderer = renderer_create(glfwGetProcAddress, errors);
    if (!app->renderer) return false;
    app->ui = (Ui){.canvas = canvas_create(), .input = &app->input};
    app->sound = sound_create();
    return true;
}

// A name that was typed into the settings may be in another letter case than its mod's.
static void respell_mods_off(Settings *settings, const char *mods) {
    for (int i = 0; i < settings->mods_off.count; i++) {
        const char *found = folder_find(mods, settings->mods_off.items[i], &settings->arena);
        if (found) settings->mods_off.items[i] = path_name(found);
    }
}

App *app_create(AppOptions options, Errors *errors) {
    media_start();
    App *app = NEW(App, 1);
    app->options = options;
    app->folders = folders_find();
    app->content = (Content){.folders = options.folders,
                             .folder_count = options.folder_count,
                             .named = options.named,
                             .mods = app->folders.mods,
                             .settings = &app->settings};
    if (open_devices(app, errors)) {
        Errors refusals = {0};
        settings_load(&app->settings, app->folders.settings, &refusals);
        notices_report(&app->notices, "The settings are broken, so the defaults apply", &refusals);
        respell_mods_off(&app->settings, app->folders.mods);
        app_apply_settings(app);
        own_sweep(arena_printf(&app->folders.arena, "%s/" OWN_MOD, app->folders.mods));
        app_reload(app);
        if (place_sandbox(app, (SandboxExits){campaign_open, levelmaker_open, versus_open},
                          errors)) {
            open_drafts(app);
            return app;
        }
    }
    app_destroy(app, errors);
    return NULL;
}

// Nobody will see a notice now, so its errors go to the caller. Returns whether it had none.
static bool pass_notice_on(App *app, Errors *errors) {
    Errors *shown = &app->notices.errors;
    bool clear = !shown->messages.count;
    if (!clear) errors_add(errors, "%s:", app->notices.heading);
    errors_add_all(errors, shown);
    errors_free(shown);
    return clear;
}

bool app_destroy(App *app, Errors *errors) {
    errors_free(&app->notices.errors);
    bool kept = !app->screens.count || place_keep(app->screens.items[0], app, errors);
    if (app->screens.count) app_close(app, app->screens.items[0]);
    app_sweep(app);
    array_free(&app->screens);
    versus_forget(app);
    kept &= pass_notice_on(app, errors);
    capture_finish(app);
    kept &= pass_notice_on(app, errors);
    if (app->renderer) {
        sound_destroy(app->sound);
        canvas_destroy(app->ui.canvas);
        renderer_destroy(app->renderer);
    }
    if (app->window.handle) window_close(&app->window);
    ui_free(&app->ui);
    draw_list_free(&app->list);
    notices_free(&app->notices);
    content_free(&app->content);
    settings_free(&app->settings);
    folders_free(&app->folders);
    free(app);
    return kept;
}
