rocheck 1

# When a mean over the assignments is positive. Every assignment has a positive chance.

import efron_stein

claim mean.positive "A mean is positive, unless all its terms vanish"
  for a(assignment), b(assignment) in real
  given each: forall t in assignment: 0 < a(t) or (a(t) == 0 and b(t) == 0)
  show 0 < E[a(point)] or E[b(point)] == 0
  try a = fun t in assignment: abs(b(t))
  proof {
    case 0 < E[a(point)] { by logic }
    have none: forall y in assignment: a(y) == 0 { use mean.zero(a)  by logic }
    have E[b(point)] == 0 { pointwise  by logic }
    by logic
  }

claim mean.seen "A mean of terms that are never negative is positive if one of them is"
  for a(assignment) in real, y in assignment
  given each: forall t in assignment: 0 <= a(t)
  show 0 < a(y) implies 0 < E[a(point)]
  try a = fun t in assignment: at(f, t)
  proof { only each, mean.zero(a)  by logic }
