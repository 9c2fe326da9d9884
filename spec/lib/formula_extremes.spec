rocheck 1

# The largest and the least value of a subformula.

import formula_values

claim node.extremes "A subformula has a largest and a least value, and these bound its variance"
  for a in node
  show exists y, z in assignment: (forall w in assignment: at(a, z) <= at(a, w) <= at(a, y))
    and 0 <= at(a, z) < E[a] < at(a, y) <= 1 and E[a^2] - E[a]^2 <= (at(a, y) - E[a]) * (E[a] - at(a, z))
  proof {
    obtain start in assignment where true
    obtain y in assignment where most: forall w in assignment: at(a, w) <= at(a, y) {
      only finite.largest(fun w in assignment: at(a, w), start)  by linear
    }
    obtain z in assignment where least: forall w in assignment: at(a, z) <= at(a, w) {
      only finite.largest(fun w in assignment: -at(a, w), start)  by linear
    }
    have spread: E[(at(a, y) - a) * (a - at(a, z))] >= 0 { pointwise at w  only most(w), least(w)  by arithmetic }
    witness y, z
    only most, least, spread, node.straddles(a), node.range(a, y), node.range(a, z)
    by linear
  }
