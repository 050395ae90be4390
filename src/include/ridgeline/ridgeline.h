/* Ridgeline's land from C, and from any language that can call C. Link ridgeline::c.
 *
 * Metres throughout: +X is east, +Y up and +Z south. Text is UTF-8. A yaw is a compass bearing in degrees.
 * A call that fails returns NULL, NaN or RL_FAILED, and rl_last_error() says why. No exception leaves the library.
 * A terrain may be used by any number of threads at once. Each rl_*_free takes NULL.
 *
 * The ABI is stable. A struct that the caller allocates never changes. One that the library hands out may gain fields
 * at its end, so reach it only through the pointer that was given. */
#ifndef RIDGELINE_H
#define RIDGELINE_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(RL_BUILDING)
#define RL_API __declspec(dllexport)
#else
#define RL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define RL_OK 0
#define RL_FAILED (-1)

/* It rises when functions or fields are added. */
#define RL_API_VERSION 2
RL_API int32_t rl_api_version(void);

/* Of this thread's last failure, or "". It lasts until the next one. */
RL_API const char* rl_last_error(void);
/* 1 if that was caused by bad input, and 0 if by anything else, such as a lack of memory. */
RL_API int32_t rl_last_error_was_input(void);

/* ---- Recipes: a seed, and the keys that `ridgeline params` lists. */

typedef struct rl_recipe rl_recipe;

/* A whole number is that seed, and any other text is hashed, as by --seed. */
RL_API int32_t rl_seed_from_text(const char* text, uint64_t* seed);
/* Each counts from 0, and gives NULL past the last. */
RL_API const char* rl_preset_name(size_t index);
RL_API const char* rl_key_name(size_t index);

/* A NULL preset is "default". */
RL_API rl_recipe* rl_recipe_new(uint64_t seed, const char* preset);
RL_API void rl_recipe_free(rl_recipe* recipe);
RL_API int32_t rl_recipe_seed(const rl_recipe* recipe, uint64_t* seed);
RL_API double rl_recipe_get(const rl_recipe* recipe, const char* key);
RL_API int32_t rl_recipe_set(rl_recipe* recipe, const char* key, double value);
/* The value as --set takes it: a number, or the name of a choice. */
RL_API int32_t rl_recipe_set_text(rl_recipe* recipe, const char* key, const char* value);

/* ---- Edits. The fields are the keys of a world file's [[feature]] and [[stroke]] tables. */

typedef struct rl_feature {
    const char* kind;     /* "peak", "range", "valley", "lake" and so on. */
    const double* points; /* Two for each: x and z. A feature that has a middle has one point. */
    size_t point_count;
    double radius;         /* NaN leaves it out. */
    double height;         /* Likewise. */
    const char* profile;   /* A valley's: "v", "u" or "canyon". It may be NULL, as may the next two. */
    const double* heights; /* A valley's floor, at each point. */
    const char* name;
    int32_t route; /* Not 0 for a road that finds its own way between its points. */
} rl_feature;
RL_API int32_t rl_recipe_add_feature(rl_recipe* recipe, const rl_feature* feature);

typedef struct rl_dab {
    double x;
    double z;
    double height;  /* For "flatten" and "smooth". */
    double slope_x; /* For "smooth". */
    double slope_z;
} rl_dab;
/* `brush` is "raise", "lower", "smooth", "flatten", "plant", "clear" or "mountain". A `radius` of NaN
 * stands for the brush's usual one. */
RL_API int32_t rl_recipe_add_stroke(rl_recipe* recipe, const char* brush, double radius, double strength,
                                    const rl_dab* dabs, size_t count);

/* ---- Terrains. */

typedef struct rl_terrain rl_terrain;

RL_API rl_terrain* rl_terrain_from_seed(uint64_t seed, const char* preset);
RL_API rl_terrain* rl_terrain_from_recipe(const rl_recipe* recipe);
/* Rows from the north-west, `cell` metres apart and centred on the origin; NaN is a void. They are copied. */
RL_API rl_terrain* rl_terrain_from_heights(const rl_recipe* recipe, const float* heights, int32_t columns, int32_t rows,
                                           double cell);
/* The name of a world file, a save, a photo or an export's JSON; or a code; or the text of a world file. */
RL_API rl_terrain* rl_terrain_open(const char* source);
RL_API void rl_terrain_free(rl_terrain* terrain);

/* For a terrain that was opened, text that opens to the same land, and for any other, "". It lasts as long. */
RL_API const char* rl_terrain_text(const rl_terrain* terrain);
/* A copy, with its edits, for the caller to free. */
RL_API rl_recipe* rl_terrain_recipe(const rl_terrain* terrain);

/* The same land, with the edits of `recipe` in place of its own. It shares the caches that those do not change. */
RL_API rl_terrain* rl_terrain_with_edits(const rl_terrain* terrain, const rl_recipe* recipe);
/* Why a feature, counted from 0, can do nothing, or "". It lasts until this thread calls this again. */
RL_API int32_t rl_feature_problem(const rl_terrain* terrain, size_t feature, const char** problem);

/* ---- Samples. */

/* The smooth ground, which is the bed where there is water. */
RL_API float rl_height_at(const rl_terrain* terrain, double x, double z);
/* The same on the triangles of the finest mesh. */
RL_API float rl_ground_height(const rl_terrain* terrain, double x, double z);
RL_API int32_t rl_heights_at(const rl_terrain* terrain, const double* x, const double* z, size_t count, float* out);

typedef struct rl_water {
    float level; /* On dry land, at or below the ground. */
    float depth;
    float flow_x; /* Metres a second. */
    float flow_z;
} rl_water;
RL_API int32_t rl_water_at(const rl_terrain* terrain, double x, double z, rl_water* out);

/* Sample (i, j) lies at (x + (first_column + i) * step, z + (first_row + j) * step). With first_column at
 * (1 - columns) / 2.0, and first_row likewise, these are the samples of `ridgeline export --at=X,Z`. */
typedef struct rl_grid {
    double x;
    double z;
    double step;
    int32_t columns;
    int32_t rows;
    double first_column;
    double first_row;
    double detail; /* What samples this far apart cannot show is left out. 0 leaves nothing out. */
} rl_grid;

/* The values that a sample has: 3 for "normal" and "colour", 8 for "materials", and 1 for "height", "water",
 * "water_level", "region", "slope", "flow", "wear", "deposit", "curvature", "occlusion" and "wetness". */
RL_API int32_t rl_layer_components(const char* layer);
/* `count` is the size of `out`: columns * rows * components. Rows run from the north. */
RL_API int32_t rl_sample(const rl_terrain* terrain, const char* layer, const rl_grid* grid, float* out, size_t count);

/* ---- Triangles. */

typedef struct rl_hit {
    double distance;
    double position[3];
    float normal[3];
} rl_hit;
/* 1 if the ray meets the ground within `max_distance`, 0 if not, or RL_FAILED. */
RL_API int32_t rl_cast_ray(const rl_terrain* terrain, const double from[3], const double direction[3],
                           double max_distance, rl_hit* out);

typedef struct rl_mesh {
    double x; /* Its north-west corner, which positions are measured from. */
    double z;
    size_t vertex_count;
    size_t index_count;
    const float* positions; /* Three for each vertex, as are the next two. */
    const float* normals;
    const float* colours; /* Linear. */
    const float* water_levels;
    const uint32_t* indices; /* Triangles, anticlockwise from above. */
} rl_mesh;
/* `cells` by `cells`, each 2 to the power of `level` metres wide, with a wall of `skirt` metres below its edge. */
RL_API const rl_mesh* rl_chunk_mesh(const rl_terrain* terrain, int64_t column, int64_t row, int32_t level,
                                    int32_t cells, float skirt);
RL_API void rl_mesh_free(const rl_mesh* mesh);

/* ---- Lists. All that an item points to lasts until its list is freed. */

typedef struct rl_list rl_list;
RL_API size_t rl_list_count(const rl_list* list);
/* NULL past the last. */
RL_API const void* rl_list_at(const rl_list* list, size_t index);
RL_API void rl_list_free(rl_list* list);

/* Its east and south edges belong to its neighbours. */
typedef struct rl_extent {
    double west;
    double north;
    double east;
    double south;
} rl_extent;

typedef struct rl_plant {
    const char* species;
    double x;
    double z;
    float y;
    float yaw;
    float scale;
    float height;
    float solid_radius;
    int32_t variant;
} rl_plant;
/* Of rl_plant. With `with_small` not 0, it has heather, reeds and pebbles too. */
RL_API rl_list* rl_plants_in(const rl_terrain* terrain, const rl_extent* extent, int32_t with_small);

typedef struct rl_structure {
    const char* kind;
    double x;
    double z;
    float y;
    float yaw; /* Of its length. */
    float length;
    float width;
    float walls;
    float roof;
} rl_structure;
/* Of rl_structure. */
RL_API rl_list* rl_structures_in(const rl_terrain* terrain, const rl_extent* extent);

typedef struct rl_place {
    const char* kind;
    const char* name;
    double x;
    double z;
    float y;
} rl_place;
/* Both are of rl_place. The first is nearest first. */
RL_API rl_list* rl_places_near(const rl_terrain* terrain, double x, double z, double radius);
RL_API rl_list* rl_wonders_in(const rl_terrain* terrain, const rl_extent* extent);

typedef struct rl_line {
    size_t count;
    const double* points; /* Five for each: x, y, z, width, and the water's depth. */
} rl_line;
/* Of rl_line. */
RL_API rl_list* rl_roads_near(const rl_terrain* terrain, double x, double z, double radius);

/* A stretch from a spring, a lake or a meeting to the next. It begins with its line, so it can be read as an rl_line.
 */
typedef struct rl_river {
    rl_line line;       /* It runs downstream. */
    int32_t id;         /* Its index in the list. */
    int32_t downstream; /* The id of the river that takes its water, or -1 if none in the list does. */
    double discharge;   /* Cubic metres a second. */
} rl_river;
/* Of rl_river. */
RL_API rl_list* rl_rivers_in(const rl_terrain* terrain, const rl_extent* extent);

typedef struct rl_lake {
    double area; /* Square metres. */
    float level;
    float depth;
    size_t ring_count;        /* The shore, and then each island's. Each is closed. */
    const size_t* ring_sizes; /* In points. */
    const double* points;     /* Two for each, ring after ring: x and z. */
} rl_lake;
/* Of rl_lake, as traced on the grid's samples. */
RL_API rl_list* rl_lakes_in(const rl_terrain* terrain, const rl_grid* grid);

/* ---- Eroding a sketch. */

typedef struct rl_erode_settings {
    double amount;    /* From 0, which returns the sketch, to 1. */
    double scale;     /* Metres between the main valleys. 0 suits them to the area. */
    double sea_level; /* Ground at or below it is sea. */
    uint64_t seed;
    const float* mask; /* NULL, or a value for each sample: the ground stays at 0, and erodes fully at 1. */
    int32_t pixels;    /* The result's samples along its longer side. 0 keeps the sketch's. */
} rl_erode_settings;
RL_API rl_erode_settings rl_erode_defaults(void);

typedef struct rl_eroded {
    int32_t columns;
    int32_t rows;
    double cell;
    const float* height; /* Rows from the north-west, as are the next three, which run from 0 to 1. */
    const float* flow;
    const float* wear;
    const float* deposit;
    const rl_list* rivers; /* Of rl_river, with positions from the grid's middle. It is freed with the rest. */
} rl_eroded;
/* `heights` is as for rl_terrain_from_heights. `settings` may be NULL. */
RL_API const rl_eroded* rl_erode(const float* heights, int32_t columns, int32_t rows, double cell,
                                 const rl_erode_settings* settings);
RL_API void rl_eroded_free(const rl_eroded* eroded);

/* ---- Noise. */

typedef struct rl_noise rl_noise;

typedef struct rl_noise_settings {
    uint64_t seed;
    const char* kind;    /* "simplex", "perlin", "value", "white" or "cellular". */
    const char* fractal; /* "fbm", from -1 to 1, or "ridged", from 0 to 1. */
    int32_t octaves;
    double frequency; /* Cycles a metre of the first octave. */
    double lacunarity;
    double gain;
    double warp; /* The most metres by which a position is displaced. */
    double warp_frequency;
} rl_noise_settings;
RL_API rl_noise_settings rl_noise_defaults(void);

RL_API rl_noise* rl_noise_new(const rl_noise_settings* settings);
RL_API void rl_noise_free(rl_noise* noise);
RL_API int32_t rl_noise_at(const rl_noise* noise, const double* x, const double* z, size_t count, float* out);
/* `count` is the size of `out`: columns * rows. The grid's `detail` is not used. */
RL_API int32_t rl_noise_grid(const rl_noise* noise, const rl_grid* grid, float* out, size_t count);

/* ---- Working out an area of up to 2048 m a side ahead, on a thread of its own, so that a frame never waits. */

typedef struct rl_preparation rl_preparation;
RL_API rl_preparation* rl_prepare(const rl_terrain* terrain, const rl_extent* extent);
/* 1, 0 or RL_FAILED. It never waits. */
RL_API int32_t rl_preparation_is_ready(const rl_preparation* preparation);
RL_API int32_t rl_preparation_wait(const rl_preparation* preparation);
/* Stops the work. */
RL_API void rl_preparation_free(rl_preparation* preparation);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
