rocheck 1

# On the variables that Stage I keeps, the algorithm is within half of eps of f. Each lemma here supplies
# what the one before it supposes, until ro.kept.error supposes only that the means are accurate.

import following
import sample_size

# The points, with their shares, stand for the assignments with their probabilities.
opaque def is_marginal(share(Point) in real, seen(Point) in assignment) =
  forall y in assignment: Pr[point is y] == sum(z in Point where seen(z) is y: share(z))

claim ro.kept.mean "A mean over the points is a mean over the assignments"
  for share(Point), a(Point), e(assignment) in real, seen(Point) in assignment
  given marginal: is_marginal(share, seen)
  given same: forall z in Point: a(z) == e(seen(z))
  show sum(z in Point: share(z)*a(z)) == E[e(point)]
  try f = "x1/2", Point = 2, seen = fun z in Point: first_where(fun y in assignment: rank(y) == rank(z)),
    share = fun z in Point: Pr[point is seen(z)], a = fun z in Point: e(seen(z))
  proof {
    let spread = fun y, w in assignment: e(y)*[w is y]
    let moved = fun z in Point, y in assignment: e(y)*(if seen(z) is y then share(z) else 0)
    have split: E[e(point)] == E[sum(y in assignment: spread(y, point))] {
      pointwise at w
      have one: forall y in assignment: [w is y] == [y is w] { only nothing  by logic }
      only one, sum.at(e, fun y in assignment: [w is y], w)
      by arithmetic
    }
    have middle: sum(y in assignment: E[spread(y, point)]) == sum(y in assignment, z in Point: moved(z, y)) {
      pointwise at y
      have mass: Pr[point is y] == sum(z in Point where seen(z) is y: share(z))
      only mass
      by arithmetic
    }
    have joined: sum(z in Point, y in assignment: moved(z, y)) == sum(z in Point: share(z)*a(z)) {
      pointwise at z
      have one: sum(y in assignment: moved(z, y)) == share(z)*sum(y in assignment where y is seen(z): e(y)) {
        pointwise at y  only nothing  by logic
      }
      only one, same(z), sum.single(e, seen(z))
      by arithmetic
    }
    only split, middle, joined, sum.mean(spread), sum.exchange(moved)
    by arithmetic
  }

context pointed
  for share(Point) in real, seen(Point) in assignment
  given marginal: is_marginal(share, seen)
  def loss(h(Point) in real) = sum(z in Point: share(z)*abs(at(f, seen(z)) - h(z)))
  try seen = fun z in Point: first_where(fun y in assignment: rank(y) == rank(z)),
    share = fun z in Point: Pr[point is seen(z)]
end

context compared in measured, pointed, algorithm
  for leaves(Point, Index) in real
  given inputs: forall z in Point: reads(fun r in Index: leaves(z, r), seen(z))
  def output(z in Point) =
    Ef + at_output(former, kept, edge, vertex, lin, quotient, fun r in Index: leaves(z, r))
  try leaves = fun z in Point, r in Index: at_variable(Chat(named(r)), phat(named(r)), at(x(named(r)), seen(z)))
end

claim ro.kept.fitted "The error, given the run and its chihat" in run, following, compared, stage3
  given has_ended
  given own: forall t in 1..steps: is_mul(gate(t)) implies chihat(gate(t)) == quotient(pair(one(t), other(t)))
  show loss(output) <= eps/2
  proof {
    have same: forall z in Point: abs(at(f, seen(z)) - output(z)) == abs(at(f, seen(z)) - fhat(seen(z))) {
      only given, inputs(z), ro.follow.output(leaf = fun r in Index: leaves(z, r), y = seen(z))  by arithmetic
    }
    only same, ro.stage3.total, ro.kept.mean(share, fun z in Point: abs(at(f, seen(z)) - output(z)),
      fun y in assignment: abs(at(f, y) - fhat(y)), seen)
    by arithmetic
  }

claim ro.kept.choice "The algorithm's pairs are a choice of one pair for each MUL gate"
  in run, measured, assigning
  for t in 0..steps
  show exists chosen(node) in real: is_choice(chosen)
    and forall r in 1..t: is_mul(gate(r)) implies chosen(gate(r)) == quotient(pair(one(r), other(r)))
  try t = 0
  proof {
    induction on t
    case t <= 0 { witness first_quotient  only ro.chihat.first(_)  by linear }
    obtain before(node) in real where earlier: is_choice(before)
        and forall r in 1..t - 1: is_mul(gate(r)) implies before(gate(r)) == quotient(pair(one(r), other(r)))
    let now = fun a in node: if a is gate(t) then quotient(pair(one(t), other(t))) else before(a)
    have new: forall r in 1..t - 1: gate(r) is not gate(t) {
      only ro.fig1.iteration(t, one(t), other(t)), ro.fig1.iteration(r, one(t), other(t))
      unfold in_G
      by logic
    }
    have choice: forall a in node: is_apex(a) and is_mul(a) implies
        exists u, v in variable: rho(g(u, v)) is a and That(u, v) != 0 and now(a) == Ehat(u, v) {
      case a is gate(t) {
        witness one(t), other(t)
        only ro.rho.product(one(t), other(t)), quotients(one(t), other(t))
        by linear
      }
      only earlier
      by linear
    }
    have matches: forall r in 1..t: is_mul(gate(r)) implies now(gate(r)) == quotient(pair(one(r), other(r))) {
      only earlier, new(r)  by linear
    }
    witness now
    only choice, matches
    by arithmetic
  }

claim ro.kept.run "The error, given the run" in run, following, compared, assigning
  given has_ended
  show loss(output) <= eps/2
  proof {
    obtain chosen(node) in real where choice: is_choice(chosen)
        and forall r in 1..steps: is_mul(gate(r)) implies chosen(gate(r)) == quotient(pair(one(r), other(r))) {
      only ro.kept.choice(steps)  by arithmetic
    }
    let estimate = fun a in node: assignment_from(chosen, a)
    have own: forall t in 1..steps: is_mul(gate(t)) implies
        estimate(gate(t)) == quotient(pair(one(t), other(t))) {
      have top: rho(gate(t)) is gate(t) and (is_mul(gate(t)) implies gate(t) is not f) {
        only ro.rho.holds(one(t), other(t)), ro.rho.step(gate(t)), tree.binary(f), tree.layers  by logic
      }
      only top, choice  unfold assignment_from  by linear
    }
    only given, choice, own, ro.chihat.chosen(chosen), ro.kept.fitted(chihat = estimate)
    by arithmetic
  }

claim ro.kept.choices "The error, given names for the algorithm's choices" in following, compared
  show loss(output) <= eps/2
  proof {
    obtain steps in 0..n where whole: runs(steps) and (steps == n or is_empty(steps)) {
      only n_positive, ro.follow.runs(n)  by arithmetic
    }
    only whole, ro.fig1.halts.bound, ro.kept.run
    by arithmetic
  }

claim ro.kept.graph "The error, given the graph G1" in compared
  show loss(output) <= eps/2
  proof {
    only ro.kept.choices(H = fun t in int, u, v in variable: in_H(edge, vertex, t, pair(u, v)),
      one = fun t in int: named(former(picked(edge, vertex, t))),
      other = fun t in int: named(latter(picked(edge, vertex, t))))
    by arithmetic
  }

claim ro.kept.tests "The error, given the types and the quotients" in testing, naming, pointed, algorithm
  for called(Index, Index) in bool, estimate(Index, Index), leaves(Point, Index) in real
  given types: forall u, v in variable: called(name(u), name(v)) iff called_lin(u, v)
  given quotients: forall u, v in variable: That(u, v) != 0 implies estimate(name(u), name(v)) == Ehat(u, v)
  given inputs: forall z in Point: forall v in variable:
    leaves(z, name(v)) == at_variable(Chat(v), phat(v), at(x(v), seen(z)))
  show loss(fun z in Point:
    Ef + from_tests(former, latter, kept, called, estimate, fun r in Index: leaves(z, r)))
    <= eps/2
  try called = fun r, s in Index: called_lin(named(r), named(s)),
    estimate = fun r, s in Index: ratio(Chat(named(r))*Chat(named(s)), That(named(r), named(s))),
    leaves = fun z in Point, r in Index: at_variable(Chat(named(r)), phat(named(r)), at(x(named(r)), seen(z)))
  proof {
    let test = fun u, v, w in Index: shows_deeper(called, estimate, gamma, u, v, w)
    let vertex = fun a in Vertex: is_vertex(former, latter, kept, a)
    let edge = fun a, b in Vertex:
      edge1(former, fun c, e in Vertex: edge0(former, latter, test, c, e), vertex, a, b)
    let lin = fun a in Vertex: called(former(a), latter(a))
    let quotient = fun a in Vertex: estimate(former(a), latter(a))
    have same: forall u, v, w in variable:
        distinct(u, v, w) implies (test(name(u), name(v), name(w)) iff finding(u, v, w)) {
      only types(u, v), types(u, w), types(v, w), quotients(u, v), quotients(u, w), quotients(v, w)
      unfold shows_deeper, finding, type_test, quotient_test, called_lin
      by linear
    }
    have sound: forall u, v, w in variable: finding(u, v, w) implies
        distinct(u, v, w) and deeper(g(u, v), g(u, w)) {
      only ro.finding.sound(u, v, w)  by arithmetic
    }
    have typed: forall u, v in variable: u is not v implies (lin(pair(u, v)) iff is_lin(g(u, v))) {
      only types(u, v), ro.named.ends, ro.type.called(u, v)  by linear
    }
    have measured: forall u, v in variable: That(u, v) != 0 implies quotient(pair(u, v)) == Ehat(u, v) {
      only quotients(u, v), ro.named.ends  by linear
    }
    only same, sound, typed, measured, inputs, ro.named.graphs(test, G0 = finding), ro.kept.graph(G0 = finding)
    unfold from_tests
    by arithmetic
  }

claim ro.kept.moments "The error, given the estimates about f" in accurate, naming, pointed, algorithm
  for ps(Index), fx(Index), fxx(Index, Index), bit(Point, Index) in real
  given means: forall u, v in variable:
    ps(name(u)) == phat(u) and fx(name(u)) == Efx(u) and fxx(name(u), name(v)) == Efxx(u, v)
  given bits: forall z in Point, v in variable: at(x(v), seen(z)) == bit(z, name(v))
  given stage1: forall v in variable: keeps(covariance(Ef, ps, fx, name(v)))
  show loss(fun z in Point: Ef + from_tests(former, latter, kept,
    fun u, v in Index: abs(trivariance(Ef, ps, fx, fxx, u, v)) <= 8*tau,
    fun u, v in Index: ratio(covariance(Ef, ps, fx, u)*covariance(Ef, ps, fx, v),
      trivariance(Ef, ps, fx, fxx, u, v)),
    fun v in Index: at_variable(covariance(Ef, ps, fx, v), ps(v), bit(z, v)))) <= eps/2
  try eps = 1/10, ps = fun r in Index: phat(named(r)), fx = fun r in Index: Efx(named(r)),
    fxx = fun r, s in Index: Efxx(named(r), named(s)), bit = fun z in Point, r in Index:
      at(x(named(r)), seen(z))
  proof {
    let called = fun u, v in Index: abs(trivariance(Ef, ps, fx, fxx, u, v)) <= 8*tau
    let estimate = fun u, v in Index:
      ratio(covariance(Ef, ps, fx, u)*covariance(Ef, ps, fx, v), trivariance(Ef, ps, fx, fxx, u, v))
    let leaves = fun z in Point, v in Index: at_variable(covariance(Ef, ps, fx, v), ps(v), bit(z, v))
    have same: forall u, v in variable: covariance(Ef, ps, fx, name(u)) == Chat(u)
        and trivariance(Ef, ps, fx, fxx, name(u), name(v)) == That(u, v) {
      only means(u, v), means(v, u)  unfold Chat, Craw, That, Traw  by logic
    }
    have correlated: forall v in variable: is_correlated(v) {
      only same(v, v), stage1(v)  unfold is_correlated  by linear
    }
    have types: forall u, v in variable: called(name(u), name(v)) iff abs(That(u, v)) <= 8*tau
    have quotients: forall u, v in variable: That(u, v) != 0 implies estimate(name(u), name(v)) == Ehat(u, v) {
      only same(u, v), same(v, u)  unfold Ehat  by logic
    }
    have inputs: forall z in Point: forall v in variable:
        leaves(z, name(v)) == at_variable(Chat(v), phat(v), at(x(v), seen(z))) {
      only same(v, v), means(v, v), bits(z, v)  by logic
    }
    only correlated, types, quotients, inputs, ro.kept.tests(called, estimate, leaves)
    by arithmetic
  }

claim ro.kept.count "The variables are no more than the indices that name them" in naming
  show count(v in variable: true) <= count(r in Index: true)
  proof {
    let partner = fun v in variable, r in Index: name(v) is r
    have paired: pairs_off(fun v in variable: true, kept, partner)
    only paired, sum.paired(fun v in variable: true, kept, partner, fun v in variable: 0, fun r in Index: 0),
      ro.count.part(kept)
    by arithmetic
  }

claim ro.kept.error "From accurate means, Stages II and III are within half of eps of what Stage I leaves"
  in presented, algorithm, estimating
  for former(Vertex), latter(Vertex) in Index, Ef, ps(Index), fx(Index), fxx(Index, Index) in real
  given listed: lists_pairs(former, latter)
  given few: count(r in Index: true) <= n
  given stage1: forall r in Index: used(r) iff keeps(covariance(Ef, ps, fx, r))
  given accurate: forall u, v in Index: used(u) and used(v) implies
    are_accurate(share, target, bit, Ef, ps, fx, fxx, u, v) and fxx(u, v) == fxx(v, u)
  show sum(z in Point:
    share(z)*abs(target(z) - from_means(former, latter, Ef, ps, fx, fxx, fun r in Index: bit(z, r))))
    <= eps/2
  try Vertex = 4, former = fun a in Vertex: first_where(fun r in Index: rank(r) == floor(rank(a)/2)),
    latter = fun a in Vertex: first_where(fun r in Index: rank(r) == rank(a) - 2*floor(rank(a)/2)),
    n = 2, eps = 1/10, Ef = sum(z in Point: share(z)*target(z)),
    ps = fun r in Index: sum(z in Point: share(z)*bit(z, r)), fxx = fun r, s in Index: Ef,
    fx = fun r in Index: if used(r) then Ef else Ef*ps(r)
  proof {
    let kept = fun r in Index: keeps(covariance(Ef, ps, fx, r))
    have distinct_names: forall u, v in variable: name(u) is name(v) implies u is v
    have bits: forall z in Point, v in variable: at(x(v), seen(z)) == bit(z, name(v)) {
      only presents  unfold is_f  by linear
    }
    have values: forall z in Point: at(f, seen(z)) == target(z) { only presents  unfold is_f  by linear }
    have marginal: is_marginal(share, seen) { only presents  unfold is_f, is_marginal  by arithmetic }
    have kept_named: forall r in Index: kept(r) iff exists v in variable: name(v) is r
    have passed: forall v in variable: kept(name(v)) and used(name(v))
    have close: forall u, v in variable: is_near(Ef, E[f]) and is_near(ps(name(u)), p(u))
        and is_near(fx(name(u)), E[f*x(u)]) and is_near(fxx(name(u), name(v)), E[f*x(u)*x(v)])
        and fxx(name(u), name(v)) == fxx(name(v), name(u)) {
      have first: forall z in Point: target(z) == at(f, seen(z)) { only values(z) }
      have second: forall z in Point: bit(z, name(u)) == at(x(u), seen(z)) { only bits(z, u) }
      have third: forall z in Point: target(z)*bit(z, name(u)) == at(f*x(u), seen(z))
      have fourth: forall z in Point: target(z)*bit(z, name(u))*bit(z, name(v)) == at(f*x(u)*x(v), seen(z))
      only first, second, third, fourth, passed(u), passed(v), accurate(name(u), name(v)),
        value.variable(u, point),
        ro.kept.mean(share, target, fun y in assignment: at(f, y), seen),
        ro.kept.mean(share, fun z in Point: bit(z, name(u)), fun y in assignment: at(x(u), y), seen),
        ro.kept.mean(share, fun z in Point: target(z)*bit(z, name(u)),
          fun y in assignment: at(f*x(u), y), seen),
        ro.kept.mean(share, fun z in Point: target(z)*bit(z, name(u))*bit(z, name(v)),
          fun y in assignment: at(f*x(u)*x(v), y), seen)
      unfold are_accurate
      by arithmetic
    }
    let phat = fun v in variable: ps(name(v))
    let Efx = fun v in variable: fx(name(v))
    let Efxx = fun u, v in variable: fxx(name(u), name(v))
    obtain w in variable where true { only nothing }
    have near_p: forall v in variable: 0 <= phat(v) <= 1 and abs(phat(v) - p(v)) <= tau { only close(v, v) }
    have near_fx: forall v in variable: 0 <= Efx(v) <= 1 and abs(Efx(v) - E[f*x(v)]) <= tau { only close(v, v) }
    have near_fxx: forall u, v in variable: u is not v implies
      0 <= Efxx(u, v) <= 1 and abs(Efxx(u, v) - E[f*x(u)*x(v)]) <= tau { only close(u, v) }
    have symmetric: forall u, v in variable: Efxx(u, v) == Efxx(v, u) { only close(u, v) }
    have correlated: forall v in variable: kept(name(v)) { only passed(v)  by arithmetic }
    let h = fun z in Point: from_means(former, latter, Ef, ps, fx, fxx, fun r in Index: bit(z, r))
    have same: sum(z in Point: share(z)*abs(target(z) - h(z)))
        == sum(z in Point: share(z)*abs(at(f, seen(z)) - h(z))) {
      pointwise at z  only values(z)  by logic
    }
    only few, kept_named, close(w, w), near_p, near_fx, near_fxx, symmetric, correlated, same, ro.kept.count,
      ro.kept.moments(ps, fx, fxx, bit)
    unfold from_moments
    by arithmetic
  }
