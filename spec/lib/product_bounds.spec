rocheck 1

# Products of factors between 0 and 1, and the logarithm of a product.

import analysis
import ranges
import terms

claim product.unit "A product of factors between 0 and 1"
  for a(Finite) in real
  given forall t in Finite: 0 <= a(t) <= 1
  show 0 <= product(t in Finite: a(t)) <= 1
  try a = fun t in Finite: random(0, 1)
  proof { use product.order(a, fun t in Finite: 1), product.nothing(fun t in Finite: 1)  by logic }

claim range.product-unit "A product of factors between 0 and 1 over a range"
  for low, high in int, a(int) in real
  given each: forall t in low..high: 0 <= a(t) <= 1
  show 0 <= product(t in low..high: a(t)) <= 1
  try a = fun t in int: random(0, 1)
  proof {
    induction on high + 1 - low
    case high < low { only range.product(low, high, a)  by arithmetic }
    have before: 0 <= product(t in low..high - 1: a(t)) <= 1 { use ih(low, high - 1, a)  by linear }
    only before, each(high), range.product(low, high, a)
    by arithmetic
  }

claim range.product-logarithm "The logarithm of a product over a range is a sum"
  for low, high in int, a(int) in real
  given each: forall t in low..high: 0 < a(t)
  show ln(product(t in low..high: a(t))) == sum(t in low..high: ln(a(t)))
  try a = fun t in int: random(1, 2)
  proof {
    use range.product-positive(low, high, a)
    have whole: forall m in int: m <= high implies 0 < product(t in low..m: a(t))
        and ln(product(t in low..m: a(t))) == sum(t in low..m: ln(a(t))) {
      induction on m + 1 - low
      use range.product(low, m, a), range.sum(low, m, fun t in int: ln(a(t))), ih(m - 1), each(m), ln.one,
        ln.product(product(t in low..m - 1: a(t)), a(m))
      by logic
    }
    only whole(high)
    by arithmetic
  }

claim product.logarithm-among "The logarithm of a product over some members is a sum"
  for c(Finite) in bool, a(Finite) in real
  given each: forall t in Finite: 0 < a(t)
  show 0 < product(t in Finite where c(t): a(t))
    and ln(product(t in Finite where c(t): a(t))) == sum(t in Finite where c(t): ln(a(t)))
  try a = fun t in Finite: random(1, 2)
  proof {
    induction on count(t in Finite: c(t))
    let factor = fun t in Finite: if c(t) then a(t) else 1
    let term = fun t in Finite: if c(t) then ln(a(t)) else 0
    case forall t in Finite: not c(t) { use product.nothing(factor), sum.nothing(term), ln.one  by logic }
    obtain s in Finite where member: c(s) { by logic }
    let rest = fun t in Finite: c(t) and t is not s
    let factors = fun t in Finite: if rest(t) then a(t) else 1
    have fewer: 0 <= count(t in Finite: rest(t)) < count(t in Finite: c(t)) {
      use count.without(s, c, rest), count.none(rest)
      by logic
    }
    have split: product(t in Finite: factor(t)) == a(s)*product(t in Finite: factors(t))
        and sum(t in Finite: term(t)) == ln(a(s)) + sum(t in Finite where rest(t): ln(a(t))) {
      only member, product.without(s, factor, factors),
        sum.without(s, term, fun t in Finite: if rest(t) then ln(a(t)) else 0)
      by logic
    }
    have before: 0 < product(t in Finite: factors(t))
        and ln(product(t in Finite: factors(t))) == sum(t in Finite where rest(t): ln(a(t))) {
      only each, fewer, ih(rest, a)
      by linear
    }
    only split, before, each(s), ln.product(a(s), product(t in Finite: factors(t)))
    by logic
  }

claim product.logarithm "The logarithm of a product is a sum"
  for a(Finite) in real
  given forall t in Finite: 0 < a(t)
  show ln(product(t in Finite: a(t))) == sum(t in Finite: ln(a(t)))
  try a = fun t in Finite: random(1, 2)
  proof { use product.logarithm-among(fun t in Finite: true, a)  by logic }

claim product.member "A product of factors between 0 and 1 is at most any one of them"
  for a(Finite) in real, s in Finite
  given forall t in Finite: 0 <= a(t) <= 1
  show product(t in Finite: a(t)) <= a(s)
  try a = fun t in Finite: random(0, 1)
  proof {
    let rest = fun t in Finite: if t is s then 1 else a(t)
    have parts: product(t in Finite: a(t)) == a(s)*product(t in Finite: rest(t))
        and product(t in Finite: rest(t)) <= 1 and 0 <= a(s) {
      use product.without(s, a, rest), product.unit(rest)
      by logic
    }
    only parts
    by arithmetic
  }

claim range.product-exp "A product of exponentials over a range"
  for low, high in int, a(int) in real
  show product(t in low..high: exp(a(t))) == exp(sum(t in low..high: a(t)))
  proof {
    induction on high + 1 - low
    only range.product(low, high, fun t in int: exp(a(t))), range.sum(low, high, a), ih(low, high - 1, a),
      exp.zero, exp.sum(sum(t in low..high - 1: a(t)), a(high))
    by logic
  }

claim product.exp "A product of exponentials"
  for a(Finite) in real
  show product(t in Finite: exp(a(t))) == exp(sum(t in Finite: a(t)))
  proof {
    let factor = fun t in Finite: exp(a(t))
    have each: forall t in Finite: 0 < factor(t) { only exp.positive(a(t))  by arithmetic }
    have terms: sum(t in Finite: ln(factor(t))) == sum(t in Finite: a(t)) { pointwise  only nothing }
    only each, terms, product.positive(factor), product.logarithm(factor), ln.inverse(product(t in Finite: factor(t)))
    by linear
  }
