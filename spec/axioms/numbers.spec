rocheck 1

# The built-in functions of numbers, and their rules. log is to base 2, and ln to base e.

builtin def floor(y in real) in int latex "\lfloor #1 \rfloor"
builtin def sqrt(y in real) in real requires y >= 0 latex "\sqrt{#1}"
builtin def log(y in real) in real requires y > 0
builtin def ln(y in real) in real requires y > 0
builtin def exp(y in real) in real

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

rule number.power-positive "A positive number has positive powers"
  for y, z in real
  given y > 0
  show y^z > 0
  trigger y^z

rule number.exp-ln "exp grows, and undoes ln"
  for y, z in real
  given y > 0 and z <= -ln(y)
  show exp(z) <= 1/y

rule number.ln "ln grows, and turns a product into a sum"
  for y, z, w in real
  given y > 0 and z > 0 and 0 < w <= y*z
  show ln(w) <= ln(y) + ln(z)
