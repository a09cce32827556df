#pragma once

namespace ledgehound {

/// Several lambdas as one visitor, for `std::visit`. To leave out an alternative does not compile.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace ledgehound
