#include "common/platform/subprocess.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#ifdef _WIN32
// Boost.Process uses this without including it.
#include <boost/winapi/handle_info.hpp>
#endif
#include <boost/asio/io_context.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/pipe.hpp>
#include <boost/process/search_path.hpp>
#include <boost/process/start_dir.hpp>
#ifdef _WIN32
#include <boost/process/handles.hpp>
#include <boost/process/windows.hpp>
#endif

#include "common/platform/files.hpp"
#include "common/platform/system.hpp"

namespace gobang {
namespace {

namespace process = boost::process;

constexpr Millis between_stop_checks{20};
constexpr int max_reads_to_discard = 64;

/// Our own variables may hold passwords.
process::environment environment_for_guest() {
    process::environment variables = boost::this_process::environment();
    for (const auto& variable : boost::this_process::environment()) {
        if (variable.get_name().starts_with("GOBANG_")) variables.erase(variable.get_name());
    }
    return variables;
}

/// A child gets none of this program's connections, and no console window of its own.
template <class... Settings>
process::child isolated_child(Settings&&... settings) {
#ifdef _WIN32
    return process::child{std::forward<Settings>(settings)..., process::windows::create_no_window,
                          process::limit_handles};
#else
    // Here Boost's `limit_handles` would also close the pipe by which it learns why a program did not start.
    return process::child{std::forward<Settings>(settings)...,
                          process::extend::on_exec_setup([](auto& /*launcher*/) { withhold_open_files(); })};
#endif
}

template <class... Settings>
process::child launch(const std::vector<std::string>& command, Settings&&... settings) {
    const std::filesystem::path named = command.front();
    try {
        const auto program = named.has_parent_path() ? named : process::search_path(named);
        if (program.empty()) throw std::system_error{std::make_error_code(std::errc::no_such_file_or_directory)};
        return isolated_child(process::exe = std::filesystem::absolute(program).string(),
                              process::args = std::vector(command.begin() + 1, command.end()),
                              std::forward<Settings>(settings)...);
    } catch (const std::system_error& error) {
        throw std::system_error{error.code(), command.front()};
    }
}

}  // namespace

struct Subprocess::Handles {
    /// Gives the one read or write that has been begun on the pipe so long to finish.
    void finish(process::async_pipe& pipe, Millis wait) {
        io.restart();
        io.run_for(wait);
        pipe.cancel();
        io.restart();
        io.run();
    }

    boost::asio::io_context io;
    process::async_pipe input{io};
    /// Keeps the reading end open here too, so that writing to a dead guest raises no signal.
    process::pipe spare_input = static_cast<process::pipe>(input);
    process::async_pipe output{io};
    process::group group;
    process::child child;
    bool is_guest = false;
};

Subprocess::Subprocess(const std::vector<std::string>& command, const Service& service)
    : handles_{std::make_unique<Handles>()} {
    if (const auto emptied = replace_file(service.log, "", Readers::owner); !emptied) {
        throw std::system_error{std::make_error_code(std::errc::io_error), emptied.error()};
    }
    process::environment variables = boost::this_process::environment();
    for (const auto& [name, value] : service.variables) variables[name] = value;
    handles_->child = launch(command, (process::std_out & process::std_err) > service.log, variables);
}

Subprocess::Subprocess(const std::vector<std::string>& command, const Guest& guest)
    : handles_{std::make_unique<Handles>()} {
    handles_->is_guest = true;
    handles_->child = launch(command, (process::std_in < handles_->input), (process::std_out > handles_->output),
                             process::start_dir = guest.folder.string(), environment_for_guest(), handles_->group);
    take_along_on_signals(handles_->child.id());
}

Subprocess::~Subprocess() {
    std::error_code ignored;
    if (handles_->is_guest) {
        handles_->group.terminate(ignored);
        take_along_on_signals(std::nullopt);
    } else if (running()) {
        ask_to_end(handles_->child.id());
    }
    handles_->child.wait(ignored);
}

bool Subprocess::running() {
    std::error_code ignored;
    return handles_->child.running(ignored);
}

bool Subprocess::succeeded() { return !running() && handles_->child.exit_code() == 0; }

void Subprocess::send(std::string_view text) {
    handles_->input.async_write_some(boost::asio::buffer(text), [](auto /*error*/, std::size_t /*count*/) {});
    handles_->finish(handles_->input, Millis{0});
}

bool Subprocess::receive(Millis wait) {
    std::array<char, max_line_bytes> bytes{};
    bool open = true;
    handles_->output.async_read_some(boost::asio::buffer(bytes), [&](auto error, std::size_t count) {
        received_.append(bytes.data(), count);
        open = !error || error == boost::asio::error::operation_aborted;
    });
    handles_->finish(handles_->output, wait);
    return open;
}

tl::expected<std::string, Subprocess::Silence> Subprocess::read_line(Instant deadline, const std::stop_token& stop) {
    while (true) {
        if (const auto end = received_.find_first_of("\r\n"); end != std::string::npos) {
            std::string line = received_.substr(0, std::min(end, max_line_bytes));
            received_.erase(0, end + 1);
            if (!line.empty()) return line;
            continue;
        }
        received_.resize(std::min(received_.size(), max_line_bytes));
        const auto left = std::chrono::ceil<Millis>(deadline - Instant::clock::now());
        if (left <= Millis{0} || stop.stop_requested()) return tl::unexpected{Silence::late};
        if (!receive(std::min(left, between_stop_checks))) return tl::unexpected{Silence::ended};
    }
}

void Subprocess::discard_output() {
    for (int reads = 0; reads < max_reads_to_discard; ++reads) {
        received_.clear();
        if (!receive(Millis{0}) || received_.empty()) break;
    }
    received_.clear();
}

}  // namespace gobang
