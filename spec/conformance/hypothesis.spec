rocheck 1

# The code against the spec: rocheck's own Stage III, run on the estimates of a case, gives the hypothesis
# of stage3.spec. No rule describes the code, so these claims can be tested and refuted, but not proved.

import learner
import stage3

# The learner's chihat at its node of the same type and variables as a, and 0 if it has no such node.
builtin def learned_chi(eps, tau, Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real,
  a in node) in real
# The value at y of the paper's hypothesis as the learner computes it, whatever Stage I drops.
builtin def learned_estimate(eps, tau, Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real,
  y in assignment) in real
# The value at y of the legal formula that the learner makes from that hypothesis, and returns.
builtin def learned_formula(eps, tau, Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real,
  y in assignment) in real

context learner_chi in learner
  def own_chihat(a in node) = learned_chi(eps, tau, Ef, phat, Efx, Efxx, rho(a))
end

claim ro.learner.chihat "The learner's chihat follows the paper's rules" in learner_chi, assigning
  show is_assignment(own_chihat)
  expect tested
  missing "A model of the Python code in the logic."

claim ro.learner.hypothesis "With that chihat, it computes the paper's hypothesis" in learner_chi, stage3
  given forall a in node: chihat(a) == own_chihat(a)
  show forall y in assignment: learned_estimate(eps, tau, Ef, phat, Efx, Efxx, y) == fhat(y)
  expect tested
  missing "A model of the Python code in the logic."
  try chihat = own_chihat

claim ro.learner.legal "The legal formula that the learner returns is within half of eps too" in learner
  let returned(y in assignment) = learned_formula(eps, tau, Ef, phat, Efx, Efxx, y)
  show (forall y in assignment: 0 <= returned(y) <= 1) and E[abs(f - returned(point))] <= eps/2
  expect tested
  missing "A bound on how far the learner moves its hypothesis to make the gates legal."
  note "The paper has no such step: see ro.stage3.formula."
