rocheck 1

# The closing remark of §3.5: variables with any distribution on [0, 1].

import stages

claim ro.real.learn "The algorithm can be adapted to real-valued variables"
  source "§3.5, closing remark"
  parts ro.real.learn.types, ro.real.learn.quotient, ro.real.learn.result
  expect tested
  missing "The proof of ro.real.learn.result, and Hoeffding's inequality for real-valued examples. The paper"
    "gives neither an algorithm nor a proof. The two lemmas that Stage II rests on are proved."

claim ro.real.learn.types "Lemma 2 holds for real-valued variables"
  source "§3.5, closing remark"
  with real variables
  show if is_lin(g(i, j)) then T(i, j) == 0 else abs(T(i, j)) >= abs(C(i))*abs(C(j))

claim ro.real.learn.quotient "Lemma 4 holds for real-valued variables"
  source "§3.5, closing remark"
  with real variables
  given is_mul(g(i, j)) and C(i) != 0 and C(j) != 0
  show E(i, j) == chi(g(i, j))

# One way to adapt the algorithm. By ro.real.covariance and ro.real.trivariance, the factor `scale` turns the
# moments into those that f has on Boolean variables with the same means. A variable whose variance is below
# `steady` is dropped: it is within eps/n of its mean on average.
context adapted in algorithm
  for Ef, phat(variable), Exx(variable), Efx(variable), Efxx(variable, variable) in real
  def steady = (eps/(2*n))^2
  def fine = tau*steady^3/100
  def scale(v in variable) =
    if Exx(v) - phat(v)^2 >= steady then ratio(phat(v)*(1 - phat(v)), Exx(v) - phat(v)^2) else 0
  def adapted(y in assignment) = Ef + from_moments(former_of, latter_of, phat,
    fun v in variable: scale(v)*covariance(Ef, phat, Efx, v),
    fun u, v in variable: scale(u)*scale(v)*trivariance(Ef, phat, Efx, Efxx, u, v),
    fun v in variable: at(x(v), y))
end

claim ro.real.learn.result "From estimates accurate to tau*(eps/2n)^6/100,
  the adapted algorithm is within 2 eps"
  in adapted
  source "§3.5, closing remark"
  with real variables
  given n == count(v in variable: true) and eps <= 1 and abs(Ef - E[f]) <= fine
  given forall v in variable: abs(phat(v) - p(v)) <= fine and abs(Exx(v) - E[x(v)^2]) <= fine
    and abs(Efx(v) - E[f*x(v)]) <= fine
  given forall u, v in variable: abs(Efxx(u, v) - E[f*x(u)*x(v)]) <= fine and Efxx(u, v) == Efxx(v, u)
  show E[abs(f - adapted(point))] <= 2*eps
  expect tested
  missing "Three steps. The rescaled estimates are within tau of the means on Boolean variables, where"
    "ro.stages applies. The hypothesis is linear in each variable, so that its error at a real input is at"
    "most its mean error at the Boolean inputs around it. And dropping a steady variable costs at most"
    "eps/n. These need rules for the mean over real-valued variables, of which the logic has only linearity"
    "and the cut-off."
  try n = count(v in variable: true), eps = random(1/1000, 1/2), Ef = E[f] + random(-fine, fine),
    phat = fun v in variable: p(v) + random(-fine, fine), Exx = fun v in variable:
      E[x(v)^2] + random(-fine, fine),
    Efx = fun v in variable: E[f*x(v)] + random(-fine, fine),
    Efxx = fun u, v in variable: E[f*x(u)*x(v)] + (phat(u) - p(u))*(phat(v) - p(v))/fine
