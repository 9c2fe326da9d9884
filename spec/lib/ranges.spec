rocheck 1

# Sums and products over a range of integers: splitting, shifting and reversing the range.

claim range.split "A sum over a range, split in two"
  for low, middle, high in int, a(int) in real
  given low - 1 <= middle <= high
  show sum(t in low..high: a(t)) == sum(t in low..middle: a(t)) + sum(t in middle + 1..high: a(t))
  proof {
    induction on high - middle
    only given, range.sum(low, high, a), range.sum(middle + 1, high, a), ih(low, middle, high - 1, a)
    by linear
  }

claim range.shift "Shifting the index of a sum"
  for low, high, step in int, a(int) in real
  show sum(t in low..high: a(t)) == sum(t in low + step..high + step: a(t - step))
  proof {
    induction on high + 1 - low
    only range.sum(low, high, a), range.sum(low + step, high + step, fun t in int: a(t - step)),
      ih(low, high - 1, step, a)
    by linear
  }

claim range.reverse "A sum read backwards"
  for low, high, pivot in int, a(int) in real
  show sum(t in low..high: a(t)) == sum(t in pivot - high..pivot - low: a(pivot - t))
  proof {
    induction on high + 1 - low
    let b = fun t in int: a(pivot - t)
    only range.sum(low, high, a), range.sum(pivot - high, pivot - low, b), ih(low, high - 1, pivot, a),
      range.split(pivot - high, pivot - high, pivot - low, b), range.sum(pivot - high, pivot - high, b),
      range.sum(pivot - high, pivot - high - 1, b)
    by linear
  }

claim range.telescope "A telescoping sum"
  for low, high in int, a(int), total(int) in real
  given forall t in low..high: a(t) == total(t + 1) - total(t)
  show low - 1 <= high implies sum(t in low..high: a(t)) == total(high + 1) - total(low)
  try a = fun t in int: total(t + 1) - total(t)
  proof {
    induction on high + 1 - low
    use range.sum(low, high, a), ih(low, high - 1, a, total)
    by linear
  }

claim range.point "Two sums over a range that differ in one term"
  for low, high, s in int, a(int), b(int) in real
  given forall t in low..high: t != s implies a(t) == b(t)
  show sum(t in low..high: a(t)) == sum(t in low..high: b(t)) + (if low <= s <= high then a(s) - b(s) else 0)
  try a = fun t in int: b(t) + [t == s]
  proof {
    induction on high + 1 - low
    use range.sum(low, high, a), range.sum(low, high, b), ih(low, high - 1, s, a, b)
    by linear
  }

claim range.member "A sum over a range is at least any of its terms, if none is negative"
  for low, high in int, a(int) in real, s in int
  given forall t in low..high: 0 <= a(t)
  show low <= s <= high implies a(s) <= sum(t in low..high: a(t))
  try a = fun t in int: random(0, 2)
  proof {
    let rest = fun t in int: if t == s then 0 else a(t)
    have 0 <= sum(t in low..high: rest(t)) { pointwise  by logic }
    use range.point(low, high, s, a, rest)
    by linear
  }

claim range.positive "A sum over a range is positive, unless all its terms vanish"
  for low, high in int, a(int), b(int) in real
  given each: forall t in low..high: 0 < a(t) or (a(t) == 0 and b(t) == 0)
  show 0 < sum(t in low..high: a(t)) or sum(t in low..high: b(t)) == 0
  try a = fun t in int: abs(b(t))
  proof {
    case exists t in low..high: 0 < a(t) {
      obtain s in low..high where 0 < a(s) { by logic }
      use range.member(low, high, a, s)
      by logic
    }
    have sum(t in low..high: b(t)) == 0 { pointwise  by logic }
    by logic
  }

claim range.exchange "Two sums over ranges commute"
  for low, high, first, last in int, a(int, int) in real
  show sum(s in low..high, t in first..last: a(s, t)) == sum(t in first..last, s in low..high: a(s, t))
  proof {
    induction on high + 1 - low
    have columns: sum(t in first..last, s in low..high: a(s, t))
        == [low <= high]*sum(t in first..last: sum(s in low..high - 1: a(s, t)) + a(high, t)) {
      pointwise
      only range.sum(low, high, fun s in int: a(s, t))
      by arithmetic
    }
    only columns, ih(low, high - 1, first, last, a),
      range.sum(low, high, fun s in int: sum(t in first..last: a(s, t)))
    by arithmetic
  }

claim range.triangle "A sum over a triangle, by rows and by columns"
  for low, high in int, gap in natural, a(int, int) in real
  show sum(t in low..high, s in low..t - gap: a(s, t)) == sum(s in low..high, t in s + gap..high: a(s, t))
  proof {
    induction on high + 1 - low
    use range.sum(low, high, fun t in int: sum(s in low..t - gap: a(s, t))),
      range.sum(low, high, fun s in int: sum(t in s + gap..high - 1: a(s, t)))
    case high < low { use range.sum(low, high, fun s in int: sum(t in s + gap..high: a(s, t)))  by arithmetic }
    have sum(s in low..high, t in s + gap..high: a(s, t))
        == sum(s in low..high: sum(t in s + gap..high - 1: a(s, t)) + [s <= high - gap]*a(s, high)) {
      pointwise at s
      only range.sum(s + gap, high, fun t in int: a(s, t)), range.sum(s + gap, high - 1, fun t in int: a(s, t))
      by logic
    }
    have sum(s in low..high: [s <= high - gap]*a(s, high)) == sum(s in low..high - gap: a(s, high)) { only given }
    use ih(low, high - 1, gap, a), range.sum(high + gap, high - 1, fun t in int: a(high, t))
    by arithmetic
  }

claim range.exchange-sum "A sum over a range commutes with a sum over a finite set"
  for low, high in int, a(int, Finite) in real
  show sum(s in low..high, t in Finite: a(s, t)) == sum(t in Finite, s in low..high: a(s, t))
  proof {
    induction on high + 1 - low
    have columns: sum(t in Finite, s in low..high: a(s, t))
        == [low <= high]*sum(t in Finite: sum(s in low..high - 1: a(s, t)) + a(high, t)) {
      pointwise
      only range.sum(low, high, fun s in int: a(s, t))
      by arithmetic
    }
    only columns, ih(low, high - 1, a), range.sum(low, high, fun s in int: sum(t in Finite: a(s, t)))
    by arithmetic
  }

claim range.exchange-mean "A sum over a range commutes with a mean"
  for low, high in int, a(int, assignment) in real
  show sum(s in low..high: E[a(s, point)]) == E[sum(s in low..high: a(s, point))]
  proof {
    induction on high + 1 - low
    have columns: E[sum(s in low..high: a(s, point))]
        == [low <= high]*E[sum(s in low..high - 1: a(s, point)) + a(high, point)] {
      pointwise at y
      only range.sum(low, high, fun s in int: a(s, y))
      by arithmetic
    }
    only columns, ih(low, high - 1, a), range.sum(low, high, fun s in int: E[a(s, point)])
    by arithmetic
  }

claim range.product-split "A product over a range, split in two"
  for low, middle, high in int, a(int) in real
  given low - 1 <= middle <= high
  show product(t in low..high: a(t)) == product(t in low..middle: a(t))*product(t in middle + 1..high: a(t))
  proof {
    induction on high - middle
    case middle == high { only range.product(middle + 1, high, a)  by logic }
    only given, range.product(low, high, a), range.product(middle + 1, high, a), ih(low, middle, high - 1, a)
    by arithmetic
  }

claim range.product-shift "Shifting the index of a product"
  for low, high, step in int, a(int) in real
  show product(t in low..high: a(t)) == product(t in low + step..high + step: a(t - step))
  proof {
    induction on high + 1 - low
    only range.product(low, high, a), range.product(low + step, high + step, fun t in int: a(t - step)),
      ih(low, high - 1, step, a)
    by linear
  }

claim range.product-reverse "A product read backwards"
  for low, high, pivot in int, a(int) in real
  show product(t in low..high: a(t)) == product(t in pivot - high..pivot - low: a(pivot - t))
  proof {
    induction on high + 1 - low
    let b = fun t in int: a(pivot - t)
    only range.product(low, high, a), range.product(pivot - high, pivot - low, b),
      ih(low, high - 1, pivot, a), range.product-split(pivot - high, pivot - high, pivot - low, b),
      range.product(pivot - high, pivot - high, b), range.product(pivot - high, pivot - high - 1, b)
    by logic
  }

claim range.product-order "A product over a range is monotone, if no factor is negative"
  for low, high in int, a(int), b(int) in real
  given each: forall t in low..high: 0 <= a(t) <= b(t)
  show 0 <= product(t in low..high: a(t)) <= product(t in low..high: b(t))
  try a = fun t in int: random(0, 1), b = fun t in int: a(t) + 1
  proof {
    induction on high + 1 - low
    case high < low { only range.product(low, high, a), range.product(low, high, b)  by arithmetic }
    have before: 0 <= product(t in low..high - 1: a(t)) <= product(t in low..high - 1: b(t)) {
      use ih(low, high - 1, a, b)
      by linear
    }
    only before, each(high), range.product(low, high, a), range.product(low, high, b)
    by arithmetic
  }

claim range.product-positive "A product of positive factors over a range is positive"
  for low, high in int, a(int) in real
  given each: forall t in low..high: 0 < a(t)
  show 0 < product(t in low..high: a(t))
  try a = fun t in int: random(1, 2)
  proof {
    induction on high + 1 - low
    case high < low { only range.product(low, high, a)  by arithmetic }
    have before: 0 < product(t in low..high - 1: a(t)) { use ih(low, high - 1, a)  by linear }
    only before, each(high), range.product(low, high, a)
    by arithmetic
  }

claim range.product-equal "Equal factors have equal products over a range"
  for low, high in int, a(int), b(int) in real
  given forall t in low..high: a(t) == b(t)
  show product(t in low..high: a(t)) == product(t in low..high: b(t))
  try b = a
  proof {
    induction on high + 1 - low
    use range.product(low, high, a), range.product(low, high, b), ih(low, high - 1, a, b)
    by linear
  }

claim range.product-constant "A product of equal factors is a power"
  for n in natural, y in real
  show product(t in 1..n: y) == y^n
  proof { induction on n  only range.product(1, n, fun t in int: y), number.power(y, n), ih(n - 1, y)  by arithmetic }

claim range.product-all "A product of indicators over a range"
  for n in natural, c(int) in bool
  show product(t in 1..n: [c(t)]) == [forall t in 1..n: c(t)]
  proof { induction on n  only range.product(1, n, fun t in int: [c(t)]), ih(n - 1, c)  by logic }

claim range.some "A count over a range is not negative, and is at least 1 if some member counts"
  for low, high in int, c(int) in bool
  show sum(t in low..high: [c(t)]) >= [exists t in low..high: c(t)]
  proof {
    have 0 <= sum(t in low..high: [c(t)]) { pointwise  by logic }
    case exists t in low..high: c(t) {
      obtain s in low..high where c(s) { by logic }
      use range.member(low, high, fun t in int: [c(t)], s)
      by logic
    }
    by logic
  }

claim range.whole-count "A count that is below a whole number is so by at least 1"
  for low, high, m in int, c(int) in bool
  show sum(t in low..high: [c(t)]) < m implies sum(t in low..high: [c(t)]) <= m - 1
  proof {
    induction on high + 1 - low
    only range.sum(low, high, fun t in int: [c(t)]), ih(low, high - 1, m, c), ih(low, high - 1, m - 1, c)
    by linear
  }
