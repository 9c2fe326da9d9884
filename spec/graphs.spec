rocheck 1

# The graphs G0 and G1, and what their paths say of the tree (§3.3.4).

import depth_tests

# The standing assumption from §3.3.4 on. G0 is any graph that has the learner's findings and whose
# edges all lead from a deeper gate. That covers the paper's G0 wherever it meets the assumption,
# whatever is done about a zero divisor, and it covers the learner's always (ro.finding.sound).
context graphs in testing
  for G0(variable, variable, variable) in bool
  given has_findings: forall u, v, w in variable: finding(u, v, w) implies G0(u, v, w)
  given leads_up: forall u, v, w in variable: G0(u, v, w) implies distinct(u, v, w) and deeper(g(u, v), g(u, w))

  opaque def G1(u, v, w in variable) = G0(u, v, w) or (distinct(u, v, w) and not has_path(G0, u, w, u, v))
  opaque def path1(u, v, y, z in variable) = has_path(G1, u, v, y, z)
  def equivalent(u, v, y, z in variable) = path1(u, v, y, z) and path1(y, z, u, v)

  opaque def is_trapped(a in node) = is_lin(a) and
    exists u, v in variable: is_mul(g(u, v)) and is_input(g(u, v), a) and
      exists y, z in variable: is_mul(g(y, z)) and is_input(a, g(y, z)) and equivalent(u, v, y, z)

  # sigma' comes from sigma by contracting the wires into and out of each trapped gate. Each of its
  # nodes is named here by the topmost node that goes into it, its apex, whose type it has. So alpha
  # is the identity, and `feeds` and `inside` mean the same in both skeletons.
  opaque def is_apex(a in node) = not is_trapped(a) and not is_trapped(parent(a))
  opaque def rho(a in node) in node decreasing(height(f) - height(a)) =
    if a is f or is_apex(a) then a else rho(parent(a)) latex "\rho(#1)"
  # Where b is an apex too, this says that a immediately feeds b in sigma'.
  opaque def is_apex_child(a, b in node) =
    is_apex(a) and feeds(a, b) and forall c in node: between(a, c, b) implies not is_apex(c)
  # a is Gamma'_uv, where x(u) and x(v) meet in sigma'.
  def meet_at(u, v in variable, a in node) = is_apex(a) and inside(x(u), a) and inside(x(v), a) and
    forall b in node: is_apex(b) and inside(x(u), b) and inside(x(v), b) implies inside(a, b)

  try G0 = finding
  # A bias so small that its gate is trapped.
  try f = "(x1 + x2)/2 * (0.0000000000001 + x3*x4/2)"
end
