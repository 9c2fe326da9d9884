rocheck 1
import definitions

cite my "On <b>Squares</b> & \input{secret}" "A. O'Nym"
  main my.theorem
  claims my.square, my.covariance, my.both, my.outside, my.theorem, my.tree, my.odd, my.unwritten,
    my.long

datatype Tree = Leaf(mark in int) | Fork(left, right in Tree)
def leaves(t in Tree) in int = match t case Leaf(m): 1 case Fork(a, b): leaves(a) + leaves(b) end
def evil(y in real) = y latex "\input{secret}#1"

context small
  for eps in real
  given 0 < eps <= 1
  def beta = eps/5
end

claim my.theorem "The main result" in small
  source "§10, Theorem 1"
  for y in real
  given y > 1
  show ln(y) + beta > 0
  expect assumed
  proof { use my.step(y) }

claim my.step "A step on the way"
  for y in real
  given y > 1
  show 2*ln(y) > 0
  expect assumed
  proof { use my.outside(y) }

assume my.outside "The logarithm is positive"
  source "§9, Euler"
  missing "A rule for ln."
  for y in real
  given y > 1
  show ln(y) > 0

claim my.square "Squares are not negative" in small
  source "§1"
  gap "The printed proof takes y to be small."
  for y in real
  given y > 7
  show y^2 + beta >= 0

claim my.covariance "Covariances are positive"
  source "§2, (1)"
  show C(i) > 0
  expect refuted
  severity error

claim my.covariance.fixed "Covariances are not zero"
  note "The sign can go either way."
  show C(i) != 0

claim my.square.gap "The step that y is small" for y in real show y < 1 expect refuted

claim my.pair "A pair's trivariance, as in Lemma 2(2)"
  given is_mul(g(i, j))
  show abs(T(i, j)) >= abs(C(i)*C(j)) and B(i) == d(f, x(i))

claim my.long "A wide formula, with steps"
  source "§3, Lemma 2(2)"
  for y in real
  show 2^(y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y + y)*0 <= y^2
  expect tested
  proof {
    case y > 0 { have larger: y > 1 }
    obtain z in real where z > y { witness y + 1 }
    let q = evil(z)
    sorry
  }

claim my.both "Two at once" source "§2" parts my.both.a, my.both.b expect refuted
claim my.both.a for y in real show abs(y) >= 0
claim my.both.b for y in real show abs(y) > 0 expect refuted
claim my.both.b.fixed for y in real given y != 0 show abs(y) > 0

claim my.tree "Trees are small"
  source "§11"
  for t in Tree
  show leaves(t) <= 1
  expect refuted
  severity implicit

claim my.odd “</script><script>window.ran = 1</script> "q" $x$ 100% \write18{a} [a](b) | `c` ≤ é 中”
  source "<img src=x onerror='window.ran = 1'>, _a_"
  note "]]> <!-- {{ 7*7 }} ^^5cinput &amp;"
  for größe in real
  show evil(größe) > 0 or x(i) > 2
  expect refuted
  try f = "0.5*a + 0.25*b", größe = 0, i = a
