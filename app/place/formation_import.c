// Takes in a formation or an army file from elsewhere.
#include "app/place/screen.h"

#include <string.h>

bool place_import_formation(App *app, const char *path, Errors *errors) {
    Arena *arena = &app->ui.arena;
    bool added;
    const char *kept = album_import(place_album_folder(app, arena), app->content.catalog, path,
                                    &added, arena, errors);
    if (!kept) return false;
    if (!strcmp(app_top(app)->name, "place")) {
        Place *place = (Place *)app_top(app);
        const Card *card = place_show_formation(place, app, kept);
        if (card) place_take_card(place, app, card);
    }
    notices_say(&app->notices,
                added ? "%s is on the Formations tab"
                      : "You have %s already, on the Formations tab",
                album_name(kept, arena));
    return true;
}
