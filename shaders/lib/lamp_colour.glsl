// The colour of flames, which lamps cast and windows glow with.
const vec3 lampColour = vec3(1.0, 0.42, 0.1);
