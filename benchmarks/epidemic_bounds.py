"""Counts the openings of Epidemic at which the bounds of `strong` meet."""

import argparse
import time
from typing import Any

from benchmarks.epidemic_boards import VARIANTS, deals
from referee import engines
from referee.engines.epidemic.bots.strong.answer import advise
from referee.engines.search.budget import Budget

NEAR = 0.01


class _Watch:
    """Notes the longest stretch of CPU time in which the budget was not consulted."""

    def __init__(self) -> None:
        self.longest = 0.0
        self._last = time.process_time()

    def time_used(self) -> float:
        now = time.process_time()
        self.longest, self._last = max(self.longest, now - self._last), now
        return 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", choices=VARIANTS)
    parser.add_argument("--iterations", type=int, default=20_000)
    parser.add_argument("--list", action="store_true", help="each opening with no certain win")
    limits = parser.parse_args()
    for variant in limits.variants:
        near = exact = certain = spent = 0
        longest, began = 0.0, time.process_time()
        for state in deals(VARIANTS[variant]):
            watch = _Watch()
            budget = Budget(limits.iterations, watch.time_used)
            advice = advise(state, budget)
            bounds: Any = advice.extras["bounds"]
            near += bounds.high - bounds.low <= NEAR
            exact += advice.exact
            certain += bounds.low == 1
            spent, longest = spent + budget.spent, max(longest, watch.longest)
            if limits.list and bounds.low < 1:
                row = " ".join(state.row_names())
                print(f"  {row}: {bounds.low:.4f} to {bounds.high:.4f}", flush=True)
        print(
            f"{variant}: within {NEAR} on {near}, exact on {exact}, a certain win on {certain}; "
            f"{1000 * (time.process_time() - began) / spent:.3f} CPU ms an iteration, "
            f"{1000 * longest:.0f} ms at most between looks at the budget, {engines.BUILD}",
            flush=True,
        )


if __name__ == "__main__":
    main()
