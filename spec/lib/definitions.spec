rocheck 1

# The quantities of "Learning Probabilistic Read-once Formulas on Product Distributions".
# `rocheck prove` knows these, and a spec gets them with `import definitions`.

def B(i in variable) = d(f, x(i)) latex "B_{#1}"
def A(i, j in variable) = d(d(f, x(i)), x(j)) latex "A_{#1#2}"

opaque def C(i in variable) = E[(f - E[f]) * (x(i) - p(i))] latex "C_{#1}"
opaque def T(i, j in variable) = E[(f - E[f]) * (x(i) - p(i)) * (x(j) - p(j))] latex "T_{#1#2}"
opaque def E(i, j in variable) = C(i) * C(j) / T(i, j) latex "E_{#1#2}"
opaque def chi(a in node) = E[d(f, a)] * E[a] latex "\chi(#1)"
