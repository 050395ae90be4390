// Reads XML an element at a time, through libxml2 in its recovery mode. It opens no other file and expands no entity.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace ridgeline::gps {

/// Names are in lower case, without their namespace's prefix.
struct XmlElement {
    std::string name;
    std::map<std::string, std::string, std::less<>> attributes;
    std::string text;  ///< UTF-8. It is whole only once the element has closed.

    /// Empty if it has none of that name.
    [[nodiscard]] std::string_view attribute(std::string_view key) const;
};

/// Each is given the element and the name of its parent.
struct XmlHandlers {
    std::function<void(const XmlElement& element, std::string_view parent)> opened;
    std::function<void(const XmlElement& element, std::string_view parent)> closed;
};

enum class XmlEncoding : std::uint8_t { asDeclared, utf8 };

/// Every element that is opened is also closed. Returns false if the text stops, or cannot be read, before its end.
/// It passes on what a handler throws.
bool readXml(std::string_view text, XmlEncoding encoding, const XmlHandlers& handlers);

/// Empty unless `bytes` are UTF-16.
[[nodiscard]] std::string utf16AsUtf8(std::string_view bytes);

}  // namespace ridgeline::gps
