// The answers of `why`, `advise`, `price` and `profile`.
#pragma once

#include "inquiry/advice.hpp"
#include "inquiry/prices.hpp"
#include "inquiry/profile.hpp"
#include "inquiry/why.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

Json why_json(const Why& why);
Page causes_page(const Why& why);
Json advice_json(const Advice& advice);
Page advice_page(const Advice& advice);
Json prices_json(const Prices& prices);
Page prices_page(const Prices& prices);
Json profile_json(const Profile& profile);
Page profile_page(const Profile& profile);

}  // namespace muster
