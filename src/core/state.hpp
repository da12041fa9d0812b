#pragma once

/// Lists a struct's members for the one visitor that walks a run's state (see core/hash.hpp).
/// The structured binding stops the build if a member is added and not listed.
/// Suspended runs store members under these names (docs/saves.md).
// NOLINTBEGIN(bugprone-macro-parentheses)
#define GWIMUN_STATE(...)                                                \
    static constexpr const char* member_names() { return #__VA_ARGS__; } \
    template <class Self, class Visitor>                                 \
    static void visit(Self& self, Visitor&& visitor) {                   \
        auto& [__VA_ARGS__] = self;                                      \
        visitor(__VA_ARGS__);                                            \
    }
// NOLINTEND(bugprone-macro-parentheses)
