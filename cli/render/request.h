// What `fracas render` has been asked for.
#pragma once

#include "cli/common/level.h"
#include "render/draw_list.h"

typedef struct Request {
    BattleSource source;
    const char *output;
    bool video;
    ARRAY(float) times; // s, of a picture or a film strip
    double from, to;    // s, of a video; NAN is its own start or end
    int width, height;  // of one frame
    int columns, fps;
    int follow;                  // a unit, or NO_OWNER
    double yaw, pitch, distance; // degrees and metres; NAN if not given
    int seed, threads;           // a seed of -1 is the battle's own
    int solver;                  // a SolverKind, or OWN_SOLVER
    Quality quality;
    const char *title; // or NULL
    bool overlay, counter, silent, music;
    bool director;
    const char *path; // a file of keyframes, or NULL
    double fov;       // degrees; NAN if not given
} Request;

// Reads and checks the command line. False after a mistake, or --help.
bool request_parse(Request *request, Cli *cli, int argc, char **argv);
