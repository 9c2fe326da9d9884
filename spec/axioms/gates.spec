rocheck 1

# Two rules about a gate of f together with all its inputs, however many it has.

import vocabulary

rule gate.height "A variable has height 0, and a gate is one higher than one of its inputs"
  for a in node
  show if is_mul(a) or is_lin(a) then exists b in node: is_input(b, a) and height(a) == height(b) + 1
    else height(a) == 0

rule gate.legal "A LIN gate stays within [0, 1] whatever its inputs are in [0, 1]"
  for a in node
  given is_lin(a)
  show bias(a) + sum(b in node where is_input(b, a): min(weight(b), 0)) >= 0
    and bias(a) + sum(b in node where is_input(b, a): max(weight(b), 0)) <= 1
