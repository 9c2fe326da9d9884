rocheck 1

# Bounds on the paper's quantities. A proof gets the instance of each that matches a term in it,
# so sums of several moments can be bounded without multiplying them out.

import definitions

claim moment.mean "f is not constant"
  show 0 < E[f] < 1
  trigger E[f]

claim moment.covariance "A covariance is not zero, and at most the variance of its variable"
  show 0 < abs(C(i)) <= p(i) * (1 - p(i)) <= 1/4
  trigger C(i)

claim moment.trivariance "A trivariance is at most 1/16"
  show abs(T(i, j)) <= 1/16 and T(i, j) == T(j, i)
  trigger T(i, j)

claim moment.chi "The mean of a canonical form is not zero, and less than 1 in size"
  for a in node
  show 0 < abs(chi(a)) < 1
  trigger chi(a)

# These have no trigger. A proof asks for them with `use`.

claim moment.covariance-mean "A covariance is at most the variance of the label"
  show abs(C(i)) <= E[f] * (1 - E[f])

claim moment.trivariance-covariance "A trivariance is smaller than either covariance"
  show abs(T(i, j)) < abs(C(i))

claim moment.trivariance-variances "A trivariance is at most the product of the variances"
  show abs(T(i, j)) <= p(i) * (1 - p(i)) * p(j) * (1 - p(j))

claim moment.bessel "Bessel's inequality for two variables"
  show C(i)^2 / (p(i) * (1 - p(i))) + C(j)^2 / (p(j) * (1 - p(j)))
    + T(i, j)^2 / (p(i) * (1 - p(i)) * p(j) * (1 - p(j))) <= E[f] * (1 - E[f])
