#include "import/gdal/referenced_files.hpp"

#include <cpl_minixml.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/text.hpp"
#include "import/archives.hpp"
#include "import/file_kind.hpp"
#include "import/gdal/gdal_library.hpp"
#include "import/raw_heights.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

/// The parts of a VRT that name files in ways that are not followed here.
constexpr auto uncheckedParts = std::to_array<std::string_view>(
    {"root_path", "geoloctransformer", "dempath", "verticalshiftgrids", "vrtprocesseddataset"});

/// One of these stands at the start of a label of the PDS or ISIS, which may keep its numbers in another file.
constexpr auto labelMarks =
    std::to_array<std::string_view>({"PDS_VERSION_ID", "ODL_VERSION_ID", "IsisCube", "^QUBE", "pds.nasa.gov/pds4"});

constexpr int deepestReference = 8;

[[noreturn]] void refuseReference(const std::string& name, std::string_view cause) {
    throw InputError{fmt::format(
        "it names {}, which {}, and only elevation files are read; if you trust it, convert it with gdal_translate",
        inQuotes(name), cause)};
}

/// The file on the disk that holds `path`, which may lie inside archives.
fs::path onDisk(std::string path) {
    // Strip each of GDAL's prefixes, such as /vsizip/, and the braces round an archive's own path.
    while (path.starts_with("/vsi")) {
        const std::size_t rest = std::min(path.find('/', 1), path.size() - 1) + 1;
        path.erase(0, path.substr(rest).starts_with("vsi") ? rest - 1 : rest);
        if (path.starts_with('{')) path = path.substr(1, path.rfind('}') - 1);
    }
    fs::path file{path};
    std::error_code ignored;
    while (file.has_relative_path() && !fs::exists(file, ignored)) file = file.parent_path();
    return file;
}

/// Opening a pipe or a device may never return.
void requireNoDevice(const std::string& path) {
    std::error_code ignored;
    if (path.find("/vsisubfile") != std::string::npos || fs::is_other(onDisk(path), ignored))
        refuseReference(path, "is not a plain file");
}

// NOLINTBEGIN(misc-no-recursion): no deeper than deepestReference, and than GDAL lets XML nest
class ReferenceCheck {
public:
    /// Checks a file, its masks and overviews, and all that it names. `depth` counts the references that led to it.
    void checkFile(const std::string& path, int depth) {
        requireNoDevice(path);
        std::error_code ignored;
        if (!seen_.insert(path).second || !existsForGdal(path) || fs::is_directory(path, ignored)) return;
        if (depth > deepestReference)
            throw InputError{fmt::format("its files name one another more than {} deep", deepestReference)};
        for (const char* ending : {".msk", ".MSK", ".ovr", ".OVR"}) checkFile(path + ending, depth + 1);
        requireNoDevice(path + ".aux.xml");

        const std::string start = readFirstBytes({"", path}, bytesToIdentifyFile);
        const auto holds = [&](std::string_view mark) { return start.find(mark) != std::string::npos; };
        if (holds("<VRTDataset")) checkVrt(path, depth);
        if (std::ranges::any_of(labelMarks, holds)) checkLabel(path);
        if (depth > 0) checkSource(path);
    }

private:
    struct Vrt {
        std::vector<fs::path> folders;  ///< Those that a relative name may count from.
        int depth;
    };

    void checkVrt(const std::string& path, int depth) {
        // GDAL's own parser, so that this sees just what its driver will.
        const std::unique_ptr<CPLXMLNode, void (*)(CPLXMLNode*)> tree{GDAL_CALL(CPLParseXMLFile)(path.c_str()),
                                                                      GDAL_CALL(CPLDestroyXMLNode)};
        if (!tree) throwLastGdalError();
        std::error_code ignored;
        checkNodes(
            tree.get(),
            {{fs::path{path}.parent_path(), fs::weakly_canonical(path, ignored).parent_path(), fs::current_path()},
             depth},
            /*inRawBand=*/false);
    }

    /// Checks each file name in a VRT's XML, from `first` through its siblings and their children.
    void checkNodes(const CPLXMLNode* first, const Vrt& vrt, bool inRawBand) {
        for (const CPLXMLNode* node = first; node != nullptr; node = node->psNext) {
            const std::string word = lowered(node->pszValue);
            if (std::ranges::count(uncheckedParts, word) > 0) refuseReference(node->pszValue, "may stand for any file");
            if (node->eType != CXT_Element && node->eType != CXT_Attribute) continue;
            if (word == "sourcefilename" || word == "sourcedataset") {
                for (const CPLXMLNode* part = node->psChild; part != nullptr; part = part->psNext) {
                    if (part->eType == CXT_Text) checkName(part->pszValue, vrt, inRawBand);
                }
            }
            const bool raw = lowered(GDAL_CALL(CPLGetXMLValue)(node, "subclass", "")) == "vrtrawrasterband";
            checkNodes(node->psChild, vrt, inRawBand || raw);
        }
    }

    /// Checks every file that a name in a VRT could stand for. `raw` is set if it would be read as bytes with no
    /// header.
    void checkName(const std::string& name, const Vrt& vrt, bool raw) {
        if (isNetworkAddress(name)) refuseNetworkAddress();
        // A driver's prefix, as in MEM:::, or a whole VRT in place of a name. A drive has only one letter.
        if (name.find(':', 2) < name.find_first_of("/\\") || name.find('<') != std::string::npos)
            refuseReference(name, "is not a file");
        bool found = false;
        for (const fs::path& folder : vrt.folders) {
            const std::string path = (folder / name).string();
            requireNoDevice(path);
            if (!existsForGdal(path)) continue;
            found = true;
            if (!raw) {
                checkFile(path, vrt.depth + 1);
            } else if (!mayHoldRawHeights(path, vrt.folders.front())) {
                refuseReference(name, "is not a file of heights");
            }
        }
        if (!found) throw InputError{fmt::format("it needs {}, which is not there; put that back", inQuotes(name))};
    }

    /// Checks the data files that a PDS or ISIS label, the text header of a planetary image, points to.
    static void checkLabel(const std::string& path) {
        const std::string label = readFirstBytes({"", path}, std::size_t{4} << 20U);
        for (const std::string_view line : io::splitAndTrim(label, "\r\n")) {
            const bool pointer = line.starts_with('^') || line.find("file_name>") != std::string_view::npos;
            if (pointer && line.find("..") != std::string_view::npos)
                refuseReference(std::string{line}, "lies outside its folder");
        }
        const GdalDataset dataset = openWithGdal(path);
        const std::unique_ptr<char*, void (*)(char**)> files{
            dataset ? GDAL_CALL(GDALGetFileList)(dataset.get()) : nullptr, GDAL_CALL(CSLDestroy)};
        for (char** file = files.get(); file != nullptr && *file != nullptr; ++file) {
            const bool own = std::string_view{*file}.starts_with(path) || lowered(*file).ends_with(".prj");
            if (!own && !mayHoldRawHeights(*file, fs::path{path}.parent_path()))
                refuseReference(*file, "is not a file of heights");
        }
    }

    /// Checks a file that another one names: GDAL must open it as a raster, and it must name no overview file.
    static void checkSource(const std::string& path) {
        const GdalDataset dataset = openWithGdal(path);
        const std::string name = fs::path{path}.filename().string();
        if (!dataset)
            throw InputError{
                name + ": " +
                WrongKindOfFile{readFirstBytes({"", path}, bytesToIdentifyFile), name, FileUse::heights}.what()};
        if (const char* other = GDAL_CALL(GDALGetMetadataItem)(dataset.get(), "OVERVIEW_FILE", "OVERVIEWS"))
            refuseReference(other, "may be any file");
    }

    std::set<std::string> seen_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void requireOnlyElevationFiles(const std::string& path) { ReferenceCheck{}.checkFile(path, /*depth=*/0); }

}  // namespace ridgeline::importer
