rocheck 1

# A sample is a list of examples, each an input with a label (§2).

datatype Sample = NoExample | Example(bits in assignment, label in bool, others in Sample)

def examples_in(s in Sample) in int =
  match s case NoExample: 0 case Example(y, b, rest): 1 + examples_in(rest) end
# The sum of a statistic r of one example over a sample.
def tally(r(assignment, bool) in real, s in Sample) in real =
  match s case NoExample: 0 case Example(y, b, rest): r(y, b) + tally(r, rest) end

claim ro.sampled.tally "A sum of statistics between 0 and 1 is at most their number"
  for r(assignment, bool) in real, s in Sample
  given forall y in assignment, b in bool: 0 <= r(y, b) <= 1
  show 0 <= tally(r, s) <= examples_in(s)
  try r = fun y in assignment, b in bool: random(0, 1)
  proof { induction on s  by logic }

claim ro.sampled.same "Equal statistics have equal sums"
  for a(assignment, bool), b(assignment, bool) in real, s in Sample
  show (forall y in assignment, c in bool: a(y, c) == b(y, c)) implies tally(a, s) == tally(b, s)
  proof { induction on s  by logic }
