#pragma once

#include "balance/html.hpp"
#include "balance/report.hpp"

// What the report's sections share.
namespace gwimun::balance {

using Unit = content::FigureDef::Unit;

class Page {
public:
    explicit Page(const Report& of);

    /// The text `balance.KEY`.
    std::string say(std::string_view key, std::initializer_list<content::Phrases::Blank> blanks = {}) const;
    /// The text `STEMID` for the first stem that has one, or else the id itself.
    std::string name(std::initializer_list<const char*> stems, const std::string& id) const;
    std::string label(const Measure& measure) const;
    std::string label(const Cohort& cohort) const;
    std::string amount(double value, Unit unit) const;
    /// With its sign.
    std::string difference(double value, Unit unit) const;
    std::string range(double low, double high, Unit unit) const;
    std::string bounds(const content::TargetDef& target) const;
    bool in_station() const { return report.conditions.mode == "station" || report.conditions.mode == "endless"; }

    /// Nothing if there is no such sprite.
    Html picture(const std::string& sprite) const;
    /// A row of headings, each the text `balance.columns.KEY`.
    Html headings(std::initializer_list<const char*> keys) const;
    Html note(std::string_view key) const { return html("<p class='note'>{}</p>", say(key)); }

    const Report& report;
    const Findings& findings;
    const content::Content& content;
    const content::Phrases& phrases;
};

/// With commas between the thousands, and a decimal only where it matters.
std::string number(double value);
std::string whole(std::size_t count);
std::string minutes(double seconds);
Html table(const Html& head, const Html& rows);

// Each is empty if the mode or the runs give it nothing to show.
Html targets_section(const Page& page);
Html comparison_section(const Page& page);
Html curves_section(const Page& page);
Html ammunition_section(const Page& page);
Html fights_section(const Page& page);
Html deaths_section(const Page& page);
Html weapons_section(const Page& page);
Html bestiary_section(const Page& page);
Html outliers_section(const Page& page);
Html figures_section(const Page& page);

Html death_maps(const Page& page);

}  // namespace gwimun::balance
