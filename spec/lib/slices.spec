rocheck 1

# How many sets there are of one size: within a set, or with and without one input.

import shifts

claim cube.subsets-of-size "The subsets of one size are counted by a binomial coefficient"
  for V in Subset, k in int
  show card(V) >= 0 and sum(S in Subset: [is_within(S, V)] * [card(S) == k]) == binomial(card(V), k)
  proof {
    case negative: k < 0 {
      have sum(S in Subset: [is_within(S, V)] * [card(S) == k]) == 0 {
        pointwise at S  only negative, cube.card(S)  by arithmetic
      }
      use cube.card(V), binomial.pascal(card(V), k)
      by linear
    }
    have steps: sum(S in Subset: [is_within(S, V)] * [card(S) == k]) == small_subsets(V, k) - small_subsets(V, k - 1) {
      unfold small_subsets
      have sum(S in Subset: [is_within(S, V)] * [card(S) == k])
          == sum(S in Subset: [is_within(S, V) and card(S) <= k] - [is_within(S, V) and card(S) <= k - 1]) {
        pointwise at S  only nothing  by logic
      }
      by linear
    }
    use cube.card(V), cube.small-subsets(V, k), cube.small-subsets(V, k - 1), range.sum(0, k, fun j in int: binomial(card(V), j))
    by linear
  }

claim cube.slice "The sets of one size without an input, and those of the next size with it"
  for i in Input, k in int
  show inputs >= 1 and sum(S in Subset: [card(S) == k]) - sum(S in Subset: [has(S, i)] * [card(S) == k]) == binomial(inputs - 1, k)
    and sum(S in Subset: [has(S, i)] * [card(S) == k + 1]) == binomial(inputs - 1, k)
  proof {
    let others = put(all_inputs, i, false)
    let without = fun S in Subset: (1 - [has(S, i)]) * [card(S) == k]
    have fewer: card(others) == inputs - 1 { only others, cube.card-put(all_inputs, i, false), cube.sizes(all_inputs)  by linear }
    have low: sum(S in Subset: without(S)) == sum(S in Subset: [is_within(S, others)] * [card(S) == k]) {
      pointwise at S
      have is_within(S, others) iff not has(S, i) { only others  by linear }
      by arithmetic
    }
    have high: sum(S in Subset: [has(S, i)] * [card(S) == k + 1]) == sum(S in Subset: without(flip(S, i))) {
      pointwise at S  only cube.card-flip(S, i)  by logic
    }
    only fewer, low, high, cube.input-sum, cube.subsets-of-size(others, k), cube.shifted-sum(without, singleton(i))
    by linear
  }
