// Large RenLib libraries, opened by the terminal client: time and memory should grow in line with the file.

#include <fstream>
#include <random>
#include <stdexcept>

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/benches.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace gobang::bench {
namespace {

constexpr int library_line_moves = 10;

/// Lines of ten moves that fork four ways, with a Chinese comment at the end of about one line in five.
void write_lines(std::ostream& file, std::minstd_rand& random, int lines, int depth = 0, bool has_sibling = false) {
    const auto write_move = [&](int move, int flags) {
        file.put(static_cast<char>(16 * (move / 15) + move % 15 + 1)).put(static_cast<char>(flags));
    };
    const auto point_at = [&](int ply) { return (112 + 37 * (depth + ply)) % 225; };
    const int sibling = has_sibling ? 0x80 : 0;
    const bool commented = lines == 1 && random() % 5 == 0;
    for (int ply = 0; ply < library_line_moves - 1; ++ply) write_move(point_at(ply), ply == 0 ? sibling : 0);
    write_move(point_at(library_line_moves - 1), (lines == 1 ? 0x40 : 0) | (commented ? 0x08 : 0));
    if (commented) file.write("\xBA\xDA\xB7\xBD\xB1\xD8\xCA\xA4\0", 10);
    int left = lines - 1;
    for (int forks = 4; left > 0; --forks) {
        const int share = (left + forks - 1) / forks;
        left -= share;
        write_lines(file, random, share, depth + library_line_moves, left > 0);
    }
}

double seconds_of(timeval time) { return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6; }

}  // namespace

void measure_libraries(const Plan& plan) {
    const test::TempFolder folder;
    const std::string path = folder / "large.lib";
    for (const int moves : {plan.library_moves / 10, plan.library_moves, plan.library_moves * 10}) {
        {
            std::ofstream file{path, std::ios::binary};
            file << "\xFFRenLib\xFF\x03\x04" << std::string(10, '\xFF');
            std::minstd_rand random;
            // Only the main line must be a legal game, so it is kept short.
            write_lines(file, random, 1, 0, true);
            write_lines(file, random, moves / library_line_moves - 1, 1);
        }
        const Instant began = now();
        test::Process shown{{test::program("gobang-cli"), "show", path, "--json"}};
        rusage used{};
        siginfo_t ended{};
        // Only the bare call gives one child's peak memory, and yet leaves the child to its owner.
        ::syscall(SYS_waitid, P_PID, shown.pid(), &ended, WEXITED | WNOWAIT, &used);
        if (shown.wait() != 0) throw std::runtime_error{shown.err()};
        fmt::print("{} moves in {:.1f} MB open in {:.2f} s, for {:.2f} s of processor time and {} MiB\n", moves,
                   static_cast<double>(std::filesystem::file_size(path)) / 1e6, Seconds{now() - began}.count(),
                   seconds_of(used.ru_utime) + seconds_of(used.ru_stime), used.ru_maxrss / 1024);
    }
}

}  // namespace gobang::bench
