rocheck 1

# What it means to learn a p-concept (§2).

# (1): h is an eps-good model of probability for c.
def is_good_model(h(assignment), c(assignment) in real, eps in real) = E[abs(h(point) - c(point))] <= eps

claim ro.round "Rounding a good model of a Boolean concept gives a good hypothesis"
  source "§2"
  for c(assignment), h(assignment) in real, eps in real
  given boolean: forall y in assignment: c(y) == 0 or c(y) == 1
  given good: is_good_model(h, c, eps)
  show Pr[floor(h(point) + 1/2) != c(point)] <= Pr[abs(h(point) - c(point)) >= 1/2]
    <= 2*E[abs(h(point) - c(point))] <= 2*eps
  try c = fun y in assignment: [at(f, y) > 1/2], eps = E[abs(h(point) - c(point))]

# ---------------------------------------------------------------------------------------------
# Kearns and Schapire (1990) ask instead for a p-concept h that is within gamma of c but for a
# share eps of the inputs. Both definitions are for any distribution D, on any finite set of inputs.

sort Instance
sort Run

def clipped(t in real) = max(0, min(1, t))

context any_concept
  for D(Instance), c(Instance) in real, eps, gamma in real
  given law: (forall z in Instance: D(z) >= 0) and sum(z in Instance: D(z)) == 1
  given p_concept: forall z in Instance: 0 <= c(z) <= 1
  given positive: eps > 0 and gamma > 0
  def is_good(h(Instance), accuracy in real) = sum(z in Instance: D(z)*abs(h(z) - c(z))) <= accuracy
  def is_close(h(Instance), share, gap in real) =
    sum(z in Instance: D(z)*[abs(h(z) - c(z)) > gap]) <= share
  try D = fun z in Instance: 1/count(y in Instance: true), c = fun z in Instance: random(0, 1)
end

claim ro.eq1 "The paper's definition of learning is that of Kearns and Schapire"
  source "§2, (1)"
  note "is_close restates the definition in Kearns and Schapire, Efficient Distribution-free Learning of"
    "Probabilistic Concepts (1990). It is proved that a learner in either sense, run at the accuracy eps*gamma"
    "or eps/2, is one in the other, and that clipping its hypothesis takes a fixed number of steps. That"
    "polynomial time is kept then follows in words, as a learner's own time is not a term here."
  parts ro.eq1.close, ro.eq1.good, ro.eq1.learners, ro.eq1.time

claim ro.eq1.close "A good model, clipped to [0, 1], is mostly close" in any_concept
  source "§2, (1)"
  for h(Instance) in real
  given is_good(h, eps*gamma)
  show is_close(fun z in Instance: clipped(h(z)), eps, gamma)

claim ro.eq1.good "A p-concept that is mostly close is a good model" in any_concept
  source "§2, (1)"
  for h(Instance) in real
  given unit: forall z in Instance: 0 <= h(z) <= 1
  given close: is_close(h, eps/2, eps/2)
  show is_good(h, eps)
  try h = fun z in Instance: c(z)^2

claim ro.eq1.learners "A learner in either sense is one in the other, at a finer accuracy" in any_concept
  source "§2, (1)"
  note "A learner's run r has the chance mass(r), and returns the hypothesis h(r, _)."
  for mass(Run), h(Run, Instance) in real, delta in real
  given (forall r in Run: mass(r) >= 0) and sum(r in Run: mass(r)) == 1
  let likely(event(Run) in bool) = sum(r in Run where event(r): mass(r)) >= 1 - delta
  let good(accuracy in real) = likely(fun r in Run: is_good(fun z in Instance: h(r, z), accuracy))
  let close(share, gap in real) =
    likely(fun r in Run: is_close(fun z in Instance: clipped(h(r, z)), share, gap))
  show (good(eps*gamma) implies close(eps, gamma))
    and ((forall r in Run, z in Instance: 0 <= h(r, z) <= 1) and close(eps/2, eps/2) implies good(eps))
  try mass = fun r in Run: 1/count(s in Run: true)

claim ro.eq1.time "Clipping a hypothesis takes a fixed number of operations"
  source "§2, (1)"
  for t in real
  show operations(clipped(t)) <= 10

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ro.round {
  have Pr[floor(h(point) + 1/2) != c(point)] <= Pr[abs(h(point) - c(point)) >= 1/2] {
    pointwise at y
    only boolean(y)
    by logic
  }
  have Pr[abs(h(point) - c(point)) >= 1/2] <= 2*E[abs(h(point) - c(point))] { pointwise  only nothing }
  by arithmetic
}

proof of ro.eq1.close {
  have markov: gamma*sum(z in Instance: D(z)*[abs(clipped(h(z)) - c(z)) > gamma])
      <= sum(z in Instance: D(z)*abs(h(z) - c(z))) {
    pointwise at z
    have unsigned: D(z) >= 0 { only law  by logic }
    only unsigned, p_concept(z), positive
    by arithmetic
  }
  only markov, given, positive
  by arithmetic
}

proof of ro.eq1.good {
  have split: sum(z in Instance: D(z)*abs(h(z) - c(z)))
      <= eps/2*sum(z in Instance: D(z)) + sum(z in Instance: D(z)*[abs(h(z) - c(z)) > eps/2]) {
    pointwise at z
    have unsigned: D(z) >= 0 { only law  by logic }
    only unsigned, p_concept(z), unit(z), positive
    by arithmetic
  }
  only law, split, close
  by arithmetic
}

proof of ro.eq1.learners {
  have masses: forall r in Run: mass(r) >= 0 { only given  by logic }
  have forward: sum(r in Run where is_good(fun z in Instance: h(r, z), eps*gamma): mass(r))
      <= sum(r in Run where is_close(fun z in Instance: clipped(h(r, z)), eps, gamma): mass(r)) {
    pointwise at r
    only masses(r), ro.eq1.close(fun z in Instance: h(r, z))
    by arithmetic
  }
  have backward: (forall r in Run, z in Instance: 0 <= h(r, z) <= 1) implies
      sum(r in Run where is_close(fun z in Instance: clipped(h(r, z)), eps/2, eps/2): mass(r))
        <= sum(r in Run where is_good(fun z in Instance: h(r, z), eps): mass(r)) {
    have all: forall r in Run, z in Instance: 0 <= h(r, z) <= 1 { by logic }
    pointwise at r
    have unit: forall z in Instance: 0 <= clipped(h(r, z)) <= 1 { only nothing  by linear }
    have same: sum(z in Instance: D(z)*abs(clipped(h(r, z)) - c(z)))
        == sum(z in Instance: D(z)*abs(h(r, z) - c(z))) { pointwise at z  only all(r, z)  by arithmetic }
    only masses(r), unit, same, ro.eq1.good(fun z in Instance: clipped(h(r, z)))
    by arithmetic
  }
  only forward, backward
  by arithmetic
}

# =============================================================================================
# The same for the distribution of the built-in f, for specs that were written for rocheck 0.1.

def is_mostly_close(h(assignment), c(assignment) in real, eps, gamma in real) =
  Pr[abs(h(point) - c(point)) > gamma] <= eps

context concept
  for c(assignment) in real, eps, gamma in real
  given p_concept: forall y in assignment: 0 <= c(y) <= 1
  given positive: eps > 0 and gamma > 0
  try c = fun y in assignment: at(f, y)
end

claim ro.eq1.forward "A good model, clipped to [0, 1], is mostly close" in concept
  for h(assignment) in real
  given is_good_model(h, c, eps*gamma)
  show is_mostly_close(fun y in assignment: clipped(h(y)), c, eps, gamma)
  proof {
    have markov: gamma * Pr[abs(clipped(h(point)) - c(point)) > gamma] <= E[abs(h(point) - c(point))]
    only markov, given, positive
    by arithmetic
  }

claim ro.eq1.backward "A p-concept that is mostly close is a good model" in concept
  for h(assignment) in real
  given unit: forall y in assignment: 0 <= h(y) <= 1
  given close: is_mostly_close(h, c, eps/2, eps/2)
  show is_good_model(h, c, eps)
  try h = fun y in assignment: at(f, y)^2
  proof {
    have split: E[abs(h(point) - c(point))] <= eps/2 + Pr[abs(h(point) - c(point)) > eps/2] {
      pointwise at y
      only p_concept(y), unit(y), positive
    }
    only split, close
    by arithmetic
  }

claim ro.eq1.cited "A learner in either sense is one in the other, at a finer accuracy" in concept
  note "A learner's run r has the chance mass(r), and returns the hypothesis h(r, _)."
  for mass(Run), h(Run, assignment) in real, delta in real
  given (forall r in Run: mass(r) >= 0) and sum(r in Run: mass(r)) == 1
  let likely(event(Run) in bool) = sum(r in Run where event(r): mass(r)) >= 1 - delta
  let good(accuracy in real) = likely(fun r in Run: is_good_model(fun y in assignment: h(r, y), c, accuracy))
  let close(share, gap in real) =
    likely(fun r in Run: is_mostly_close(fun y in assignment: clipped(h(r, y)), c, share, gap))
  show (good(eps*gamma) implies close(eps, gamma))
    and ((forall r in Run, y in assignment: 0 <= h(r, y) <= 1) and close(eps/2, eps/2) implies good(eps))
  try mass = fun r in Run: 1/count(s in Run: true)
  proof {
    have masses: forall r in Run: mass(r) >= 0 { only given  by logic }
    have forward: sum(r in Run where is_good_model(fun y in assignment: h(r, y), c, eps*gamma): mass(r))
        <= sum(r in Run where is_mostly_close(fun y in assignment: clipped(h(r, y)), c, eps, gamma): mass(r)) {
      pointwise at r
      only masses(r), ro.eq1.forward(fun y in assignment: h(r, y))
      by arithmetic
    }
    have backward: (forall r in Run, y in assignment: 0 <= h(r, y) <= 1) implies
        sum(r in Run where is_mostly_close(fun y in assignment: clipped(h(r, y)), c, eps/2, eps/2): mass(r))
          <= sum(r in Run where is_good_model(fun y in assignment: h(r, y), c, eps): mass(r)) {
      have all: forall r in Run, y in assignment: 0 <= h(r, y) <= 1 { by logic }
      pointwise at r
      have unit: forall y in assignment: 0 <= clipped(h(r, y)) <= 1 { only nothing  by linear }
      have same: E[abs(clipped(h(r, point)) - c(point))] == E[abs(h(r, point) - c(point))] {
        pointwise at y  only all(r, y)  by arithmetic
      }
      only masses(r), unit, same, ro.eq1.backward(fun y in assignment: clipped(h(r, y)))
      by arithmetic
    }
    only forward, backward
    by arithmetic
  }
