rocheck 1

# Hoeffding's lemma for means over the assignments.

import exponential_means

claim mean.exponential "Hoeffding's lemma for a function of the assignment"
  for Y(assignment), a, b in real
  given each: forall y in assignment: min(a, b) <= Y(y) <= max(a, b)
  let mu = E[Y(point)]
  show E[exp(Y(point))] <= exp(mu + (b - a)^2/8)
  try Y = fun y in assignment: a + (b - a)*at(f, y)
  proof {
    have least: min(a, b) <= E[Y(point)] { pointwise at y  only each(y)  by arithmetic }
    have most: E[Y(point)] <= max(a, b) { pointwise at y  only each(y)  by arithmetic }
    have chord: E[exp(Y(point))] <= E[exp_chord(a, b, Y(point))] {
      pointwise at y  only each(y), hoeffding.interval(a, b, Y(y))  by linear
    }
    only least, most, chord, hoeffding.interval(a, b, mu)
    by linear
  }
