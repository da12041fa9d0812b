#include "balance/page.hpp"

#include <fmt/core.h>

#include <cmath>

#include "content/content.hpp"

namespace gwimun::balance {

std::string number(double value) {
    const double size = std::abs(value);
    const bool fine = size < 100 && std::abs(size - std::round(size)) >= 0.05;
    std::string digits = fmt::format("{:.{}f}", size, fine ? 1 : 0);
    for (auto place = std::ssize(digits) - 3; place > 0 && !fine; place -= 3) {
        digits.insert(digits.begin() + place, ',');
    }
    return value <= -0.05 ? "−" + digits : digits;
}

std::string whole(std::size_t count) { return number(static_cast<double>(count)); }

std::string minutes(double seconds) {
    const double rounded = std::round(seconds);
    return fmt::format("{:.0f}:{:02.0f}", std::floor(rounded / 60), std::fmod(rounded, 60));
}

Html table(const Html& head, const Html& rows) {
    return html("<div class='sheet'><table><thead><tr>{}</tr></thead>\n<tbody>{}</tbody></table></div>\n", head, rows);
}

Page::Page(const Report& of)
    : report(of), findings(of.findings), content(of.content), phrases(content.texts.in(of.language)) {}

std::string Page::say(std::string_view key, std::initializer_list<content::Phrases::Blank> blanks) const {
    return phrases.fill(std::string("balance.").append(key), blanks);
}

std::string Page::name(std::initializer_list<const char*> stems, const std::string& id) const {
    for (const char* stem : stems) {
        if (const auto found = phrases.by_key.find(stem + id); found != phrases.by_key.end()) {
            return found->second;
        }
    }
    return id;
}

std::string Page::label(const Measure& measure) const {
    const std::string figure = name({"balance.figures.", "station.items."}, std::string(measure.figure->id));
    const bool timed = measure.figure->span == content::FigureDef::Span::curve;
    return timed ? say("at", {{"figure", figure}, {"time", minutes(measure.at)}}) : figure;
}

std::string Page::label(const Cohort& cohort) const {
    const std::string bot = name({"balance.bots."}, cohort.bot);
    return cohort.baseline ? say("bot_before", {{"bot", bot}}) : bot;
}

std::string Page::amount(double value, Unit unit) const {
    if (unit == Unit::seconds) {
        return value < 100 ? say("seconds", {{"count", number(value)}}) : minutes(value);
    }
    return unit == Unit::share ? number(value * 100) + "%" : number(value);
}

std::string Page::difference(double value, Unit unit) const {
    const double size = std::abs(value);
    const std::string text = unit == Unit::share ? say("points", {{"count", number(size * 100)}}) : amount(size, unit);
    return std::string(value < 0 ? "−" : "").append(value > 0 ? "+" : "").append(text);
}

std::string Page::range(double low, double high, Unit unit) const {
    if (low == high) {
        return amount(low, unit);
    }
    const bool long_time = unit == Unit::seconds && high >= 100;
    const std::string first = long_time ? minutes(low) : number(low * (unit == Unit::share ? 100 : 1));
    return first + "–" + amount(high, unit);
}

std::string Page::bounds(const content::TargetDef& target) const {
    const Unit unit = target.measure.figure->unit;
    if (target.least && target.most) {
        return range(*target.least, *target.most, unit);
    }
    if (target.most == 0.0) {
        return amount(0, unit);
    }
    return target.least ? "≥ " + amount(*target.least, unit) : "≤ " + amount(*target.most, unit);
}

Html Page::picture(const std::string& sprite) const {
    const std::string png = report.picture ? report.picture(sprite) : "";
    return png.empty() ? Html() : html("<img alt='' src='data:image/png;base64,{}'>", base64(png));
}

Html Page::headings(std::initializer_list<const char*> keys) const {
    Html all;
    for (const char* key : keys) {
        all += html("<th>{}</th>", say(std::string("columns.") + key));
    }
    return all;
}

}  // namespace gwimun::balance
