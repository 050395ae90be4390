/* Prints the height at each "x z" that it reads, as `ridgeline height` does: example_heights SEED PRESET */
#include <math.h>
#include <ridgeline/ridgeline.h>
#include <stdio.h>

static int fail(rl_terrain* terrain) {
    fprintf(stderr, "%s\n", rl_last_error());
    rl_terrain_free(terrain);
    return 1;
}

int main(int argc, char** argv) {
    uint64_t seed = 42;
    if (argc > 1) rl_seed_from_text(argv[1], &seed);
    rl_terrain* terrain = rl_terrain_from_seed(seed, argc > 2 ? argv[2] : "continent");
    if (terrain == NULL) return fail(terrain);

    double x = 0;
    double z = 0;
    while (scanf("%lf %lf", &x, &z) == 2) {
        const float height = rl_height_at(terrain, x, z);
        if (isnan(height)) return fail(terrain);
        printf("%.9g\n", (double)height);
    }
    rl_terrain_free(terrain);
    return 0;
}
