#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "common/base/names.hpp"

namespace gobang::terminal {

/// Of those values, or with none given, of any.
template <Named E>
CLI::Validator is_name_of(const std::vector<E>& among = {}) {
    std::vector<std::string> names;
    for (const E value : all_of<E>()) {
        if (among.empty() || std::ranges::count(among, value) > 0) names.emplace_back(name_of(value));
    }
    return CLI::IsMember(names, CLI::ignore_case);
}

/// A flag that takes one of an enum's names, in either case. `target` is the enum or an optional of it.
template <Named E, class Target>
CLI::Option* add_named_option(CLI::App& command, const std::string& flag, Target& target, const std::string& help,
                              const std::vector<E>& among = {}) {
    return command
        .add_option_function<std::string>(
            flag,
            [&target](const std::string& name) {
                const E value = *from_name<E>(name);
                target = value;
            },
            help)
        ->transform(is_name_of<E>(among));
}

/// As `add_named_option`, for names with commas between them. The flag may be repeated, and a name counts once.
template <Named E>
CLI::Option* add_named_list(CLI::App& command, const std::string& flag, std::vector<E>& target,
                            const std::string& help) {
    const auto take = [&target](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (const E value = *from_name<E>(name); std::ranges::count(target, value) == 0) target.push_back(value);
        }
    };
    return command.add_option_function<std::vector<std::string>>(flag, take, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(is_name_of<E>());
}

}  // namespace gobang::terminal
