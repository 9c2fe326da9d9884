rocheck 1

# The examples and the time that the algorithm needs (§3.5). `operations` counts the steps of a term from
# its text, on a machine that does arithmetic on exact numbers at unit cost: see the language reference.

import theorem1

context cost in constants
  for delta in real
  given confident: 0 < delta <= 1/2
  def examples = ln(8*n^2/delta)/(2*tau^2) latex "m"
  def printed = n^10/eps^6*(n + 1/eps)^2*ln(n/delta)
end

context timed in learning
  given same_n: n == count(v in variable: true)
  try n = count(v in variable: true)
end

claim ro.theorem1.cost "The algorithm's examples and time are polynomial, and of the printed orders"
  source "§3.5, Theorem 1"
  note "The orders of growth are read for eps <= 1 and delta <= 1/2, with n the number of variables. Time counts"
    "operations on exact numbers, each at unit cost, and not operations on bits."
  parts ro.theorem1.cost.examples, ro.theorem1.cost.time

claim ro.theorem1.cost.examples "The number of examples has the printed order" in cost
  source "§3.5, Theorem 1"
  note "The order of growth is read for delta <= 1/2: at n = 1 its logarithm tends to 0 as delta nears 1."
  show examples <= 2*20^10*printed

claim ro.theorem1.cost.time "Learning, and reading the hypothesis at one input, take the printed time"
  in cost, timed
  source "§3.5, Theorem 1"
  note "The sample is the smallest that Theorem 1 allows. The order of growth is read for eps <= 1: it tends"
    "to 0 as eps grows."
  for s in Sample, y in assignment
  given small: eps <= 1
  given least: examples_in(s) <= examples + 1
  show operations(learned(s, y)) <= 10^17*n^2*printed

claim ro.theorem1.cost.operations "The time is that of adding each example to each mean, and n^9 more" in timed
  source "§3.5, Theorem 1"
  for s in Sample, y in assignment
  show operations(learned(s, y)) <= 1000*n^2*(examples_in(s) + 1) + 10^4*n^9

claim ro.theorem1.cost.stages "After the counting, the three stages take polynomial time" in timed
  source "§3.5, Theorem 1"
  for Ef, phat(variable), Efx(variable), Efxx(variable, variable), bit(variable) in real
  show operations(from_means(former_of, latter_of, Ef, phat, Efx, Efxx, bit)) <= 10^4*n^9

claim ro.fig1.halts "The algorithm of Figure 1 halts, in polynomial time"
  source "§3.3.4, Figure 1"
  parts ro.fig1.halts.choice, ro.fig1.halts.vertex, ro.fig1.halts.bound, ro.fig1.halts.time

claim ro.fig1.halts.time "The n iterations that suffice for Figure 1 take polynomial time" in timed
  source "§3.3.4, Figure 1"
  note "The count includes G and F at every time, for all vertices and variables."
  for G1(OrderedPair, OrderedPair), vertex(OrderedPair) in bool
  show operations(count(v in variable: member(former_of, G1, vertex, n, v) is v)) <= 10^4*n^9

claim ro.corollary1 "Read-once Boolean formulas are PAC-learnable on product distributions"
  source "§3.5, Corollary 1"
  note "For an error of eps, the algorithm is run with eps/2. Time is counted as in ro.theorem1.cost."
  parts ro.corollary1.error, ro.corollary1.rounding, ro.theorem1.cost

claim ro.corollary1.rounding "Rounding adds a fixed number of operations" in timed
  source "§3.5, Corollary 1"
  for s in Sample, y in assignment
  show operations(floor(learned(s, y) + 1/2)) <= operations(learned(s, y)) + 10

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ro.theorem1.cost.examples {
  let r = n/delta
  have large: r >= 2 and 0 < 8*n^2/delta <= r^2*r^2 { only r, confident, n_positive }
  have logarithm: 0 <= ln(r) and ln(8*n^2/delta) <= 4*ln(r)
  have accuracy: 0 < 1/tau^2 <= 20^10*n^10/eps^6*(n + 1/eps)^2 {
    have least: eps0 > 0 and 1/eps0 <= n + 1/eps { only eps_positive, n_positive  unfold eps0 }
    have square: 1/eps0^2 <= (n + 1/eps)^2 { only least }
    have exact: 1/tau^2 == 20^10*n^10/eps^6*(1/eps0^2) { only least, eps_positive, n_positive  unfold tau }
    have scale: 20^10*n^10/eps^6 > 0 { only eps_positive, n_positive }
    only least, square, exact, scale, ro.cost.product(20^10*n^10/eps^6, 20^10*n^10/eps^6, 1/eps0^2,
      (n + 1/eps)^2)
  }
  have same: ln(r) == ln(n/delta) { only r  by logic }
  have halved: examples == 1/tau^2*ln(8*n^2/delta)/2 { only nothing  by arithmetic }
  only accuracy, logarithm, same, halved,
    ro.cost.product(1/tau^2, 20^10*n^10/eps^6*(n + 1/eps)^2, ln(8*n^2/delta), 4*ln(n/delta))
  by linear
}

claim ro.cost.product "Bounds multiply"
  for a, A, b, B in real
  given 0 < a <= A and b <= B and B >= 0
  show a*b <= A*B

claim ro.cost.sample "Going through a sample once"
  for s in Sample
  show examples_in(s) >= 0 and operations(examples_in(s)) <= 20*(examples_in(s) + 1)
  proof { induction on s  by linear }

proof of ro.theorem1.cost.operations { only same_n, n_positive, ro.cost.sample(s)  by arithmetic }

proof of ro.theorem1.cost.stages { only same_n, n_positive  by arithmetic }

proof of ro.fig1.halts.time { only same_n, n_positive  by arithmetic }

proof of ro.corollary1.rounding { only nothing  by linear }

claim ro.cost.printed "The printed order is at least n^9/2" in cost
  given eps <= 1
  show printed >= n^9/2
  proof {
    have logarithm: ln(n/delta) >= 1/2
    have first: n^10/eps^6 >= n^9 > 0
    have second: (n + 1/eps)^2 >= 1 { only eps_positive, n_positive  by arithmetic }
    only logarithm, first, second, ro.cost.product(n^9, n^10/eps^6, 1, (n + 1/eps)^2),
      ro.cost.product(n^9, n^10/eps^6*(n + 1/eps)^2, 1/2, ln(n/delta))
    by linear
  }

proof of ro.theorem1.cost.time {
  let work = operations(learned(s, y))
  let bound = printed
  let size = examples_in(s)
  have counted: work <= 1000*n^2*(size + 1) + 10^4*n^9 {
    only work, size, ro.theorem1.cost.operations(s, y)  by logic
  }
  have few: size <= 2*20^10*bound + 1 and bound >= n^9/2 {
    only small, least, size, bound, ro.theorem1.cost.examples, ro.cost.printed  by linear
  }
  have total: work <= 10^17*n^2*bound { only counted, few, n_positive  by arithmetic }
  only total, work, bound
  by logic
}
