rocheck 1

# Directed graphs whose vertices are the unordered pairs of variables. edge(u, v, w) says that an
# edge leads from {u, v} to {u, w}.

datatype OrderedPair = Pair(former, latter in variable)

def distinct(u, v, w in variable) = u is not v and u is not w and v is not w

# Follow an edge, or name the same vertex in the other order.
def pair_step(edge(variable, variable, variable) in bool, s, t in OrderedPair) =
  match s case Pair(u, v): match t case Pair(y, z):
    if u is y then edge(u, v, z) else u is z and v is y
  end end

# A path of no edges or more leads from {u, v} to {y, z}.
opaque def has_path(edge(variable, variable, variable) in bool, u, v, y, z in variable) =
  reaches(fun s, t in OrderedPair: pair_step(edge, s, t), Pair(u, v), Pair(y, z))
