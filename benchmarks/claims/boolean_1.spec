rocheck 1

# Everyday claims from a first course on the analysis of Boolean functions. Model-written, with no hints.

import circuits

def toggle(y in Subset, a in Input) in Subset = put(y, a, not has(y, a))
def plus(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) and not has(z, b) or has(z, b) and not has(y, b))
def opposite(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def just(a in Input) in Subset = subset(fun b in Input: b is a)
def nothing_ in Subset = subset(fun b in Input: false)
def Mean(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def Var(h in BooleanFunction) = 1 - Mean(h)^2
def D(h in BooleanFunction, a in Input, y in Subset) =
  (output(h, put(y, a, false)) - output(h, put(y, a, true)))/2
def Inf(h in BooleanFunction, a in Input) = count(y in Subset: holds(h, y) != holds(h, toggle(y, a)))/2^inputs
def I(h in BooleanFunction) = sum(a in Input: Inf(h, a))
def dist(g, h in BooleanFunction) = average(fun y in Subset: [holds(g, y) != holds(h, y)])
def Stab(h in BooleanFunction, r in real) = sum(S in Subset: r^card(S)*coefficient(h, S)^2)
def increasing(h in BooleanFunction) = forall y, z in Subset:
  (forall b in Input: has(y, b) implies has(z, b)) implies (holds(h, y) implies holds(h, z))

claim b1.inversion for F in BooleanFunction, y in Subset
  show output(F, y) == sum(S in Subset: coefficient(F, S)*u(S, y))
claim b1.sum-of-coefficients for F in BooleanFunction
  show abs(sum(S in Subset: coefficient(F, S))) == 1
claim b1.character for S, y, z in Subset
  show u(S, plus(y, z)) == u(S, y)*u(S, z)
claim b1.parity-mean for S in Subset
  show average(fun y in Subset: u(S, y)) == [card(S) == 0]
claim b1.variance for F in BooleanFunction
  show Var(F) == sum(S in Subset where card(S) >= 1: coefficient(F, S)^2)
claim b1.variance-chances for F in BooleanFunction
  show Var(F) == 4*average(fun y in Subset: [holds(F, y)])*average(fun y in Subset: [not holds(F, y)])
claim b1.triangle for F, G, H in BooleanFunction
  show dist(F, H) <= dist(F, G) + dist(G, H)
claim b1.close-coefficients for F, G in BooleanFunction, S in Subset
  show abs(coefficient(F, S) - coefficient(G, S)) <= 2*dist(F, G)
claim b1.spectral-distance for F, G in BooleanFunction
  show sum(S in Subset: (coefficient(F, S) - coefficient(G, S))^2) == 4*dist(F, G)
claim b1.unique for F, G in BooleanFunction
  given forall S in Subset: coefficient(F, S) == coefficient(G, S)
  show F is G
claim b1.odd for F in BooleanFunction
  given forall y in Subset: output(F, opposite(y)) == -output(F, y)
  show Mean(F) == 0
claim b1.shifted for F in BooleanFunction, S, z in Subset
  show hat(fun y in Subset: output(F, plus(y, z)), S) == u(S, z)*coefficient(F, S)
claim b1.convolution for g(Subset), h(Subset) in real, S in Subset
  show hat(fun y in Subset: average(fun z in Subset: g(z)*h(plus(y, z))), S) == hat(g, S)*hat(h, S)
claim b1.derivative for F in BooleanFunction, a in Input
  show average(fun y in Subset: D(F, a, y)^2) == Inf(F, a)
claim b1.derivative-mean for F in BooleanFunction, a in Input
  show average(fun y in Subset: D(F, a, y)) == coefficient(F, just(a))
claim b1.influence-coefficient for F in BooleanFunction, a in Input
  show abs(coefficient(F, just(a))) <= Inf(F, a)
claim b1.influence-variance for F in BooleanFunction, a in Input
  show Inf(F, a) <= Var(F)
claim b1.monotone for F in BooleanFunction, a in Input
  given increasing(F)
  show Inf(F, a) == coefficient(F, just(a))
claim b1.monotone-total for F in BooleanFunction
  given increasing(F)
  show I(F) <= sqrt(inputs)
claim b1.some-influence for F in BooleanFunction
  show exists a in Input: Inf(F, a) >= Var(F)/inputs
claim b1.concentration for F in BooleanFunction, k in real
  given k > 0
  show Tail(F, k) <= I(F)/k
claim b1.tails for F in BooleanFunction, s, k in real
  given s <= k
  show Tail(F, k) <= Tail(F, s)
claim b1.degree for F in BooleanFunction, k in natural
  given forall S in Subset: card(S) > k implies coefficient(F, S) == 0
  show I(F) <= k
claim b1.sensitivity for F in BooleanFunction
  show I(F) == average(fun y in Subset: count(a in Input: output(F, y) != output(F, toggle(y, a))))
claim b1.stability-order for F in BooleanFunction, r, s in real
  given 0 <= r <= s <= 1
  show Stab(F, r) <= Stab(F, s)
claim b1.noise-influence for F in BooleanFunction, delta in real
  given 0 <= delta <= 1/2
  show (1 - Stab(F, 1 - 2*delta))/2 <= delta*I(F)
claim b1.balanced-stability for F in BooleanFunction, r in real
  given 0 <= r <= 1 and Mean(F) == 0
  show Stab(F, r) <= r
claim b1.norm-depth for F in BooleanFunction
  show sum(S in Subset: abs(coefficient(F, S))) <= 2^dtd(F)
claim b1.large-coefficient for F in BooleanFunction
  show exists S in Subset: coefficient(F, S)^2 >= 2^(-inputs)
claim b1.mean-size
  show average(fun y in Subset: card(y)) == inputs/2
