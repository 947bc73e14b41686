#include "benchmarks/advise/record/data_file.hpp"

#include <nlohmann/json.hpp>

#include "benchmarks/advise/record/scalar_types.hpp"
#include "cmake/installation.hpp"
#include "reports/error.hpp"

namespace layoutbench::advise {
namespace {

using nlohmann::json;

std::string describe(const Shape& shape, const std::vector<std::string>& keys) {
  json scalars = json::array();
  for (const Member& scalar : shape.scalars) {
    const ScalarType& type = type_of(scalar);
    scalars.push_back({scalar.name, type.numpy, scalar.offset, scalar.bytes / type.bytes});
  }
  return json{{"size", shape.bytes}, {"scalars", scalars}, {"keys", keys}}.dump(-1, ' ', true);
}

std::vector<std::string> command_of(const DataRequest& request) {
  std::vector<std::string> command{installation::python(),
                                   installation::resource_root() / "scripts/import_data.py"};
  if (request.rows) command.push_back("--rows=" + std::to_string(*request.rows));
  if (request.shape != nullptr) command.push_back("--record=" + describe(*request.shape, request.keys));
  command.insert(command.end(), {"--", request.path});
  return command;
}

}  // namespace

DataFile::DataFile(const DataRequest& request) : path_(request.path), importer_(command_of(request)) {
  const std::string line = importer_.read_line();
  if (line.empty()) fail();
  const json found = json::parse(line);
  found.at("rows").get_to(layout_.rows);
  found.at("size").get_to(layout_.record_bytes);
  found.at("text").get_to(layout_.text);
  found.at("unused").get_to(layout_.unused);
  for (const json& field : found.at("fields")) {
    layout_.columns.push_back({field.at("name"), field.at("type"), field.at("offset"), field.at("count")});
  }
}

void DataFile::read(std::span<std::byte> records) {
  if (!importer_.read(records)) fail();
}

void DataFile::fail() { throw InputError("cannot use " + path_.string() + ": " + importer_.wait().errors); }

}  // namespace layoutbench::advise
