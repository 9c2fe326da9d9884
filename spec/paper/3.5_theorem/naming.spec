rocheck 1

# The algorithm's graphs are those of §3.3, where f is what Stage I leaves of the target. The variable v
# of f is the index name(v), and the algorithm may have more indices, which it has not kept.

import algorithm
import figure1
import targets

# Each ordered pair of indices is just one vertex.
opaque def lists_pairs(former(Vertex), latter(Vertex) in Index) =
  (forall u, v in Index: exists a in Vertex: former(a) is u and latter(a) is v)
  and forall a, b in Vertex: former(a) is former(b) and latter(a) is latter(b) implies a is b

context naming
  for former(Vertex), latter(Vertex) in Index, kept(Index) in bool, name(variable) in Index
  given listed: lists_pairs(former, latter)
  given distinct_names: forall u, v in variable: name(u) is name(v) implies u is v
  given kept_named: forall r in Index: kept(r) iff exists v in variable: name(v) is r

  opaque def named(r in Index) = first_where(fun v in variable: name(v) is r)
  opaque def pair(u, v in variable) =
    first_where(fun a in Vertex: former(a) is name(u) and latter(a) is name(v))
  # The vertices that are left are pairs of variables, each in both orders.
  opaque def holds_pairs(left(Vertex) in bool, has(variable, variable) in bool) =
    (forall a in Vertex: left(a) implies a is pair(named(former(a)), named(latter(a))))
    and forall u, v in variable:
      (left(pair(u, v)) iff has(u, v)) and (has(u, v) implies u is not v and has(v, u))
  # `edge` is the graph whose edges `leads` gives, as pairs.spec reads it.
  opaque def draws(edge(Vertex, Vertex), leads(variable, variable, variable) in bool) =
    forall u, v, y, z in variable: u is not v and y is not z implies
      (edge(pair(u, v), pair(y, z)) iff if u is y then leads(u, v, z) else u is z and v is y)

  try f = "x1 * x2", Index = 3, Vertex = 9, Point = 4
  try former = fun a in Vertex: first_where(fun r in Index: rank(r) == floor(rank(a)/count(s in Index: true))),
    latter = fun a in Vertex:
      first_where(fun r in Index: rank(r) == rank(a) - rank(former(a))*count(s in Index: true)),
    name = fun v in variable: first_where(fun r in Index: rank(r) == rank(v)),
    kept = fun r in Index: exists v in variable: name(v) is r
end

claim ro.named.ends "A pair of variables is a vertex with those ends" in naming
  show (forall v in variable: named(name(v)) is v and kept(name(v)))
    and (forall r in Index: kept(r) implies name(named(r)) is r)
    and forall u, v in variable: former(pair(u, v)) is name(u) and latter(pair(u, v)) is name(v)
  proof {
    have back: forall v in variable: named(name(v)) is v {
      only distinct_names, choice.first(fun u in variable: name(u) is name(v), v)  unfold named  by logic
    }
    have ends: forall u, v in variable: former(pair(u, v)) is name(u) and latter(pair(u, v)) is name(v) {
      obtain b in Vertex where some: former(b) is name(u) and latter(b) is name(v)
      only some, choice.first(fun a in Vertex: former(a) is name(u) and latter(a) is name(v), b)
      unfold pair
      by logic
    }
    only back, ends, kept_named
    by logic
  }

claim ro.named.vertex "A vertex whose ends are kept is a pair of variables" in naming
  for a in Vertex
  given kept(former(a)) and kept(latter(a))
  show a is pair(named(former(a)), named(latter(a)))
  proof { only given, listed, ro.named.ends  unfold lists_pairs  by logic }

claim ro.named.paths "The algorithm's paths are the paths between pairs of variables" in naming
  for edge(Vertex, Vertex), left(Vertex), leads(variable, variable, variable), has(variable, variable),
    part(variable, variable, variable) in bool, u, v, y, z in variable
  given held: holds_pairs(left, has)
  given drawn: draws(edge, leads)
  given cut: forall r, s, t in variable: part(r, s, t) iff leads(r, s, t) and has(r, s) and has(r, t)
  given start: has(u, v)
  show has_way(edge, left, pair(u, v), pair(y, z)) iff has_path(part, u, v, y, z)
  try has = fun r, s in variable: r is not s, leads = distinct, part = distinct,
    left = fun a in Vertex: kept(former(a)) and kept(latter(a)) and former(a) is not latter(a),
    edge = fun a, b in Vertex: edge0(former, latter, fun r, s, t in Index: true, a, b)
  proof {
    let step = fun c, e in Vertex: left(c) and left(e) and edge(c, e)
    have pairs: forall r, s in variable:
        (left(pair(r, s)) iff has(r, s)) and (has(r, s) implies r is not s and has(s, r)) {
      only held  unfold holds_pairs  by logic
    }
    have edges: forall r, s, t, w in variable: r is not s and t is not w implies
        (edge(pair(r, s), pair(t, w)) iff if r is t then leads(r, s, w) else r is w and s is t) {
      only drawn  unfold draws  by logic
    }
    have forward: has_path(part, u, v, y, z) implies has_way(edge, left, pair(u, v), pair(y, z)) {
      let found = fun r, s in variable: has(r, s) and has_way(edge, left, pair(u, v), pair(r, s))
      have grows: forall r, s, t, w in variable: found(r, s) and has(t, w) and edge(pair(r, s), pair(t, w))
          implies found(t, w) {
        only pairs(r, s), pairs(t, w), path.steps(step)  unfold has_way  by logic
      }
      have either: forall r, s in variable: found(r, s) implies found(s, r)
      have closed: forall r, s, t in variable: part(r, s, t) and found(r, s) implies found(r, t)
      have first: found(u, v) { only start, path.steps(step)  unfold has_way  by logic }
      only either, closed, first, pairs.leaves(part, found, u, v, y, z)
      by logic
    }
    have backward: has_way(edge, left, pair(u, v), pair(y, z)) implies has_path(part, u, v, y, z) {
      let found = fun a in Vertex: has_path(part, u, v, named(former(a)), named(latter(a)))
      have closed: forall a, b in Vertex: step(a, b) and found(a) implies found(b) {
        obtain r, s, t, w in variable where ends: r is named(former(a)) and s is named(latter(a))
          and t is named(former(b)) and w is named(latter(b)) { only nothing  by logic }
        have both: step(a, b) implies a is pair(r, s) and b is pair(t, w) {
          only held, ends  unfold holds_pairs  by logic
        }
        only ends, both, pairs(r, s), pairs(t, w), edges(r, s, t, w), cut(r, s, w), pairs.steps(part, r, s, w),
          pairs.join(part, u, v, r, s, t, w)
        by logic
      }
      only closed, ro.named.ends, pairs.steps(part, u, v, v), path.leaves(step, found, pair(u, v), pair(y, z))
      unfold has_way
      by logic
    }
    only forward, backward
    by logic
  }

# The algorithm's G1, with its vertices.
context drawn in graphs, naming
  for edge(Vertex, Vertex), vertex(Vertex) in bool
  given vertices: holds_pairs(vertex, fun u, v in variable: u is not v)
  given edges: draws(edge, G1)
  try vertex = fun a in Vertex: kept(former(a)) and kept(latter(a)) and former(a) is not latter(a),
    edge = fun a, b in Vertex:
      edge0(former, latter, fun r, s, t in Index: G1(named(r), named(s), named(t)), a, b)
end

claim ro.named.graphs "The algorithm builds G1 from any G0" in graphs, naming
  for test(Index, Index, Index) in bool
  let vertex(a in Vertex) = kept(former(a)) and kept(latter(a)) and former(a) is not latter(a)
  let first(a, b in Vertex) = edge0(former, latter, test, a, b)
  given same: forall u, v, w in variable: distinct(u, v, w) implies
    (test(name(u), name(v), name(w)) iff G0(u, v, w))
  show holds_pairs(vertex, fun u, v in variable: u is not v)
    and draws(fun a, b in Vertex: edge1(former, first, vertex, a, b), G1)
  try test = fun r, s, t in Index: G0(named(r), named(s), named(t))
  proof {
    have held: holds_pairs(vertex, fun u, v in variable: u is not v) {
      only ro.named.ends, ro.named.vertex(_)  unfold holds_pairs  by logic
    }
    have each: forall u, v, y, z in variable: u is not v and y is not z implies
        (first(pair(u, v), pair(y, z)) iff if u is y then G0(u, v, z) else u is z and v is y) {
      only ro.named.ends, same(u, v, z), leads_up(u, v, z)  unfold edge0  by logic
    }
    have lower: draws(first, G0) { only each  unfold draws  by arithmetic }
    have cut: forall r, s, t in variable: G0(r, s, t) iff G0(r, s, t) and r is not s and r is not t
    have upper: forall u, v, y, z in variable: u is not v and y is not z implies
        (edge1(former, first, vertex, pair(u, v), pair(y, z)) iff if u is y then G1(u, v, z) else u is z
          and v is y) {
      have way: y is not z implies
          (has_way(first, vertex, pair(y, z), pair(u, v)) iff has_path(G0, y, z, u, v)) {
        only held, lower, cut,
          ro.named.paths(first, vertex, G0, fun r, s in variable: r is not s, G0, y, z, u, v)
        by logic
      }
      only way, each(u, v, y, z), ro.named.ends
      unfold edge1, G1
      by logic
    }
    only held, upper
    unfold draws
    by arithmetic
  }

claim ro.named.component "The algorithm's components, and those that no edge enters" in run, drawn
  for left(Vertex) in bool, y, z in variable
  given held: holds_pairs(left, fun u, v in variable: in_G(steps, u, v))
  given present: in_G(steps, y, z)
  show (forall u, v in variable:
    is_joined(edge, left, pair(y, z), pair(u, v)) iff in_component(steps, y, z, u, v))
    and (is_unentered(edge, left, pair(y, z)) iff is_source(steps, y, z))
  try steps = 0, left = vertex
  proof {
    let part = fun r, s, w in variable: G_edge(steps, r, s, w)
    let has = fun u, v in variable: in_G(steps, u, v)
    have pairs: forall r, s in variable:
        (left(pair(r, s)) iff has(r, s)) and (has(r, s) implies r is not s and has(s, r)) {
      only held  unfold holds_pairs  by logic
    }
    have joined: forall u, v in variable:
        is_joined(edge, left, pair(y, z), pair(u, v)) iff in_component(steps, y, z, u, v) {
      only held, edges, present, pairs(u, v), ro.named.paths(edge, left, G1, has, part, u, v, y, z),
        ro.named.paths(edge, left, G1, has, part, y, z, u, v)
      unfold is_joined, in_component, G_path
      by logic
    }
    have arrows: forall r, s, t, w in variable: has(r, s) and has(t, w) implies
        (edge(pair(r, s), pair(t, w)) iff if r is t then G1(r, s, w) else r is w and s is t) {
      only edges, pairs(r, s), pairs(t, w)  unfold draws  by logic
    }
    have forward: is_unentered(edge, left, pair(y, z)) implies is_source(steps, y, z) {
      have unentered: is_unentered(edge, left, pair(y, z))
      have each: forall u, v, w in variable: G_edge(steps, u, v, w) and in_component(steps, y, z, u, w)
          implies in_component(steps, y, z, u, v) {
        only unentered, joined(u, v), joined(u, w), pairs(u, v), arrows(u, v, u, w)
        unfold is_unentered
        by logic
      }
      only present, each
      unfold is_source
      by logic
    }
    have backward: is_source(steps, y, z) implies is_unentered(edge, left, pair(y, z)) {
      have top: is_source(steps, y, z)
      have each: forall b, c in Vertex: left(b) and edge(b, c) and is_joined(edge, left, pair(y, z), c)
          implies is_joined(edge, left, pair(y, z), b) {
        have also: left(c) { unfold is_joined  by logic }
        have stays: left(b)
        obtain r, s, t, w in variable where ends: b is pair(r, s) and c is pair(t, w) {
          only held, also, stays  unfold holds_pairs  by logic
        }
        have swapped: in_component(steps, y, z, s, r) implies in_component(steps, y, z, r, s) {
          only present, ro.fig1.closed(steps), ro.fig1.component(steps, y, z, r, s),
            ro.fig1.component(steps, y, z, s, r), tree.pair(r, s)
          by logic
        }
        only top, also, ends, swapped, joined(r, s), joined(t, w), pairs(r, s), pairs(t, w), arrows(r, s, t, w)
        unfold is_source
        by logic
      }
      only present, each, pairs(y, z)
      unfold is_unentered
      by logic
    }
    only joined, forward, backward
    by logic
  }
