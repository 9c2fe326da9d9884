rocheck 1

# The paper's algorithm, from the means of a sample to a hypothesis (§3.2 to §3.4). `learned`, in
# theorem1.spec, applies it to a sample. It has one repair, that of ro.quotient.sound.
#
# It differs from the paper's text in form. Stage III runs within the loop of Figure 1, and what comes out
# is the hypothesis's value at one input, not a formula. By ro.follow.output that is the value of Stage III's
# formula on the skeleton sigma', whenever the estimates are accurate.
#
# It is written for any set Index of variables, and any set Vertex that lists the ordered pairs
# (former(a), latter(a)) of them. So it cannot mention the target or the distribution.

import estimates

sort Index
sort Vertex

# The paper divides only where its estimates are accurate. On any other sample, some value will do.
def ratio(a, b in real) = if b != 0 then a/b else 0

# ---------------------------------------------------------------------------------------------
# Graphs. A graph is given by `edge`, on those vertices that are `left`.

opaque def has_way(edge(Vertex, Vertex), left(Vertex) in bool, a, b in Vertex) =
  reaches(fun c, e in Vertex: left(c) and left(e) and edge(c, e), a, b)
# b lies in the strongly connected component of a.
opaque def is_joined(edge(Vertex, Vertex), left(Vertex) in bool, a, b in Vertex) =
  left(b) and has_way(edge, left, b, a) and has_way(edge, left, a, b)
# No edge enters the component of a.
opaque def is_unentered(edge(Vertex, Vertex), left(Vertex) in bool, a in Vertex) =
  left(a) and forall c in Vertex: is_joined(edge, left, a, c) implies
    forall b in Vertex: left(b) and edge(b, c) implies is_joined(edge, left, a, b)
def first_unentered(edge(Vertex, Vertex), left(Vertex) in bool) =
  first_where(fun a in Vertex: is_unentered(edge, left, a))

# ---------------------------------------------------------------------------------------------
# Stage II: the graphs G0 and G1

# The type test, or else the quotient test on three pairs that are all called MUL.
opaque def shows_deeper(lin(Index, Index) in bool, quotient(Index, Index), gamma in real, u, v, w in Index) =
  ((lin(u, v) iff not lin(u, w)) and (lin(u, v) iff not lin(v, w)))
  or (not (lin(u, v) or lin(u, w) or lin(v, w)) and abs(quotient(u, w) - quotient(v, w)) <= 2*gamma
    and abs(quotient(u, v) - quotient(u, w)) > 2*gamma and abs(quotient(u, v) - quotient(v, w)) > 2*gamma)

# An edge leads from (u, v) to (u, w) if the test says so. (u, v) and (v, u) stand for one vertex of the
# paper's, so each leads to the other.
opaque def edge0(former(Vertex), latter(Vertex) in Index, test(Index, Index, Index) in bool, a, b in Vertex) =
  if former(a) is former(b) then latter(a) is not latter(b) and test(former(a), latter(a), latter(b))
  else former(a) is latter(b) and latter(a) is former(b)
# G1 adds each edge that G0 does not contradict.
opaque def edge1(former(Vertex) in Index, G0(Vertex, Vertex), vertex(Vertex) in bool, a, b in Vertex) =
  G0(a, b) or (former(a) is former(b) and a is not b and not has_way(G0, vertex, b, a))

# ---------------------------------------------------------------------------------------------
# Stage II: Figure 1. Iteration t takes the first component that no edge enters. Once G is empty, an
# iteration does nothing.

# a is still in G after t iterations.
opaque def remains(G1(Vertex, Vertex), vertex(Vertex) in bool, t in int, a in Vertex) in bool decreasing(t) =
  if t <= 0 then vertex(a)
  else remains(G1, vertex, t - 1, a) and not is_joined(G1, fun b in Vertex: remains(G1, vertex, t - 1, b),
    first_unentered(G1, fun b in Vertex: remains(G1, vertex, t - 1, b)), a)
# The pair of line 6, and the component H of line 4.
def picked(G1(Vertex, Vertex), vertex(Vertex) in bool, t in int) =
  first_unentered(G1, fun b in Vertex: remains(G1, vertex, t - 1, b))
def in_H(G1(Vertex, Vertex), vertex(Vertex) in bool, t in int, a in Vertex) =
  is_joined(G1, fun b in Vertex: remains(G1, vertex, t - 1, b), picked(G1, vertex, t), a)

# Each member of the family F is named by one of its variables. After t iterations, the variable v is in
# the member with this name. Iteration t names its new member s_0 by the first variable of its pair.
opaque def member(former(Vertex) in Index, G1(Vertex, Vertex), vertex(Vertex) in bool, t in int, v in Index)
    in Index decreasing(t) =
  if t <= 0 then v
  else if (exists a in Vertex: in_H(G1, vertex, t, a)
      and member(former, G1, vertex, t - 1, former(a)) is member(former, G1, vertex, t - 1, v))
    then former(picked(G1, vertex, t))
  else member(former, G1, vertex, t - 1, v)
# The member r is one of those that line 5 gathers, to be the inputs of s_0.
opaque def is_gathered(former(Vertex) in Index, G1(Vertex, Vertex), vertex(Vertex) in bool,
    t in int, r in Index) =
  exists a in Vertex: in_H(G1, vertex, t, a) and member(former, G1, vertex, t - 1, former(a)) is r

# ---------------------------------------------------------------------------------------------
# Stage III visits each gate as Figure 1 makes it.
#
# `deviation` is hhat - chihat at the top of the member r, after t iterations. At a LIN gate, Case 3 makes
# that the sum of the same at its inputs. So the unary gates of COND-LIN pass it on unchanged. At a MUL gate,
# chihat is the quotient e of the picked pair, and its k inputs have that chihat too. Case 2 divides the
# product of their hhat by e^(k - 1).

def at_product(e in real, input(Index) in bool, below(Index) in real) =
  e*product(r in Index where input(r): ratio(e + below(r), e)) - e
opaque def deviation(former(Vertex) in Index, G1(Vertex, Vertex), vertex(Vertex), lin(Vertex) in bool,
    quotient(Vertex), leaf(Index) in real, t in int, r in Index) in real decreasing(t) =
  if t <= 0 then leaf(r)
  else if not (in_H(G1, vertex, t, picked(G1, vertex, t)) and r is former(picked(G1, vertex, t)))
    then deviation(former, G1, vertex, lin, quotient, leaf, t - 1, r)
  else if lin(picked(G1, vertex, t))
    then sum(s in Index where is_gathered(former, G1, vertex, t, s):
      deviation(former, G1, vertex, lin, quotient, leaf, t - 1, s))
  else at_product(quotient(picked(G1, vertex, t)), fun s in Index: is_gathered(former, G1, vertex, t, s),
    fun s in Index: deviation(former, G1, vertex, lin, quotient, leaf, t - 1, s))

# ---------------------------------------------------------------------------------------------
# The stages together. `bit` is the input at which the hypothesis is read.

context algorithm in constants
  # hhat - chihat at the output. F ends with one member, or with none if no variable is kept.
  opaque def at_output(former(Vertex) in Index, kept(Index), G1(Vertex, Vertex), vertex(Vertex),
      lin(Vertex) in bool, quotient(Vertex), leaf(Index) in real) =
    sum(r in Index where kept(r) and member(former, G1, vertex, n, r) is r:
      deviation(former, G1, vertex, lin, quotient, leaf, n, r))

  def is_vertex(former(Vertex), latter(Vertex) in Index, kept(Index) in bool, a in Vertex) =
    kept(former(a)) and kept(latter(a)) and former(a) is not latter(a)
  opaque def from_tests(former(Vertex), latter(Vertex) in Index, kept(Index), lin(Index, Index) in bool,
      quotient(Index, Index), leaf(Index) in real) =
    at_output(former, kept,
      fun a, b in Vertex: edge1(former,
        fun c, e in Vertex: edge0(former, latter,
          fun u, v, w in Index: shows_deeper(lin, quotient, gamma, u, v, w), c, e),
        fun c in Vertex: is_vertex(former, latter, kept, c), a, b),
      fun a in Vertex: is_vertex(former, latter, kept, a),
      fun a in Vertex: lin(former(a), latter(a)), fun a in Vertex: quotient(former(a), latter(a)), leaf)

  # The estimates of (4) and (6), clamped.
  def covariance(Ef, phat(Index), Efx(Index) in real, v in Index) = within(-1, Efx(v) - Ef*phat(v), 1)
  def trivariance(Ef, phat(Index), Efx(Index), Efxx(Index, Index) in real, u, v in Index) =
    within(-1, Efxx(u, v) - Efx(u)*phat(v) - Efx(v)*phat(u) + Ef*phat(u)*phat(v), 1)
  # Stage I.
  def keeps(C in real) = abs(C) >= beta + 3*tau
  # Case 1 of Stage III: hhat - chihat at a variable.
  def at_variable(C, phat, bit in real) = ratio(C, phat*(1 - phat))*bit - ratio(C, 1 - phat)

  opaque def from_moments(former(Vertex), latter(Vertex) in Index,
      phat(Index), C(Index), T(Index, Index), bit(Index) in real) =
    from_tests(former, latter, fun v in Index: keeps(C(v)), fun u, v in Index: abs(T(u, v)) <= 8*tau,
      fun u, v in Index: ratio(C(u)*C(v), T(u, v)), fun v in Index: at_variable(C(v), phat(v), bit(v)))
  def from_means(former(Vertex), latter(Vertex) in Index,
      Ef, phat(Index), Efx(Index), Efxx(Index, Index), bit(Index) in real) =
    Ef + from_moments(former, latter, phat, fun v in Index: covariance(Ef, phat, Efx, v),
      fun u, v in Index: trivariance(Ef, phat, Efx, Efxx, u, v), bit)
end
