#include "terrain/settlements/place_names.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/cache.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

/// The syllables of one region's names. Syllables are separated by spaces. Forms are separated by commas, and in a form
/// a star stands for the stem.
struct Language {
    std::string_view openings;
    std::string_view middles;
    std::string_view endings;
    std::array<std::string_view, 7> forms;  ///< For each PlaceKind.
};

// In the order of Region. A stem is an opening, which ends in a consonant, a middle and an ending.
// clang-format off
constexpr std::array<Language, 4> languages{{
    {"Ab Ald Amb Ash Av Bed Bel Birk Bram Brad Cal Cam Chad Ched Clav Cot Cran Dar Dov Ed Elm Ev Fal Farn Fen Gad "
     "Gold Had Hal Haz Hol Ing Ken Kes Lang Lav Led Lind Mal Mar Mel Nor Oak Ot Pad Pen Rad Red Rom Sal Sed Sil Tam "
     "Thorn Til Wal Wend Wil Wick Yar",
     "er en ing el is a e ar an in on i o al ew ow es il or am",
     "ford wick ton ham ley bury dale field combe worth stead mere well don by cott brook wood low ney thorpe stow "
     "bourne hurst",
     {"*", "* Fell,* Pike,* Tor,* Crag", "* Beacon", "* Ring,* Stones", "* Water,* Mere,Lake *", "River *", "* Falls,* Force"}},
    {"Ael Aer Arw Bran Bryn Cad Caer Car Cel Cer Cor Dal Der Dun Eir El Em Er Fael Fin Gal Gar Glen Glyn Gwen Id Il "
     "Is Kel Kil Lan Lir Loth Mab Mael Mer Mor Myr Nan Nev Ol Or Pel Rhos Rhun Ros Sel Syl Tal Tar Teg Tir Trev Ul "
     "Val Ver Wyn Yl Ys Dyl",
     "a e i o an en in ar er or al el il ae ia y un ew ad ed",
     "wen wyn dor lin mor ren dir lith nor ven rith dell van ris loch las mir dun rin veth gan riel thir non",
     {"*", "Ben *,Carn *,Pen *", "* Beacon", "* Circle,* Stones", "Loch *,Llyn *", "Afon *", "* Linn,* Falls"}},
    {"Ad Ag Akh Am Ar Az Bad Bakh Bar Bash Daf Dar Dhab Far Fez Ghar Had Ham Har Ib Id Is Jab Jam Kaf Kar Khal Kham "
     "Lak Mad Mak Mar Mez Nad Nah Naz Om Qad Qas Raf Ram Rash Sab Saf Sam Shar Siw Tab Tam Taz Tin Um Wad Yas Zab "
     "Zag Zam Zir Zuh Kub",
     "a i u al ar an ir im ul ur ah am az ai ou as el em ash un",
     "ra dan mir bad kand zir ran mar bah dah rat shan met zar dir nah sur kesh lim ya fa rim zan da",
     {"*", "Jebel *,Adrar *,Ras *", "* Beacon", "* Pillars,* Stones", "Bahr *,Birkat *", "Wadi *", "* Falls"}},
    {"Alv Arn Ask Berg Birg Bjar Brod Dag Drang Eid Eir Eld Fal Finn Fjal Frey Gald Gren Grim Gud Hald Hall Hav Hjal "
     "Holm Hrim Ing Is Jor Jot Kald Kol Kval Lang Leik Lof Mjol Myr Nar Nord Od Orm Rag Rav Rond Sig Skag Skal Sol "
     "Stav Sval Thor Trol Tor Ulf Val Var Vest Vin Ym",
     "a e i u ar er ir ur en in un es is el il an o or ul as",
     "vik heim dal nes fjord by stad holm vang lund berg rud land vall borg sund mark gard havn sted nor lid mo vold",
     {"*", "*tind,*fjell,*horn", "* Beacon", "* Ring,* Stones", "*vatn", "*elva", "*foss"}},
}};
// clang-format on

/// Metres across a stretch of country that favours the same endings.
constexpr double dialectSize = 12000;
constexpr std::uint64_t endingsInDialect = 9;

/// Offensive words that the syllables could spell by chance.
constexpr std::array<std::string_view, 14> bannedWords{"anal", "anus", "arse",  "fag",  "nazi", "nig",   "pedo",
                                                       "peni", "rape", "semen", "slut", "tard", "allah", "hamas"};

/// The item that `hash` picks from a list separated by `mark`.
std::string_view choiceFrom(std::string_view choices, char mark, std::uint64_t hash) {
    const auto count = static_cast<std::uint64_t>(std::ranges::count(choices, mark)) + 1;
    for (std::uint64_t skipped = hash % count; skipped > 0; --skipped) choices.remove_prefix(choices.find(mark) + 1);
    return choices.substr(0, choices.find(mark));
}

/// Rejects a stem with four consonants in a row, a pair of letters twice running, or a banned word.
bool isAcceptableStem(std::string stem) {
    stem[0] = static_cast<char>(stem[0] - 'A' + 'a');
    int consonants = 0;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        const bool vowel = std::string_view{"aeiouy"}.find(stem[i]) != std::string_view::npos;
        consonants = vowel ? 0 : consonants + 1;
        const bool repeatsPair = i >= 3 && stem.compare(i - 1, 2, stem, i - 3, 2) == 0;
        if (consonants > 3 || repeatsPair) return false;
    }
    return std::ranges::none_of(bannedWords,
                                [&](std::string_view word) { return stem.find(word) != std::string::npos; });
}

/// Picks an opening by position, in a pattern that repeats every 7 cells, so that nearby places never share one. The
/// stride gives neighbouring cells openings that are far apart in the alphabet.
std::uint64_t openingByLattice(PlaceKind kind, std::uint64_t seed, Vector place) {
    constexpr std::uint64_t stride = 23;
    // Metres across a cell. For villages it is that of the lattice on which their sites are chosen.
    const Cell cell = cellAt(place, kind == PlaceKind::village ? 2000 : 640);
    const auto wrapped = [](std::int64_t index) { return static_cast<std::uint64_t>(index % 7 + 7) % 7; };
    return (wrapped(cell.i) + 7 * wrapped(cell.j)) * stride + (hashOf(seed, nameOf(kind)) >> 8U);
}

}  // namespace

Region regionOf(const HeightSource& land, Vector place) {
    float region = 0;
    Planes planes{};
    planes[Channel::region] = &region;
    // Sampling more finely than this spacing would not change the borders of regions.
    sampleGrid(land, Grid{place.x, place.z, 1, 1, 1}, /*spacing=*/30, planes);
    return static_cast<Region>(static_cast<int>(region));
}

std::string nameFor(PlaceKind kind, const HeightSource& land, const Naming& naming, Vector place, std::uint64_t hash) {
    const Language& language = languages.at(static_cast<std::size_t>(regionOf(land, place)));
    const Cell stretch = cellAt(place, dialectSize);
    const std::uint64_t dialect = hashOf(hashOf(naming.seed, "dialects"), stretch.i, stretch.j) >> 8U;
    std::string name{choiceFrom(language.forms.at(static_cast<std::size_t>(kind)), ',', hash >> 8U)};
    const std::size_t star = name.find('*');
    // A form such as "*vatn" supplies the ending itself, so the stem gets a linking syllable, or none, instead.
    const bool joined = star + 1 < name.size() && name[star + 1] != ' ';
    std::string stem;
    do {
        hash = mixBits(hash + static_cast<std::uint64_t>(kind));
        stem = choiceFrom(language.openings, ' ',
                          naming.distinct ? openingByLattice(kind, naming.seed, place) : hash & 0xffffU);
        stem += choiceFrom(language.middles, ' ', (hash >> 16U) & 0xffffU);
        stem += joined ? choiceFrom(" la ne da ri ma ke sa ve ga", ' ', hash >> 32U)
                       : choiceFrom(language.endings, ' ', dialect + (hash >> 32U) % endingsInDialect);
    } while (!isAcceptableStem(stem));
    return name.replace(star, 1, stem);
}

std::string nameStem(const HeightSource& land, const Naming& naming, Vector place, std::uint64_t hash) {
    return nameFor(PlaceKind::village, land, {naming.seed}, place, hash);
}

}  // namespace ridgeline::terrain
