rocheck 1

# Distances between two distributions on a finite set.

import analysis
import cauchy_schwarz

claim ln.divergence "One term of the relative entropy, against the squared difference"
  for a, b in real
  given a >= 0 and b > 0
  let excess = (if a == 0 then 0 else a*ln(a/b)) - a + b
  show 0 <= excess and 3*(a - b)^2 <= (2*a + 4*b)*excess
  proof {
    case a == 0 { by arithmetic }
    let y = a/b
    have ratio: y > 0 and a == y*b and a != 0 { by arithmetic }
    have unit: 3*(y - 1)^2/(2*y + 4) <= y*ln(y) - y + 1 { only ratio }
    have same: ln(a/b) == ln(y) { only y  by logic }
    only given, ratio, unit, same
    by arithmetic
  }

claim probability.pinsker "Pinsker's inequality"
  for w(Finite), v(Finite) in real
  given each: forall t in Finite: w(t) > 0 and v(t) > 0
  given totals: sum(t in Finite: w(t)) == 1 and sum(t in Finite: v(t)) == 1
  show sum(t in Finite: abs(w(t) - v(t)))^2 <= 2*sum(t in Finite: w(t)*ln(w(t)/v(t)))
  try v = w
  proof {
    let scale = fun t in Finite: (2*w(t) + 4*v(t))/3
    let excess = fun t in Finite: w(t)*ln(w(t)/v(t)) - w(t) + v(t)
    have terms: forall t in Finite: 0 <= scale(t) and 0 <= excess(t) and abs(w(t) - v(t))^2 <= scale(t)*excess(t) {
      only each(t), ln.divergence(w(t), v(t))
      by arithmetic
    }
    have whole: sum(t in Finite: abs(w(t) - v(t)))^2 <= sum(t in Finite: scale(t))*sum(t in Finite: excess(t)) {
      only terms, sum.cauchy(scale, fun t in Finite: abs(w(t) - v(t)), excess)
      by linear
    }
    only totals, whole
    by arithmetic
  }
