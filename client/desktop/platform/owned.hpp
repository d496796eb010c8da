#pragma once

#include <memory>

namespace gobang::desktop {

/// A pointer from a C library, with the function that frees it.
template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

}  // namespace gobang::desktop
