// The effects that pace a story.

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include <feel/fade.hpp>
#include <feel/timed_text.hpp>

namespace feel {

using namespace detail;

namespace {

/// The first code point, or one stray byte with the continuation bytes that follow it.
std::string_view first_letter(std::string_view utf8) {
    std::size_t size = 1;
    while (size < utf8.size() && (static_cast<unsigned char>(utf8[size]) & 0xC0U) == 0x80U) {
        ++size;
    }
    return utf8.substr(0, size);
}

Seconds pause_after(const TimedTextDef& def, std::string_view letter, std::string_view rest) {
    // As bytes, whatever the compiler's character set: the ellipsis, and the full-width marks of Chinese and Japanese.
    constexpr std::string_view wide_stops = "\xE2\x80\xA6\xE3\x80\x82\xEF\xBC\x81\xEF\xBC\x9F";
    constexpr std::string_view wide_commas = "\xE3\x80\x81\xEF\xBC\x8C";
    const auto among = [&](std::string_view marks) { return marks.find(letter) != std::string_view::npos; };
    const bool wide = letter.size() == 3;
    const bool ends_word = rest.starts_with(' ');  // Not so in "3.5" or "1,000".
    if (letter == "\n" || (wide ? among(wide_stops) : ends_word && among(".!?"))) {
        return def.sentence_pause;
    }
    const bool ends_clause = wide ? among(wide_commas) : ends_word && among(",:;");
    return ends_clause ? def.clause_pause : Seconds{};
}

}  // namespace

void Fade::configure(const FadeDef& def) {
    def_ = {.duration = sane(def.duration, FadeDef{}.duration), .curve = def.curve, .gain = sane_gain(def.gain)};
}

void Fade::cover() {
    covering_ = covering_ || veil_.target() != 1.0F;
    dipping_ = false;
    veil_.configure({.duration = def_.duration, .curve = def_.curve, .gain = def_.gain});
    veil_.retarget(1.0F);
}

void Fade::reveal() {
    covering_ = false;
    dipping_ = false;
    veil_.configure({.duration = def_.duration, .curve = def_.curve, .gain = def_.gain});
    veil_.retarget(0.0F);
}

void Fade::dip() {
    cover();
    covering_ = true;
    dipping_ = true;
}

bool Fade::advance(Seconds real_dt) {
    if (dipping_ && !covering_) {
        reveal();  // A step after covering, so that the change of scene is never seen.
    }
    veil_.advance(real_dt);
    return veil_.done() && std::exchange(covering_, false);
}

float Fade::opacity() const { return sane_share(veil_.value()); }

void TimedText::configure(const TimedTextDef& def) {
    constexpr TimedTextDef defaults;
    def_ = {
        .letter = sane(def.letter, defaults.letter),
        .clause_pause = sane(def.clause_pause, defaults.clause_pause),
        .sentence_pause = sane(def.sentence_pause, defaults.sentence_pause),
        .gain = sane_gain(def.gain),
    };
}

void TimedText::restart() {
    elapsed_ = 0;
    skipped_ = false;
}

void TimedText::advance(Seconds real_dt) {
    elapsed_ += to_quanta(real_dt);
    skipped_ = skipped_ || elapsed_ >= to_quanta(max_duration);
    elapsed_ = std::min(elapsed_, to_quanta(max_duration));
}

std::string_view TimedText::shown(std::string_view utf8) const {
    if (skipped_) {
        return utf8;
    }
    std::string_view rest = utf8;
    for (Quanta due = 0; due <= elapsed_ && !rest.empty();) {
        const std::string_view letter = first_letter(rest);
        rest.remove_prefix(letter.size());
        due += to_quanta((def_.letter + pause_after(def_, letter, rest)) * def_.gain);
    }
    return utf8.substr(0, utf8.size() - rest.size());
}

}  // namespace feel
