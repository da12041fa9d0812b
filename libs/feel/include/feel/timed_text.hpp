#pragma once

#include <string_view>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct TimedTextDef {
    Seconds letter{0.03F};
    Seconds clause_pause{0.12F};   ///< After a comma, colon or semicolon.
    Seconds sentence_pause{0.3F};  ///< After a full stop, question or exclamation mark, ellipsis or line break.
    float gain = 1.0F;             ///< Multiplies all three. At 0 the whole text shows at once.
};

/// Reveals a text letter by letter. It keeps only the time, so pass the text to each reading.
class TimedText {
public:
    TimedText() = default;
    explicit TimedText(const TimedTextDef& def) { configure(def); }
    void configure(const TimedTextDef& def);
    [[nodiscard]] const TimedTextDef& def() const { return def_; }

    void restart();
    void skip() { skipped_ = true; }
    void advance(Seconds real_dt);

    /// The beginning of `utf8` that shows by now. It never ends inside a code point.
    [[nodiscard]] std::string_view shown(std::string_view utf8) const;
    [[nodiscard]] bool done(std::string_view utf8) const { return shown(utf8).size() == utf8.size(); }

private:
    TimedTextDef def_;
    detail::Quanta elapsed_ = 0;
    bool skipped_ = false;
};

}  // namespace feel
