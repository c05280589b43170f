#pragma once

#include "ui/devices/phone/networks.h"
#include "ui/window/setup/step.h"

namespace bellwether {

/// It is called off the window's thread.
using NetworkLister = std::function<std::vector<phone::Network>()>;

/// Shows the code for the phone that `setup` has, or else starts listening for one. It goes forward by itself
/// when a phone's pictures begin to come.
[[nodiscard]] SetupStep* makePhoneStep(Setup& setup, Then back, Then forward,
                                       NetworkLister networks = phone::localNetworks);

/// Whether the source is a phone from which no pictures are coming.
[[nodiscard]] bool awaitsPhone(const SourceChoice& source);

}  // namespace bellwether
