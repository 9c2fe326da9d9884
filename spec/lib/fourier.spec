rocheck 1

# Fourier analysis on the cube: the parities are an orthonormal basis.

import circuits

def expansion(c(Subset) in real, y in Subset) = sum(T in Subset: c(T) * u(T, y))

# ---------------------------------------------------------------------------------------------
# Subsets

claim cube.put "Adding or removing one member"
  for T in Subset, i in Input, inside in bool
  show forall j in Input: has(put(T, i, inside), j) == (if j is i then inside else has(T, j))
  trigger put(T, i, inside)
  proof { use cube.subset(fun j in Input: if j is i then inside else has(T, j))  unfold put  by logic }

claim cube.card "Just the empty set has size 0"
  for T in Subset
  show card(T) >= 0 and (card(T) == 0 iff forall i in Input: not has(T, i))
  proof { use count.empty(fun i in Input: has(T, i))  unfold card  by logic }

claim cube.card-put "What one member does to the size"
  for T in Subset, i in Input, inside in bool
  show card(put(T, i, inside)) + [has(T, i)] == card(T) + [inside]
  proof {
    let U = put(T, i, inside)
    have same: sum(j in Input: [has(U, j)]) + sum(j in Input where j is i: [has(T, i)])
      == sum(j in Input: [has(T, j)]) + sum(j in Input where j is i: [inside]) { pointwise  by logic }
    have sizes: card(U) + [has(T, i)] == card(T) + [inside] {
      only same, sum.single(fun j in Input: 1, i), sum.count(fun j in Input: has(U, j)),
        sum.count(fun j in Input: has(T, j))
      unfold card
      by arithmetic
    }
    only sizes, U
    by linear
  }

claim cube.independent "The inputs are independent and uniform"
  for a(Input, bool) in real
  show average(fun y in Subset: product(i in Input: a(i, has(y, i))))
    == product(i in Input: (1/2) * (a(i, false) + a(i, true)))
  proof {
    have mass: point_mass == product(i in Input: 1/2) {
      only cube.inputs, product.power(fun i in Input: true, 1/2)
      unfold point_mass
      by linear
    }
    only mass, cube.distribute(a),
      product.times(fun i in Input: 1/2, fun i in Input: a(i, false) + a(i, true))
    by arithmetic
  }

claim cube.mass "The points have positive chances, which add up to 1"
  show point_mass > 0 and average(fun y in Subset: 1) == 1
  proof {
    have one: product(i in Input: 1) == 1 { use product.ones(fun i in Input: 1) }
    only one, cube.independent(fun i in Input, bit in bool: 1)
    unfold point_mass
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# The basis

claim fourier.symmetric "A set and a point may change places"
  for T, y in Subset
  show u(T, y) == u(y, T)
  proof {
    use product.equal(fun i in Input: if has(T, i) and has(y, i) then -1 else 1,
      fun i in Input: if has(y, i) and has(T, i) then -1 else 1)
    unfold u
    by linear
  }

claim fourier.orthonormal "The parities are orthonormal"
  for S, T in Subset
  show average(fun y in Subset: u(S, y) * u(T, y)) == [S is T]
  proof {
    let factor = fun U in Subset, i in Input, bit in bool: if has(U, i) and bit then -1 else 1
    let a = fun i in Input, bit in bool: factor(S, i, bit) * factor(T, i, bit)
    have joined: sum(y in Subset: u(S, y) * u(T, y))
        == sum(y in Subset: product(i in Input: a(i, has(y, i)))) {
      pointwise
      only product.times(fun i in Input: factor(S, i, has(y, i)), fun i in Input: factor(T, i, has(y, i)))
      unfold u
      by arithmetic
    }
    have agree: product(i in Input: (1/2) * (a(i, false) + a(i, true))) == [S is T] {
      only cube.same(S, T), product.all(fun i in Input: has(S, i) == has(T, i),
        fun i in Input: (1/2) * (a(i, false) + a(i, true)))
      by logic
    }
    only joined, agree, cube.independent(a)
    by arithmetic
  }

claim fourier.coefficients "A sum of parities has its weights as coefficients"
  for c(Subset) in real, S in Subset
  show hat(fun y in Subset: expansion(c, y), S) == c(S)
  proof {
    let overlap = fun T in Subset: average(fun y in Subset: u(T, y) * u(S, y))
    have each: forall T in Subset: overlap(T) == [T is S] { only fourier.orthonormal(T, S)  by arithmetic }
    only sum.at(c, overlap, S), each, sum.exchange(fun y, T in Subset: c(T) * u(T, y) * u(S, y))
    unfold hat
    by linear
  }

claim fourier.inversion "A function is the sum of its Fourier expansion"
  for e(Subset) in real, z in Subset
  show expansion(fun T in Subset: hat(e, T), z) == e(z)
  proof {
    have same: sum(T in Subset: hat(e, T) * u(T, z))
        == point_mass * sum(T in Subset: expansion(e, T) * u(z, T)) {
      pointwise at T
      have swapped: sum(y in Subset: e(y) * u(T, y)) == expansion(e, T) {
        pointwise at y
        only fourier.symmetric(T, y)
        by arithmetic
      }
      only swapped, fourier.symmetric(T, z)
      unfold hat
      by arithmetic
    }
    only same, fourier.coefficients(e, z)
    unfold hat
    by linear
  }

claim fourier.parseval "Parseval's identity"
  for e(Subset) in real
  show average(fun y in Subset: e(y)^2) == sum(T in Subset: hat(e, T)^2)
  proof {
    let c = fun T in Subset: hat(e, T)
    have points: sum(y in Subset: e(y)^2) == sum(y, T in Subset: c(T) * e(y) * u(T, y)) {
      pointwise at y
      only fourier.inversion(e, y)
      by arithmetic
    }
    have sets: sum(T in Subset: c(T)^2) == point_mass * sum(T, y in Subset: c(T) * e(y) * u(T, y)) {
      pointwise at T
      only nothing
      unfold hat
      by linear
    }
    only points, sets, sum.exchange(fun y, T in Subset: c(T) * e(y) * u(T, y))
    by arithmetic
  }

claim fourier.unit-weight "The squares of a Boolean function's coefficients add up to 1"
  for f in BooleanFunction
  show sum(T in Subset: coefficient(f, T)^2) == 1
  proof {
    have signs: sum(y in Subset: output(f, y)^2) == sum(y in Subset: 1) { pointwise  by arithmetic }
    have same: sum(T in Subset: coefficient(f, T)^2)
        == sum(T in Subset: hat(fun y in Subset: output(f, y), T)^2) {
      pointwise
      only spectrum.coefficient(f, T)
      by arithmetic
    }
    only signs, same, cube.mass, fourier.parseval(fun y in Subset: output(f, y))
    by arithmetic
  }

claim fourier.tail-range "A tail lies between 0 and 1"
  for f in BooleanFunction, t in real
  show 0 <= Tail(f, t) <= 1
  proof {
    let high = fun T in Subset: if card(T) > t then coefficient(f, T)^2 else 0
    have 0 <= sum(T in Subset: high(T)) { pointwise  by arithmetic }
    have sum(T in Subset: high(T)) <= sum(T in Subset: coefficient(f, T)^2) { pointwise  by arithmetic }
    use spectrum.parts(f, t), fourier.unit-weight(f)
    by arithmetic
  }

claim fourier.few-heavy "At most 1/tau^2 coefficients reach tau"
  for f in BooleanFunction, tau in real, chosen(Subset) in bool
  given tau > 0 and forall T in Subset: chosen(T) implies abs(coefficient(f, T)) >= tau
  show count(T in Subset: chosen(T)) <= 1/tau^2
  try chosen = fun T in Subset: abs(coefficient(f, T)) >= tau
  proof {
    have positive: tau > 0
    have weight: tau^2 * sum(T in Subset: [chosen(T)]) <= sum(T in Subset: coefficient(f, T)^2) {
      pointwise
      have heavy: chosen(T) implies abs(coefficient(f, T)) >= tau { by linear }
      only positive, heavy
      by arithmetic
    }
    only positive, weight, fourier.unit-weight(f), sum.count(chosen)
    by arithmetic
  }

# ---------------------------------------------------------------------------------------------
# Counting the sets of low degree

def binomials(n, t in int) = sum(j in 0..t: binomial(n, j))

claim binomial.sums "Pascal's triangle, for the sums of its rows up to t"
  for n in natural, t in int
  show binomials(n, t) == (if t < 0 then 0 else if n == 0 then 1
    else binomials(n - 1, t) + binomials(n - 1, t - 1))
  proof {
    induction on t + 1
    only ih(n, t - 1), binomial.pascal(n, t), binomial.pascal(n - 1, t),
      range.sum(0, t, fun j in int: binomial(n, j)), range.sum(0, t, fun j in int: binomial(n - 1, j)),
      range.sum(0, t - 1, fun j in int: binomial(n - 1, j))
    by linear
  }

def is_within(T, V in Subset) = forall i in Input: has(T, i) implies has(V, i)
opaque def small_subsets(V in Subset, t in int) = sum(T in Subset: [is_within(T, V) and card(T) <= t])

claim cube.split "The small subsets of V, by whether they have one of its members"
  for V in Subset, i in Input, t in int
  given has(V, i)
  show small_subsets(V, t) == small_subsets(put(V, i, false), t) + small_subsets(put(V, i, false), t - 1)
  proof {
    let mirror = fun T in Subset: put(T, i, not has(T, i))
    let counted = fun T in Subset, most in int: [is_within(T, put(V, i, false)) and card(T) <= most]
    have twice: forall T in Subset: mirror(mirror(T)) is T { only cube.same(mirror(mirror(T)), T)  by logic }
    have split: sum(T in Subset: [is_within(T, V) and card(T) <= t])
        == sum(T in Subset: counted(T, t)) + sum(T in Subset: counted(mirror(T), t - 1)) {
      pointwise
      only given, cube.card-put(T, i, not has(T, i))
      by logic
    }
    only split, twice, sum.mirrored(fun T in Subset: counted(T, t - 1), mirror)
    unfold small_subsets
    by arithmetic
  }

claim cube.small-subsets "How many subsets of V have at most t members"
  for V in Subset, t in int
  given t >= -1
  show small_subsets(V, t) == binomials(card(V), t)
  proof {
    induction on card(V)
    let counted = fun T in Subset: is_within(T, V) and card(T) <= t
    case t < 0 {
      have none: sum(T in Subset: [counted(T)]) == 0 { pointwise  have t < 0  use cube.card(T)  by linear }
      only none, given, binomial.sums(card(V), t), cube.card(V)
      unfold small_subsets
      by arithmetic
    }
    have natural: t >= 0
    case empty: card(V) == 0 {
      have alone: forall T in Subset: counted(T) iff T is V {
        only natural, empty, cube.card(V), cube.same(T, V)
        by logic
      }
      only alone, binomial.sums(card(V), t), sum.only(counted, fun T in Subset: 1, V)
      unfold small_subsets
      by linear
    }
    obtain i in Input where member: has(V, i) { have card(V) != 0  use cube.card(V)  by logic }
    only member, cube.card(V), cube.card-put(V, i, false), cube.split(V, i, t), binomial.sums(card(V), t),
      ih(put(V, i, false), t), ih(put(V, i, false), t - 1)
    by linear
  }

claim cube.low-degree "How many sets have at most t members"
  for t in natural
  show inputs >= 1 and sum(T in Subset: [card(T) <= t]) == binomials(inputs, t)
  proof {
    let V = subset(fun i in Input: true)
    have full: forall i in Input: has(V, i) { use cube.subset(fun i in Input: true)  by logic }
    have all: sum(T in Subset: [card(T) <= t]) == small_subsets(V, t) { pointwise at T  only full  by logic }
    have whole: card(V) == inputs {
      have same: sum(i in Input: [has(V, i)]) == sum(i in Input: 1) { pointwise  only full  by logic }
      only same, cube.inputs, sum.count(fun i in Input: true), sum.count(fun i in Input: has(V, i))
      unfold card
      by arithmetic
    }
    obtain i in Input where member: has(V, i)
    only all, whole, member, cube.small-subsets(V, t), cube.card(V),
      range.equal(0, t, fun j in int: binomial(card(V), j), fun j in int: binomial(inputs, j))
    by linear
  }

claim binomial.growth "One step in the growth of a power"
  for n, t in int
  given n >= 1 and t >= 1
  show (n + 1)^t >= n^t + (n + 1)^(t - 1) and (n + 1)^(t - 1) >= n^(t - 1)
    and (t >= 2 implies (n + 1)^(t - 1) > n^(t - 1))
  proof {
    induction on t
    only given, ih(n, t - 1), number.power(n, t - 1), number.power(n + 1, t - 1)
    by logic
  }

claim binomial.sums-bound "The sets of at most t members number at most (n + 1)^t"
  for n, t in natural
  show binomials(n, t) <= (n + 1)^t
  proof {
    induction on n
    use binomial.sums(n, t)
    case n == 0 { use exponent.base(1, 1, t)  by logic }
    case t == 0 { use binomial.sums(n - 1, t - 1)  by linear }
    use ih(n - 1, t - 1), binomial.growth(n, t)
    by linear
  }
