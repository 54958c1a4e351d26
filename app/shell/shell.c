// Opening and closing the game, and what screens ask of it.
#include "app/shell/shell.h"

#include "app/place/place.h"
#include "app/watch/watch.h"
#include "sim/replay/replay.h"

static const char DATA_ERRORS[] = "Some data is broken, and is left out";

void app_push(App *app, Screen *screen) {
    array_push(&app->screens, screen);
    input_forget_presses(&app->input);
}

void app_close(App *app, Screen *screen) {
    bool above = false;
    for (int i = 0; i < app->screens.count; i++) {
        above |= app->screens.items[i] == screen;
        app->screens.items[i]->closed |= above;
    }
}

Screen *app_top(const App *app) {
    return app->screens.items[app->screens.count - 1];
}

void app_begin_scene(App *app, Camera camera) {
    Quality automatic = renderer_is_software(app->renderer) ? QUALITY_LOW : QUALITY_HIGH;
    Preset preset = app->settings.quality;
    draw_list_begin(&app->list, camera, app->window.width, app->window.height,
                    preset == PRESET_AUTO ? automatic : (Quality)(preset - PRESET_LOW));
}

bool app_is_bare(const App *app) {
    return app->hidden || app->capture.shot_wanted || app->capture.clip_wanted;
}

Ray app_pointer_ray(const App *app, const Camera *camera) {
    return camera_ray(camera, (Vec2){{app->ui.screen.w, app->ui.screen.h}}, app->input.pointer);
}

bool app_key(App *app, Action action) {
    return keys_take(&app->settings.keys, app->ui.input, action);
}

const char *app_key_label(App *app, Action action) {
    return key_label(app->settings.keys.bound[action], &app->ui.arena);
}

bool app_button_with(App *app, Rect box, Action action, ButtonLook look) {
    look.tip = ui_format(&app->ui, "%s (%s)", look.tip ? look.tip : action_info(action)->label,
                         app_key_label(app, action));
    bool clicked = ui_button_with(&app->ui, box, look);
    return clicked || (app_key(app, action) && !look.disabled);
}

static void apply_settings(App *app) {
    window_set_full_screen(&app->window, app->settings.full_screen);
    sound_set_volume(app->sound, app->settings.volume);
}

void app_settings_changed(App *app) {
    Errors errors = {0};
    apply_settings(app);
    settings_save(&app->settings, app->folders.settings, &errors);
    notices_report(&app->notices, "The settings were not saved", &errors);
}

void app_reload(App *app) {
    Errors errors = {0};
    content_reload(&app->content, &errors);
    notices_report(&app->notices, DATA_ERRORS, &errors);
}

void app_refresh(App *app) {
    if (!content_is_stale(&app->content)) return;
    Errors errors = {0}, none = {0};
    static const char kept[] = "A data file is broken; the last good data stays";
    bool replaced = content_refresh(&app->content, &errors);
    if (replaced) {
        notices_report(&app->notices, kept, &none);
        notices_say(&app->notices, "Data reloaded for the next fight (%s)",
                    app_key_label(app, ACTION_START));
    }
    notices_report(&app->notices, replaced ? DATA_ERRORS : kept, &errors);
}

bool app_open(App *app, const char *path_or_id, bool fight, Errors *errors) {
    if (replay_is_path(path_or_id)) return watch_replay(app, path_or_id, errors);
    if (!place_open(app->screens.items[0], app, path_or_id, errors)) return false;
    if (app->screens.count > 1) app_close(app, app->screens.items[1]);
    if (fight) place_fight(app->screens.items[0], app);
    return true;
}

static bool open_devices(App *app, Errors *errors) {
    if (!window_open(&app->window, app->options.width, app->options.height, errors)) return false;
    app->renderer = renderer_create(glfwGetProcAddress, errors);
    if (!app->renderer) return false;
    app->ui = (Ui){.canvas = canvas_create(), .input = &app->input};
    app->sound = sound_create();
    return true;
}

App *app_create(AppOptions options, Errors *errors) {
    App *app = NEW(App, 1);
    app->options = options;
    app->folders = folders_find();
    app->content = (Content){.folders = options.folders,
                             .folder_count = options.folder_count,
                             .mods = app->folders.mods,
                             .settings = &app->settings};
    if (open_devices(app, errors)) {
        Errors refusals = {0};
        settings_load(&app->settings, app->folders.settings, &refusals);
        notices_report(&app->notices, "The settings are broken, so the defaults apply", &refusals);
        apply_settings(app);
        app_reload(app);
        if (place_sandbox(app, errors)) return app;
    }
    app_destroy(app, errors);
    return NULL;
}

void app_sweep(App *app) {
    int kept = 0;
    for (int i = app->screens.count - 1; i >= 0; i--) {
        Screen *screen = app->screens.items[i];
        if (!screen->closed) continue;
        if (screen->release) screen->release(screen, app);
        free(screen);
        app->screens.items[i] = NULL;
        input_forget_presses(&app->input);
    }
    for (int i = 0; i < app->screens.count; i++)
        if (app->screens.items[i]) app->screens.items[kept++] = app->screens.items[i];
    app->screens.count = kept;
}

bool app_destroy(App *app, Errors *errors) {
    bool kept = !app->screens.count || place_keep(app->screens.items[0], app, errors);
    if (app->screens.count) app_close(app, app->screens.items[0]);
    app_sweep(app);
    array_free(&app->screens);
    capture_finish(&app->capture, &app->notices);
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
