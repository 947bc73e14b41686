#include "benchmarks/advise/compiler/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "reports/error.hpp"

namespace layoutbench::advise {
namespace {

constexpr int pipe_bytes = 1 << 20;  // The default of 64 KiB halves the speed of reading a large data file.

std::string read_until(std::FILE* file, int end) {
  std::string text;
  for (int c = std::fgetc(file); c != EOF && c != end; c = std::fgetc(file)) text += static_cast<char>(c);
  return text;
}

}  // namespace

Process::Process(std::vector<std::string> command, const std::filesystem::path& directory)
    : errors_(fdopen(memfd_create("errors", MFD_CLOEXEC), "r")) {
  std::array<int, 2> ends{};
  if (!errors_ || pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  output_.reset(fdopen(ends[0], "r"));
  fcntl(ends[0], F_SETPIPE_SZ, pipe_bytes);

  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors_.get()), STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, directory.c_str());
  const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0)
    throw InputError("cannot run " + command[0] + ": " + std::generic_category().message(error));
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

std::string Process::read_line() { return read_until(output_.get(), '\n'); }

bool Process::read(std::span<std::byte> bytes) {
  return bytes.empty() || std::fread(bytes.data(), 1, bytes.size(), output_.get()) == bytes.size();
}

Process::Exit Process::wait() {
  read_until(output_.get(), EOF);
  int status = -1;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
  id_ = 0;
  std::fseek(errors_.get(), 0, SEEK_SET);
  std::string errors = read_until(errors_.get(), EOF);
  errors.erase(errors.find_last_not_of('\n') + 1);
  if (WIFSIGNALED(status)) errors += "\nIt was ended by signal " + std::to_string(WTERMSIG(status)) + ".";
  return {status == 0, errors};
}

}  // namespace layoutbench::advise
