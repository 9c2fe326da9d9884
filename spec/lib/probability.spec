rocheck 1

# Probability on a finite set. A distribution w gives each outcome a weight, a random variable is
# a function of the outcome, and an event is a condition on it.

import hoeffding

def is_distribution(w(Finite) in real) = (forall o in Finite: w(o) >= 0) and sum(o in Finite: w(o)) == 1
def expectation(w(Finite), X(Finite) in real) = sum(o in Finite: w(o)*X(o)) latex "\mathbb{E}_{#1}[#2]"
def probability(w(Finite) in real, c(Finite) in bool) = sum(o in Finite where c(o): w(o))
  latex "\Pr_{#1}[#2]"
def variance(w(Finite), X(Finite) in real) = sum(o in Finite: w(o)*(X(o) - expectation(w, X))^2)
  latex "\mathrm{Var}_{#1}[#2]"
def covariance(w(Finite), X(Finite), Y(Finite) in real) =
  sum(o in Finite: w(o)*(X(o) - expectation(w, X))*(Y(o) - expectation(w, Y)))
  latex "\mathrm{Cov}_{#1}[#2, #3]"
def conditional_mean(w(Finite), X(Finite) in real, c(Finite) in bool) =
  sum(o in Finite where c(o): w(o)*X(o))/probability(w, c)
  latex "\mathbb{E}_{#1}[#2 \mid #3]"

claim probability.range "A probability lies between 0 and 1"
  for w(Finite) in real, c(Finite) in bool
  given is_distribution(w)
  show 0 <= probability(w, c) <= 1

claim probability.complement "The probability of the complement"
  for w(Finite) in real, c(Finite) in bool
  given is_distribution(w)
  show probability(w, fun o in Finite: not c(o)) == 1 - probability(w, c)

claim probability.monotone "A larger event is likelier"
  for w(Finite) in real, c(Finite), larger(Finite) in bool
  given is_distribution(w) and forall o in Finite: c(o) implies larger(o)
  show probability(w, c) <= probability(w, larger)

claim probability.union "The union bound"
  for w(Finite) in real, bad(Other, Finite) in bool
  given is_distribution(w)
  show probability(w, fun o in Finite: exists h in Other: bad(h, o))
    <= sum(h in Other: probability(w, fun o in Finite: bad(h, o)))

claim probability.total-expectation "The law of total expectation"
  for w(Finite), X(Finite) in real, part(Finite) in Other
  let is_in(h in Other, o in Finite) = part(o) is h
  given forall h in Other: probability(w, fun o in Finite: is_in(h, o)) > 0
  show expectation(w, X) == sum(h in Other:
    probability(w, fun o in Finite: is_in(h, o))*conditional_mean(w, X, fun o in Finite: is_in(h, o)))

claim probability.conditional-range "A conditional mean keeps the bounds of its variable"
  for w(Finite), X(Finite), low, high in real, c(Finite) in bool
  given is_distribution(w) and probability(w, c) > 0
  given forall o in Finite: c(o) implies low <= X(o) <= high
  show low <= conditional_mean(w, X, c) <= high

claim probability.variance "The variance is the mean square less the squared mean"
  for w(Finite), X(Finite) in real
  given is_distribution(w)
  show 0 <= variance(w, X) == sum(o in Finite: w(o)*X(o)^2) - expectation(w, X)^2

claim probability.variance-sum "The variance of a sum"
  for w(Finite), X(Finite), Y(Finite) in real
  show variance(w, fun o in Finite: X(o) + Y(o)) == variance(w, X) + variance(w, Y) + 2*covariance(w, X, Y)

claim probability.markov "Markov's inequality"
  for w(Finite), X(Finite), t in real
  given is_distribution(w) and t > 0 and forall o in Finite: X(o) >= 0
  show probability(w, fun o in Finite: X(o) >= t) <= expectation(w, X)/t

claim probability.chebyshev "Chebyshev's inequality"
  for w(Finite), X(Finite), t in real
  given is_distribution(w) and t > 0
  show probability(w, fun o in Finite: abs(X(o) - expectation(w, X)) >= t) <= variance(w, X)/t^2

claim probability.cauchy-schwarz "The Cauchy-Schwarz inequality for random variables"
  for w(Finite), X(Finite), Y(Finite) in real
  given is_distribution(w)
  show sum(o in Finite: w(o)*X(o)*Y(o))^2 <= sum(o in Finite: w(o)*X(o)^2)*sum(o in Finite: w(o)*Y(o)^2)

claim probability.jensen "Jensen's inequality, for a function that lies above a line through the mean"
  for w(Finite), X(Finite), convex(real), rise in real
  let mu = expectation(w, X)
  given is_distribution(w) and forall o in Finite: convex(X(o)) >= convex(mu) + rise*(X(o) - mu)
  show convex(mu) <= sum(o in Finite: w(o)*convex(X(o)))
  try convex = fun y in real: y^2, rise = 2*mu

claim probability.jensen-exp "Jensen's inequality for exp"
  for w(Finite), X(Finite) in real
  given is_distribution(w)
  show exp(expectation(w, X)) <= sum(o in Finite: w(o)*exp(X(o)))

claim probability.coin "Of all variables in [0, 1] with one mean, a coin has the largest mean of exp"
  for w(Finite), X(Finite), s in real
  given is_distribution(w)
  given unit: forall o in Finite: 0 <= X(o) <= 1
  let q = expectation(w, X)
  show 0 <= q <= 1 and 0 <= sum(o in Finite: w(o)*exp(s*X(o))) <= q*exp(s) + 1 - q
  proof {
    have signs: forall o in Finite: w(o) >= 0 { by logic }
    have chord: sum(o in Finite: w(o)*exp(s*X(o))) <= sum(o in Finite: w(o)*(1 - X(o) + X(o)*exp(s))) {
      pointwise
      only signs(o), unit(o), hoeffding.chord(X(o), s)
      by arithmetic
    }
    have low: 0 <= q { pointwise  only signs(o), unit(o)  by arithmetic }
    have high: q <= sum(o in Finite: w(o)) { pointwise  only signs(o), unit(o)  by arithmetic }
    have 0 <= sum(o in Finite: w(o)*exp(s*X(o))) { pointwise  only signs(o), exp.positive(s*X(o))  by arithmetic }
    by linear
  }

claim probability.hoeffding-lemma "Hoeffding's lemma"
  for w(Finite), X(Finite), s in real
  given is_distribution(w) and forall o in Finite: 0 <= X(o) <= 1
  show sum(o in Finite: w(o)*exp(s*X(o))) <= exp(s*expectation(w, X) + s^2/8)
  proof { use probability.coin(w, X, s), hoeffding.coin(expectation(w, X), s)  by linear }
