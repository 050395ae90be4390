#include "gps/xml_events.hpp"

#include <libxml/encoding.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <span>
#include <vector>

#include "core/text.hpp"
#include "gps/code_pages.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::gps {
namespace {

const char* charsOf(const xmlChar* text) { return reinterpret_cast<const char*>(text); }

/// A prefix that was never declared arrives as part of the name.
std::string localName(const xmlChar* name) {
    const std::string_view whole = charsOf(name);
    return lowered(whole.substr(whole.rfind(':') + 1));
}

/// Whether text that begins with an ampersand is a numeric character reference, or one of XML's five entities.
bool startsWithReference(std::string_view text) {
    constexpr std::array<std::string_view, 5> predefined{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    const std::size_t end = text.find_first_not_of("0123456789abcdefABCDEFx", 2);
    return (text.starts_with("&#") && end > 2 && end < text.size() && text[end] == ';') ||
           std::ranges::any_of(predefined, [&](std::string_view name) { return text.starts_with(name); });
}

/// Mends two things that recovery would lose in silence: a bare ampersand, which it drops together with every later
/// reference, and the last word of a file that is cut off, which would pass for a shorter number.
std::string repairedXml(std::string_view text) {
    if (!text.ends_with('>')) text = text.substr(0, text.find_last_of("> \t\r\n") + 1);
    constexpr std::size_t longestReference = 12;
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '<' && text.substr(at).starts_with("<![CDATA[")) {
            const std::size_t end = std::min(text.find("]]>", at), text.size() - 1);
            result += text.substr(at, end - at);
            at = end;
        }
        result += text[at];
        if (text[at] == '&' && !startsWithReference(text.substr(at, longestReference))) result += "amp;";
    }
    return result;
}

class SaxReader {
public:
    explicit SaxReader(const XmlHandlers& handlers) : handlers_(&handlers) {}

    /// Parses the text and calls the handlers. Returns false if it stops, or cannot be read, before its end.
    bool read(const std::string& text, XmlEncoding encoding) {
        const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> context{
            xmlCreateMemoryParserCtxt(text.data(), static_cast<int>(text.size())), xmlFreeParserCtxt};
        if (!context) return false;
        xmlCtxtUseOptions(context.get(), static_cast<int>(XML_PARSE_RECOVER | XML_PARSE_NONET) |
                                             (encoding == XmlEncoding::utf8 ? XML_PARSE_IGNORE_ENC : 0));
        // With no handler for entities or for a DTD, neither is ever looked up.
        *context->sax = {.characters = onText,
                         .cdataBlock = onText,
                         .initialized = XML_SAX2_MAGIC,
                         .startElementNs = onOpen,
                         .endElementNs = onClose};
        context->userData = this;
        xmlSetStructuredErrorFunc(this, [](void* self, auto* error) { of(self).recordError(*error); });
        xmlParseDocument(context.get());
        xmlSetStructuredErrorFunc(nullptr, nullptr);
        xmlFreeDoc(context->myDoc);
        if (failure_) std::rethrow_exception(failure_);
        if (!unknownEncoding_.empty())
            throw InputError{"its encoding, " + inQuotes(unknownEncoding_) + ", is not known; save it as UTF-8"};
        const bool whole = openElements_.empty() && !endedEarly_;
        while (!openElements_.empty()) close();
        return whole;
    }

private:
    static SaxReader& of(void* self) { return *static_cast<SaxReader*>(self); }

    /// An exception must not pass through libxml2's frames.
    template <class Work>
    void guarded(const Work& work) noexcept try {
        if (!failure_) work();
    } catch (...) {
        failure_ = std::current_exception();
    }

    void recordError(const xmlError& error) {
        endedEarly_ = endedEarly_ || error.code == XML_ERR_DOCUMENT_END || error.code == XML_ERR_TAG_NOT_FINISHED;
        if (error.code == XML_ERR_UNSUPPORTED_ENCODING && error.str1 != nullptr) unknownEncoding_ = error.str1;
    }

    [[nodiscard]] std::string_view parent() const {
        return openElements_.size() > 1 ? std::string_view{openElements_[openElements_.size() - 2].name} : "";
    }

    void close() {
        handlers_->closed(openElements_.back(), parent());
        openElements_.pop_back();
    }

    /// Each attribute is five pointers: its name, prefix and namespace, and the start and end of its value.
    static void onOpen(void* self, const xmlChar* name, const xmlChar* /*prefix*/, const xmlChar* /*uri*/,
                       int /*namespaceCount*/, const xmlChar** /*namespaces*/, int attributeCount, int /*defaulted*/,
                       const xmlChar** attributes) {
        SaxReader& reader = of(self);
        reader.guarded([&] {
            XmlElement& element = reader.openElements_.emplace_back(XmlElement{localName(name)});
            for (std::span rest{attributes, 5 * static_cast<std::size_t>(attributeCount)}; !rest.empty();
                 rest = rest.subspan(5))
                element.attributes[localName(rest[0])].assign(charsOf(rest[3]), charsOf(rest[4]));
            reader.handlers_->opened(element, reader.parent());
        });
    }

    static void onClose(void* self, const xmlChar* /*name*/, const xmlChar* /*prefix*/, const xmlChar* /*uri*/) {
        SaxReader& reader = of(self);
        if (!reader.openElements_.empty()) reader.guarded([&] { reader.close(); });
    }

    static void onText(void* self, const xmlChar* text, int length) {
        SaxReader& reader = of(self);
        if (!reader.openElements_.empty())
            reader.guarded(
                [&] { reader.openElements_.back().text.append(charsOf(text), static_cast<std::size_t>(length)); });
    }

    const XmlHandlers* handlers_;
    std::vector<XmlElement> openElements_;  ///< From the root inward.
    std::exception_ptr failure_;
    std::string unknownEncoding_;
    bool endedEarly_ = false;
};

}  // namespace

std::string_view XmlElement::attribute(std::string_view key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string_view{} : found->second;
}

bool readXml(std::string_view text, XmlEncoding encoding, const XmlHandlers& handlers) {
    registerCodePages();
    return SaxReader{handlers}.read(repairedXml(text), encoding);
}

std::string utf16AsUtf8(std::string_view bytes) {
    const auto* raw = reinterpret_cast<const xmlChar*>(bytes.data());
    const xmlCharEncoding encoding = xmlDetectCharEncoding(raw, static_cast<int>(bytes.size()));
    if (encoding != XML_CHAR_ENCODING_UTF16LE && encoding != XML_CHAR_ENCODING_UTF16BE) return {};
    using Buffer = std::unique_ptr<xmlBuffer, void (*)(xmlBuffer*)>;
    const Buffer in{xmlBufferCreate(), xmlBufferFree};
    const Buffer out{xmlBufferCreate(), xmlBufferFree};
    xmlBufferAdd(in.get(), raw, static_cast<int>(bytes.size()));
    xmlSetStructuredErrorFunc(nullptr, [](void*, auto*) {});
    xmlCharEncInFunc(xmlGetCharEncodingHandler(encoding), out.get(), in.get());
    xmlSetStructuredErrorFunc(nullptr, nullptr);
    return {charsOf(xmlBufferContent(out.get())), static_cast<std::size_t>(xmlBufferLength(out.get()))};
}

}  // namespace ridgeline::gps
