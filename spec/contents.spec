rocheck 1

# The two sources, each with its checkable claims in its own order. The reports follow these lists.

cite ro "Learning Probabilistic Read-once Formulas on Product Distributions" "R. E. Schapire"
  main ro.theorem1
  claims
    ro.bool.embed, ro.noise.unary, ro.noise.mux, ro.noise.coin, ro.eq1, ro.lin.corners, ro.eq2,
    ro.range, ro.round, ro.noise.misclass, ro.noise.attribute, ro.noise.compose,
    ro.skeleton.example, ro.lemma1, ro.lemma1.lin, ro.lemma1.mul, ro.lemma1.bound, ro.decomposition,
    ro.eq3, ro.influence, ro.eq4, ro.eq5, ro.moments.observable, ro.eq6, ro.eq7, ro.eq8, ro.eq9,
    ro.second-derivative, ro.stage1.sample, ro.eq10, ro.stage1.threshold, ro.const.uncorrelated,
    ro.stage1.hidden, ro.stage1.one-variable, ro.stage1.total, ro.stage1.all-eliminated,
    ro.const.tau-half, ro.normal.compose, ro.normal.form, ro.triple, ro.trivariance.error, ro.clamp,
    ro.lemma2.1, ro.lemma2.2, ro.lemma2.lin, ro.eq11, ro.eq12, ro.eq13, ro.lemma2.pointwise,
    ro.const.type-gap, ro.type.decide, ro.type.sound, ro.lemma3.1, ro.lemma3.2, ro.type.residual,
    ro.lemma4, ro.lemma4.ratio, ro.lemma5, ro.lemma6, ro.lemma6.e-bound, ro.lemma6.numerator,
    ro.const.gamma-bound, ro.quotient.same-gate, ro.quotient.sound, ro.quotient.failure, ro.g1.edge,
    ro.g1.one-way, ro.g1.same-gate, ro.g1.mul-only, ro.sigma.layers, ro.rho.gates, ro.rho.onto,
    ro.rho.connected, ro.fig1.halts, ro.lemma7, ro.lemma8, ro.lemma9, ro.lemma10, ro.lemma10.claim1,
    ro.lemma10.claim2, ro.lemma10.same-gate, ro.fig1.output, ro.stage3.formula, ro.example34.legal,
    ro.example34.equal, ro.canonical.unique, ro.lemma11.1, ro.lemma11.2, ro.lemma11.3, ro.lemma12,
    ro.lemma12.chain, ro.lemma13, ro.lemma13.var, ro.lemma13.var-chain, ro.const.lemma13-var,
    ro.lemma13.mul, ro.lemma13.lin, ro.lemma13.lin-rho, ro.const.lemma13-root, ro.lemma14,
    ro.lemma15, ro.stage3.induction, ro.stage3.nodes, ro.const.final, ro.eq14, ro.stage3.var-chain,
    ro.const.2tau, ro.const.case1, ro.stage3.mul-canonical, ro.stage3.mul-ghat, ro.eq15,
    ro.const.half-beta2, ro.stage3.e-lower, ro.eq16.ratio, ro.eq16, ro.stage3.product-error,
    ro.stage3.k-lower, ro.stage3.mul-combine, ro.eq17, ro.const.case2-linear,
    ro.const.case2-quadratic, ro.stage3.lin-canonical, ro.stage3.lin-error, ro.const.case3,
    ro.theorem1, ro.theorem1.cost, ro.corollary1, ro.real.covariance, ro.real.trivariance,
    ro.real.learn

cite ac0 "Learning Bounded-Depth Circuits" "Lecture notes"
  main ac0.theorem1
  claims
    ac0.theorem1, ac0.lemma2, ac0.lemma3, ac0.remark.l1-binomial, ac0.remark.binomial-power,
    ac0.remark.l1-power, ac0.theorem1.deduction, ac0.lemma4, ac0.lemma2.case-high,
    ac0.lemma2.case-unlisted, ac0.lemma2.case-listed, ac0.lemma2.parseval, ac0.lemma2.termwise,
    ac0.lemma2.three-terms, ac0.const.tau-gamma, ac0.lemma2.rounding, ac0.lemma5, ac0.lemma6,
    ac0.lemma6.first-step, ac0.lemma6.tree-to-cnf, ac0.lemma6.first-collapse,
    ac0.lemma6.first-failure, ac0.lemma6.switch-step, ac0.lemma6.second-collapse, ac0.lemma6.steps,
    ac0.lemma6.inputs, ac0.lemma6.failure-total, ac0.lemma6.last-step, ac0.const.union,
    ac0.const.p-product, ac0.lemma6.proof-p, ac0.lemma6.p-match, ac0.const.tp,
    ac0.const.tp-as-typeset, ac0.lemma3.deduction
