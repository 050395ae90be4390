// The sky, with its sun, moon, stars and clouds.
#include "air.glsl"
#include "clouds.glsl"

in vec2 uv;
out vec4 result;

vec3 stars(vec3 direction) {
    // They turn with the sun, about the pole.
    vec3 pole = vec3(0.0, 0.669, -0.743);
    vec3 across = normalize(cross(pole, sun.xyz));
    vec3 place = vec3(dot(direction, across), dot(direction, pole), dot(direction, cross(across, pole))) * 70.0;
    vec4 luck = hashed(ivec3(floor(place)));
    float pixel = max(140.0 * viewUp.w / viewport.y, 0.05);
    float spot = ease(1.2 * pixel, 0.0, distance(place, floor(place) + 0.2 + 0.6 * luck.xyz));
    return mix(vec3(1.0, 0.8, 0.6), vec3(0.7, 0.85, 1.0), luck.x) * spot * (0.12 + 2.2 * pow(luck.w, 7.0));
}

vec3 heavens(vec3 direction) {
    float fromSun = distance(direction, sun.xyz);
    vec3 light = highKeyColour() * (ease(0.0135, 0.011, fromSun) * 40.0 + 0.9 * exp(-fromSun * 38.0)) * step(0.0, keyLight.y * sun.y);
    float night = ease(0.0, -0.14, sun.y);
    if (night > 0.0) {
        vec3 offset = direction + sun.xyz;
        float disc = ease(0.021, 0.0195, length(offset));
        float seas = ease(-0.08, 0.1, grainAt(offset.xy * 5.0 + offset.z * 3.0, 1.0).x);
        vec3 moon = vec3(0.95, 0.97, 1.0) * (disc * mix(0.9, 1.9, seas) + 0.16 * exp(-length(offset) * 16.0));
        light += (moon + stars(direction) * (1.0 - disc) * night * ease(0.02, 0.25, direction.y)) * night;
    }
    return light * ease(-0.004, 0.012, direction.y);
}

// Premultiplied colour, and opacity. Marches up through the layer, in which the cloud is a field of mounds.
vec4 clouds(vec3 direction) {
    float toBase = (cloudHeight - eye.y) / direction.y;
    float fade = ease(90000.0, 25000.0, toBase) * ease(0.0, 500.0, cloudHeight - eye.y);
    if (!CLOUDS || direction.y < 0.005 || fade <= 0.0) return vec4(0.0);
    const int steps = QUALITY == HIGH ? 14 : QUALITY == MEDIUM ? 7 : 1;
    float span = min(cloudThickness / direction.y, 3500.0);
    float blur = max(log2(toBase / 14000.0), 0.0);
    float cosine = dot(direction, keyLight.xyz);
    vec3 key = highKeyColour() * (0.8 + 1.6 * pow(max(cosine, 0.0), 8.0));
    float jitter = QUALITY == LOW ? 0.0 : dither(gl_FragCoord.xy);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < steps && sum.a < 0.98; ++i) {
        float t = (float(i) + jitter) / float(steps);
        float up = t * t * span * direction.y / cloudThickness;
        vec2 place = eye.xz + direction.xz * (toBase + t * t * span);
        float inside = cloudAt(place, blur) - up;
        if (inside <= 0.0) continue;
        inside -= grainAt((place + cloudOrigin + up * 700.0) / 8192.0, blur + 0.5).w * 0.16;
        float toward = cloudAt(place + keyLight.xz * 260.0, blur) - up - keyLight.y * 0.29;
        float lit = mix(0.2, 1.0, exp(-max(toward + 0.05, 0.0) * 4.5));
        float opacity = 1.0 - exp(-max(inside, 0.0) * (QUALITY == LOW ? 9.0 : span * 2.0 * (t + 0.1) / float(steps) * 0.035));
        sum += vec4(key * lit * 0.8 + ambientColour() * (0.75 + 0.5 * up), 1.0) * opacity * (1.0 - sum.a);
    }
    sum.rgb = mix(skyColour(direction) * sum.a, sum.rgb, exp(-toBase / 45000.0));
    return sum * fade;
}

void main() {
    vec3 direction = rayThrough(uv);
    vec4 cloud = clouds(direction);
    result = vec4(throughMist((skyColour(direction) + heavens(direction)) * (1.0 - cloud.a) + cloud.rgb, direction, 1e5), 1000.0);
}
