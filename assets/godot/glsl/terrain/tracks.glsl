// Stands in for the game's file of this name. Nothing leaves footprints.
struct Footprints {
    float depth;
    vec2 slope;
};

const Footprints noFootprints = Footprints(0.0, vec2(0.0));

Footprints footprintsAt(vec2 point) { return noFootprints; }
