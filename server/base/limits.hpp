#pragma once

// Every bound of the server, with its reason. docs/hosting.md has them as a table, and protocol/bounds.hpp has those
// that clients share. An "address" is an IPv4 address or an IPv6 /64.

#include <chrono>
#include <cstddef>

#include "common/base/time.hpp"

namespace gobang::server {

/// `burst` at once, and then one each `interval`.
struct Rate {
    int burst = 0;
    std::chrono::microseconds interval{};
};

/// For all at one address, and a smaller share for each client there, so that none can use up what the others need. A
/// client is a player, or a connection that has not signed in.
struct SharedRate {
    Rate client;
    Rate address;
};

namespace limits {

using namespace std::chrono_literals;

// Rates and counts, which --no-rate-limits lifts. Those by address leave room for a club of 100 behind one router.

/// Two bots that answer at once fill the largest board without waiting.
inline constexpr Rate player_requests{600, 5ms};
inline constexpr SharedRate stranger_requests{{1000, 5ms}, {4000, 1250us}};
/// A first visit takes about 50 files, and a class opens the link all at once.
inline constexpr SharedRate page_files{{1000, 10ms}, {6000, 2ms}};
/// A query costs the disk far more than a move does.
inline constexpr SharedRate queries{{500, 20ms}, {1500, 10ms}};
inline constexpr Rate chat_lines{8, 2s};
/// For all speakers together, as each line goes to everyone in the lobby.
inline constexpr Rate lobby_lines{60, 500ms};
inline constexpr Rate reports{10, 1min};
/// Each name is kept for good.
inline constexpr Rate new_names{150, 1min};
/// So is each game. This holds one player to about 50 MB a day, however they begin them.
inline constexpr Rate new_games{80, 1s};
/// Finished rooms linger, so a count of open ones would not bound them.
inline constexpr SharedRate new_rooms{{300, 1s}, {600, 500ms}};
/// These four are for each player, and what they allow is kept for good.
inline constexpr Rate new_tournaments{20, 1min};
inline constexpr Rate entrants_changes{30, 2s};
/// An organiser enters the results of a round of 1,000 without a pause.
inline constexpr Rate organisers_changes{600, 250ms};
inline constexpr Rate pairings{100, 10s};
/// An export reads every game of its tournament.
inline constexpr SharedRate exports{{30, 2s}, {120, 500ms}};
/// Steps on a study board, and a file's parts: two of the largest files at once, and then 1 MB a second.
inline constexpr SharedRate study_steps{{1600, 40ms}, {8000, 4ms}};
/// Each takes the engine up to three seconds. Those who ask take turns, too.
inline constexpr SharedRate analyses{{120, 500ms}, {1200, 100ms}};
/// A wrong move can take a second to answer. Those who ask take turns.
inline constexpr SharedRate lesson_steps{{300, 200ms}, {3000, 20ms}};
/// A TLS handshake costs about as much as thirty moves.
inline constexpr Rate new_connections{1100, 20ms};
/// The rest of that burst wait their turn, so a loop of connections slows down and shuts no neighbour out.
inline constexpr int connections_at_once = 1000;
/// Here the client is the name that is tried, or for the server's password the guess itself.
inline constexpr SharedRate wrong_passwords{{10, 1min}, {30, 20s}};
/// Right passwords too, as each takes a tenth of a second to hash. The client is the player whose password it is.
inline constexpr SharedRate password_hashes{{40, 5s}, {200, 1s}};
/// At this rate, finding one of a hundred private rooms takes a year on average.
inline constexpr SharedRate wrong_room_codes{{60, 6s}, {120, 3s}};
inline constexpr Rate discovery_answers{20, 100ms};
/// So that someone who keeps hitting a limit cannot fill the log.
inline constexpr Rate repeated_warnings{3, 1min};

inline constexpr std::size_t connections_per_address = 400;
inline constexpr std::size_t connections_per_player = connections_per_address / 2;
inline constexpr std::size_t connections = 50'000;
inline constexpr int unfinished_rooms_per_player = 10;
/// With those that wait for an opponent. They do not count among the rooms above.
inline constexpr int slow_games_per_player = 50;
/// These stay in the lobby's list for days.
inline constexpr int open_slow_rooms_per_player = 5;
inline constexpr int challenges_between_two = 5;
inline constexpr std::size_t challenges_to_one = 100;
inline constexpr std::size_t rooms_per_connection = 32;
inline constexpr std::size_t rooms = 100'000;
/// Those that are not finished, which are in memory.
inline constexpr int tournaments = 500;
inline constexpr int tournaments_per_creator = 10;
inline constexpr int tournaments_per_entrant = 20;

// Sizes, which always hold.

/// A reader this far behind is dropped, and can come back for a fresh state.
inline constexpr std::size_t unsent_bytes = 512 * 1024;
/// A client's next request waits while this much is unsent, so that pipelining never reaches the limit above.
inline constexpr std::size_t unsent_bytes_before_pause = 64 * 1024;
/// Messages that have been sent, and whose memory is kept for the next.
inline constexpr std::size_t spare_lines = 1024;
inline constexpr std::size_t spare_line_bytes = 1024;
/// How many of a crowd are served before the players are looked at again. That takes under a millisecond.
inline constexpr std::size_t leisurely_turns = 64;
/// A browser also sends the cookies of every other program on the host.
inline constexpr std::size_t http_header_bytes = 32 * 1024;
/// A browser's name, and those that it has set aside.
inline constexpr int tokens_per_cookie = 8;
/// Checking a database takes up to a second for each 15 MB, so a larger one than this is checked while it serves.
inline constexpr std::size_t large_database_bytes = 64 * 1024 * 1024;
inline constexpr std::size_t certificate_bytes = 1024 * 1024;
/// One for each device; the one unused for longest gives way.
inline constexpr int tokens_per_player = 20;
/// For each lane. Past these a request is `unavailable`. An owner is a player, or the strangers at one address.
inline constexpr std::size_t waiting_jobs = 4096;
inline constexpr std::size_t waiting_jobs_per_owner = 256;
/// One core is left to the games. Each thread has a hash table of its own.
inline constexpr unsigned engine_threads = 4;
/// Each holds two tables of 32 MiB. They take at most half of the spare cores.
inline constexpr unsigned analysis_threads = 4;
/// For all open studies. It holds the largest libraries in use, of 22 MB, and --study-memory sets another.
inline constexpr std::size_t default_study_bytes = std::size_t{512} << 20U;
/// What a file may take in memory while it is read, for each of its bytes.
inline constexpr std::size_t memory_per_file_byte = 16;
/// Each study counts as at least this much, which bounds their number.
inline constexpr std::size_t least_study_bytes = 128 * 1024;
inline constexpr int edits_per_study = 100'000;
/// With these, a study's board fits in one message.
inline constexpr std::size_t shown_moves = 600;
inline constexpr std::size_t shown_signs = 225;
inline constexpr std::size_t shown_heading_characters = 150;
/// For one request.
inline constexpr std::size_t listed_filed_games = 50;
inline constexpr int searched_filed_games = 2000;
inline constexpr int reviewed_moves = 6;
/// A step is judged again if the player's progress has changed meanwhile, on another device.
inline constexpr int progress_tries = 3;
/// For each rate. Past this, senders are forgotten early.
inline constexpr std::size_t remembered_senders = 100'000;
/// The journal may hold this much that no open room needs, before rooms are rewritten to be rid of it.
inline constexpr std::size_t journal_slack_bytes = 64 * 1024;
/// And this share of what they need. With none, rooms that are about to close would be rewritten, whose spent copies
/// call for more rewriting, until each is written twice.
inline constexpr double journal_slack_share = 0.25;
/// A commit cuts no more than this, on top of what it adds. All play waits while the pages are freed.
inline constexpr int journal_cut_bytes = 64 * 1024;
/// The write-ahead log is copied into the database when it has this many pages, which is SQLite's own default.
inline constexpr int log_pages = 1000;
/// The server copies it while play goes on, but for this many at the end. If the disk falls behind and the log reaches
/// the second length, play waits.
inline constexpr int last_log_pages = 100;
inline constexpr int longest_log_pages = 4000;
/// Sooner for a chore, as play waits for that too.
inline constexpr int chore_log_pages = 200;
/// What one step of a chore writes, which play waits for. Scattered rows cost a few pages each.
inline constexpr int chore_adjacent_rows = 1000;
inline constexpr std::size_t chore_scattered_rows = 50;
/// Of each conversation. With all else that comes with them, they fit in one message.
inline constexpr std::size_t kept_chat_lines = 80;
inline constexpr std::size_t kept_chat_bytes = 16 * 1024;
inline constexpr std::size_t reported_lines = 20;
inline constexpr int open_reports_per_player = 20;
/// Their list fits in one message.
inline constexpr int blocks_per_player = 400;
/// In the reply to a hello: the unfinished ones, and as many more that have ended.
inline constexpr int listed_slow_games = 2 * slow_games_per_player;
/// Slow games that are ended in one commit, which play waits for.
inline constexpr int deadlines_at_once = 50;
/// Sign-ins and the like, each of which reads the database in several steps. All play waits for their commit.
inline constexpr int errands_of_a_commit = 200;
inline constexpr int lobby_rooms = 50;
inline constexpr int shown_players = 30;
inline constexpr std::size_t live_boards = 6;
/// They are picked among the newest.
inline constexpr std::size_t games_weighed_for_boards = 200;
/// A leaderboard for a period reads each of its games, and other queries wait meanwhile.
inline constexpr int games_in_a_period = 200'000;
inline constexpr int profile_games = 10;
inline constexpr int profile_history = 200;
inline constexpr int profile_places = 50;
/// Past this a tournament can only be ended. The largest Swiss or arena takes three quarters of it.
inline constexpr int tournament_events = 200'000;
/// What a tournament's page is cut to: on a connection, where the line also holds the request's id, and over HTTP.
inline constexpr std::size_t tournament_line_bytes = 56 * 1024;
inline constexpr std::size_t tournament_page_bytes = 2 * 1024 * 1024;
/// For each connection. The one that it has followed longest gives way.
inline constexpr std::size_t followed_tournaments = 8;
/// A Swiss round is paired again if the tournament has changed meanwhile.
inline constexpr int pairing_tries = 3;

// Times.

inline constexpr Millis default_grace = 120s;
/// For the TLS handshake and the first message together, and for each HTTP request.
inline constexpr Millis first_message = 15s;
/// For a client to take the last bytes of a connection that is ending.
inline constexpr Millis farewell = 5s;
/// A peer that acknowledges nothing for this long is dead.
inline constexpr std::chrono::seconds silence = 45s;
/// The longest that browsers allow. Each visit begins it anew.
inline constexpr std::chrono::days cookie_life{400};
inline constexpr Millis accept_pause = 100ms;
/// A commit costs as much processor time as ten moves. So after one that many waited for, the next is held back for
/// more to share it. A lone game never reaches this number of messages, and never waits.
inline constexpr std::size_t crowded_commit = 16;
inline constexpr Millis commit_pause = 4ms;
/// Between two spectator counts, two lobby lists, and two looks for an operator's changes.
inline constexpr Millis refresh_interval = 1s;
/// The game thread looks at the time this often. If it has not for `frozen_after`, it was not running.
inline constexpr Millis pulse = 100ms;
inline constexpr Millis frozen_after = 250ms;
/// A move may wait behind its sender's last request for two commits, which the lag allowance has to pay for.
inline constexpr Millis slow_commit = 100ms;
/// After trouble this long, clients show wrong clocks and may have given up their connections.
inline constexpr Millis outage = 1s;
/// For the last lines of the log, when the server ends.
inline constexpr Millis last_words = 2s;
/// The engine takes no longer over a turn, unless it is short of the processor.
inline constexpr Millis longest_search = 1s;
/// A wait for the database's lock is logged from this long, and again at each reminder.
inline constexpr std::chrono::seconds long_lock_wait = 1s;
inline constexpr std::chrono::seconds lock_wait_reminder = 30s;
/// Between two steps of a chore, on top of the time that the step took.
inline constexpr Millis chore_pause = 3ms;
/// Between two flushes of a backup that is being written.
inline constexpr Millis backup_flush = 20ms;
/// The server takes over a chore that has made no step for this long.
inline constexpr Millis chore_abandoned = 2s;
/// Searches that have to queue play as if they shared a clock with this much left.
inline constexpr Millis shared_engine_clock = 30s;

/// People leave to send the link.
inline constexpr Millis waiting_room_unattended = 15min;
inline constexpr Millis waiting_room = 12h;
/// Long enough to outlast a power cut in the club house.
inline constexpr Millis deserted_game = 6h;
inline constexpr Millis finished_room_unattended = 10min;
inline constexpr Millis finished_room = 1h;
inline constexpr Millis challenge = 24h;
/// These two are of slow games' rooms.
inline constexpr Millis waiting_slow_room = std::chrono::days{7};
inline constexpr Millis finished_slow_room = std::chrono::days{30};
/// The most time that is given for a move whose deadline passed during the server's trouble.
inline constexpr Millis put_off_deadline = 24h;
/// Before it leaves the memory. This outlasts any reading of it that is still on its way.
inline constexpr Millis idle_slow_game = 5s;
/// Before a finished tournament leaves the memory, and before one where nothing happens is ended.
inline constexpr Millis idle_finished_tournament = 1min;
inline constexpr Millis abandoned_tournament = std::chrono::days{90};
inline constexpr Millis default_arena_rest = 3s;
/// How far from now a tournament's start can be set. A form takes some time to fill in.
inline constexpr Millis earliest_start = 10min;
inline constexpr Millis latest_start = std::chrono::days{366};
inline constexpr Millis win_search = 3s;
/// Before a study leaves the memory. Its browser can always open it again.
inline constexpr Millis idle_study = 30min;
/// For a browser to start and load the page.
inline constexpr Millis ticket_life = 2min;

// Several servers.

/// That share a database, counting the dead ones that nobody has inherited yet.
inline constexpr int servers = 64;
/// After a server's last word to the database, until another may take its rooms.
inline constexpr Millis lease = 4s;
inline constexpr Millis lease_renewal = 500ms;
/// Each server says something to each other this often. After `link_silence` with nothing heard, the link is down.
inline constexpr Millis heartbeat = 200ms;
inline constexpr Millis link_silence = 2s;
/// How long a request waits for its owner. It outlasts a takeover, but not a client's patience.
inline constexpr Millis owner_wait = 8s;
/// How long a new server waits to hear from the others, or to inherit them.
inline constexpr Millis first_links = lease + 2s;
/// How long a claim is kept that only makes a repeated request meet the first.
inline constexpr Millis idle_claim = 1min;
/// An envelope is sent when it has this much. With the longest line more, it is within NATS's default of 1 MiB.
inline constexpr std::size_t envelope_bytes = 256 * 1024;
inline constexpr std::size_t hearers_of_a_record = 10'000;
inline constexpr Millis nats_ping = 500ms;
/// Envelopes that wait for the game thread. Further ones are dropped, and their links begin anew.
inline constexpr std::size_t unread_envelope_bytes = 128 * 1024 * 1024;
/// Between two looks of a standby at the leases, and two tries to reach the database.
inline constexpr Millis database_retry = 200ms;
/// For PostgreSQL to take a connection, unless the URL says otherwise, and to answer on it. A commit that has to be
/// tried again gets twice as long each time, up to the patience of a query.
inline constexpr std::chrono::seconds connect_patience = 3s;
inline constexpr Millis lease_patience = 2s;
inline constexpr Millis commit_patience = 5s;
inline constexpr Millis query_patience = 40s;
/// For making tables and indexes, and for copying a club.
inline constexpr Millis upkeep_patience = 1h;
/// A writer that has waited this long for a lock ends the transactions whose servers have been silent for the second.
inline constexpr Millis lock_patience = 500ms;
inline constexpr Millis silent_writer = 1500ms;
/// Of the journal: how many rows are fetched at once, and how long one is when journals are joined.
inline constexpr int journal_rows_at_once = 256;
inline constexpr std::size_t joined_row_bytes = 16 * 1024;
inline constexpr std::size_t copied_bytes_at_once = 256 * 1024;
/// What a standby reads of a request, for how long, and from how many at once.
inline constexpr std::size_t standby_request_bytes = 1024;
inline constexpr Millis standby_visit = 1s;
inline constexpr int standby_visits = 64;

}  // namespace limits
}  // namespace gobang::server
