rocheck 1

# A function of two independent draws varies at least as much as its two marginal means together.

claim sum.two-draws "The Efron-Stein inequality for two draws"
  for w(Finite), v(Other), Z(Finite, Other) in real
  given signs: (forall s in Finite: 0 <= w(s)) and forall t in Other: 0 <= v(t)
  given totals: sum(s in Finite: w(s)) == 1 and sum(t in Other: v(t)) == 1
  let row(s in Finite) = sum(t in Other: v(t)*Z(s, t))
  let column(t in Other) = sum(s in Finite: w(s)*Z(s, t))
  let mu = sum(s in Finite: w(s)*row(s))
  show sum(s in Finite: w(s)*row(s)^2) + sum(t in Other: v(t)*column(t)^2)
    <= sum(s in Finite: w(s)*sum(t in Other: v(t)*Z(s, t)^2)) + mu^2
  proof {
    have same: sum(t in Other: v(t)*column(t)) == mu {
      only sum.exchange(fun s in Finite, t in Other: w(s)*v(t)*Z(s, t))
      by linear
    }
    have rows: sum(s in Finite: w(s)*(row(s) - mu)^2)
        <= sum(s in Finite: w(s)*sum(t in Other: v(t)*(Z(s, t) - column(t))^2)) {
      pointwise at s
      have weight: 0 <= w(s) { only signs  by logic }
      have square: 0 <= sum(t in Other: v(t)*(Z(s, t) - column(t) - (row(s) - mu))^2) {
        pointwise at t
        have 0 <= v(t) { only signs  by logic }
        by arithmetic
      }
      only weight, square, same, totals
      by arithmetic
    }
    only rows, totals, sum.exchange(fun s in Finite, t in Other: w(s)*v(t)*Z(s, t)*column(t))
    by arithmetic
  }
