"""The loops over every node of a decision diagram.

Each runs as plain Python on lists, and for a large diagram is compiled to run on arrays. So they
use only numbers and indexing, and their callers give them the memory to work in.
"""

from __future__ import annotations

from typing import Any

Table = Any
"""A list or an array. A diagram is one of rows (variable, low, high)."""

RAISES, LOWERS, BOTH = 1, 2, 3
"""Which ways a variable can move a function."""

LAST_VARIABLE = 2**31 - 1
NODE_COUNT, STEPS_LEFT, NODE_ROOM = range(3)
"""The places in a list of counters."""


def fill_chances(diagram: Table, off: Table, on: Table, chances: Table) -> None:
    """Each node's chance, from those of the two terminals and of each variable's two values."""
    for node in range(2, len(diagram)):
        variable, low, high = diagram[node]
        chances[node] = off[variable] * chances[low] + on[variable] * chances[high]


def fill_slopes(
    diagram: Table, off: Table, on: Table, false: Table, true: Table, reach: Table, slopes: Table
) -> None:
    """The chance of reaching each node, and each variable's effect on the chance of true."""
    reach[len(diagram) - 1] = 1.0
    for node in range(len(diagram) - 1, 1, -1):
        variable, low, high = diagram[node]
        here = reach[node]
        reach[low] += here * off[variable]
        reach[high] += here * on[variable]
        rarely_true = true[low] + true[high] < 1
        gain = true[high] - true[low] if rarely_true else false[low] - false[high]
        slopes[variable] += here * gain


def mark_path(diagram: Table, target: int, is_true: Table) -> None:
    """Mark the variables that are true on a path from the root to a node."""
    for node in range(max(target + 1, 2), len(diagram)):
        variable, low, high = diagram[node]
        if target == low or target == high:  # noqa: SIM109
            is_true[variable] = target == high
            target = node


def minimal_sets(diagram: Table, signs: Table, sets: Table, store: Table) -> int:
    """Rauzy's algorithm: the root of the family of minimal true sets, or -1 past the limits.

    `sets` gets the family of each node. `store` holds the families' nodes as four columns:
    variable, low, high, and the next node in the same bucket of a hash table. After them come the
    buckets, a cache of results, a stack and the counters.
    """
    is_monotone = True
    for sign in signs:
        is_monotone = is_monotone and sign == RAISES
    sets[1] = 1
    for node in range(2, len(diagram)):
        variable, low, high = diagram[node]
        sets[node] = sets[low]
        if signs[variable] != LOWERS:
            needing = _without(sets[high], sets[low], is_monotone, store)
            if needing < 0:
                return -1
            sets[node] = _family(variable, sets[low], needing, store)
    return int(sets[len(diagram) - 1])


def _family(variable: int, low: int, high: int, store: Table) -> int:
    """The one node for the sets of `low`, together with those of `high` plus the variable."""
    if not high:
        return low
    variables, lows, highs, chained, buckets, _, _, counters = store
    bucket = (variable * 12_582_917 + low * 4_256_249 + high * 741_457) & (len(buckets) - 1)
    node: int = buckets[bucket]
    while node and (lows[node] != low or highs[node] != high or variables[node] != variable):
        node = chained[node]
    if not node:
        node = counters[NODE_COUNT]
        counters[NODE_COUNT] += 1
        variables[node], lows[node], highs[node] = variable, low, high
        chained[node], buckets[bucket] = buckets[bucket], node
    return node


def _without(kept: int, banned: int, only_equal: bool, store: Table) -> int:
    """The sets of one family that contain no set of another, or -1 past the limits.

    In neither family does one set contain another. For the two branches of a monotone function it
    is enough to drop equal sets, which is quicker. The recursion runs on a stack of its own.
    """
    variables, lows, highs, _, _, cache, stack, counters = store
    slots, top = len(cache) // 3, 0
    while True:
        while kept > 1 and variables[banned] < variables[kept]:
            banned = lows[banned]
        slot = 3 * ((kept * 4_256_249 + banned * 741_457) & (slots - 1))
        if kept == banned or (banned == 1 and not only_equal):
            result = 0
        elif kept < 2 or banned < 2:
            result = kept
        elif cache[slot] == kept and cache[slot + 1] == banned:
            result = cache[slot + 2]
        else:
            counters[STEPS_LEFT] -= 1
            stack[top], stack[top + 1], stack[top + 2] = kept, banned, 0
            top += 4
            if variables[kept] == variables[banned]:
                banned = lows[banned]
            kept = lows[kept]
            continue
        while True:  # hand the result to the waiting calls, until one has more to ask
            if counters[STEPS_LEFT] < 0 or counters[NODE_COUNT] >= counters[NODE_ROOM]:
                return -1
            if not top:
                return int(result)
            kept, banned, answers = stack[top - 4], stack[top - 3], stack[top - 2]
            stack[top - 2] += 1
            is_level = variables[kept] == variables[banned]
            if answers == 0:
                stack[top - 1] = result
                result = highs[kept]
                if is_level or not only_equal:
                    kept, banned = highs[kept], highs[banned] if is_level else banned
                    break
            elif answers == 1 and is_level and not only_equal:
                kept, banned = result, lows[banned]
                break
            result = _family(variables[kept], stack[top - 1], result, store)
            slot = 3 * ((kept * 4_256_249 + banned * 741_457) & (slots - 1))
            cache[slot], cache[slot + 1], cache[slot + 2] = kept, banned, result
            top -= 4


def number_needed(lows: Table, highs: Table, root: int, numbers: Table) -> None:
    """Number the inner nodes under a root from 2, in their order. Others keep the number 0."""
    numbers[root] = 1
    for node in range(root, 1, -1):
        if numbers[node]:
            numbers[lows[node]] = numbers[highs[node]] = 1
    numbers[0], numbers[1], count = 0, 1, 2
    for node in range(2, root + 1):
        if numbers[node]:
            numbers[node] = count
            count += 1


HELPERS = (_family, _without)
