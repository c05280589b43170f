#include "db/exchange/json_parts.h"

#include <nlohmann/json.hpp>

namespace bellwether {

namespace {

using ParsedJson = nlohmann::json;
using enum ImportError::Kind;

/// The input as the parser wants it. Only its comparison with the end has a meaning.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = char;

    TextInput* input;

    char operator*() const { return static_cast<char>(input->peek()); }
    Cursor& operator++() {
        input->take();
        return *this;
    }
    bool operator==(const Cursor& /*end*/) const { return input->peek() == TextInput::end; }
};

class PartFinder final : public nlohmann::json_sax<ParsedJson> {
public:
    PartFinder(TextInput& input, const JsonParts& parts) : input_(input), parts_(parts) {}

    bool null() override { return scalar(nullptr); }
    bool boolean(bool value) override { return scalar(value); }
    bool number_integer(number_integer_t value) override { return scalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return scalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool string(string_t& value) override { return scalar(std::move(value)); }
    bool start_object(std::size_t /*size*/) override { return open(ParsedJson::object()); }
    bool start_array(std::size_t /*size*/) override { return open(ParsedJson::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        open_.back().key = std::move(name);
        return true;
    }
    bool parse_error(std::size_t /*byte*/, const std::string& token,
                     const ParsedJson::exception& /*error*/) override {
        // The parser spells out line ends as <U+000A>.
        throw input_.error(input_.peek() == TextInput::end ? cutOff : syntax,
                           token.substr(0, token.find("<U+000A>")));
    }

private:
    struct OpenValue {
        ParsedJson value;
        std::size_t line = 0;
        std::string path{};
        const JsonPart* part = nullptr;
        bool built = false;  ///< It is a part with no others in it, or lies in one.
        std::string key{};   ///< Of the member that is being read.
    };

    bool scalar(ParsedJson value) { return open(std::move(value)) && close(); }

    bool open(ParsedJson value) {
        if (value.is_structured() && std::ssize(open_) >= deepestNesting) {
            throw input_.error(tooDeep);
        }
        OpenValue next{std::move(value), input_.line()};
        next.built = !open_.empty() && open_.back().built;
        if (!next.built) {
            locate(next);
        }
        if (next.built) {
            count(next.value);
        }
        open_.push_back(std::move(next));
        return true;
    }

    void locate(OpenValue& next) {
        if (!open_.empty()) {
            const OpenValue& outer = open_.back();
            const bool plain = outer.key.size() < 100 && outer.key.find_first_of("/*") == std::string::npos;
            next.path = outer.path + '/' + (outer.value.is_array() ? "*" : plain ? outer.key : "?");
        }
        const auto inner = parts_.lower_bound(next.path + '/');
        const bool holdsParts = inner != parts_.end() && inner->first.starts_with(next.path + '/');
        if (holdsParts &&
            !(inner->first.starts_with(next.path + "/*") ? next.value.is_array() : next.value.is_object())) {
            throw input_.error(syntax, next.value.dump());
        }
        if (const auto part = parts_.find(next.path); part != parts_.end()) {
            next.part = &part->second;
            next.built = !holdsParts;
            bytesLeft_ = static_cast<std::ptrdiff_t>(next.part->mostBytes);
            values_ = 0;
        }
    }

    /// By the least that it takes in the file, so that indenting costs nothing.
    void count(const ParsedJson& value) {
        constexpr int mostValues = 1'000'000;  // Each takes much more memory than text.
        bytesLeft_ -= 2 + (open_.empty() ? 0 : std::ssize(open_.back().key)) +
                      (value.is_string() ? std::ssize(value.get_ref<const std::string&>()) : 0);
        if (bytesLeft_ < 0 || ++values_ > mostValues) {
            throw input_.error(lineTooLong);
        }
    }

    bool close() {
        OpenValue closed = std::move(open_.back());
        open_.pop_back();
        if (closed.part != nullptr) {
            closed.part->take(closed.value, closed.line);
        } else if (closed.built) {
            OpenValue& outer = open_.back();
            (outer.value.is_array() ? outer.value.emplace_back() : outer.value[outer.key]) =
                std::move(closed.value);
        }
        return true;
    }

    TextInput& input_;
    const JsonParts& parts_;
    std::vector<OpenValue> open_;
    std::ptrdiff_t bytesLeft_ = 0;
    int values_ = 0;
};

}  // namespace

void readJson(TextInput& input, const JsonParts& parts) {
    PartFinder finder(input, parts);
    ParsedJson::sax_parse(Cursor{&input}, Cursor{&input}, &finder, ParsedJson::input_format_t::json,
                          /*strict=*/false);
}

}  // namespace bellwether
