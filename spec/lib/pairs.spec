rocheck 1

# Directed graphs whose vertices are the unordered pairs of variables. edge(u, v, w) says that an
# edge leads from {u, v} to {u, w}.

import trees

datatype OrderedPair = Pair(former, latter in variable)

def distinct(u, v, w in variable) = u is not v and u is not w and v is not w
def same_pair(u, v, y, z in variable) = (u is y and v is z) or (u is z and v is y)

# Follow an edge, or name the same vertex in the other order.
def pair_step(edge(variable, variable, variable) in bool, s, t in OrderedPair) =
  match s case Pair(u, v): match t case Pair(y, z):
    if u is y then edge(u, v, z) else u is z and v is y
  end end

# A path of no edges or more leads from {u, v} to {y, z}.
opaque def has_path(edge(variable, variable, variable) in bool, u, v, y, z in variable) =
  reaches(fun s, t in OrderedPair: pair_step(edge, s, t), Pair(u, v), Pair(y, z))

claim pairs.steps "An edge is a path, and a vertex may be named in either order"
  for edge(variable, variable, variable) in bool, u, v, w in variable
  show has_path(edge, u, v, u, v) and has_path(edge, u, v, v, u)
    and (edge(u, v, w) implies has_path(edge, u, v, u, w))
  proof { use path.steps(fun s, t in OrderedPair: pair_step(edge, s, t))  unfold has_path  by logic }

claim pairs.join "Paths can be joined"
  for edge(variable, variable, variable) in bool, u, v, r, s, y, z in variable
  given has_path(edge, u, v, r, s) and has_path(edge, r, s, y, z)
  show has_path(edge, u, v, y, z)
  proof { use path.steps(fun s, t in OrderedPair: pair_step(edge, s, t))  unfold has_path  by logic }

claim pairs.leaves "A path that leaves a set of pairs has an edge that does"
  for edge(variable, variable, variable) in bool, kept(variable, variable) in bool, u, v, y, z in variable
  given forall r, s in variable: kept(r, s) implies kept(s, r)
  given has_path(edge, u, v, y, z) and kept(u, v) and not kept(y, z)
  show exists r, s, t in variable: edge(r, s, t) and kept(r, s) and not kept(r, t)
  proof {
    use path.leaves(fun s, t in OrderedPair: pair_step(edge, s, t),
      fun t in OrderedPair: match t case Pair(r, s): kept(r, s) end, Pair(u, v), Pair(y, z))
    unfold has_path
    by logic
  }
  try f = "x1 * x2 * x3", u = x1, v = x2, y = x1, z = x3, edge = distinct,
    kept = fun r, s in variable: same_pair(u, v, r, s)

claim pairs.larger "A path is one in any larger graph"
  for edge(variable, variable, variable), larger(variable, variable, variable) in bool, u, v, y, z in variable
  given within: forall r, s, t in variable: edge(r, s, t) implies larger(r, s, t)
  given path: has_path(edge, u, v, y, z)
  show has_path(larger, u, v, y, z)
  proof {
    have either_order: forall r, s in variable: has_path(larger, u, v, r, s) implies
      has_path(larger, u, v, s, r) {
      only pairs.steps(larger, r, s, s), pairs.join(larger, u, v, r, s, s, r)  by logic
    }
    have closed: forall r, s, t in variable:
      edge(r, s, t) and has_path(larger, u, v, r, s) implies has_path(larger, u, v, r, t) {
      only within(r, s, t), pairs.steps(larger, r, s, t), pairs.join(larger, u, v, r, s, r, t)  by logic
    }
    only path, either_order, closed, pairs.steps(larger, u, v, v),
      pairs.leaves(edge, fun r, s in variable: has_path(larger, u, v, r, s), u, v, y, z)
    by logic
  }
  try larger = fun r, s, t in variable: edge(r, s, t) or r is u

claim pairs.climbs "If every edge leads up the tree, so does every path"
  for edge(variable, variable, variable) in bool, u, v, y, z in variable
  given up: forall r, s, t in variable: edge(r, s, t) implies feeds(g(r, s), g(r, t))
  given path: has_path(edge, u, v, y, z)
  show same_pair(u, v, y, z) or feeds(g(u, v), g(y, z))
  proof {
    have symmetric: forall r, s in variable: g(r, s) is g(s, r) { only tree.pair(r, s)  by logic }
    use tree.order,
      pairs.leaves(edge, fun r, s in variable: same_pair(u, v, r, s) or feeds(g(u, v), g(r, s)), u, v, y, z)
    by logic
  }
  try edge = fun r, s, t in variable: feeds(g(r, s), g(r, t))
