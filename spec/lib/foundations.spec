rocheck 1

# What every spec starts from: the built-in vocabulary, and the lemmas that `pointwise` uses.

import vocabulary

claim mean.equal "Equal functions have equal means"
  for a(assignment), b(assignment) in real
  show (forall y in assignment: a(y) == b(y)) implies E[a(point)] == E[b(point)]
  proof { use mean.monotone(a, b), mean.monotone(b, a)  by logic }

claim sum.equal "Equal terms have equal sums"
  for a(Finite), b(Finite) in real
  show (forall t in Finite: a(t) == b(t)) implies sum(t in Finite: a(t)) == sum(t in Finite: b(t))
  proof { use sum.monotone(a, b), sum.monotone(b, a)  by logic }

claim range.equal "Equal terms have equal sums over a range"
  for low, high in int, a(int), b(int) in real
  show (forall t in low..high: a(t) == b(t))
    implies sum(t in low..high: a(t)) == sum(t in low..high: b(t))
  proof { use range.monotone(low, high, a, b), range.monotone(low, high, b, a)  by logic }

claim range.count "How many integers a range holds"
  for low, high in int
  given low <= high + 1
  show sum(t in low..high: 1) == high + 1 - low
  proof { induction on high + 1 - low  use range.sum(low, high, fun t in int: 1), ih(low, high - 1) }
