rocheck 1

# The code against the spec: rocheck's own Stage II, run on the estimates of a case, does what the other
# files define. No rule describes the code, so these claims can be tested and refuted, but not proved.

import skeleton

# What the learner of `rocheck compare` finds from these means, if it keeps every variable.
builtin def learned_G0(eps, tau, Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real,
  u, v, w in variable) in bool
builtin def learned_G1(eps, tau, Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real,
  u, v, w in variable) in bool
# Its skeleton is, up to order, the tree that grows from f if each gate b has as inputs the nodes a
# that feed it and meet is_child(a, b).
builtin def learned_skeleton_is(eps, tau, Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real,
  is_child(node, node) in bool) in bool

context learner in graphs
  given no_more: forall u, v, w in variable: G0(u, v, w) implies finding(u, v, w)
  # The learner counts the variables for itself, and takes no eps above 1.
  given same_constants: n == count(v in variable: true) and eps <= 1

  # An adversary who moves every mean by the whole of tau.
  def pushed(mean, direction in real) = within(0, mean + (if direction < 0 then -tau else tau), 1)
  try eps = min(1, random(1, 4)/sum(v in variable: 1/abs(C(v)))),
    Ef = pushed(E[f], random(-1, 1)),
    phat = fun v in variable: pushed(p(v), random(-1, 1)),
    Efx = fun v in variable: pushed(E[f*x(v)], random(-1, 1)),
    Efxx = fun u, v in variable: pushed(E[f*x(u)*x(v)], (phat(u) - p(u))*(phat(v) - p(v)))
  # The outer bias moves the quotient by about 3 gamma, and is seen. The inner one moves it by about
  # 1.5 gamma, and its gate is trapped.
  try f = "x1 * (0.0000000004 + x2*(0.0000000008 + x3*x4/2)/2)", eps = 0.0045,
    p(x1) = 1/2, p(x2) = 1/2, p(x3) = 1/2, p(x4) = 1/2
  # Two LIN gates that only a path of G0 orders.
  try f = "((x1 + x2)/2 * x3 + x4)/2"
end

claim ro.learner.graphs "The learner builds the graphs G0 and G1 of the spec" in learner
  show forall u, v, w in variable: (learned_G0(eps, tau, Ef, phat, Efx, Efxx, u, v, w) iff G0(u, v, w))
    and (learned_G1(eps, tau, Ef, phat, Efx, Efxx, u, v, w) iff G1(u, v, w))
  expect tested
  missing "A model of the Python code in the logic."

claim ro.learner.skeleton "The learner returns the skeleton sigma' of the spec" in learner
  show learned_skeleton_is(eps, tau, Ef, phat, Efx, Efxx, is_apex_child)
  expect tested
  missing "A model of the Python code in the logic."
