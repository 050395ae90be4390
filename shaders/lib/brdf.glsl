// Terms of reflectance. None of them reads a uniform.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/maths.glsl"

// The Fresnel reflectance of a surface that reflects `f0` head on (Christophe Schlick, "An Inexpensive BRDF Model for
// Physically-based Rendering", 1994).
float F_Schlick(float f0, float viewDotHalf) { return f0 + (1.0 - f0) * pow(1.0 - saturate(viewDotHalf), 5.0); }

// Rises from 0 head on to 1 at a grazing angle. It is a little wider than Schlick's term, as suits a rough surface.
float grazingFactor(float normalDotView) { return pow(1.0 - saturate(normalDotView), 4.0); }

// A specular highlight (James Blinn, "Models of Light Reflection for Computer Synthesized Pictures", 1977), normalised
// so that its total stays about the same for any exponent.
float D_BlinnPhong(vec3 normal, vec3 toEye, vec3 toLight, float exponent) {
    return pow(max(dot(normal, normalize(toEye + toLight)), 1e-4), exponent) * (exponent + 8.0) / 8.0;
}

// Lambert's cosine term. A `wrap` above 0 lets light reach round past the terminator, as it does on leaves.
float wrappedDiffuse(vec3 normal, vec3 toLight, float wrap) {
    return max(dot(normal, toLight) + wrap, 0.0) / (1.0 + wrap);
}

// The share of light that passes through a leaf toward the eye. It is greatest when the light is behind the leaf.
vec3 leafTranslucency(vec3 toEye, vec3 toLight) {
    const vec3 transmittedTint = vec3(1.25, 1.1, 0.4);  // Yellower than what the leaf reflects.
    const float diffuseShare = 0.12;
    const float backlitShare = 0.6;
    // 1 when the eye looks straight toward the light, and 0 when the light is behind the eye.
    float backlit = saturate(0.5 - 0.5 * dot(toEye, toLight));
    return transmittedTint * (diffuseShare + backlitShare * square(square(backlit)));
}

// Replaces the cosine term on grass. Blades stand upright, so they catch a low sun far better than level ground does.
vec3 turfDiffuse(vec3 normal, vec3 toEye, vec3 toLight) {
    const float wrap = 0.3;
    const float reflectedShare = 0.92;
    const float transmittedShare = 0.55;
    const vec2 litByCosine = vec2(-0.25, 0.1);  // A slope that faces away from the light is not lit from behind.
    return wrappedDiffuse(normal, toLight, wrap) * reflectedShare +
           leafTranslucency(toEye, toLight) * transmittedShare * ramp(litByCosine, dot(normal, toLight));
}
