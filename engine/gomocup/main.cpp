#include <iostream>
#include <string_view>
#include <vector>

#include "common/platform/system.hpp"
#include "common/text/numbers.hpp"
#include "engine/gomocup/bench.hpp"
#include "engine/gomocup/conversation.hpp"
#include "engine/search/thinker.hpp"

namespace {

using namespace gobang;

constexpr std::string_view usage = R"(Gobang's five-in-a-row engine.

  pbrain-gobang                          Speaks the Gomocup protocol on standard input and output.
  pbrain-gobang bench [DEPTH [THREADS]]  Prints a node count, repeatable on one thread, and the speed.
  pbrain-gobang --help | --version
)";

int wrong_usage(const std::string& why) {
    std::cerr << "pbrain-gobang: " << why << "; see --help\n";
    return 2;
}

int run_bench(const std::vector<std::string_view>& words) {
    const auto depth =
        words.size() > 1 ? number_between(words[1], 1, engine::max_iterations) : engine::default_bench_depth;
    const auto threads = words.size() > 2 ? number_between(words[2], 1, engine::max_threads) : 1;
    if (!depth) return wrong_usage("the depth must be 1 to " + std::to_string(engine::max_iterations));
    if (!threads) return wrong_usage("the threads must be 1 to " + std::to_string(engine::max_threads));
    const auto [nodes, time] = engine::bench(*depth, *threads);
    std::cout << nodes << " nodes\n" << nodes * 1000 / time.count() << " nodes per second\n";
    return 0;
}

}  // namespace

int main(int count, char** arguments) {
    prepare_program();
    const std::vector<std::string_view> words{arguments + 1, arguments + count};
    if (words.empty()) {
        gomocup::converse(std::cin, std::cout, GOBANG_VERSION);
    } else if (words[0] == "bench" && words.size() <= 3) {
        return run_bench(words);
    } else if (words.size() == 1 && (words[0] == "--help" || words[0] == "--version")) {
        std::cout << (words[0] == "--help" ? usage : "pbrain-gobang " GOBANG_VERSION "\n");
    } else {
        return wrong_usage("'" + std::string{words.back()} + "' was not expected");
    }
    return 0;
}
