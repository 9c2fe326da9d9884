rocheck 1

# Hölder's inequality, in a form that takes in weights and zeros: if b(t) is at most a weighted
# geometric mean of a(t) and c(t) in every term, then the same holds of the three sums.

import analysis

def is_below_mean(a, b, c, share in real) =
  0 <= a and 0 <= c and (0 < b implies 0 < a and 0 < c and ln(b) <= share*ln(a) + (1 - share)*ln(c))

claim holder.term "Young's inequality, with each side scaled"
  for a, b, c, share, first, middle, last in real
  given 0 <= share <= 1 and 0 < first and 0 < middle and 0 < last and is_below_mean(a, b, c, share)
  given ln(middle) > share*ln(first) + (1 - share)*ln(last)
  let room = share*a/first + (1 - share)*c/last - b/middle
  show 0 < room or (room == 0 and b == 0)
  proof {
    case b <= 0 { by arithmetic }
    let y = b/middle
    let u = a/first
    let v = c/last
    have signs: 0 < b and 0 < a and 0 < c and 0 < y and 0 < u and 0 < v { by arithmetic }
    have parts: ln(y) == ln(b) - ln(middle) and ln(u) == ln(a) - ln(first) and ln(v) == ln(c) - ln(last) {
      only given, signs, y, u, v, ln.quotient(b, middle), ln.quotient(a, first), ln.quotient(c, last)
      by linear
    }
    have logs: ln(y) < share*ln(u) + (1 - share)*ln(v) { only given, signs, parts  by arithmetic }
    have unit: 0 <= share <= 1 { by arithmetic }
    have below: y < share*u + (1 - share)*v {
      only unit, signs, logs, ln.tangent-at(u, y), ln.tangent-at(v, y)
      by arithmetic
    }
    only below, y, u, v
    by arithmetic
  }

claim sum.holder "Hölder's inequality"
  for a(Finite), b(Finite), c(Finite), share in real
  given each: forall t in Finite: is_below_mean(a(t), b(t), c(t), share)
  let first = sum(t in Finite: a(t))
  let middle = sum(t in Finite: b(t))
  let last = sum(t in Finite: c(t))
  show 0 <= share <= 1 and 0 < middle implies
    0 < first and 0 < last and ln(middle) <= share*ln(first) + (1 - share)*ln(last)
  try a = fun t in Finite: 1 + abs(b(t)), c = fun t in Finite: 1 + abs(b(t))
  proof {
    have unit: 0 <= share <= 1 and 0 < middle { by arithmetic }
    let above = fun t in Finite: max(b(t), 0)
    have some: middle <= sum(t in Finite: above(t)) { pointwise  by arithmetic }
    have left: forall t in Finite: 0 < a(t) or (a(t) == 0 and above(t) == 0) { only each(t)  by arithmetic }
    have right: forall t in Finite: 0 < c(t) or (c(t) == 0 and above(t) == 0) { only each(t)  by arithmetic }
    have signs: 0 < first and 0 < last {
      only unit, some, left, right, sum.positive(a, above), sum.positive(c, above)
      by linear
    }
    case ln(middle) <= share*ln(first) + (1 - share)*ln(last) { by linear }
    have more: ln(middle) > share*ln(first) + (1 - share)*ln(last) { by linear }
    let room = fun t in Finite: share*a(t)/first + (1 - share)*c(t)/last - b(t)/middle
    have rooms: forall t in Finite: 0 < room(t) or (room(t) == 0 and b(t) == 0) {
      only each(t), unit, signs, more, holder.term(a(t), b(t), c(t), share, first, middle, last)
      by linear
    }
    have total: 0 < sum(t in Finite: room(t)) { only unit, rooms, sum.positive(room, b)  by linear }
    only unit, signs, total
    by arithmetic
  }

claim range.holder "Hölder's inequality over a range"
  for low, high in int, a(int), b(int), c(int), share in real
  given each: forall t in low..high: is_below_mean(a(t), b(t), c(t), share)
  let first = sum(t in low..high: a(t))
  let middle = sum(t in low..high: b(t))
  let last = sum(t in low..high: c(t))
  show 0 <= share <= 1 and 0 < middle implies
    0 < first and 0 < last and ln(middle) <= share*ln(first) + (1 - share)*ln(last)
  try a = fun t in int: 1 + abs(b(t)), c = fun t in int: 1 + abs(b(t))
  proof {
    have unit: 0 <= share <= 1 and 0 < middle { by arithmetic }
    let above = fun t in int: max(b(t), 0)
    have some: middle <= sum(t in low..high: above(t)) { pointwise  by arithmetic }
    have left: forall t in low..high: 0 < a(t) or (a(t) == 0 and above(t) == 0) { only each(t)  by arithmetic }
    have right: forall t in low..high: 0 < c(t) or (c(t) == 0 and above(t) == 0) { only each(t)  by arithmetic }
    have signs: 0 < first and 0 < last {
      only unit, some, left, right, range.positive(low, high, a, above), range.positive(low, high, c, above)
      by linear
    }
    case ln(middle) <= share*ln(first) + (1 - share)*ln(last) { by linear }
    have more: ln(middle) > share*ln(first) + (1 - share)*ln(last) { by linear }
    let room = fun t in int: share*a(t)/first + (1 - share)*c(t)/last - b(t)/middle
    have rooms: forall t in low..high: 0 < room(t) or (room(t) == 0 and b(t) == 0) {
      only each(t), unit, signs, more, holder.term(a(t), b(t), c(t), share, first, middle, last)
      by linear
    }
    have total: 0 < sum(t in low..high: room(t)) { only unit, rooms, range.positive(low, high, room, b)  by linear }
    only unit, signs, total
    by arithmetic
  }
