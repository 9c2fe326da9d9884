rocheck 1

# The built-in functions of numbers, and their rules. log is to base 2, and ln to base e.

builtin def floor(y in real) in int latex "\lfloor #1 \rfloor"
builtin def sqrt(y in real) in real requires y >= 0 latex "\sqrt{#1}"
builtin def log(y in real) in real requires y > 0
builtin def ln(y in real) in real requires y > 0
builtin def exp(y in real) in real

def ceil(y in real) in int = -floor(-y) latex "\lceil #1 \rceil"

# What y^n stands for where an integer is needed. Like 0^n, it has no value for n < 0.
def first_argument(kept in int, evaluated in real) = kept
def whole_power(y, n in int) = first_argument(floor(y^n), 0^n) latex "#1^{#2}"

# For `try` alone: a fresh draw at each use, which favours the ends. No rule speaks of it.
builtin def random(low, high in real) in real

rule number.floor "The floor is the integer just below"
  for y in real
  show floor(y) <= y < floor(y) + 1
  trigger floor(y)

rule number.sqrt "The square root"
  for y in real
  given y >= 0
  show sqrt(y) >= 0 and sqrt(y) * sqrt(y) == y
  trigger sqrt(y)

rule number.power "A power, by its last factor"
  for y in real, n in int
  given n >= 0
  show y^n == (if n == 0 then 1 else y * y^(n - 1))
  trigger y^n

rule exp.sum "exp turns a sum into a product"
  for a, b in real
  show exp(a + b) == exp(a) * exp(b)

rule exp.tangent "exp lies above its tangent at 0"
  for a in real
  show 1 + a <= exp(a)

rule ln.inverse "exp undoes ln"
  for y in real
  given y > 0
  show exp(ln(y)) == y

rule log.definition "The logarithm to base 2"
  for y in real
  given y > 0
  show log(y) == ln(y)/ln(2)

rule power.real "A real power of a positive number"
  for y, a in real
  given y > 0
  show y^a == exp(a * ln(y))

rule power.zero-base "A real power of 0"
  for y, a in real
  given y == 0 and a >= 0
  show y^a == [a == 0]

# Not a rule. It stands here since every proof may use it unasked.
claim number.power-positive "A positive number has positive powers"
  for y, z in real
  given y > 0
  show y^z > 0
  trigger y^z
  proof {
    let a = z*ln(y)
    only given, a, power.real(y, z), exp.sum(a/2, a/2), exp.sum(a, -a), exp.tangent(0)
    by logic
  }
