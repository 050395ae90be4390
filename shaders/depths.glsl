// What water does to light that passes through it.
#include "sky.glsl"

// `behind`, seen through `metres` of water. Fresh water is greener and less clear than the sea.
vec3 throughWater(vec3 behind, float metres, float fresh, float keyShare) {
    vec3 clear = exp(-metres * mix(vec3(0.36, 0.085, 0.07), vec3(0.5, 0.2, 0.21), fresh));
    vec3 body = mix(vec3(0.004, 0.03, 0.062), vec3(0.006, 0.04, 0.045), fresh);
    return mix(body * (keyColour() * max(keyLight.y, 0.0) * keyShare + ambientColour()), behind, clear);
}
