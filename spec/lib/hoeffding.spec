rocheck 1

# The two inequalities between numbers that Hoeffding's lemma is made of.

claim hoeffding.chord "exp is convex: it lies below its chord"
  for y, s in real
  given 0 <= y <= 1
  show exp(s*y) <= 1 - y + y*exp(s)
  proof { only given, exp.tangent-at(s*y, 0), exp.tangent-at(s*y, s), exp.zero  by arithmetic }

claim hoeffding.coin "Hoeffding's lemma for a coin"
  for q, s in real
  given 0 <= q <= 1
  show 1 - q + q*exp(s) <= exp(s*q + s^2/8)
