// Places and lights a particle's quad, which faces the eye.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/lighting.glsl"

// As models::Particle.
layout(location = 0) in vec3 particleMiddle;
layout(location = 1) in float particleRadius;
layout(location = 2) in vec3 particleColour;  // Its albedo; or if it has no opacity, the light that it adds.
layout(location = 3) in float particleOpacity;
layout(location = 4) in float particleStretch;  // Its height over its width.

out vec2 quadPosition;  // From -1 to 1 each way.
flat out vec4 colour;   // With premultiplied alpha.

void main() {
    const float uprightStretch = 2.0;  // A particle that is taller than this stands upright, as a beam of light does.
    const vec2 shownByRadii = vec2(0.5, 2.0);  // It fades out as the eye enters it.
    const float keyShare = 0.55;
    quadPosition = unitSquareCorner(gl_VertexID) * 2.0 - 1.0;
    vec3 up = particleStretch > uprightStretch ? worldUp : viewUp;
    gl_Position = clipPosition(particleMiddle +
                               (viewRight * quadPosition.x + up * quadPosition.y * particleStretch) * particleRadius);

    AerialPerspective haze = aerialPerspectiveAt(particleMiddle);
    IncidentLight lights = incidentLightAt(particleMiddle);
    vec3 throughHaze = particleColour * haze.transmittance;
    // A particle has no normal, so it takes a fixed share of the key light.
    vec4 lit = vec4(throughHaze * (lights.key * keyShare + lights.sky) + haze.inscatter, 1.0) * particleOpacity;
    // With premultiplied alpha, an alpha of 0 adds its colour and hides nothing.
    vec4 emitted = vec4(throughHaze, 0.0);
    colour = ramp(shownByRadii, distance(particleMiddle, eyePosition) / particleRadius) *
             (particleOpacity > 0.0 ? lit : emitted);
}
