rocheck 1

# The votes have the right means, and with probability 1 - delta all of them are near their means.

import ac0_circuit

def mean_vote(f in BooleanFunction, b in Bucket) = sum(o in CoinToss: point_mass^2*vote(f, b, o))
# Every bucket's votes are within theta of their mean.
opaque def are_close(f in BooleanFunction, d in Tosses, m in int, theta in real) =
  forall b in Bucket: abs(votes(f, d, m, b) - m*mean_vote(f, b)) <= m*theta

claim ac0.toss.sum "A sum over draws is a sum over two points"
  for a(CoinToss) in real
  show sum(o in CoinToss: a(o)) == sum(y, z in Subset: a(CoinToss(y, z)))
  proof {
    only sum.packed(fun y, z in Subset: CoinToss(y, z), fun o in CoinToss: match o case CoinToss(y, z): y end,
      fun o in CoinToss: match o case CoinToss(y, z): z end, a)
    by linear
  }

claim ac0.vote.coefficient "With no input decided, the mean vote is a coefficient"
  for f in BooleanFunction, T in Subset
  show mean_vote(f, Bucket(no_inputs, T)) == coefficient(f, T)
  proof {
    have each: sum(y, z in Subset: vote(f, Bucket(no_inputs, T), CoinToss(y, z)))
        == sum(y, z in Subset: output(f, y)*u(T, y)) {
      pointwise at y  pointwise at z  only ac0.bucket.root  unfold vote  by linear
    }
    only each, cube.mass, spectrum.coefficient(f, T),
      ac0.toss.sum(fun o in CoinToss: vote(f, Bucket(no_inputs, T), o))
    unfold hat
    by arithmetic
  }

def blend(b in Bucket, y, z in Subset) =
  subset(fun i in Input: if has(decided(b), i) then has(z, i) else has(y, i))
def sign_in(b in Bucket, y, z in Subset) =
  product(i in Input: if has(decided(b), i) and has(chosen(b), i) and has(y, i) != has(z, i) then -1 else 1)

claim ac0.vote.filter "Averaging over the second point keeps just the parities of the bucket"
  for b in Bucket, U, y in Subset
  show average(fun z in Subset: u(U, blend(b, y, z))*sign_in(b, y, z)) == [in_bucket(U, b)]*u(U, y)
  proof {
    let own = fun i in Input, bit in bool:
      if has(U, i) and (if has(decided(b), i) then bit else has(y, i)) then -1 else 1
    let sign = fun i in Input, bit in bool:
      if has(decided(b), i) and has(chosen(b), i) and has(y, i) != bit then -1 else 1
    let a = fun i in Input, bit in bool: own(i, bit)*sign(i, bit)
    let agrees = fun i in Input: has(decided(b), i) implies has(U, i) == has(chosen(b), i)
    let plain = fun i in Input: if has(U, i) and has(y, i) then -1 else 1
    have factors: sum(z in Subset: u(U, blend(b, y, z))*sign_in(b, y, z))
        == sum(z in Subset: product(i in Input: a(i, has(z, i)))) {
      pointwise at z
      have same: u(U, blend(b, y, z)) == product(i in Input: own(i, has(z, i))) {
        only cube.subset(fun i in Input: if has(decided(b), i) then has(z, i) else has(y, i)),
          product.equal(fun i in Input: if has(U, i) and has(blend(b, y, z), i) then -1 else 1,
            fun i in Input: own(i, has(z, i)))
        unfold u
        by linear
      }
      only same, product.times(fun i in Input: own(i, has(z, i)), fun i in Input: sign(i, has(z, i)))
      by arithmetic
    }
    have each: forall i in Input: (1/2)*(a(i, false) + a(i, true)) == [agrees(i)]*plain(i)
    have all: product(i in Input: [agrees(i)]) == [in_bucket(U, b)] {
      only product.all(agrees, fun i in Input: [agrees(i)])  unfold in_bucket  by linear
    }
    only factors, each, all, cube.independent(a), product.times(fun i in Input: [agrees(i)], plain),
      product.equal(fun i in Input: (1/2)*(a(i, false) + a(i, true)), fun i in Input: [agrees(i)]*plain(i))
    unfold u
    by arithmetic
  }

claim ac0.vote.weight "The mean vote of any other bucket is its weight"
  for f in BooleanFunction, b in Bucket
  given not is_root(b)
  show mean_vote(f, b) == weight_of(f, b)
  proof {
    let part = fun y, U in Subset: output(f, y)*coefficient(f, U)*[in_bucket(U, b)]*u(U, y)
    have rows: point_mass*sum(y, z in Subset: vote(f, b, CoinToss(y, z))) == sum(y, U in Subset: part(y, U)) {
      pointwise at y
      let term = fun z, U in Subset: output(f, y)*coefficient(f, U)*u(U, blend(b, y, z))*sign_in(b, y, z)
      have expanded: sum(z in Subset: vote(f, b, CoinToss(y, z))) == sum(z, U in Subset: term(z, U)) {
        pointwise at z
        have same: sum(U in Subset: coefficient(f, U)*u(U, blend(b, y, z)))
            == expansion(fun U in Subset: hat(fun x in Subset: output(f, x), U), blend(b, y, z)) {
          pointwise at U  only spectrum.coefficient(f, U)  by arithmetic
        }
        only given, same, fourier.inversion(fun x in Subset: output(f, x), blend(b, y, z))
        unfold vote
        by arithmetic
      }
      have filtered: point_mass*sum(U, z in Subset: term(z, U)) == sum(U in Subset: part(y, U)) {
        pointwise at U  only ac0.vote.filter(b, U, y)  by arithmetic
      }
      only expanded, filtered, sum.exchange(term)
      by arithmetic
    }
    have columns: point_mass*sum(U, y in Subset: part(y, U)) == weight_of(f, b) {
      pointwise at U  only spectrum.coefficient(f, U)  unfold hat  by arithmetic
    }
    only rows, columns, sum.exchange(part), ac0.toss.sum(fun o in CoinToss: vote(f, b, o))
    by arithmetic
  }

claim ac0.vote.points "There are at most e^n points"
  show 0 < sum(y in Subset: 1) <= exp(inputs)
  proof {
    have whole: inputs >= 1 { only ac0.bucket.depth(Bucket(no_inputs, no_inputs))  by linear }
    have halves: forall k in natural: (1/2)^k*exp(k) >= 1 {
      induction on k
      case k == 0 { only exp.zero  by logic }
      have step: (1/2)^k == (1/2)*(1/2)^(k - 1) and exp(k) == exp(k - 1)*exp(1) {
        use exp.sum(k - 1, 1)  by linear
      }
      use exp.tangent(1)
      by arithmetic
    }
    only whole, halves(inputs), cube.mass
    unfold point_mass
    by arithmetic
  }

claim ac0.vote.buckets "There are at most e^(2n + 1)/2 buckets"
  show 2*sum(b in Bucket: 1) <= exp(2*inputs + 1)
  proof {
    have buckets: sum(b in Bucket: 1) == sum(V, T in Subset: 1) {
      only sum.packed(fun V, T in Subset: Bucket(V, T), decided, chosen, fun b in Bucket: 1)  by linear
    }
    have split: exp(2*inputs + 1) == exp(inputs)*exp(inputs)*exp(1)
    only buckets, split, ac0.vote.points, exp.tangent(1)
    by arithmetic
  }

claim ac0.toss.law "The draws have a distribution, and so the samples do"
  for m in natural
  show is_distribution(fun o in CoinToss: point_mass^2)
    and sample_mean(m, fun o in CoinToss: point_mass^2, fun d in Tosses: 1) == 1
  proof {
    induction on m
    have total: sum(o in CoinToss: point_mass^2) == 1 {
      only cube.mass, ac0.toss.sum(fun o in CoinToss: 1)  by arithmetic
    }
    only total, ih(m - 1)
    by arithmetic
  }

claim ac0.vote.likely "What holds wherever all votes are close holds with probability 1 - delta"
  for f in BooleanFunction, m in int, theta, delta in real, good(Tosses) in bool
  given positive: m >= 1 and theta > 0 and delta > 0
  given enough: m*theta^2/2 >= 2*inputs + 1 - ln(delta)
  show (forall d in Tosses: are_close(f, d, m, theta) implies good(d)) implies over_coins(m, good) >= 1 - delta
  try theta = 10*inputs, m = 1, delta = 1/2
  proof {
    have follows: forall d in Tosses: are_close(f, d, m, theta) implies good(d) { by linear }
    let w = fun o in CoinToss: point_mass^2
    let X = fun b in Bucket, o in CoinToss: (vote(f, b, o) + 1)/2
    let bad = fun b in Bucket, d in Tosses:
      abs(sample_total(m, fun o in CoinToss: X(b, o), d)/m
        - expectation(w, fun o in CoinToss: X(b, o))) >= theta/2
    let some = fun d in Tosses: [exists b in Bucket: bad(b, d)]
    let fine = fun d in Tosses: [good(d)]
    have law: is_distribution(w) and sample_mean(m, w, fun d in Tosses: 1) == 1 {
      only positive, ac0.toss.law(m)  by arithmetic
    }
    have each: sum(b in Bucket: sample_chance(m, w, fun d in Tosses: bad(b, d)))
        <= sum(b in Bucket: 2*exp(-m*theta^2/2)) {
      pointwise at b
      have range: forall o in CoinToss: 0 <= X(b, o) <= 1 { only ac0.vote.any(f, b, o)  by arithmetic }
      have same: exp(-2*m*(theta/2)^2) == exp(-m*theta^2/2) { only nothing  by linear }
      only positive, law, range, same, hoeffding.inequality(m, w, fun o in CoinToss: X(b, o), theta/2)
      by arithmetic
    }
    have covered: forall d in Tosses: 1 <= 1*some(d) + fine(d) {
      case exists b in Bucket: bad(b, d) { only nothing  by arithmetic }
      have none: not exists b in Bucket: bad(b, d) { by arithmetic }
      have close: forall b in Bucket: abs(votes(f, d, m, b) - m*mean_vote(f, b)) <= m*theta {
        have near: not bad(b, d) { only none  by linear }
        only near, positive, law, range.count(1, m)
        by arithmetic
      }
      only close, follows(d)
      unfold are_close
      by arithmetic
    }
    have rare: sum(b in Bucket: 2*exp(-m*theta^2/2)) <= delta {
      only positive, enough, ac0.vote.buckets, exp.positive(-m*theta^2/2), exp.sum(2*inputs + 1, -m*theta^2/2),
        exp.order((2*inputs + 1) + -m*theta^2/2, ln(delta)), ln.inverse(delta)
      by arithmetic
    }
    only positive, law, each, covered, rare, samples.union(m, w, bad), samples.linear(m, w, 1, some, fine),
      samples.monotone(m, w, fun d in Tosses: 1, fun d in Tosses: 1*some(d) + fine(d))
    by arithmetic
  }

claim ac0.budget "The budget is enough for the search, and for the accuracy min(tau^2/4, gamma)"
  for tau, gamma, delta, m in real
  given tau > 0 and gamma > 0 and delta > 0 and m >= budget(tau, gamma, delta)
  show m >= inputs and (m - 1)*tau^2 > 4*(inputs + 1)
    and m*min(tau^2/4, gamma)^2/2 >= 2*inputs + 1 - ln(delta)
  try m = budget(tau, gamma, delta)
  proof {
    let k = inputs + 1 + abs(ln(delta))
    have large: k >= inputs + 1 >= 2 and 2*k >= 2*inputs + 1 - ln(delta) {
      only k, ac0.bucket.depth(Bucket(no_inputs, no_inputs))  by linear
    }
    have each: m >= 128*k*(1 + 1/tau^4 + 1/gamma^2) { only given, k  by logic }
    have parts: m*tau^4 >= 128*k*(1 + tau^4) and m*gamma^2 >= 128*k { only given, large, each  by arithmetic }
    only large, parts
    by arithmetic
  }

claim ac0.vote.good "Where all votes are close, the search lists every heavy set, with a good estimate"
  for f in BooleanFunction, tau, gamma, theta in real, home in Slot, d in Tosses, T in Subset
  let memory(s in Slot) = found(f, tau, home, d, s)
  given positive: tau > 0 and theta <= tau^2/4 and theta <= gamma
  given roomy: (cells(home) - 1)*tau^2 > 4*(inputs + 1)
  show cells(home) >= 1 and (are_close(f, d, cells(home), theta) implies
    (abs(coefficient(f, T)) >= tau implies is_on_list(tau, memory, T))
    and abs(coefficient(f, T) - score(f, home, d, T)/cells(home)) <= gamma)
  try Slot = 2, tau = 10*inputs, theta = gamma
  proof {
    have some: cells(home) >= 1 { only count.member(fun s in Slot: true, home)  by arithmetic }
    case not are_close(f, d, cells(home), theta) { only some  by arithmetic }
    have close: forall b in Bucket:
        abs(votes(f, d, cells(home), b) - cells(home)*mean_vote(f, b)) <= cells(home)*theta
    let passes = fun b in Bucket: votes(f, d, cells(home), b) >= cells(home)*tau^2/2
    have sound: forall b in Bucket: not is_root(b) and passes(b) implies weight_of(f, b) >= tau^2/4 {
      only some, positive, close(b), ac0.vote.weight(f, b)  by arithmetic
    }
    have complete: forall b in Bucket: not is_root(b) and weight_of(f, b) >= tau^2 implies passes(b) {
      only some, positive, close(b), ac0.vote.weight(f, b)  by arithmetic
    }
    have near: abs(coefficient(f, T) - score(f, home, d, T)/cells(home)) <= gamma {
      only some, positive, close(Bucket(no_inputs, T)), ac0.vote.coefficient(f, T)  unfold score  by arithmetic
    }
    only some, positive, roomy, sound, complete, near, ac0.search.rounds(passes, home, cells(home)),
      ac0.search.complete(T, memory = memory)
    unfold found
    by arithmetic
  }
