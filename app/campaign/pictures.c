#include "app/campaign/pictures.h"

#include "app/place/screen.h"
#include "render/canvas_glyphs.h"

#include <glad/gl.h>

enum { MOST_FIGURES = 400 }; // in one picture
enum { OVERSAMPLING = 2 };

static const float CORNER = 6, FADE_SECONDS = 0.25f;
static const float FOV = DEGREES(32), LEAST_FRAME_M = 3; // from the picture's foot to its top
static const float FRAME_SHARE = 1.5f;                   // times the height of its subject

// Where the camera looks from, best first: in front and a little to the side, and then over walls.
static const struct {
    float turn, pitch;
} angles[] = {{DEGREES(35), DEGREES(-9)},
              {DEGREES(-35), DEGREES(-9)},
              {DEGREES(65), DEGREES(-14)},
              {DEGREES(-65), DEGREES(-14)},
              {0, DEGREES(-9)},
              {DEGREES(35), DEGREES(-40)}};

typedef ARRAY(Standing) Standings;

static void stand_block(Standings *all, Assets *assets, const BattleDef *battle, int team,
                        const PlacementDef *block) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(battle, team, block, spots);
    for (int i = 0; i < block->count; i++) {
        Vec2 at = spots[i].at;
        float ground = map_ground(battle->map.def, at.x, at.y);
        array_push(all, (Standing){.kind = assets_add_kind(assets, block->unit.def),
                                   .team = view_livery(assets, team),
                                   .position =
                                       v3(at.x, at.y, (isnan(ground) ? 0 : ground) + block->height),
                                   .facing = spots[i].facing});
    }
    free(spots);
}

// The dearest enemy, and of its like the nearest to the middle of the map.
static Standing subject_of(const Standings *enemies, const Assets *assets) {
    const Standing *best = enemies->items;
    for (const Standing *one = best; one < enemies->items + enemies->count; one++) {
        int dearer = assets->kinds.items[one->kind].cost - assets->kinds.items[best->kind].cost;
        if (dearer > 0 || (!dearer && v3_length(one->position) < v3_length(best->position)))
            best = one;
    }
    return *best;
}

static bool sees(const Assets *assets, const Camera *camera, Vec3 target) {
    Vec3 hit;
    Ray ray = {target, v3_unit_or(v3_sub(camera->position, target), V3_UP)};
    return !view_pick_ground(assets, ray, &hit) ||
           v3_distance(hit, target) > v3_distance(camera->position, target);
}

static Camera camera_on(const Assets *assets, Standing subject) {
    const KindAsset *kind = &assets->kinds.items[subject.kind];
    float height = kind->height * (kind->def->mount.def ? FRAME_SHARE : 1);
    float frame = maxf(FRAME_SHARE * height, LEAST_FRAME_M);
    Vec3 target = v3_mad(subject.position, V3_UP, 0.55f * height);
    Camera camera;
    for (int i = 0; i < COUNT_OF(angles); i++) {
        camera = camera_orbit(target, subject.facing + PI + angles[i].turn, angles[i].pitch,
                              frame / 2 / tanf(FOV / 2));
        if (sees(assets, &camera, target)) break;
    }
    camera.fov = FOV;
    return camera;
}

static unsigned develop(const LevelPictures *pictures, Renderer *renderer, TeamPalette palette,
                        const BattleDef *battle) {
    Assets *assets = assets_create(battle);
    Standings enemies = {0};
    for (int team = CAMPAIGN_PLAYER + 1; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++)
            stand_block(&enemies, assets, battle, team, &battle->teams.items[team].units.items[i]);
    Vec3 focus = enemies.count ? subject_of(&enemies, assets).position : V3_ZERO;
    // Enemies who have yet to arrive are left a surprise.
    Camera camera = enemies.count
                        ? camera_on(assets, subject_of(&enemies, assets))
                        : camera_orbit(focus, PI / 4, DEGREES(-20), assets->map.size.x / 4);
    View *view = view_create(assets);
    DrawList list = {0};
    draw_list_begin(&list, camera, pictures->width, pictures->height, QUALITY_MEDIUM);
    list.palette = palette;
    list.focus = v3_distance(camera.position, focus);
    place_draw_map(assets, view, &list, 0);
    for (int i = 0, drawn = 0; i < enemies.count && drawn < MOST_FIGURES; i++) {
        if (enemies.count > MOST_FIGURES &&
            v3_distance(enemies.items[i].position, focus) > list.focus)
            continue;
        staging_draw_unit(assets, &list, &enemies.items[i]);
        drawn++;
    }
    unsigned texture;
    glGenTextures(1, &texture);
    renderer_draw_texture(renderer, &list, texture);
    draw_list_free(&list);
    view_destroy(view);
    array_free(&enemies);
    assets_destroy(assets);
    return texture;
}

static const LevelPicture *picture_of(LevelPictures *pictures, App *app, const BattleDef *battle,
                                      Rect box) {
    const Ui *ui = &app->ui;
    float scale = OVERSAMPLING * ceilf(canvas_scale(ui->canvas));
    int width = (int)(scale * roundf(box.w)), height = (int)(scale * roundf(box.h));
    if (width > pictures->width || height > pictures->height) {
        pictures_free(pictures);
        *pictures = (LevelPictures){.width = width, .height = height, .last_made = ui->seconds};
    }
    for (int i = 0; i < pictures->made.count; i++)
        if (pictures->made.items[i].battle == battle) return &pictures->made.items[i];
    // The clock stands still through a frame, and its last pass is the one in which time goes by.
    if (app->elapsed == 0 || pictures->last_made == ui->seconds ||
        rect_overlap(box, ui->clip).h == 0)
        return NULL;
    pictures->last_made = ui->seconds;
    array_push(
        &pictures->made,
        (LevelPicture){battle, develop(pictures, app->renderer, ui->palette, battle), ui->seconds});
    return &pictures->made.items[pictures->made.count - 1];
}

void pictures_draw(LevelPictures *pictures, App *app, const BattleDef *battle, Rect box) {
    Canvas *canvas = app->ui.canvas;
    const MapDef *map = battle->map.def;
    const LevelPicture *picture = picture_of(pictures, app, battle, box);
    float shown = picture ? minf((app->ui.seconds - picture->born) / FADE_SECONDS, 1) : 0;
    if (shown < 1) {
        Rect sky = box;
        canvas_gradient(canvas, box, CORNER, color_from(map->sky_color, 1),
                        color_from(map->haze_color, 1));
        canvas_box(canvas, rect_cut_bottom(&sky, box.h / 2, 0), CORNER,
                   color_from(map->ground_color, 1));
    }
    if (picture) canvas_image(canvas, box, CORNER, picture->texture, color_fade(UI_WHITE, shown));
}

void pictures_free(LevelPictures *pictures) {
    for (int i = 0; i < pictures->made.count; i++)
        glDeleteTextures(1, &pictures->made.items[i].texture);
    array_free(&pictures->made);
}
