// The beds of rock that run through all the land. Cliffs are drawn with them, and outcrops stand on the hard ones.
// The scatter compiles this file as C++ too (src/terrain/scatter/wild_scatter.cpp), so it keeps to what both languages
// read, and to arithmetic that gives the same bits on every system. The file that includes it supplies `smoothStep`.

// A wave from -1 to 1, much like a cosine, which repeats when `turns` grows by 1.
float smoothWave(float turns) { return 2.0f * smoothStep(0.0f, 0.5f, abs(turns - floor(turns) - 0.5f)) - 1.0f; }

// Returns a point's height in the column of beds, in metres, which differs from its own by their gentle folds. `x` and
// `z` are in metres, and may be wrapped at 65,536.
float bedLevelAt(float x, float height, float z) {
    const float wrap = 65536.0f;
    return height + 34.0f * smoothWave((13.0f * x + 7.0f * z) / wrap) +
           9.0f * smoothWave((47.0f * z - 29.0f * x) / wrap);
}

// About -1 in the softest beds and 1 in the hardest. The periods, in metres, share no factor, so it does not repeat.
float bedHardnessAt(float level) {
    return 0.5f * smoothWave(level / 83.0f) + 0.42f * smoothWave(level / 37.0f) + 0.25f * smoothWave(level / 13.7f);
}
