// Other noise libraries, given the same work wherever they are installed.
#include <memory>

#include "entry.hpp"
#include "ridgeline/noise.hpp"

#ifdef HAVE_STB_PERLIN
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>
#endif
#ifdef HAVE_LIBNOISE
#include <libnoise/noise.h>
#endif
#ifdef HAVE_FASTNOISE_LITE
#include <FastNoiseLite.h>
#endif
#ifdef HAVE_FASTNOISE2
#include <FastNoise/FastNoise.h>
#endif

namespace bench {
namespace {

[[maybe_unused]] constexpr auto cycles = static_cast<float>(frequency);

#ifdef HAVE_FASTNOISE_LITE
void addFastNoiseLite(std::vector<Entry>& entries) {
    FastNoiseLite simplex;
    simplex.SetFrequency(cycles);
    simplex.SetFractalType(FastNoiseLite::FractalType_FBm);
    simplex.SetFractalOctaves(octaves);
    FastNoiseLite perlin = simplex;
    perlin.SetNoiseType(FastNoiseLite::NoiseType_Perlin);
    FastNoiseLite ridged = simplex;
    ridged.SetFractalType(FastNoiseLite::FractalType_Ridged);
    FastNoiseLite warp;
    warp.SetDomainWarpType(FastNoiseLite::DomainWarpType_BasicGrid);
    warp.SetDomainWarpAmp(warpMetres);

    const auto plain = [](const FastNoiseLite& noise) {
        return pointByPoint([noise](float x, float z) { return noise.GetNoise(x, z); });
    };
    entries.push_back({"fbm-simplex", "FastNoiseLite", plain(simplex)});
    entries.push_back({"fbm-perlin", "FastNoiseLite", plain(perlin)});
    entries.push_back({"point-fbm", "FastNoiseLite", plain(simplex)});
    entries.push_back({"warped-ridged", "FastNoiseLite", pointByPoint([warp, ridged](float x, float z) {
                           warp.DomainWarp(x, z);
                           return ridged.GetNoise(x, z);
                       })});
}
#endif

#ifdef HAVE_FASTNOISE2
/// The instruction set that we are using.
FastSIMD::FeatureSet sameFeatures() {
    const std::string_view ours = ridgeline::instructionSet();
    if (ours == "scalar") return FastSIMD::FeatureSet::SCALAR;
#if defined(__x86_64__) || defined(_M_X64)
    if (ours == "sse4") return FastSIMD::FeatureSet::SSE41;
    if (ours == "avx2") return FastSIMD::FeatureSet::AVX2;
#endif
    return FastSIMD::FeatureSet::Max;
}

template <class Sum, class Source>
FastNoise::SmartNode<> fractalOf() {
    auto source = FastNoise::New<Source>(sameFeatures());
    source->SetScale(1 / cycles);
    auto sum = FastNoise::New<Sum>(sameFeatures());
    sum->SetSource(source);
    sum->SetOctaveCount(octaves);
    return sum;
}

void addFastNoise2(std::vector<Entry>& entries) {
    const auto onGrid = [](const FastNoise::SmartNode<>& node, float step = 1) {
        return [node, step](int chunk, std::span<float> out) {
            node->GenUniformGrid2D(out.data(), static_cast<float>(chunk * 64) * step, 0, side, side, step, step, 1);
        };
    };
    const auto simplex = fractalOf<FastNoise::FractalFBm, FastNoise::Simplex>();
    auto warp = FastNoise::New<FastNoise::DomainWarpGradient>(sameFeatures());
    warp->SetSource(fractalOf<FastNoise::FractalRidged, FastNoise::Simplex>());
    warp->SetScale(1 / cycles);
    warp->SetWarpAmplitude(warpMetres);
    entries.push_back({"fbm-simplex", "FastNoise2", onGrid(simplex)});
    const auto perlin = fractalOf<FastNoise::FractalFBm, FastNoise::Perlin>();
    entries.push_back({"fbm-perlin", "FastNoise2", onGrid(perlin)});
    entries.push_back({"fbm-perlin-16m", "FastNoise2", onGrid(perlin, wideStep)});
    entries.push_back({"warped-ridged", "FastNoise2", onGrid(warp)});
    entries.push_back({"point-fbm", "FastNoise2",
                       pointByPoint([simplex](float x, float z) { return simplex->GenSingle2D(x, z, 1); })});
}
#endif

}  // namespace

std::vector<Entry> peerEntries() {
    std::vector<Entry> entries;
#ifdef HAVE_FASTNOISE2
    addFastNoise2(entries);
#endif
#ifdef HAVE_FASTNOISE_LITE
    addFastNoiseLite(entries);
#endif
#ifdef HAVE_STB_PERLIN
    entries.push_back({"fbm-perlin", "stb_perlin", pointByPoint([](float x, float z) {
                           return stb_perlin_fbm_noise3(x * cycles, 0.5f, z * cycles, 2, 0.5f, octaves);
                       })});
#endif
#ifdef HAVE_LIBNOISE
    const auto perlin = std::make_shared<noise::module::Perlin>();
    perlin->SetFrequency(frequency);
    perlin->SetOctaveCount(octaves);
    entries.push_back({"fbm-perlin", "libnoise", pointByPoint([perlin](float x, float z) {
                           return static_cast<float>(perlin->GetValue(double{x}, 0.5, double{z}));
                       })});
#endif
    return entries;
}

}  // namespace bench
