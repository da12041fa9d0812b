#include "content/key_survey.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "content/content.hpp"
#include "content/reader.hpp"

namespace gwimun::content {
namespace {

/// The names of the keys that decide which others their table has.
constexpr auto deciding = std::to_array<std::string_view>({"kind", "motion", "boon"});

KeyFacts& child_of(KeyFacts& table, std::string_view name) {
    const auto found = std::ranges::find(table.children, name, &KeyFacts::name);
    return found != table.children.end() ? *found : table.children.emplace_back(KeyFacts{std::string(name)});
}

std::size_t most_kinds(const KeyFacts& key) {
    std::size_t most = key.kinds.size();
    for (const KeyFacts& child : key.children) {
        most = std::max(most, most_kinds(child));
    }
    return most;
}

}  // namespace

KeyFacts& KeySurvey::enter(KeyFacts& table, std::string_view name, const Node* node) const {
    KeyFacts& key = child_of(table, name);
    key.forms.try_emplace(kind);
    key.example = key.example == nullptr ? node : key.example;
    key.insisted_on = key.insisted_on || options == Options::none;
    return key;
}

void KeySurvey::declare(KeyFacts& key, const KeyForm& form) const {
    if (std::vector<KeyForm>& forms = key.forms[kind]; std::ranges::find(forms, form) == forms.end()) {
        forms.push_back(form);
    }
}

bool KeySurvey::has(KeyFacts& table, std::string_view name, bool truly) const {
    child_of(table, name).looked_for = true;
    return options == Options::as_given ? truly : options == Options::all;
}

Index KeySurvey::choose(KeyFacts& key, const std::vector<std::string>& names, std::optional<Index> given) const {
    declare(key, {KeyForm::Type::choice, 0, 0, names});
    // The first of an optional choice is the plain one, which asks for nothing more.
    const Index truly = given.value_or(names.empty() ? 0 : static_cast<Index>(names.size() - 1));
    if (std::ranges::count(deciding, key.name) == 0) {
        return truly;
    }
    key.kinds = names;
    return kind != KeyFacts::as_shipped && kind < std::ssize(names) ? static_cast<Index>(kind) : truly;
}

KeyFacts survey_keys(const Node& data) {
    KeySurvey survey;
    const auto read = [&](KeySurvey::Options options, int kind) {
        survey.options = options;
        survey.kind = kind;
        Problems problems;
        problems.survey = &survey;
        read_content(data, problems);
    };
    read(KeySurvey::Options::as_given, KeyFacts::as_shipped);
    read(KeySurvey::Options::none, KeyFacts::as_shipped);
    for (int kind = 0; std::cmp_less(kind, most_kinds(survey.root)); ++kind) {
        read(KeySurvey::Options::all, kind);
    }
    return std::move(survey.root);
}

}  // namespace gwimun::content
