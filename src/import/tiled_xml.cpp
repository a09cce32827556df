#include "import/tiled_xml.hpp"

#include <pugixml.hpp>

#include <charconv>

#include "import/property.hpp"
#include "level/json_text.hpp"
#include "level/limits.hpp"
#include "level/problem.hpp"
#include "level/spelling.hpp"

// Follows https://doc.mapeditor.org/en/stable/reference/tmx-map-format/

namespace ledgehound::importing {
namespace {

// The attributes that the reader asks for, by their types in JSON, where they have the same names.
constexpr std::string_view kNumberAttributes =
    " id gid firstgid x y width height tilewidth tileheight rotation offsetx offsety parallaxx"
    " parallaxy ";
constexpr std::string_view kFlagAttributes = " visible infinite ";
constexpr std::string_view kTextAttributes =
    " name class type source template orientation objectalignment tilerendersize ";

/// An element costs more memory than a JSON value, though it can be as short as "<a/>".
constexpr std::ptrdiff_t kMostTags = 10'000'000;

bool is_xml(std::string_view text) {
    // Past a byte-order mark, blanks, and the zeros of UTF-16.
    constexpr std::string_view kLeading{"\xEF\xBB\xBF\xFE\xFF \t\r\n\0", 10};
    const std::size_t first = text.find_first_not_of(kLeading);
    return first != std::string_view::npos && text[first] == '<';
}

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        if (depth() >= limits::kNesting && node.type() == pugi::node_element) too_deep = node;
        return !too_deep;
    }

    pugi::xml_node too_deep;
};

class XmlRewriter {
public:
    XmlRewriter(std::string_view text, const std::string& name) : text_(text), name_(name) {}

    std::string rewrite() {
        if (std::ranges::count(text_, '<') > kMostTags) {
            refuse(0, "it is over the limit of 10 million tags");
        }
        pugi::xml_document document;
        const pugi::xml_parse_result parsed = document.load_buffer(text_.data(), text_.size());
        if (!parsed) refuse(parsed.offset, "not valid XML: " + lower_case(parsed.description()));
        if (DepthCheck check; !document.traverse(check)) {
            refuse(check.too_deep.offset_debug(), "nesting is deeper than the limit of 64");
        }

        const Element root = document.document_element();
        const std::string_view kind = root.name();
        if (kind == "map") {
            write_map(root);
        } else if (kind == "tileset") {
            write_tileset(root);
        } else if (kind == "template") {
            write_template(root);
        } else {
            refuse(root.offset_debug(),
                   "expected a Tiled <map>, <tileset> or <template>, found " + in_quotes(kind));
        }
        return std::move(json_);
    }

private:
    using Element = pugi::xml_node;
    using Writer = void (XmlRewriter::*)(Element);

    [[noreturn]] void refuse(std::size_t offset, const std::string& message) const {
        const auto line = std::ranges::count(text_.substr(0, offset), '\n') + 1;
        throw BadFile({{Problem::Severity::Error, name_, "line " + std::to_string(line), message}});
    }

    /// Starts as many lines as the XML has before `element`.
    void catch_up(Element element) {
        const std::size_t offset = std::min<std::size_t>(element.offset_debug(), text_.size());
        for (; offset_ < offset; ++offset_) {
            if (text_[offset_] == '\n') json_ += '\n';
        }
    }

    void put(std::string_view value) {
        if (needs_comma_) json_ += ',';
        json_ += value;
        needs_comma_ = true;
    }
    void open(std::string_view start) {
        put(start);
        needs_comma_ = false;
    }
    void close(char bracket) {
        json_ += bracket;
        needs_comma_ = true;
    }
    /// One of ours, which needs no escapes.
    void key(std::string_view name) {
        open("\"");
        json_.append(name).append("\":");
    }
    void put_text(std::string_view text) {
        const std::string quoted = json_string(text);
        if (quoted.find("\uFFFD") != std::string::npos && as_utf8(text) != text)
            refuse(offset_, "not valid UTF-8; save it from Tiled again");
        put(quoted);
    }
    void put_digits(double number) {
        std::array<char, 32> digits{};
        const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
        put({digits.data(),
             whole ? std::to_chars(digits.begin(), digits.end(), std::llround(number)).ptr
                   : std::to_chars(digits.begin(), digits.end(), number).ptr});
    }
    /// What is no number stays text, for the reader to report.
    void put_number(std::string_view text) {
        const auto number = number_in(text);
        number ? put_digits(*number) : put_text(text);
    }
    void put_flag(std::string_view text) {
        const auto flag = text == "0" || text == "1" ? text == "1" : flag_in(text);
        flag ? put(*flag ? "true" : "false") : put_text(text);
    }

    /// Opens an object with the element's attributes and properties. `type` replaces its own.
    void begin(Element element, std::string_view type = "") {
        catch_up(element);
        open("{");
        if (!type.empty()) {
            key("type");
            put_text(type);
        }
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            const auto write = is_among(name, kNumberAttributes) ? &XmlRewriter::put_number
                               : is_among(name, kFlagAttributes) ? &XmlRewriter::put_flag
                               : is_among(name, kTextAttributes) ? &XmlRewriter::put_text
                                                                 : nullptr;
            if (!write || (name == "type" && !type.empty())) continue;
            key(name);
            (this->*write)(attribute.value());
        }
        if (!element.child("properties")) return;
        key("properties");
        open("[");
        for (const Element list : element.children("properties")) {
            for (const Element property : list.children("property")) write_property(property);
        }
        close(']');
    }

    void write_all(std::string_view name, Element parent, const char* tag, Writer write) {
        key(name);
        open("[");
        for (std::size_t count = 0; const Element child : parent.children(tag)) {
            if (++count > limits::kListItems)
                refuse(child.offset_debug(), "over the limit of 100000 " + std::string(name));
            (this->*write)(child);
        }
        close(']');
    }

    void write_any(Element parent, const char* tag, Writer write) {
        const Element child = parent.child(tag);
        if (!child) return;
        key(tag);
        (this->*write)(child);
    }

    void write_plain(Element element) {
        begin(element);
        close('}');
    }

    void write_property(Element property) {
        begin(property);
        key("value");
        write_value(property);
        close('}');
    }

    void write_value(Element property) {
        const std::string_view type = property.attribute("type").value();
        // Text of several lines is the element's own.
        const std::string_view value = property.attribute("value").as_string(property.text().get());
        if (type == "class") {
            open("{");
            for (const Element member : property.child("properties").children("property")) {
                put_text(member.attribute("name").value());
                json_ += ':';
                needs_comma_ = false;
                write_value(member);
            }
            close('}');
        } else if (type == "list") {
            open("[");
            for (const Element item : property.children("item")) write_property(item);
            close(']');
        } else if (type == "bool") {
            put_flag(value);
        } else {
            is_among(type, " int float object ") ? put_number(value) : put_text(value);
        }
    }

    void write_map(Element map) {
        begin(map, "map");
        write_all("tilesets", map, "tileset", &XmlRewriter::write_tileset);
        write_layers(map);
        close('}');
    }

    void write_template(Element pattern) {
        begin(pattern, "template");
        write_any(pattern, "tileset", &XmlRewriter::write_tileset);
        write_any(pattern, "object", &XmlRewriter::write_object);
        close('}');
    }

    void write_tileset(Element tileset) {
        begin(tileset, "tileset");
        write_any(tileset, "tileoffset", &XmlRewriter::write_plain);
        write_all("tiles", tileset, "tile", &XmlRewriter::write_tile);
        close('}');
    }

    void write_tile(Element tile) {
        begin(tile);
        const Element image = tile.child("image");
        if (const pugi::xml_attribute source = image.attribute("source")) {
            key("image");
            put_text(source.value());
        }
        for (const std::string side : {"width", "height"}) {
            if (!image.attribute(side.c_str())) continue;
            key("image" + side);
            put_number(image.attribute(side.c_str()).value());
        }
        write_any(tile, "objectgroup", &XmlRewriter::write_object_layer);
        close('}');
    }

    void write_layers(Element parent) {
        key("layers");
        open("[");
        for (const Element layer : parent.children()) {
            const std::string_view tag = layer.name();
            if (tag == "layer") write_tile_layer(layer);
            if (tag == "objectgroup") write_object_layer(layer);
            if (tag != "group" && tag != "imagelayer") continue;
            begin(layer, tag);
            if (tag == "group") write_layers(layer);
            close('}');
        }
        close(']');
    }

    void write_tile_layer(Element layer) {
        begin(layer, "tilelayer");
        const Element data = layer.child("data");
        key("compression");
        put_text(data.attribute("compression").value());
        if (data.child("chunk")) {
            write_all("chunks", data, "chunk", &XmlRewriter::write_chunk);
        } else if (data.first_child()) {
            write_cells(data, data);
        } else if (data) {
            // An endless map's empty layer.
            key("chunks");
            put("[]");
        }
        close('}');
    }

    void write_chunk(Element chunk) {
        begin(chunk);
        write_cells(chunk, chunk.parent());
        close('}');
    }

    void write_cells(Element holder, Element data) {
        const std::string_view encoding = data.attribute("encoding").value();
        catch_up(holder);
        key("data");
        if (encoding == "base64") return put_text(holder.text().get());
        if (!encoding.empty() && encoding != "csv") {
            refuse(offset_, "unknown encoding " + in_quotes(encoding) + "; expected csv or base64");
        }
        open("[");
        for (const Element tile : holder.children("tile")) {
            put_number(tile.attribute("gid").as_string("0"));
        }
        // A comment parts the text in two.
        for (const Element text : holder.children()) write_csv(text.value());
        close(']');
    }

    void write_csv(std::string_view text) {
        constexpr std::string_view kGaps = ", \t\r\n";
        std::size_t cells = 0;
        for (std::size_t at = text.find_first_not_of(kGaps); at != std::string_view::npos;) {
            if (++cells > limits::kTiles)
                refuse(offset_, "the layer is over the limit of 4 million tiles");
            const std::size_t end = text.find_first_of(kGaps, at);
            put_number(text.substr(at, end - at));
            at = text.find_first_not_of(kGaps, end);
        }
    }

    void write_object_layer(Element layer) {
        begin(layer, "objectgroup");
        write_all("objects", layer, "object", &XmlRewriter::write_object);
        close('}');
    }

    void write_object(Element object) {
        begin(object);
        for (const char* shape : {"point", "ellipse"}) {
            if (!object.child(shape)) continue;
            key(shape);
            put("true");
        }
        write_any(object, "polygon", &XmlRewriter::write_points);
        write_any(object, "polyline", &XmlRewriter::write_points);
        write_any(object, "text", &XmlRewriter::write_text);
        close('}');
    }

    void write_points(Element shape) {
        const std::string_view text = shape.attribute("points").value();
        const std::vector<double> numbers = numbers_in(text);
        if (numbers.size() > 2 * limits::kCorners)
            refuse(shape.offset_debug(), "the shape is over the limit of 4096 points");
        if (numbers.size() % 2 != 0 || (numbers.empty() && !text.empty())) {
            refuse(shape.offset_debug(),
                   R"(expected points such as "0,0 16,8", found )" + in_quotes(text));
        }
        open("[");
        for (std::size_t i = 0; i < numbers.size(); i += 2) {
            open("{");
            key("x");
            put_digits(numbers[i]);
            key("y");
            put_digits(numbers[i + 1]);
            close('}');
        }
        close(']');
    }

    void write_text(Element text) {
        open("{");
        key("text");
        put_text(text.text().get());
        close('}');
    }

    std::string_view text_;
    const std::string& name_;
    std::string json_;
    std::size_t offset_ = 0;  ///< In the XML, up to which its lines have been started.
    bool needs_comma_ = false;
};

}  // namespace
}  // namespace ledgehound::importing

namespace ledgehound {

std::string in_json_form(std::string_view text, const std::string& name) {
    return importing::is_xml(text) ? importing::XmlRewriter(text, name).rewrite()
                                   : std::string(text);
}

}  // namespace ledgehound
