#include "app/mapmaker/mapmaker.h"

const EditorKind mapmaker_kind = {0};

void mapmaker_open(App *app, const MapDef *map) {
    (void)app;
    (void)map;
}
