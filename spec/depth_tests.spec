rocheck 1

# Stage II's two tests for which of two gates is deeper (§3.3.2 and §3.3.3).

import estimates
import trees
import pairs

context testing in correlated
  opaque def called_lin(u, v in variable) = abs(That(u, v)) <= 8*tau
  opaque def type_test(u, v, w in variable) = distinct(u, v, w)
    and (called_lin(u, v) iff not called_lin(u, w)) and (called_lin(u, v) iff not called_lin(v, w))

  # As printed. It cannot fire where one of its three quotients has no value.
  opaque def quotient_test(u, v, w in variable) = distinct(u, v, w)
    and That(u, v) != 0 and That(u, w) != 0 and That(v, w) != 0
    and abs(Ehat(u, w) - Ehat(v, w)) <= 2*gamma
    and abs(Ehat(u, v) - Ehat(u, w)) > 2*gamma and abs(Ehat(u, v) - Ehat(v, w)) > 2*gamma

  # The edges that the learner draws: it runs the quotient test only on three pairs that it calls MUL.
  opaque def finding(u, v, w in variable) = type_test(u, v, w)
    or (not (called_lin(u, v) or called_lin(u, w) or called_lin(v, w)) and quotient_test(u, v, w))
end
