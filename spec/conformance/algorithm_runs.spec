rocheck 1

# The code against the spec: rocheck's own fast learner gives the hypothesis of the algorithm that Theorem 1
# is proved about. The theorem does not rest on this claim. It can be tested and refuted, but not proved.

import hypothesis
import stages

context both_learners in accurate, algorithm
  # The fast learner counts the variables for itself, and takes no eps above 1.
  given same_constants: n == count(v in variable: true) and eps <= 1
  def fast(y in assignment) = learned_estimate(eps, tau, Ef, phat, Efx, Efxx, y)
  def literal(y in assignment) =
    from_means(former_of, latter_of, Ef, phat, Efx, Efxx, fun v in variable: at(x(v), y))
  try eps = random(1/100, 1)
  try f = "0.9*x1*x2 + x3/100", eps = 1/2
  try f = "(x1 + x2)/100", eps = 1
end

claim ro.learner.agrees "The fast learner's hypothesis is the algorithm's, to within eps0/100" in both_learners
  note "At a MUL gate the paper takes the quotient of any pair that meets there. The algorithm takes the"
    "first pair, and the fast learner the one with the largest trivariance."
  show E[abs(fast(point) - literal(point))] <= eps0/100
  expect tested
  missing "A model of the Python code in the logic."
