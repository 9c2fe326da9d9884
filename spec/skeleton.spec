rocheck 1

# The skeleton sigma', the map rho onto it, and why a trapped gate does little harm (§3.3.4, §3.4).

import graphs

claim ro.rho.least "rho gives the lowest apex at or above a node" in graphs
  for a in node
  show is_apex(rho(a)) and inside(a, rho(a))
    and forall b in node: is_apex(b) and inside(a, b) implies inside(rho(a), b)

claim ro.rho.step "rho fixes an apex, and sends any other node where its parent goes" in graphs
  for a in node
  show is_apex(f) and rho(a) is (if is_apex(a) then a else rho(parent(a)))

claim ro.trapped.shape "A trapped gate is a unary LIN gate between two MUL gates" in graphs
  for a in node
  given is_trapped(a)
  show is_lin(a) and a is not f and is_mul(parent(a)) and is_unary(a)
    and exists b in node: is_input(b, a) and is_mul(b)

claim ro.rho.merged "Only MUL gates and trapped gates are merged, and into a MUL gate" in graphs
  for a in node
  show if is_mul(a) or is_trapped(a) then is_mul(rho(a)) else is_apex(a) and rho(a) is a

claim ro.rho.meet "rho sends the gate where two variables meet to where they meet in sigma'" in graphs
  for u, v in variable, a in node
  show meet_at(u, v, a) iff a is rho(g(u, v))

claim ro.rho.child "The inputs of a gate of sigma'" in graphs
  for a, b in node
  given is_apex(b)
  show is_apex_child(a, b) iff is_apex(a) and a is not f and rho(parent(a)) is b

claim ro.rho.connected "What rho sends to one node is connected, and has one least deep member" in graphs
  source "§3.3.4"
  for a, b, c in node
  given rho(a) is rho(b)
  show rho(rho(a)) is rho(a) and (b is rho(a) or deeper(b, rho(a)))

claim ro.lemma12 "The quotients on the two sides of a trapped gate are close" in graphs
  source "§3.4, Lemma 12"
  for a in node
  given is_mul(g(i, j)) and is_input(g(i, j), a) and is_trapped(a) and is_input(a, g(i, k)) and is_mul(g(i, k))
  show abs(E(i, j) - E(i, k)) <= 18*gamma

claim ro.lemma12.nodes "Lemma 12, for the gates themselves" in graphs
  for a, b in node
  given is_trapped(a) and is_input(b, a)
  show abs(chi(b) - chi(parent(a))) <= 18*gamma

claim ro.lemma13.lin-rho.fixed "A LIN gate and the MUL gate that it feeds, in sigma'" in graphs
  source "§3.4, Lemma 13, Case 3"
  for a, b in node
  given is_lin(a) and is_input(a, b) and is_mul(b)
  show if is_trapped(a) then rho(a) is rho(b) else is_apex_child(rho(a), rho(b))
