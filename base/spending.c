#include "base/spending.h"

#include "base/loader.h"

static const int64_t MILLION = 1000000;

bool spend_on_ground(Review *review, const void *member, int64_t steps) {
    const Loader *loader = review->loader;
    if (loader->is_shipped) return true;
    loader->home->ground_steps += steps;
    if (loader->home->ground_steps <= GROUND_MOST_MILLIONS * MILLION) return true;
    review_error(review, member,
                 "with this one, the maps take more than the limit of %d million steps to make; "
                 "use fewer or smaller maps, images and patches, or scatter less",
                 GROUND_MOST_MILLIONS);
    return false;
}

bool spend_on_media(Review *review, const char *const *member, int64_t pixels) {
    const Loader *loader = review->loader;
    Scope *home = loader->home;
    if (loader->is_shipped || lookup_get(&home->media, *member)) return true;
    home->media_pixels += pixels;
    if (home->media_pixels > MEDIA_MOST_MILLIONS * MILLION) {
        review_error(review, member,
                     "with this one, the meshes, images and sounds pass the limit of %d million "
                     "pixels and samples; use fewer mods, or smaller images",
                     MEDIA_MOST_MILLIONS);
        return false;
    }
    if (pixels) *lookup_at(&home->media, *member, loader->trees) = true;
    return true;
}
