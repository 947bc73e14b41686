// Runs another program. No shell sees the arguments, so they may hold any characters.
#pragma once

#include <sys/types.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace layoutbench::advise {

class Process {
 public:
  // Throws InputError if the program cannot be started.
  explicit Process(std::vector<std::string> command, const std::filesystem::path& directory = ".");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  Process(Process&&) = delete;
  Process& operator=(Process&&) = delete;
  ~Process();

  // Both read standard output. A line is empty, and read() false, if the output ends too soon.
  std::string read_line();
  bool read(std::span<std::byte> bytes);

  struct Exit {
    bool succeeded;
    std::string errors;  // all of standard error
  };
  Exit wait();

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Close>;

  File output_;
  File errors_;
  pid_t id_ = 0;
};

}  // namespace layoutbench::advise
