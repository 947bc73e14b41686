// A database row of nine columns of mixed widths, packed into 46 bytes and sorted by customer.
//   layoutbench advise --record examples/records/order_line.hpp --key customer --max-of price --n 1e7
#pragma once

#include <cmath>
#include <cstdint>
#include <random>

#include <layoutbench/record.hpp>

#pragma pack(push, 2)
struct OrderLine {
  std::uint64_t order;
  std::int64_t time;
  double price;
  std::uint32_t customer;
  std::uint32_t product;
  float discount;
  std::uint16_t quantity;
  char code[7];
  std::uint8_t status;
};
#pragma pack(pop)
LAYOUTBENCH_RECORD(OrderLine, order, time, price, customer, product, discount, quantity, code, status);
static_assert(sizeof(OrderLine) == 46);

// Rows arrive in order of time. A few of the million customers place most of the orders.
inline void layoutbench_generate(OrderLine& line, std::size_t index, std::size_t /*count*/,
                                 std::mt19937_64& random) {
  constexpr std::uint64_t customers = 1'000'000;
  constexpr std::uint64_t shuffle = 738'197;  // no common factor with `customers`
  const double rank =
      std::pow(static_cast<double>(customers), std::uniform_real_distribution<double>()(random));
  line.customer = static_cast<std::uint32_t>(static_cast<std::uint64_t>(rank) * shuffle % customers);
  line.order = index / 4;
  line.time = static_cast<std::int64_t>(1'700'000'000'000 + 20 * index);
  line.price = std::round(std::lognormal_distribution<double>(7.5, 1.0)(random)) / 100;
  line.quantity = static_cast<std::uint16_t>(1 + random() % 50);
  line.status = static_cast<std::uint8_t>(random() % 4);
}
