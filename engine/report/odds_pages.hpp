// Pages about chances. Figures take time to work out, so they are drawn only if asked for.
#pragma once

#include "analysis/balance.hpp"
#include "analysis/comparison.hpp"
#include "analysis/matrix.hpp"
#include "analysis/strike.hpp"
#include "report/page.hpp"

namespace muster {

Page odds_page(const Compared& result, bool with_figures);
Page comparison_page(const Comparison& comparison, bool with_figures);
Page strikes_page(const std::vector<Struck>& strikes);
Page balance_page(const Balance& balance);
Page matrix_page(const Matrix& matrix);

}  // namespace muster
