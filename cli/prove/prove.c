// fracas prove: whether each level of a campaign can be won.
#include "base/files.h"
#include "cli/common/output.h"
#include "cli/prove/search.h"
#include "sim/report.h"

#include <limits.h>
#include <string.h>

typedef struct Subject {
    const CampaignDef *campaign;
    const LevelDef *level;
} Subject;

typedef struct Proof {
    Cli *cli;
    Terms terms;
    int jobs, tries;
    bool search, json;
    ARRAY(Subject) subjects;
    int width; // of their names
} Proof;

static const char *name_of(const Proof *proof, Subject subject) {
    return arena_printf(&proof->cli->arena, "%s/%s", subject.campaign->info.id, subject.level->id);
}

static void add_campaign(Proof *proof, const CampaignDef *campaign) {
    for (int i = 0; campaign && i < campaign->levels.count; i++)
        array_push(&proof->subjects, (Subject){campaign, &campaign->levels.items[i]});
}

static void add_named(Proof *proof, const char *name) {
    const char *slash = strchr(name, '/');
    Subject subject;
    if (!slash || path_is_yaml(name))
        add_campaign(proof, cli_load_campaign(proof->cli, name));
    else if ((subject.level = cli_load_level(proof->cli, name, &subject.campaign)))
        array_push(&proof->subjects, subject);
}

// The mods' campaigns, or with no mods the game's own.
static void add_unnamed(Proof *proof) {
    Cli *cli = proof->cli;
    const char *shipped =
        arena_printf(&cli->arena, "%s/%s/", cli->folders.items[0], campaign_schema.folder);
    for (const char **path = library_paths(catalog_library(cli->catalog), &campaign_schema,
                                           &cli->arena, &cli->errors);
         *path; path++)
        if (cli->folders.count == 1 || strncmp(*path, shipped, strlen(shipped)) != 0)
            add_campaign(proof, cli_load_campaign(cli, *path));
    if (!proof->subjects.count && !cli->errors.messages.count)
        errors_add(&cli->errors,
                   "%s: has no campaigns/; name one of the game's to prove it with this mod",
                   cli->folders.items[cli->folders.count - 1]);
}

static bool is_mod(const char *name) {
    return folder_exists(name) || path_is_zip(name);
}

static bool find_subjects(Proof *proof) {
    Cli *cli = proof->cli;
    int named = 0;
    for (int i = 0; i < cli->operands.count; i++)
        if (is_mod(cli->operands.items[i]))
            cli_add_mod(cli, cli->operands.items[i]);
        else
            cli->operands.items[named++] = cli->operands.items[i];
    if (cli->errors.messages.count || !cli_load_catalog(cli)) return false;
    for (int i = 0; i < named; i++)
        add_named(proof, cli->operands.items[i]);
    if (!named) add_unnamed(proof);
    return !cli->errors.messages.count && cli_warn(cli);
}

static json_t *describe_attempts(const Attempt *attempts, int count) {
    json_t *list = json_array();
    for (const Attempt *one = attempts; one < attempts + count; one++)
        json_array_append_new(list, json_pack("{si sb ss so}", "seed", one->seed, "won", one->won,
                                              "reason", one->reason, "seconds",
                                              to_json_number(report_seconds(one->ticks))));
    return list;
}

static void print_level(const Proof *proof, Subject subject, const char *verdict, int wins,
                        const Attempt *attempts) {
    const LevelDef *level = subject.level;
    output_padded(name_of(proof, subject), proof->width);
    if (!level->army.count) {
        printf("  %6d  %5s  %8s  has no solution\n", level->start.budget, "-", "-");
        return;
    }
    printf("  %6d  %5d  %8s  %s", level->start.budget, level_par(level),
           arena_printf(&proof->cli->arena, "%d of %d", wins, proof->terms.seeds), verdict);
    for (int i = 0; i < proof->terms.seeds; i++) {
        if (attempts[i].won) continue;
        printf("; see --seed %d (%s)", attempts[i].seed, attempts[i].reason);
        break;
    }
    putchar('\n');
}

static json_t *search(const Proof *proof, const LevelDef *level) {
    Arena *arena = &proof->cli->arena;
    Find find = search_level(level, proof->cli->catalog, &proof->terms, proof->tries);
    if (!find.army.count) {
        if (!proof->json) printf("    # None of %d armies won enough.\n", find.tried);
        return json_null();
    }
    bool placed = level->army.count && !level->solution.count;
    if (!proof->json)
        printf("    # This costs %d, and wins %d of %d.%s\n%s", find.cost, find.wins,
               proof->terms.seeds, placed ? " Remove the first team's own units." : "",
               muster_text(&find.army, "    ", arena));
    return json_pack("{si si si so}", "cost", find.cost, "wins", find.wins, "tried", find.tried,
                     "yaml", to_json_text(muster_text(&find.army, "", arena)));
}

// Adds the level's report to `levels`, and returns whether it is proven.
static bool prove_level(const Proof *proof, Subject subject, json_t *levels) {
    const LevelDef *level = subject.level;
    Attempt *attempts = ARENA_NEW(&proof->cli->arena, Attempt, proof->terms.seeds);
    bool solved = level->army.count > 0;
    int wins = solved ? trial_fight_all(level, &proof->terms, attempts) : 0;
    bool proven = wins >= proof->terms.wins;
    const char *verdict = proven ? "won" : solved ? "lost" : "unsolved";
    if (!proof->json) print_level(proof, subject, verdict, wins, attempts);
    bool heard = cli_flush(proof->cli);
    json_t *report =
        json_pack("{so so si so ss si so}", "campaign", to_json_text(subject.campaign->info.id),
                  "id", to_json_text(level->id), "budget", level->start.budget, "par",
                  solved ? json_integer(level_par(level)) : json_null(), "verdict", verdict, "wins",
                  wins, "fights", describe_attempts(attempts, solved ? proof->terms.seeds : 0));
    if (!proven && proof->search && heard)
        json_object_set_new(report, "found", search(proof, level));
    json_array_append_new(levels, report);
    return proven;
}

static void prove_all(Proof *proof) {
    int count = proof->subjects.count, proven = 0;
    proof->width = (int)strlen("Level");
    for (int i = 0; i < count; i++)
        proof->width = maxi(proof->width, (int)strlen(name_of(proof, proof->subjects.items[i])));
    if (!proof->json) printf("%-*s  Budget    Par      Wins  Verdict\n", proof->width, "Level");
    json_t *levels = json_array();
    proof->terms.pool = pool_create(proof->jobs);
    for (int i = 0; i < count && cli_flush(proof->cli); i++)
        proven += prove_level(proof, proof->subjects.items[i], levels);
    pool_destroy(proof->terms.pool);
    if (proof->json)
        output_line(stdout, json_pack("{sb si si sO}", "proven", proven == count, "seeds",
                                      proof->terms.seeds, "wins_needed", proof->terms.wins,
                                      "levels", levels));
    else
        printf("\n%d of %d levels are won on at least %d of %d seeds.%s\n", proven, count,
               proof->terms.wins, proof->terms.seeds,
               proven < count && !proof->search ? " --search looks for solutions to the rest."
                                                : "");
    json_decref(levels);
    if (proven < count) proof->cli->status = STATUS_FAILED;
}

static bool settle_options(Proof *proof) {
    enum { USUAL_TRIES = 60 };
    Terms *terms = &proof->terms;
    Errors *errors = &proof->cli->errors;
    if (terms->wins > terms->seeds)
        errors_add(errors, "--wins: %d is more than the %d --seeds", terms->wins, terms->seeds);
    if (proof->tries && !proof->search) errors_add(errors, "--tries needs --search");
    if (!terms->wins) terms->wins = terms->seeds / 2 + 1;
    if (!proof->tries) proof->tries = USUAL_TRIES;
    return !errors->messages.count;
}

int command_prove(int argc, char **argv) {
    Cli cli;
    Proof proof = {&cli, {.seeds = 5, .seed = -1, .solver = OWN_SOLVER}, .jobs = pool_core_count()};
    Terms *terms = &proof.terms;
    const Option options[] = {
        {"seeds", .argument = "N", .integer = &terms->seeds, .min = 1, .max = 1000,
         .help = "How many times each level is fought (5)"},
        {"seed", .argument = "N", .integer = &terms->seed, .max = INT_MAX,
         .help = "The first seed; by default each level's own"},
        {"wins", .argument = "N", .integer = &terms->wins, .min = 1, .max = 1000,
         .help = "How many of them must be won; by default more than half"},
        {"search", .flag = &proof.search,
         .help = "Look for an army for each level that is lost or has no solution"},
        {"tries", .argument = "N", .integer = &proof.tries, .min = 1, .max = 1e6,
         .help = "Armies to try for each (60)"},
        SOLVER_OPTION(terms->solver, "Replace each level's solver"),
        {"jobs", .argument = "N", .integer = &proof.jobs, .min = 1, .max = CLI_MAX_THREADS,
         .help = "Battles at once; by default one for each core"},
        {"json", .flag = &proof.json, .help = "Print the result as JSON"},
    };
    const Usage usage = {
        "prove", "[MOD|CAMPAIGN|CAMPAIGN/LEVEL...]",
        "Fights levels with their solutions, and exits with 1 unless all are won. With no\n"
        "campaign named it takes those of the mods, or with no mods the game's own.",
        .most = argc, OPTIONS(options)};
    if (cli_parse(&cli, &usage, argc, argv) && settle_options(&proof) && find_subjects(&proof))
        prove_all(&proof);
    array_free(&proof.subjects);
    return cli_finish(&cli);
}
