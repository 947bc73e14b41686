// A user's data file, read by scripts/import_data.py.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "benchmarks/advise/compiler/process.hpp"
#include "benchmarks/advise/plugin/shape.hpp"

namespace layoutbench::advise {

struct DataColumn {
  std::string name;
  std::string type;  // NumPy's name for it, or "text"
  std::size_t offset = 0;
  std::size_t count = 1;
};

struct DataLayout {
  std::uint64_t rows = 0;
  std::size_t record_bytes = 0;
  std::vector<DataColumn> columns;  // named after the fields that they fill
  std::vector<std::string> text;    // columns of text, which are left out
  std::vector<std::string> unused;  // columns of numbers that the struct has no field for
};

struct DataRequest {
  std::filesystem::path path;
  std::optional<std::uint64_t> rows{};  // only the first so many
  const Shape* shape = nullptr;         // the struct to fill; without one, the columns make the record
  std::vector<std::string> keys{};      // fields of the struct that the file must have
};

// Opening learns the layout, so that a mistake is reported before a large file is read.
// Every failure is an InputError that names the file and the cause.
class DataFile {
 public:
  explicit DataFile(const DataRequest& request);

  const DataLayout& layout() const { return layout_; }
  // Takes rows * record_bytes. Fields that the file lacks are zero.
  void read(std::span<std::byte> records);

 private:
  [[noreturn]] void fail();

  std::filesystem::path path_;
  Process importer_;
  DataLayout layout_;
};

}  // namespace layoutbench::advise
