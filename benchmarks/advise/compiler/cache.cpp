#include "benchmarks/advise/compiler/cache.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <omp.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <future>
#include <iomanip>
#include <mutex>
#include <optional>
#include <sstream>

#include "reports/error.hpp"
#include "reports/files.hpp"

namespace layoutbench::advise {
namespace {

namespace fs = std::filesystem;
using std::chrono::nanoseconds;

fs::path cache_folder() {
  for (const auto& [variable, below] : {std::pair{"LAYOUTBENCH_CACHE", ""},
                                        {"XDG_CACHE_HOME", "layoutbench/records"},
                                        {"HOME", ".cache/layoutbench/records"}}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder != '\0') return fs::absolute(folder) / below;
  }
  throw InputError("set LAYOUTBENCH_CACHE to a folder for compiled records");
}

// Held while an entry is checked, rebuilt and loaded. The system releases it if the program dies.
class Lock {
 public:
  explicit Lock(const fs::path& path) {
    std::error_code reported_below;
    fs::create_directories(path.parent_path(), reported_below);
    file_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (file_ < 0 || flock(file_, LOCK_EX) != 0) {
      throw InputError(
          fmt::format("cannot keep compiled records in {}: {}; set LAYOUTBENCH_CACHE to another folder",
                      path.parent_path().string(), std::generic_category().message(errno)));
    }
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  Lock(Lock&&) = delete;
  Lock& operator=(Lock&&) = delete;
  ~Lock() { close(file_); }

 private:
  int file_;
};

// When the file's content or identity last changed. Unlike the modification time, no tool can set it back.
std::optional<nanoseconds> changed_at(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return std::chrono::seconds(status.st_ctim.tv_sec) + nanoseconds(status.st_ctim.tv_nsec);
}

// A manifest is the recipe, then the time and path of each file that was read or made.
bool is_current(const fs::path& manifest, const std::string& recipe) {
  if (!fs::exists(manifest)) return false;
  std::istringstream text(read_file(manifest));
  std::string stored;
  if (!(text >> std::quoted(stored)) || stored != recipe) return false;
  nanoseconds::rep time = 0;
  std::size_t files = 0;
  for (fs::path file; text >> time >> file; ++files) {
    if (changed_at(file) != nanoseconds(time)) return false;
  }
  return files > 0;
}

void rebuild(const Unit& unit, const std::string& recipe, const fs::path& object, const fs::path& manifest) {
  fs::remove(manifest);
  const auto started = std::chrono::system_clock::now().time_since_epoch();
  std::vector<fs::path> files = compile(unit, object);
  files.insert(files.begin(), object);

  std::ostringstream text;
  text << std::quoted(recipe) << '\n';
  for (const fs::path& file : files) {
    const auto changed = changed_at(file);
    // A file that was saved while the compiler ran may be newer than the object, so that is used only once.
    if (!changed || (*changed >= started && file != object)) return;
    text << changed->count() << ' ' << file << '\n';
  }
  write_file(manifest, text.str());
}

void* load(const Unit& unit, std::once_flag& announced) {
  const std::string recipe = recipe_of(unit);
  const std::string entry = cache_folder() / fmt::format("{:016x}", std::hash<std::string>{}(recipe));
  const std::string object = entry + ".so";
  const std::string manifest = entry + ".txt";

  const Lock lock(entry + ".lock");
  if (!is_current(manifest, recipe)) {
    std::call_once(announced, [&] { fmt::print(stderr, "Compiling {}\n", unit.purpose); });
    rebuild(unit, recipe, object, manifest);
  }
  void* library = dlopen(object.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* function = library == nullptr ? nullptr : dlsym(library, "layoutbench_entry");
  if (function == nullptr) throw InputError(fmt::format("cannot load the compiled record: {}", dlerror()));
  return function;
}

}  // namespace

std::vector<void*> load_units(const std::vector<Unit>& units) {
  std::vector<void*> entries(units.size());
  std::atomic<std::size_t> next = 0;
  std::once_flag announced;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < units.size(); i = next++) entries[i] = load(units[i], announced);
    } catch (...) {
      next = units.size();
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(units.size(), omp_get_num_procs()));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return entries;
}

}  // namespace layoutbench::advise
