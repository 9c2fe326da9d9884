<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="rocheck" tests="1403" failures="0" errors="0">
  <testsuite name="ac0_circuit.spec" tests="13" failures="0" errors="0">
    <testcase classname="ac0_circuit" name="ac0.taken.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each step takes one more member, while any is left" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.taken.sums">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A step adds one term to a sum over what is taken, and one factor to a product" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.taken.count">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="After k steps, k members are taken, or all" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.taken.all">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="As many steps as the set has members take all of c" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.gate.either">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A choice between two gates, and the gates that it is made of" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.gate.parity">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The parity gate fires where the product of the members taken is -1" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.gate.character">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The parity gate of a set computes its parity" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.gate.threshold">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The threshold gate compares the sum with its level" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="product.signs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of signs is a sign" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.vote.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A vote is 1 or -1" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.vote.any">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A vote is 1 or -1, on any draw" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.vote.whole">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The votes of m draws add up to a whole number of size at most m" />
      </properties>
    </testcase>
    <testcase classname="ac0_circuit" name="ac0.gate.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The circuit is true just where h is negative" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ac0_estimates.spec" tests="10" failures="0" errors="0">
    <testcase classname="ac0_estimates" name="ac0.toss.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over draws is a sum over two points" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With no input decided, the mean vote is a coefficient" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.filter">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Averaging over the second point keeps just the parities of the bucket" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.weight">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean vote of any other bucket is its weight" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.points">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are at most e^n points" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.buckets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are at most e^(2n + 1)/2 buckets" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.toss.law">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The draws have a distribution, and so the samples do" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.likely">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What holds wherever all votes are close holds with probability 1 - delta" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.budget">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The budget is enough for the search, and for the accuracy min(tau^2/4, gamma)" />
      </properties>
    </testcase>
    <testcase classname="ac0_estimates" name="ac0.vote.good">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where all votes are close, the search lists every heavy set, with a good estimate" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ac0_learning.spec" tests="26" failures="0" errors="0">
    <testcase classname="ac0_learning" name="ac0.lemma4">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The Goldreich-Levin algorithm" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma4.correct">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With probability 1 - delta, the list and its estimates are good" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma4.length">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Whatever the coins, the list has at most 4/tau^2 sets" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma4.time">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The list and its estimates take polynomially many steps and queries" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma4.short">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A list of sets whose coefficients reach tau/2 has O(1/tau^2) members" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.case-high">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Above degree t, h has no weight" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.case-unlisted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set that is not listed has a small coefficient" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.case-listed">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A misprint of h for the difference f - h" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.case-listed.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A listed set has a small coefficient in D" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.parseval">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The squared error, by the three kinds of set" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.termwise">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each kind of set has its own bound" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.three-terms">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The three terms, from the hypotheses" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.const.tau-gamma">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="tau and gamma each cost half of eps" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.rounding">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Rounding h costs no more than its squared error" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.rounding.a">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where the sign of h is wrong, h is off by at least 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.rounding.b">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A good run has a small squared error" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function with a small tail and small low coefficients can be learned" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.learns">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With probability 1 - delta, the circuit is (eps + alpha)-close to f" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.time">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Building the circuit takes a time that is polynomial in the budget" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.budget">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The budget is polynomial in n, m, 1/eps and log(1/delta)" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.correct">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If Lemma 4 keeps its promise, the result is close with chance 1 - delta" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.spectra">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficients of h and of D" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma4.likely">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What holds of every good run holds with probability 1 - delta" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.budget.cells">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The cells are at least as many as the inputs, and about as many as the budget" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.settings">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="tau and gamma are positive" />
      </properties>
    </testcase>
    <testcase classname="ac0_learning" name="ac0.lemma2.circuit">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The circuit computes the rounded hypothesis" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ac0_search.spec" tests="14" failures="0" errors="0">
    <testcase classname="ac0_search" name="ac0.bucket.depth">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A bucket's depth runs from the root to the full buckets" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.bucket.root">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The root is a node" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.bucket.half">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A half of a node is a node one deeper, and each set lies in one half" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.bucket.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Buckets with the same bits are one, and so are two nodes of one depth that share a set" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.bucket.full">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A full bucket holds one set, and any bucket weighs as much as each of its sets" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.bucket.path">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set lies in at most one node of each depth" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.bucket.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The nodes together weigh at most n + 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.round">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A round keeps the memory tidy, and fills a cell unless it is done or none is free" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.rounds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="After t rounds the search is done, or has filled t cells or all that it may" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.list">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The full cells and their sets pair off" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.short">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The list is never longer than 4/tau^2" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.few">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Few cells are ever filled, and fewer still with full buckets" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.deep">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A search that is done has followed each heavy set to every depth" />
      </properties>
    </testcase>
    <testcase classname="ac0_search" name="ac0.search.complete">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With enough cells and rounds, every heavy set is listed" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ac0_spectrum.spec" tests="18" failures="0" errors="0">
    <testcase classname="ac0_spectrum" name="ac0.lemma5">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 5 without a lower bound on t*p" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.lemma5.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function that restrictions flatten has a small tail, if t*p &gt;= 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.const.tp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="t*p/2 is k" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.const.tp-as-typeset">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A misplaced bracket in t" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.const.tp-as-typeset.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="t*p/2 is k, with t as the lemma brackets it" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.lemma3.deduction">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 5 turns a shallow restriction into a small tail" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.lemma3">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 3's degree t, which is too low for its bound on the tail" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.lemma3.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A circuit of small depth has a small tail, at a higher degree" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.remark.l1-binomial">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="C(n, t) written for the number of sets of at most t inputs" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.remark.l1-binomial.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The low coefficients add up to at most their number" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.remark.binomial-power">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A strict bound on C(n, t), without t &gt;= 2" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.remark.binomial-power.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="C(n, t) is at most n^t, and below it from t = 2 on" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.remark.l1-power">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A strict bound on the low coefficients, without n &gt;= 2 and t &gt;= 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.remark.l1-power.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The low coefficients add up to less than n^t, but for the least n and t" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.lemma3.depth-two">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 3's degree t, too low at depth 2 as well" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.low-degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The low coefficients add up to at most half of one more than their number" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.binomial-bound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="C(n, t) is at most n^t" />
      </properties>
    </testcase>
    <testcase classname="ac0_spectrum" name="ac0.l1-power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The same for any t from 1 up" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ac0_switching.spec" tests="33" failures="0" errors="0">
    <testcase classname="ac0_switching" name="ac0.lemma6.first-step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One gate of any fan-in becomes a shallow tree" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.tree-to-cnf">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A shallow tree is a narrow CNF, and a narrow DNF" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.first-collapse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage 1 keeps the depth, and makes level 1 narrow" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.first-failure">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How often stage 1 fails" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.switching">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A narrow CNF or DNF becomes a shallow tree" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.switch-step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A narrow CNF or DNF becomes a shallow tree, so stage 2 seldom fails" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.second-failure">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How often stage 2 fails" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.second-collapse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage 2 removes a level" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The stages end at depth 2" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.inputs">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The mean number of free inputs, given as the number itself" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.inputs.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inputs that are left after each stage, on average" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.const.p-product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The restrictions together are one" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.failure-total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How often any stage fails" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.last-step">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A last restriction with p = 1/14, too weak for a large fan-in" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.last-step.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="R_(1/(14k)) flattens a narrow circuit of depth 2" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.const.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The risks add up to alpha" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.p-match">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A factor 14^(d - 2) that the statement of Lemma 6 drops" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.p-match.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The proof's p is the lemma's, over 14^(d - 2)" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 6's p, which leaves too many inputs free" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.proof-p">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The p at which the proof of Lemma 6 ends, which is too large as well" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restricted circuit is a shallow tree, at a smaller p" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.proof-p.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The last display, with the last restriction mended" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.level-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="R_(1/14) flattens each gate of level 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.stages">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The circuit after j stages" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.staged-law">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="R_(1/14) and then m times R_q" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.reciprocal-power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of 1/y" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.one-stage">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A stage adds its own risk to that of what follows" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.later-failure">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How often one of the runs of stage 2 fails" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.lemma6.depth-two">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 6's p = 1/196, too large at depth 2 as well" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size, against 2^k" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.flatten-stage">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What is left to flatten after a stage" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.flatten-narrow">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Flattening a circuit whose level 1 is narrow" />
      </properties>
    </testcase>
    <testcase classname="ac0_switching" name="ac0.flatten">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Flattening any circuit" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ac0_theorem.spec" tests="28" failures="0" errors="0">
    <testcase classname="ac0_theorem" name="ac0.theorem1.deduction">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The running time of Theorem 1, deduced without d &gt;= 2" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.deduction.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="From depth 2 on, Lemmas 2 and 3 give the running time of Theorem 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.depth-one">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A number of queries for one AND that does not grow as eps shrinks" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.one-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Whatever learns the circuits of one gate is a learner of the numbered points" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Theorem 1's printed exponent d - 1, at depth 1" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Circuits of small depth can be learned in time n^O((14 log(S/eps))^d)" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.learns">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With probability 1 - delta, the learner's circuit is eps-close to the given one" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.cost">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="That learner's steps, queries and gates are within the mended bound" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.sparse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A circuit meets the hypotheses of Lemma 2" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.time">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="n, m and 1/eps, in which Lemma 2 is polynomial, are within the mended bound" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.exponent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Factors n and 1/eps fit into an exponent of at least log(S/eps)" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.quarter">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Dividing eps by 4 at most triples the logarithm" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="range.counting">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count over a range: of none, of at least one, and of at most one" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="range.columns">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A table whose rows each add up to at most a bound" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.needle.hits">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="j queries meet at most j of the points" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.needle.exact">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With its coins fixed, a learner is exactly right for at most q + 1 of the points" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.needle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="To be exactly right half the time takes queries for nearly half of all points" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.whole-powers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The powers of 2 are whole, and outgrow the squares" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.power-of-power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of a power of 2" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.outgrows">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="2^n outgrows every power of n" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.shape">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A circuit has a gate, so that the mended degree has a value" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mended degree is not negative" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.settings">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="tau and gamma are positive, at half of eps" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="count.numbered">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The members of a finite set can be numbered" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="sum.numbered">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over the first numbers is a sum over the members that have them" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.needle.circuit">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="For each point there is one AND gate that is true just there" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.needle.points">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are 2^n points, each with the same mass" />
      </properties>
    </testcase>
    <testcase classname="ac0_theorem" name="ac0.theorem1.budget">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The budget, in terms of any bound on n*m/eps" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="algorithm_runs.spec" tests="1" failures="0" errors="0">
    <testcase classname="algorithm_runs" name="ro.learner.agrees">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="The fast learner's hypothesis is the algorithm's, to within eps0/100" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="analysis.spec" tests="31" failures="0" errors="0">
    <testcase classname="analysis" name="exp.zero">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp of 0 is 1" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exp.positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp is positive" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exp.tangent-at">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp lies above each of its tangents" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exp.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp is strictly increasing" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.exp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln undoes exp" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln of 1 is 0" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln is strictly increasing" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln turns a product into a sum" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.quotient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln turns a quotient into a difference" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln turns a power into a multiple" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.sqrt">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln turns a square root into a half" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.product-order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product is compared through logarithms" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exp.tangent-strict">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp meets its tangent only once" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.tangent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln lies below its tangent at 1" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.tangent-at">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln lies below each of its tangents" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exp.multiple">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp turns a multiple into a power" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="sqrt.exp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A square root is a power" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="number.next">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Integers differ by at least 1" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="power.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Whole exponents add" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="power.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A whole power of a product" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="power.iterated">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A whole power of a whole power" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="power.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size of a whole power" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="power.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A whole power grows with its base" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="power.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Even powers are not negative, and odd ones have the sign of their base" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exponent.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Real exponents add" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exponent.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Powers of a number above 1 grow with the exponent" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exponent.base">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power grows with its base, and respects products" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="ln.two">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln of 2 is positive" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="exponent.log">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="log undoes a power of 2" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="number.exp-ln">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp grows, and undoes ln" />
      </properties>
    </testcase>
    <testcase classname="analysis" name="number.ln">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln grows, and turns a product into a sum" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="analysis_bounds.spec" tests="23" failures="0" errors="0">
    <testcase classname="analysis_bounds" name="exp.one-minus">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of 1 - y is at most an exponential" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exp.quadratic">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp is below 1 + y + y^2, up to 1" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exp.second-order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp of a negative number is below its Taylor polynomial of degree 2" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exp.convex">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp is convex" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exp.cosh">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The hyperbolic cosine is sub-Gaussian" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exp.bernstein">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound on exp behind Bernstein's inequality" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln lies above 1 - 1/y" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.quadratic">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln(1 + y) is above y - y^2, from -1/2 up" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.concave">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ln is concave" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.bennett">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bennett's function, as in Bernstein's inequality and Chernoff's upper tail" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.lower-tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The exponent of Chernoff's lower tail" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.log-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The log sum inequality, for two terms" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="ln.pinsker">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Pinsker's inequality, for two coins" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="log.entropy">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A coin has at most one bit of entropy" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="log.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="log turns a product into a sum" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="log.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="log turns a power into a multiple" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="sqrt.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square root of a product" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="sqrt.subadditive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square root is subadditive" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exponent.iterated">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of a power" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exponent.bernoulli">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bernoulli's inequality, for a real exponent" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exponent.means">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The weighted inequality of arithmetic and geometric means (AM-GM)" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exponent.young">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Young's inequality for products" />
      </properties>
    </testcase>
    <testcase classname="analysis_bounds" name="exponent.subadditive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power with an exponent up to 1 is subadditive" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="biased_basis.spec" tests="9" failures="0" errors="0">
    <testcase classname="biased_basis" name="spectrum.sigma">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable's standard deviation" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.biased.orthonormal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The basis is orthonormal up to degree 2" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.biased.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="C(i) is the coefficient of x(i) in the biased basis, times sigma" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.biased.trivariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="T(i, j) is the coefficient of the pair, times both sigmas" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.uniform.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A uniform coefficient of degree 1 is a mean derivative" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.uniform.two">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A uniform coefficient of degree 2 is a mean second derivative" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.one-variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Centring a variable differentiates by it" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.centred">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of centred variables ignores the others" />
      </properties>
    </testcase>
    <testcase classname="biased_basis" name="spectrum.any-degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every coefficient of every function is a mean derivative times the variances" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="binomial_tails.spec" tests="27" failures="0" errors="0">
    <testcase classname="binomial_tails" name="binomial.tilted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Some terms of a row, against the whole row under weights that favour them" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.sauer">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound (e*n/m)^m that goes with Sauer's lemma" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.upper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient is at most (e*n/k)^k" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient is at least (n/k)^k" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.below-power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient is at most n^k" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.sauer-power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are at most n^k + 1 sets of at most k members" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.few-sets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are at most (n + 1)^k sets of at most k members" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.markov">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Markov's inequality for exp(s*t) under the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.upper-tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's bound on the upper tail of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.lower-tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's bound on the lower tail of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.chernoff-upper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The multiplicative Chernoff bound on the upper tail of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.chernoff-lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The multiplicative Chernoff bound on the lower tail of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.both-tails">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's bound on both tails of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.fair">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count of sets is 2^n times their chance under a fair coin" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.large-sets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Few sets have many more than half of the members" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.small-sets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Few sets have many fewer than half of the members" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.far-sets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Few sets have far from half of the members" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.frequency">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's bound on the frequency of heads" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.exp-mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The moment generating function of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.moments">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The terms of the binomial distribution, its total and its first two moments" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One term of the binomial distribution is at most 1" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.mean-tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Markov's inequality for the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.chebyshev">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Chebyshev's inequality for the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.entropy-term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient is at most exp of n times the entropy of k/n" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="binomial.entropy">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The volume of a Hamming ball is at most exp of n times the entropy of m/n" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="series.exp-term-binomial">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A term of the series of exp, against one of a binomial power" />
      </properties>
    </testcase>
    <testcase classname="binomial_tails" name="series.exp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The series of exp stays below it" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="binomials.spec" tests="19" failures="0" errors="0">
    <testcase classname="binomials" name="binomial.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient is positive within the triangle, and 0 outside" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.edges">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The edges of Pascal's triangle" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.symmetric">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Choosing k things is leaving out the other n - k" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.next">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient, from its left neighbour" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.absorption">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A committee with a chair, counted in two ways" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.row-step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A row of Pascal's triangle against any weights, from the row above" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.theorem">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The binomial theorem" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.row">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A row of Pascal's triangle adds up to 2^n" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.chair">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A row of Pascal's triangle against the weights t*a(t)" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.second-moment">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The second moment of the binomial distribution" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.vandermonde">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Vandermonde's identity" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.squares">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The squares of a row of Pascal's triangle" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.partial-row">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A part of a row of Pascal's triangle adds up to at most 2^n" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.vandermonde-up-to">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Vandermonde's identity, with the sum ending at k" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.factorials">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A binomial coefficient is a quotient of factorials" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.two-ends">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two ends of a row of Pascal's triangle that meet when one is mirrored" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.nearer">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Of two entries in a row of Pascal's triangle, that nearer the middle is the larger" />
      </properties>
    </testcase>
    <testcase classname="binomials" name="binomial.partial-step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A part of a row of Pascal's triangle, from two parts of the row above" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="boundaries.spec" tests="2" failures="0" errors="0">
    <testcase classname="boundaries" name="influence.one-side">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each edge of the boundary has one end on either side" />
      </properties>
    </testcase>
    <testcase classname="boundaries" name="circuit.narrow">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A CNF or DNF has a total influence of at most twice its width" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="canonical.spec" tests="17" failures="0" errors="0">
    <testcase classname="canonical" name="ro.stage3.nodes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula in normal form has at most 4n - 2 nodes" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gate.factors">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate has two inputs" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gate.binary">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate has no third input, and its two share no node" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gate.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An input is lower than its gate, and has no other variables" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gate.local">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula depends on its own variables alone" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K is not 0, and at most 1 in size" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula is never negative, and its mean is positive" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.output">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At the output, the canonical form is f" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K at an input of a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K at an input of a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An input of a MUL gate has its chi" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.gain.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K is at least the influence of each variable below it" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.nodes.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The nodes of a subformula are its top and the nodes of its inputs" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.nodes.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula has a node, and no more nodes than f" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.nodes.wires">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each node but the output is an input of one gate" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.nodes.leaves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are no more leaves than variables" />
      </properties>
    </testcase>
    <testcase classname="canonical" name="ro.nodes.census">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How many MUL gates, and how many nodes, there can be" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="cauchy_schwarz.spec" tests="5" failures="0" errors="0">
    <testcase classname="cauchy_schwarz" name="quadratic.unsigned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A quadratic with no two roots is never negative" />
      </properties>
    </testcase>
    <testcase classname="cauchy_schwarz" name="quadratic.discriminant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The discriminant of a quadratic that is never negative" />
      </properties>
    </testcase>
    <testcase classname="cauchy_schwarz" name="sum.cauchy">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The Cauchy-Schwarz inequality" />
      </properties>
    </testcase>
    <testcase classname="cauchy_schwarz" name="range.cauchy">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The Cauchy-Schwarz inequality over a range" />
      </properties>
    </testcase>
    <testcase classname="cauchy_schwarz" name="mean.cauchy">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The Cauchy-Schwarz inequality for means" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="chihat.spec" tests="18" failures="0" errors="0">
    <testcase classname="chihat" name="ro.lemma13.var-chain">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The divisor at a variable is at least beta - tau" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13.var">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of chihat at a variable" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of any pair's quotient at a MUL gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate has the error of the MUL gate that it feeds" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every estimate of chi is within 18 gamma n" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.rho.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables that meet at a MUL gate of sigma' meet at one of sigma" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.chihat.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="chihat at a MUL gate is the quotient of a pair that meets there in sigma'" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.chihat.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="chihat at a variable and at the output" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.chihat.input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An input of a MUL gate, or of a trapped gate, has its chihat" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.chihat.first">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The first pair at a MUL gate meets there" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.chihat.chosen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Any choice of pairs can be completed by the rules for chihat" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.chihat.exists">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The rules for chihat can always be followed" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.muls.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A path has fewer MUL gates if it starts above one of them" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.muls.paths">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two paths share no gate below the node where they join" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lowest.exists">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two nodes have a lowest common ancestor" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13.climb">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 12, repeated along a path of trapped gates" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13.merged">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="MUL gates that sigma' merges have nearly one chi" />
      </properties>
    </testcase>
    <testcase classname="chihat" name="ro.lemma13.gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 13 at a MUL gate" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="circuit_rules.spec" tests="20" failures="0" errors="0">
    <testcase classname="circuit_rules" name="cube.inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The number of inputs" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="cube.subset">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subset has the members that it is made of" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="cube.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subset is its members" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="function.tabulate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function has the values that it is made of" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="function.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function is its values" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="spectrum.coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A Fourier coefficient" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="spectrum.parts">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The weight above a degree, and the sizes up to it" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="dtd.constant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Just a constant needs no question" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="dtd.question">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree may start with any question, and the shallowest starts with one" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="restriction.states">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction has the states that it is made of" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="restriction.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction is its states" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="restriction.deep">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance that a deep tree is still needed" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="circuit.levels">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Levels alternate, and the last has one gate" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="circuit.first-level">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate of level 1 joins literals" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="circuit.upper-level">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Any other gate joins gates of the level below" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="circuit.fan-in">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The fan-in of level 1" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="circuit.one-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A circuit of one gate has the gate that it is made of" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="layered.upper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A circuit has the levels that it is made of" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="layered.second">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Its level 2 reads what it is meant to" />
      </properties>
    </testcase>
    <testcase classname="circuit_rules" name="layered.first">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Its level 1 has no other gates" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="circuits.spec" tests="3" failures="0" errors="0">
    <testcase classname="circuits" name="product.multiplied-out">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of sums multiplies out into a term for each table of choices" />
      </properties>
    </testcase>
    <testcase classname="circuits" name="cube.distribute">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of sums multiplies out into a term for each subset" />
      </properties>
    </testcase>
    <testcase classname="circuits" name="restriction.distribute">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of sums multiplies out into a term for each restriction" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="concentration.spec" tests="6" failures="0" errors="0">
    <testcase classname="concentration" name="samples.markov">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Markov's inequality for exp of a multiple of the total" />
      </properties>
    </testcase>
    <testcase classname="concentration" name="hoeffding.upper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality for the upper tail" />
      </properties>
    </testcase>
    <testcase classname="concentration" name="hoeffding.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality for the lower tail" />
      </properties>
    </testcase>
    <testcase classname="concentration" name="hoeffding.inequality">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality" />
      </properties>
    </testcase>
    <testcase classname="concentration" name="chernoff.upper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The multiplicative Chernoff bound on the upper tail" />
      </properties>
    </testcase>
    <testcase classname="concentration" name="chernoff.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The multiplicative Chernoff bound on the lower tail" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="conditioning.spec" tests="13" failures="0" errors="0">
    <testcase classname="conditioning" name="restriction.with-state">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Changing the state of one input" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="restriction.others">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One input's share in the chance of a restriction" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="restriction.slice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Overwriting one state leaves the restrictions that have the new one" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="restriction.condition">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean under R_p, by the state of one input" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.members">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Which inputs are kept" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.none">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The empty set keeps nothing" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One member is kept with chance p" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.spread">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Its mean square distance from any a" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.at-most">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance of keeping at most j, by one member" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.few">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chances of keeping none, and of keeping at most one" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.series">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Four terms of the series for 1/(1 - p)^m" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.cantelli">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Cantelli's inequality, one standard deviation below the mean" />
      </properties>
    </testcase>
    <testcase classname="conditioning" name="kept.half">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At least half the time, a set keeps more than any j below half its mean" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="constants.spec" tests="23" failures="0" errors="0">
    <testcase classname="constants" name="ro.const.uncorrelated">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="beta + 6 tau &lt;= eps/4n, without a bound on eps" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.uncorrelated.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An uncorrelated variable's covariance is small" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.tau-half">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="tau &lt;= eps/2, without a bound on eps" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.tau-half.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The accuracy is within half of eps" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.type-gap">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="beta^2 - 8 tau &gt; 8 tau, read outside its section's assumption" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.type-gap.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The two types of gate are further apart than the errors" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.gamma-bound">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The bound gamma on a quotient's error, read outside its section's assumption" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.gamma-bound.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of a quotient is within gamma" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.lemma13-var">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 13's bound at a variable, read outside its section's assumption" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.lemma13-var.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable's error in chi is within the bound of Lemma 13" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.lemma13-root">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 13's bound at the output, read outside its section's assumption" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.lemma13-root.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The output's error in chi is within the bound of Lemma 13" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.final">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound at the output is within half of eps" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.2tau">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="2 tau &lt;= beta/2, read outside its section's assumption" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.2tau.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The accuracy is well within the threshold" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.case1">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="10 tau/beta &lt;= eps0/16n, read outside its section's assumption" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.case1.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable's error is within one unit" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.half-beta2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error in chi is at most half of the least chi" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.case2-linear">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The linear term of (17) is within one unit" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.case2-quadratic">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quadratic term of (17) is within two units" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.case3">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The errors at a LIN gate stay within the bound" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The constants are positive" />
      </properties>
    </testcase>
    <testcase classname="constants" name="ro.const.drift">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The relative error at a MUL gate, in closed form" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="core.spec" tests="28" failures="0" errors="0">
    <testcase classname="core" name="ro.lemma1.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative by a subformula never takes both signs" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma1.free">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative by a subformula is free of that subformula's variables" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma1.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative by a subformula is at most 1 in size" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The influence of a variable" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq4">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The covariance, from means that a sample shows" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq5">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The covariance is the mean derivative times the variance" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.moments.observable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of f*x(i) is the chance of an event that examples show" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq6">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The trivariance, from means that a sample shows" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq9">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The trivariance is the mean second derivative times the variances" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma2.1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Variables that meet at a LIN gate have no trivariance" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma2.2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Variables that meet at a MUL gate have a large trivariance" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma2.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a LIN gate the second derivative vanishes" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq11">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The derivative by x(i), through the MUL gate" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq12">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The derivative by x(j), through the MUL gate" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.eq13">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The second derivative, through the MUL gate" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma2.pointwise">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a MUL gate the second derivative is large on every input" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma2.2.gap">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The step from a bound on every input to a bound on the means" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma2.2.gap.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound on the means, shown without the bound on every input" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma4">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quotient depends on the gate alone" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma4.ratio">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quotient, from the mean derivatives" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma6.e-bound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quotient is at most 1 in size" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma11.1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a MUL gate, chi is the quotient" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma11.2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inputs of a MUL gate share its chi" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.lemma11.3">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a variable, chi follows from the covariance" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.stage3.mul-canonical">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The canonical forms at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.stage3.lin-canonical">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The canonical forms at a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.real.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The covariance with a real-valued variable" />
      </properties>
    </testcase>
    <testcase classname="core" name="ro.real.trivariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The trivariance with real-valued variables" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="correlations.spec" tests="15" failures="0" errors="0">
    <testcase classname="correlations" name="cube.ends">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Setting an input gives the point itself or its neighbour" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="covariance.first-question">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A covariance, from those of the two halves of one function" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="covariance.constant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A constant has no covariance with anything" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="monotone.pinned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Fixing an input keeps a function monotone" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="monotone.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A monotone function stays true when any inputs are made true" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="monotone.harris">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Harris's inequality: monotone functions are not negatively correlated" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A shallow tree hardly correlates with a function whose influences are small" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="finite.largest">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function on a finite set has a largest value" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.influential">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every shallow tree has an influential input" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="influence.halves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An influence is the mean of those in the two halves of the cube" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.relevant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree depends on fewer than 2^depth inputs" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.smallest-influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree's influence is zero, or at least 2^-depth" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.one-point">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree takes each of its values with a chance of at least 2^-depth" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.pivotal-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree need ask only for the inputs that are pivotal somewhere" />
      </properties>
    </testcase>
    <testcase classname="correlations" name="dtd.marked-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The same, with a weight of at least 1 on each input that may be pivotal" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="cost.spec" tests="12" failures="0" errors="0">
    <testcase classname="cost" name="ro.theorem1.cost">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's examples and time are polynomial, and of the printed orders" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.theorem1.cost.examples">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The number of examples has the printed order" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.theorem1.cost.time">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Learning, and reading the hypothesis at one input, take the printed time" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.theorem1.cost.operations">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The time is that of adding each example to each mean, and n^9 more" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.theorem1.cost.stages">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="After the counting, the three stages take polynomial time" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.fig1.halts">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm of Figure 1 halts, in polynomial time" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.fig1.halts.time">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The n iterations that suffice for Figure 1 take polynomial time" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.corollary1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Read-once Boolean formulas are PAC-learnable on product distributions" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.corollary1.rounding">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Rounding adds a fixed number of operations" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.cost.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bounds multiply" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.cost.sample">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Going through a sample once" />
      </properties>
    </testcase>
    <testcase classname="cost" name="ro.cost.printed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The printed order is at least n^9/2" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="decision_trees.spec" tests="5" failures="0" errors="0">
    <testcase classname="decision_trees" name="dtd.pinned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The values of a function with one input fixed" />
      </properties>
    </testcase>
    <testcase classname="decision_trees" name="dtd.few-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree need ask only for the inputs that matter" />
      </properties>
    </testcase>
    <testcase classname="decision_trees" name="dtd.path">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The questions on a point's path settle the function's value" />
      </properties>
    </testcase>
    <testcase classname="decision_trees" name="fourier.toggle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A parity, times one input" />
      </properties>
    </testcase>
    <testcase classname="decision_trees" name="fourier.shallow">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree has no weight on a set that is larger than its depth" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="decompositions.spec" tests="15" failures="0" errors="0">
    <testcase classname="decompositions" name="ro.decomposition">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is linear in each variable and in each subformula" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.decomposition.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is linear in each variable" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.decomposition.subformula">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is linear in each subformula" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.stage1.hidden">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Putting its mean for a variable hides it" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.eq3">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficient of a variable is the derivative by it" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.eq7">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is linear in two variables at once" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.eq8">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficient of two variables is the second derivative" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.second-derivative">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A second derivative is, up to its sign, a read-once real formula" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.covariance.any">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="(4) and (5) hold for any function" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.trivariance.any">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="(6) and (9) hold for any function" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="formula.with-value">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Putting a constant for a variable keeps a formula legal and read-once" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="formula.multilinear">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula is linear in a variable that it reads at most once" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="context.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable that occurs is a subformula" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="formula.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 1 at a variable" />
      </properties>
    </testcase>
    <testcase classname="decompositions" name="ro.centred">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of any function times a centred variable" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="depth_bounds.spec" tests="20" failures="0" errors="0">
    <testcase classname="depth_bounds" name="dtd.inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree asks for no input twice" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.first">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="After its first question, both halves of the shallowest tree are shallower" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.total-influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The total influence is at most the depth" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.sensitivity">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No point is more sensitive than the tree is deep" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="fourier.halves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A coefficient, from those of the two halves of the cube" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.flat">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A constant has one coefficient, which is 1 or -1" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.extreme-mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Just a constant has the mean 1 or -1" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.spectral-norm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sizes of a tree's coefficients add up to at most 2^depth" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.sparsity">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At most 4^depth of a tree's coefficients are not zero" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="fourier.uncertainty">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square of the spectral norm is at most the number of coefficients" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.granular">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficients of a tree of depth at most k are whole multiples of 2^-k" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.smallest-coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree's coefficient is zero, or at least 2^-depth in size" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="fourier.pinned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function with one input fixed has no weight on the sets that hold it" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.level-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound of O'Donnell and Servedio on the coefficients of degree 1" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.simulated">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Changing the inputs one by one, or the output, makes no tree deeper" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.shifted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Negating some inputs, or the output, makes no tree deeper" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.restricted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction makes no tree deeper" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.joined">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function of two functions needs at most both their trees" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.pin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Fixing an input makes no tree deeper" />
      </properties>
    </testcase>
    <testcase classname="depth_bounds" name="dtd.chosen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where one function chooses between two others, only one of their trees follows its own" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="depth_tests.spec" tests="16" failures="0" errors="0">
    <testcase classname="depth_tests" name="ro.triple">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Of the three gates where three variables meet, two are the same" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.type.sound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The type test is right whenever it fires" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.type.sound.edge">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An edge of the type test leads from a deeper gate" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.type.sound.path">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="So does a path of one such edge or more" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.lemma3.1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Gates of different types are ordered by one edge" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.lemma3.2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Gates of one type are ordered through a gate of the other type" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.type.residual">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The type test misses only MUL gates with unary LIN gates between" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.quotient.sound">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The quotient test run on every triple, LIN pairs included" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.quotient.sound.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quotient test is right whenever it fires on three MUL pairs" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.triple.first">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables meet first just if their gate feeds another" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.triple.odd">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate that is neither of the other two feeds them" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.type.called">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The learner calls each gate by its true type" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.type.fires">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="When the type test fires" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.quotient.estimate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a MUL gate the estimated quotient is within gamma of chi" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.finding.sound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The learner's G0 meets the standing assumption of §3.3.4" />
      </properties>
    </testcase>
    <testcase classname="depth_tests" name="ro.finding.complete">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quotient test orders MUL gates whose chi are far apart" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="derivatives.spec" tests="17" failures="0" errors="0">
    <testcase classname="derivatives" name="ro.lemma1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative by a subformula is, up to its sign, a read-once real formula" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="ro.lemma1.formula">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 1 for a formula in any form" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="ro.lemma1.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The step of Lemma 1 at a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="ro.lemma1.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The step of Lemma 1 at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="ro.lemma1.bound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative by a subformula is at most 1 in size" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="ro.lemma1.bound.formula">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound for a formula in any form" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="context.uses">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Which variables a context, and its derivative, hold" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="cutoff.affine">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A context acts as u + v*g on the value g in its hole" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="context.rate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The derivative is a fixed sign times the formula that Lemma 1 builds" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="context.legal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The formula that Lemma 1 builds is legal" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="cutoff.replace">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Any real formula may take the place of a subformula" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="cutoff.free">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="u and v are free of the variables of g" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="context.steepness">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size of a derivative is a read-once real formula" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="cutoff.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="v keeps one sign" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="cutoff.legal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At every input, (u, v) are the bias and the weight of a legal gate" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="context.apart">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A context with a number in its hole is read-once, and apart from g" />
      </properties>
    </testcase>
    <testcase classname="derivatives" name="cutoff.averaged">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Under a mean, u and v may be replaced by their means" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="distributions.spec" tests="7" failures="0" errors="0">
    <testcase classname="distributions" name="distribution.mass">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The masses are not negative, and add up to 1" />
      </properties>
    </testcase>
    <testcase classname="distributions" name="distribution.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable is independent of whatever ignores it" />
      </properties>
    </testcase>
    <testcase classname="distributions" name="distribution.factor">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mass is one variable's factor times the others" />
      </properties>
    </testcase>
    <testcase classname="distributions" name="distribution.others">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The other factors depend on the other variables alone" />
      </properties>
    </testcase>
    <testcase classname="distributions" name="distribution.split">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean, as a sum over the assignments that set one variable" />
      </properties>
    </testcase>
    <testcase classname="distributions" name="distribution.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The masses add up to 1" />
      </properties>
    </testcase>
    <testcase classname="distributions" name="product.unsigned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of factors that are not negative" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="divergences.spec" tests="2" failures="0" errors="0">
    <testcase classname="divergences" name="ln.divergence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One term of the relative entropy, against the squared difference" />
      </properties>
    </testcase>
    <testcase classname="divergences" name="probability.pinsker">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Pinsker's inequality" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="efron_stein.spec" tests="12" failures="0" errors="0">
    <testcase classname="efron_stein" name="variance.bit">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variance of a variable is positive, and at most 1/4" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="fix.twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Setting two variables in either order, or one variable twice" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.split">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Averaging out one variable keeps the mean, and takes its share from the variance" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.square">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square of a mean is at most the mean of the square" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.constant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function that ignores every variable is constant" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="mean.zero-among">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean of 0, for a function that ignores all but the chosen variables" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="mean.zero">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function that is never negative, and whose mean is 0, is 0 everywhere" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.other-derivative">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Averaging out one variable averages the derivatives by the others" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.ignored">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Averaging out a variable makes a function ignore it, and no other matter" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.between">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Both bounds, for a function that ignores all but the chosen variables" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.bessel">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bessel's inequality over all variables" />
      </properties>
    </testcase>
    <testcase classname="efron_stein" name="variance.efron-stein">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inequality of Efron and Stein, or Poincaré's, over all variables" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="estimates.spec" tests="21" failures="0" errors="0">
    <testcase classname="estimates" name="ro.const.correlated">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Six bounds on the constants hold once every variable is correlated" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.clamp.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The moments lie between -1 and 1" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.clamp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Clamping the estimates never increases their error" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.eq10">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The estimate of a covariance is within 3 tau" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.stage1.threshold">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What the threshold says of the true covariance" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.trivariance.error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The estimate of a trivariance is within 8 tau" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.type.decide">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The threshold 8 tau tells the type of every gate" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.lemma5">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of a quotient" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.lemma6.numerator">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The errors in the parts of a quotient add up to 14 tau" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.lemma6">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Lemma 6 without the hypothesis that the pair meets at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.lemma6.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The estimate of a quotient is within gamma" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.quotient.same-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Pairs that meet at one MUL gate have one quotient" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.quotient.failure">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If the quotient test is silent, the three estimates are close" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.moments.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The means that a sample shows lie between 0 and 1" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.estimate.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of a product of two numbers of size at most 1" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.estimate.clamp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Clamping toward a range that holds the truth does no harm" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.covariance.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A covariance is at most a quarter in size" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.correlated.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every covariance is at least beta" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.correlated.beta">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A correlated variable bounds eps" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.estimate.quotient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of a quotient of size at most 1" />
      </properties>
    </testcase>
    <testcase classname="estimates" name="ro.quotient.divisors">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a MUL gate both quotients have a value" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="estimators.spec" tests="14" failures="0" errors="0">
    <testcase classname="estimators" name="ro.eq15">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A missing absolute value in (15)" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.eq15.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error at a MUL gate, in two terms" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.eq16.ratio">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The relative error of a quotient" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.eq16">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A misprint of g1*g1 for g1*g2 in (16)" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.eq16.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The first term of (15)" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.stage3.product-error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error of a product, from the errors of its factors" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.eq17">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inductive bounds, put into the bound at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.abs.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size of a product" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.estimators.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What is computed from the two sides is independent" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.estimators.scaled">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="(15) and (16) together" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.combine.numbers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Combining the bounds at a MUL gate, for any numbers" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.combine.term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A small number over a large one" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.const.drift-small">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The relative error at a MUL gate is at most beta" />
      </properties>
    </testcase>
    <testcase classname="estimators" name="ro.const.case2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound at a MUL gate is the inductive bound" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="exponential_means.spec" tests="3" failures="0" errors="0">
    <testcase classname="exponential_means" name="hoeffding.interval">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp lies below its chord, and the chord below a multiple of exp" />
      </properties>
    </testcase>
    <testcase classname="exponential_means" name="sum.hoeffding">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma" />
      </properties>
    </testcase>
    <testcase classname="exponential_means" name="range.hoeffding">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma over a range" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="figure1.spec" tests="26" failures="0" errors="0">
    <testcase classname="figure1" name="ro.lemma7">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At all times the members of F share out the variables" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma8">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At all times a pair that has left G lies in one member of F" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma9">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="When the loop ends, F has one member" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.halts.vertex">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each iteration deletes a vertex of G, and adds none" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.halts.bound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A run has fewer than n iterations" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma10.claim1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="s_0 has the variables of H, which are those of its least deep gate" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma10.claim1.gap">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="rel(s_0) taken to be the variables of H, from the definition of E alone" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma10.claim2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="That gate is an apex, and s_0 has the variables of its gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma10.same-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Variables of different members of S meet at that gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.lemma10">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At all times every member of F is a subskeleton of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.output">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Figure 1 returns sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.replaces">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An iteration replaces the members of S by s_0" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.slots">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each variable is in a slot, and a slot that is in use holds its own variable" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.moves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The members of S go into s_0, and the others stay" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.gathers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="s_0 holds each variable of H" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.apart">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No vertex of G lies within one member of F" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.together">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A member of F holds the variables that form no vertex with its own" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.joined">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="s_0 holds the variables of its gate" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.shrinks">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each iteration leaves F with fewer members" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.least">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The least deep gate of H is the apex of its gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.type">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The pairs of H have the type of their gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each member of S has the variables of one input of the gate" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.chooses">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="S is the members of F that lie under the gate" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.fits">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Its variables tell where in sigma' a member of F belongs" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At all times each member of F stands for a node of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1" name="ro.fig1.one-member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each input of the gate holds the slot of one member of S" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="figure1_run.spec" tests="10" failures="0" errors="0">
    <testcase classname="figure1_run" name="ro.fig1.halts.choice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="While G has a vertex, it has a component that no edge enters" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.deletes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An iteration deletes H from G" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.edge">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An edge of G1 is a path between two vertices" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.closed-step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No edge of G1 leaves a closed G" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.paths">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A closed G has the paths of G1" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.component">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The components of a closed G are gates of sigma'" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.lowest">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Nothing is left of a closed G below a component that no edge enters" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.chosen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An iteration on a closed G deletes all that is left under its gate" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.closed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At all times G holds all that G1 reaches from it" />
      </properties>
    </testcase>
    <testcase classname="figure1_run" name="ro.fig1.iteration">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An iteration deletes the pairs that meet at one gate of sigma'" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="following.spec" tests="16" failures="0" errors="0">
    <testcase classname="following" name="ro.follow.graph">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's G is that of the figure" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.pairs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The vertices that remain are pairs of variables" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.next">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="While G has a vertex, the algorithm's next choice is one that the figure allows" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.runs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's iterations are a run until G is empty" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.iteration">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An iteration of the algorithm, in the figure's terms" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.idle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Once G is empty, an iteration finds nothing" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.gathers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where the members agree, line 5 gathers the same ones" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.members">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's F is that of the figure" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.gathered">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Line 5 gathers the same members" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If the members of S are the inputs of an apex, it is the iteration's gate" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Case 2, as the algorithm computes it" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.unary">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A unary LIN gate passes hhat - chihat on" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="From the inputs of a gate to the gate" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.value">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm has Stage III's value at each member of F" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.after">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="After the run has ended, nothing changes" />
      </properties>
    </testcase>
    <testcase classname="following" name="ro.follow.output">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm computes Stage III's hypothesis on the skeleton of Figure 1" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="formula_exponentials.spec" tests="1" failures="0" errors="0">
    <testcase classname="formula_exponentials" name="mean.exponential">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma for a function of the assignment" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="formula_extremes.spec" tests="1" failures="0" errors="0">
    <testcase classname="formula_extremes" name="node.extremes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula has a largest and a least value, and these bound its variance" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="formula_values.spec" tests="16" failures="0" errors="0">
    <testcase classname="formula_values" name="node.moments">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula lies in [0, 1] and is not constant" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="node.slopes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean square of any derivative lies between the square and the size of its mean" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="slope.variance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One variable accounts for no more than the whole variance" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="node.variance-share">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One subformula accounts for no more than the whole variance" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="node.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula's values lie in [0, 1]" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="fix.idle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Setting a variable changes it, or else changes nothing" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="value.additive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With no MUL gate, setting a variable moves f along that variable's slope" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="node.straddles">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula takes values on both sides of its mean" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="slope.somewhere">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every variable matters at some assignment" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="value.steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Going from one assignment to another changes a function by one derivative at a time" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="formula.steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f falls only by variables that change against their slope, and by at most 1 for each" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="gate.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a LIN gate is the weighted sum of its inputs' means" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="mean.product-among">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a product with one factor for each chosen variable" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="mean.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variables are independent: the mean of a product is the product of the means" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="mean.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The union bound over the assignments" />
      </properties>
    </testcase>
    <testcase classname="formula_values" name="size.deepest">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Some variable of a subformula lies as far below it as it is high" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="formula_variance.spec" tests="14" failures="0" errors="0">
    <testcase classname="formula_variance" name="slope.bounds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean square of a derivative lies between the square and the size of its mean" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="slope.halves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The means of f where a variable is 0, and where it is 1, lie in [0, 1]" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="slope.additive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With no MUL gate, every derivative is constant" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="formula.moments">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f lies in [0, 1] and is not constant" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="formula.variance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variance of f lies between Bessel's sum and Poincaré's" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="formula.covariances">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The squares of the covariances add up to at most a quarter of the variance" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="formula.covariance-sizes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bounds on the sum of the covariances' sizes, by the variance" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="formula.influences">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Poincaré's inequality with no weights: the influences add up to 4 variances or more" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="formula.varies">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variance of f is positive" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="gate.weights">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sizes of a LIN gate's weights add up to at most 1" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="slope.chain">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative passes through the input that holds the variable" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="slope.outside">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula ignores the variables outside it, and a variable has slope 1" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="influence.at-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The influences in a gate are at most those in its inputs, times their weights" />
      </properties>
    </testcase>
    <testcase classname="formula_variance" name="influence.mul-gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The influences add up to at most one more than the number of MUL gates" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="formulas.spec" tests="23" failures="0" errors="0">
    <testcase classname="formulas" name="ro.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A real formula is a p-concept" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.lin.corners">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate is legal just if it is legal on Boolean inputs" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.lin.corners.if">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate that is legal at the corners is legal on the whole cube" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.lin.corners.only-if">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate that fails at a corner fails on the cube" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.eq2">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An example of a read-once real formula" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.skeleton.example">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The skeleton of that example" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.example34.legal">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="An example whose output gates leave [0, 1]" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.example34.legal.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With a larger bias at the output, they are" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="ro.example34.equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The two settings are one function, with different subformulas" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.bit">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable is 0 or 1" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.extremes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula's value lies between the extremes of its top gate" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="gate.ordered">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate's least output is at most its greatest" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.uses">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count of occurrences is not negative" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.once">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Read-once, at one variable" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.halves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The two halves of a read-once formula are read-once, on disjoint variables" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.local">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula's value depends on its own variables alone" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.ignores">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Setting a variable that a formula lacks changes nothing" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.splice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where the bits of a spliced assignment come from" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="formula.separate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Formulas on disjoint variables take their values separately" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="cutoff.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Formulas on disjoint variables are independent" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="cutoff.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a read-once formula is its value at the means" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="cutoff.extreme">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula whose value at the means is extreme has that value everywhere" />
      </properties>
    </testcase>
    <testcase classname="formulas" name="gate.extremes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate is least, and greatest, at the corners that its weights' signs choose" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="foundations.spec" tests="15" failures="0" errors="0">
    <testcase classname="foundations" name="power.whole">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of an integer is an integer" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="mean.equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal functions have equal means" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="sum.equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal terms have equal sums" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="range.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range is monotone" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="range.equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal terms have equal sums over a range" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="range.count">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How many integers a range holds" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="product.equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal factors have equal products" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="chosen.without">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over chosen terms, by one of them and the rest" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="chosen.none">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over no terms" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="chosen.fewer">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Leaving a member out makes a count smaller" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="sum.exchange">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two sums commute" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="sum.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum commutes with a mean" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="mean.apart">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With one variable fixed, a function is independent of that variable" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="mean.condition">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean, by the value of one variable" />
      </properties>
    </testcase>
    <testcase classname="foundations" name="tree.branch">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The input of g(i, j) that holds x(i)" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="fourier.spec" tests="19" failures="0" errors="0">
    <testcase classname="fourier" name="cube.put">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Adding or removing one member" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.card">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Just the empty set has size 0" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.card-put">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What one member does to the size" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inputs are independent and uniform" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.mass">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The points have positive chances, which add up to 1" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.symmetric">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set and a point may change places" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.orthonormal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The parities are orthonormal" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.coefficients">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of parities has its weights as coefficients" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.inversion">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function is the sum of its Fourier expansion" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.parseval">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Parseval's identity" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.unit-weight">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The squares of a Boolean function's coefficients add up to 1" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.tail-range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tail lies between 0 and 1" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="fourier.few-heavy">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At most 1/tau^2 coefficients reach tau" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="binomial.sums">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Pascal's triangle, for the sums of its rows up to t" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.split">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The small subsets of V, by whether they have one of its members" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.small-subsets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How many subsets of V have at most t members" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="cube.low-degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How many sets have at most t members" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="binomial.growth">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One step in the growth of a power" />
      </properties>
    </testcase>
    <testcase classname="fourier" name="binomial.sums-bound">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sets of at most t members number at most (n + 1)^t" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="gate_inputs.spec" tests="11" failures="0" errors="0">
    <testcase classname="gate_inputs" name="size.apart">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Subformulas of which none lies in another are no more than the variables" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="size.fan-in">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable has no input, a MUL gate has two, and a LIN gate at least one" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="size.every-height">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula has nodes of each height up to its own" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="gate.product-mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a MUL gate is the product of its inputs' means" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="gate.branch-moments">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where two variables meet at a MUL gate, its moments are products of its branches'" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="gate.variance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variance of a LIN gate is the sum of its inputs' variances, times their squared weights" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="slope.rising">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If no weight is negative, a subformula rises with each of its variables" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="size.two-variables">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If f has just one variable, any two are the same" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="tree.holding-input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What lies two or more steps below a gate feeds just one of its inputs" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="gate.ranges">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate's bias lies in [0, 1], and its squared weights add up to at most 1" />
      </properties>
    </testcase>
    <testcase classname="gate_inputs" name="node.boolean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula whose mean square is its mean takes only the values 0 and 1" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="gate_values.spec" tests="10" failures="0" errors="0">
    <testcase classname="gate_values" name="node.parameters">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No weight is 0 or larger than 1 in size, and a bias lies in [0, 1]" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="slope.weight">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable's weight bounds the mean and the mean square of the derivative by it" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="gate.one-input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate stays within [0, 1] where just one of its inputs is 1" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="gate.factors">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate is the product of its inputs, and so is any product over them" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="formula.flat">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With no MUL gate, the inputs of f are its variables" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="node.own-variables">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula's value depends only on its own variables" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="formula.near-mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is no further from its mean than its variables are from theirs, by their weights" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="node.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Functions of subformulas that share no variable are independent" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="node.paley-zygmund">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula is likely to exceed a level below its mean" />
      </properties>
    </testcase>
    <testcase classname="gate_values" name="node.cantelli">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Cantelli's inequality for a subformula, on either side of its mean" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="gates.spec" tests="2" failures="0" errors="0">
    <testcase classname="gates" name="gate.height">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable has height 0, and a gate is one higher than one of its inputs" />
      </properties>
    </testcase>
    <testcase classname="gates" name="gate.legal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate stays within [0, 1] whatever its inputs are in [0, 1]" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="graphs.spec" tests="10" failures="0" errors="0">
    <testcase classname="graphs" name="ro.g1.edge">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="G1 has every edge that does not lead down" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g1.same-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Pairs that meet at one gate are equivalent" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g0.feeds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An edge of G0 leads to a gate above" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g1.join">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Paths of G1 can be joined" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g1.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One step up is a path of G1" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g1.up">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="G1 has a path to every gate at or above a pair's own" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g1.enters">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A path of G1 can enter a subformula only where G0 is silent" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.g1.unordered">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Gates that G0 leaves unordered are MUL gates with unary LIN gates between" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.trapped.between">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every LIN gate between two unordered gates is trapped" />
      </properties>
    </testcase>
    <testcase classname="graphs" name="ro.trapped.crossed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every trapped gate lies between two unordered gates" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="hoeffding.spec" tests="2" failures="0" errors="0">
    <testcase classname="hoeffding" name="hoeffding.chord">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp is convex: it lies below its chord" />
      </properties>
    </testcase>
    <testcase classname="hoeffding" name="hoeffding.coin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma for a coin" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="holder.spec" tests="3" failures="0" errors="0">
    <testcase classname="holder" name="holder.term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Young's inequality, with each side scaled" />
      </properties>
    </testcase>
    <testcase classname="holder" name="sum.holder">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hölder's inequality" />
      </properties>
    </testcase>
    <testcase classname="holder" name="range.holder">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hölder's inequality over a range" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="hypercontractivity.spec" tests="5" failures="0" errors="0">
    <testcase classname="hypercontractivity" name="hat.amplified">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum's weight, with each set counted 3^size times, is not negative" />
      </properties>
    </testcase>
    <testcase classname="hypercontractivity" name="hat.joined-moments">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The fourth moment of a function, from those of its mean and its slope along one input" />
      </properties>
    </testcase>
    <testcase classname="hypercontractivity" name="hat.halves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The weight of a function, from those of its mean and its slope along one input" />
      </properties>
    </testcase>
    <testcase classname="hypercontractivity" name="hat.hypercontractive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The (2, 4)-hypercontractive inequality" />
      </properties>
    </testcase>
    <testcase classname="hypercontractivity" name="hat.bonami">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bonami's lemma: a function of low degree has a small fourth moment" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="hypothesis.spec" tests="3" failures="0" errors="0">
    <testcase classname="hypothesis" name="ro.learner.chihat">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="The learner's chihat follows the paper's rules" />
      </properties>
    </testcase>
    <testcase classname="hypothesis" name="ro.learner.hypothesis">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="With that chihat, it computes the paper's hypothesis" />
      </properties>
    </testcase>
    <testcase classname="hypothesis" name="ro.learner.legal">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="The legal formula that the learner returns is within half of eps too" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="influences.spec" tests="15" failures="0" errors="0">
    <testcase classname="influences" name="fourier.plancherel">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Plancherel's identity" />
      </properties>
    </testcase>
    <testcase classname="influences" name="fourier.agreement">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The correlation of two functions is the mean of their exclusive or" />
      </properties>
    </testcase>
    <testcase classname="influences" name="fourier.correlation">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The correlation of one function with a shift of another" />
      </properties>
    </testcase>
    <testcase classname="influences" name="fourier.convolution">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of a convolution is the product of the spectra" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.spectrum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An input's influence is the weight of the sets that hold it" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The total influence is the mean size of a set under the spectrum" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.sensitivity">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The total influence is the average sensitivity" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.poincare">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Poincaré's inequality: the variance is at most the total influence" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.variance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An influence is at most twice either value's chance, and the variance" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Markov's inequality on the spectrum: a low total influence makes tails small" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No coefficient of a set exceeds the influence of one of its members" />
      </properties>
    </testcase>
    <testcase classname="influences" name="fourier.level-one-sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sum of the coefficients of degree 1 is at most that of their sizes" />
      </properties>
    </testcase>
    <testcase classname="influences" name="fourier.level-one-size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square of the norm of degree 1 is at most n times the variance" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.level-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sizes of the coefficients of degree 1 add up to at most the total influence" />
      </properties>
    </testcase>
    <testcase classname="influences" name="influence.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The influences of a monotone function are its coefficients of degree 1" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="kept.spec" tests="10" failures="0" errors="0">
    <testcase classname="kept" name="ro.kept.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean over the points is a mean over the assignments" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.fitted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error, given the run and its chihat" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.choice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's pairs are a choice of one pair for each MUL gate" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.run">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error, given the run" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.choices">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error, given names for the algorithm's choices" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.graph">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error, given the graph G1" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.tests">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error, given the types and the quotients" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.moments">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error, given the estimates about f" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.count">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variables are no more than the indices that name them" />
      </properties>
    </testcase>
    <testcase classname="kept" name="ro.kept.error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="From accurate means, Stages II and III are within half of eps of what Stage I leaves" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="labelled_examples.spec" tests="2" failures="0" errors="0">
    <testcase classname="labelled_examples" name="ro.sampled.tally">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of statistics between 0 and 1 is at most their number" />
      </properties>
    </testcase>
    <testcase classname="labelled_examples" name="ro.sampled.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal statistics have equal sums" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="layers.spec" tests="10" failures="0" errors="0">
    <testcase classname="layers" name="layered.narrow">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Its fan-in" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layered.values">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What its level 2 computes" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.two-levels">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A circuit of depth 2 that has the chosen gates" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.gate-alone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate of level 2 is a circuit of depth 2" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.shape">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The levels of a collapsed circuit" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each gate of a collapsed circuit computes what it did, restricted" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.collapse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Collapsing a level gives a circuit for the restricted function" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Its gates above level 1" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.gates-from">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The gates from one level on" />
      </properties>
    </testcase>
    <testcase classname="layers" name="layers.failure">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A level fails no more often than all its gates together" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="learner.spec" tests="2" failures="0" errors="0">
    <testcase classname="learner" name="ro.learner.graphs">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="The learner builds the graphs G0 and G1 of the spec" />
      </properties>
    </testcase>
    <testcase classname="learner" name="ro.learner.skeleton">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="The learner returns the skeleton sigma' of the spec" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="linear_forms.spec" tests="4" failures="0" errors="0">
    <testcase classname="linear_forms" name="form.coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A linear form has coefficients only on the sets of one input" />
      </properties>
    </testcase>
    <testcase classname="linear_forms" name="form.exponential">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma for a linear form" />
      </properties>
    </testcase>
    <testcase classname="linear_forms" name="form.tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's bound for a linear form" />
      </properties>
    </testcase>
    <testcase classname="linear_forms" name="form.tails">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's bound for a linear form, on both sides" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="majority.spec" tests="11" failures="0" errors="0">
    <testcase classname="majority" name="majority.values">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Majority is true where more than half of the inputs are" />
      </properties>
    </testcase>
    <testcase classname="majority" name="majority.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Majority is monotone" />
      </properties>
    </testcase>
    <testcase classname="majority" name="majority.odd">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where there is no tie, negating all inputs negates the majority" />
      </properties>
    </testcase>
    <testcase classname="majority" name="fourier.level-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficients of degree 1 add up to the correlation with the sum of the inputs" />
      </properties>
    </testcase>
    <testcase classname="majority" name="majority.extremal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Majority has the largest sum of coefficients of degree 1" />
      </properties>
    </testcase>
    <testcase classname="majority" name="majority.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Among monotone functions, majority has the largest total influence" />
      </properties>
    </testcase>
    <testcase classname="majority" name="cube.all-true">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance that all members of a set are true" />
      </properties>
    </testcase>
    <testcase classname="majority" name="tribes.values">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Tribes is true where some whole tribe is" />
      </properties>
    </testcase>
    <testcase classname="majority" name="tribes.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Tribes is monotone" />
      </properties>
    </testcase>
    <testcase classname="majority" name="tribes.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An input of tribes matters only where the rest of its tribe is true" />
      </properties>
    </testcase>
    <testcase classname="majority" name="fourier.level-one-walk">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficients of degree 1 add up to at most the mean distance of a random walk" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="models.spec" tests="9" failures="0" errors="0">
    <testcase classname="models" name="ro.round">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Rounding a good model of a Boolean concept gives a good hypothesis" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The paper's definition of learning is that of Kearns and Schapire" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.close">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A good model, clipped to [0, 1], is mostly close" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.good">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A p-concept that is mostly close is a good model" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.learners">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A learner in either sense is one in the other, at a finer accuracy" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.time">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Clipping a hypothesis takes a fixed number of operations" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.forward">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A good model, clipped to [0, 1], is mostly close" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.backward">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A p-concept that is mostly close is a good model" />
      </properties>
    </testcase>
    <testcase classname="models" name="ro.eq1.cited">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A learner in either sense is one in the other, at a finer accuracy" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="moments.spec" tests="8" failures="0" errors="0">
    <testcase classname="moments" name="moment.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is not constant" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A covariance is not zero, and at most the variance of its variable" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.trivariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A trivariance is at most 1/16" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.chi">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a canonical form is not zero, and less than 1 in size" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.covariance-mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A covariance is at most the variance of the label" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.trivariance-covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A trivariance is smaller than either covariance" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.trivariance-variances">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A trivariance is at most the product of the variances" />
      </properties>
    </testcase>
    <testcase classname="moments" name="moment.bessel">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bessel's inequality for two variables" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="naming.spec" tests="5" failures="0" errors="0">
    <testcase classname="naming" name="ro.named.ends">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A pair of variables is a vertex with those ends" />
      </properties>
    </testcase>
    <testcase classname="naming" name="ro.named.vertex">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A vertex whose ends are kept is a pair of variables" />
      </properties>
    </testcase>
    <testcase classname="naming" name="ro.named.paths">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's paths are the paths between pairs of variables" />
      </properties>
    </testcase>
    <testcase classname="naming" name="ro.named.graphs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm builds G1 from any G0" />
      </properties>
    </testcase>
    <testcase classname="naming" name="ro.named.component">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The algorithm's components, and those that no edge enters" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="noise.spec" tests="18" failures="0" errors="0">
    <testcase classname="noise" name="ro.noise.unary">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A noisy unary gate is a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.noise.coin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A fair choice between two inputs is a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.noise.mux">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A LIN gate read as a multiplexor, without weights of at least 0" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.noise.mux.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate with no negative weight is a random multiplexor" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.bool.embed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every read-once Boolean formula is a read-once real formula" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.noise.misclass">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Misclassification noise is one LIN gate at the output" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.noise.compose">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula with random gates is the real formula with LIN gates in their place" />
      </properties>
    </testcase>
    <testcase classname="noise" name="ro.noise.attribute">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Attribute noise is one LIN gate on each variable" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.odds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A coin lands heads as often as its odds say" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.matching">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The matching formula is a real formula, and reads what N reads" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.read-once">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The matching formula of a read-once formula is a read-once real formula" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.boolean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Without random gates, the matching formula is the output" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.tosses">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count of tosses is not negative" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.local">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An output depends on the coins that its own gates toss, and on no others" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Formulas with no coin in common are independent" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.coin-independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A coin is independent of a formula that does not toss it" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.chance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance of output 1 is the value of the matching formula" />
      </properties>
    </testcase>
    <testcase classname="noise" name="noise.blurred">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Flipping the inputs leaves them read as often" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="noise_stability.spec" tests="10" failures="0" errors="0">
    <testcase classname="noise_stability" name="cube.halved">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Halving each input's factor" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="cube.two-factors">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product with one factor for the members of a set, and one for the rest" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="cube.binomial">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The binomial theorem, with a term for each set" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="cube.binomial-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The powers of a number, one for each set" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="hat.biased">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of the distribution that makes each input true with chance a" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="noise.spectrum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Noise damps each coefficient by rho for each member of its set" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="noise.stability">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stability is the correlation of a function with itself under noise" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="noise.damping">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bounds on the factor by which noise damps a set of size m" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="noise.larger-set">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Noise damps a larger set more" />
      </properties>
    </testcase>
    <testcase classname="noise_stability" name="noise.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Noise costs at most its rate times the total influence" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="normal_form.spec" tests="13" failures="0" errors="0">
    <testcase classname="normal_form" name="ro.normal.compose">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two legal LIN gates compose to one" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="ro.normal.form">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula that is not constant has a normal form" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.shifted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What a change of bias does" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.merged">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A merged gate does what the two gates did" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.added">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A weighted sum of tidy formulas" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.number">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A constant has one value" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.multiplied">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of tidy formulas" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.normalised">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Normalising keeps a formula's value and legality, and adds no variable" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.varies">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A layered read-once formula has no constant part" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="cutoff.inner">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At the means, a real formula that is not constant lies strictly between 0 and 1" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="normal.steepness">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="In a layered formula, a derivative is not zero at the means" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="cutoff.slope">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="In normal form, the mean of v is not zero" />
      </properties>
    </testcase>
    <testcase classname="normal_form" name="cutoff.scaled">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Scaled by a subformula, 1 gives a mean strictly between 0 and 1" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="numbers.spec" tests="10" failures="0" errors="0">
    <testcase classname="numbers" name="number.floor">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The floor is the integer just below" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="number.sqrt">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square root" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="number.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power, by its last factor" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="exp.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp turns a sum into a product" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="exp.tangent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp lies above its tangent at 0" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="ln.inverse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="exp undoes ln" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="log.definition">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The logarithm to base 2" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="power.real">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A real power of a positive number" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="power.zero-base">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A real power of 0" />
      </properties>
    </testcase>
    <testcase classname="numbers" name="number.power-positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A positive number has positive powers" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="occam.spec" tests="4" failures="0" errors="0">
    <testcase classname="occam" name="occam.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A bad hypothesis rarely fits a whole sample" />
      </properties>
    </testcase>
    <testcase classname="occam" name="samples.chosen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A bound for each hypothesis, times their number, holds for whichever is chosen" />
      </properties>
    </testcase>
    <testcase classname="occam" name="occam.razor">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Occam's razor: a learner that fits a large sample is probably approximately correct" />
      </properties>
    </testcase>
    <testcase classname="occam" name="occam.agnostic">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Uniform convergence: any learner's error on a large sample is close to its true error" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="pair_moments.spec" tests="10" failures="0" errors="0">
    <testcase classname="pair_moments" name="slope.symmetric">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two derivatives may be taken in either order, and a second by the same variable is 0" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="slope.averaged">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Averaging out a variable keeps the mean derivatives by the others" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="slope.averaged-twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="It keeps the mean second derivatives by the others too" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="variance.pairs-among">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bessel's inequality up to degree 2, for the chosen variables" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="formula.pairs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bessel's inequality for all variables and all pairs of them" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="formula.pairs-alone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bessel's inequality for the pairs alone" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="formula.partners">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Bessel's inequality for the derivative by one variable" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="slope.pairs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean second derivative is at most 1 in size, and is the same in either order" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="formula.trivariances">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The squares of the trivariances add up to at most an eighth of the variance" />
      </properties>
    </testcase>
    <testcase classname="pair_moments" name="formula.partner-squares">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The same for the trivariances of one variable, less the factor that they share" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="pairing.spec" tests="5" failures="0" errors="0">
    <testcase classname="pairing" name="sum.take-out">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum, a product and a count, with one member set apart" />
      </properties>
    </testcase>
    <testcase classname="pairing" name="sum.none">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum, a product and a count over no members" />
      </properties>
    </testcase>
    <testcase classname="pairing" name="sum.paired">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Sets that pair off, with equal terms, have equal sums, products and sizes" />
      </properties>
    </testcase>
    <testcase classname="pairing" name="product.divided">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Dividing each factor divides the product by a power" />
      </properties>
    </testcase>
    <testcase classname="pairing" name="sum.packed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over pairs is a double sum" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="pairs.spec" tests="5" failures="0" errors="0">
    <testcase classname="pairs" name="pairs.steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An edge is a path, and a vertex may be named in either order" />
      </properties>
    </testcase>
    <testcase classname="pairs" name="pairs.join">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Paths can be joined" />
      </properties>
    </testcase>
    <testcase classname="pairs" name="pairs.leaves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A path that leaves a set of pairs has an edge that does" />
      </properties>
    </testcase>
    <testcase classname="pairs" name="pairs.larger">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A path is one in any larger graph" />
      </properties>
    </testcase>
    <testcase classname="pairs" name="pairs.climbs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If every edge leads up the tree, so does every path" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="pinned_spectrum.spec" tests="8" failures="0" errors="0">
    <testcase classname="pinned_spectrum" name="pin.coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Fixing an input merges each set with the set that also has that input" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="pin.norm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Fixing an input does not raise the sum of the coefficients' sizes" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="pin.norms">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sum of the coefficients' sizes is at most those of the two halves together" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="pin.tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Fixing an input at most doubles a tail" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="pin.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The two ways to fix an input keep each other influence on average" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="pin.total-influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The two ways to fix an input keep the total influence of the others on average" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="dtd.influential-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree need ask only for the inputs that have some influence" />
      </properties>
    </testcase>
    <testcase classname="pinned_spectrum" name="dtd.degree-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function of degree at most 1 reads at most one input" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="positive_means.spec" tests="2" failures="0" errors="0">
    <testcase classname="positive_means" name="mean.positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean is positive, unless all its terms vanish" />
      </properties>
    </testcase>
    <testcase classname="positive_means" name="mean.seen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean of terms that are never negative is positive if one of them is" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="powers.spec" tests="3" failures="0" errors="0">
    <testcase classname="powers" name="binomial.pascal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Pascal's triangle" />
      </properties>
    </testcase>
    <testcase classname="powers" name="product.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of factors that are not negative is monotone" />
      </properties>
    </testcase>
    <testcase classname="powers" name="product.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of equal factors" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="powers_of_two.spec" tests="4" failures="0" errors="0">
    <testcase classname="powers_of_two" name="two.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of 2 is positive: it is 1 at 0, and at least 2 above that" />
      </properties>
    </testcase>
    <testcase classname="powers_of_two" name="two.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A higher power of 2 is at least twice as large" />
      </properties>
    </testcase>
    <testcase classname="powers_of_two" name="two.bases">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Powers of 4, 1/2 and 1/4 are powers of 2" />
      </properties>
    </testcase>
    <testcase classname="powers_of_two" name="two.doubled">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Doubling the base multiplies by a power of 2" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="probability.spec" tests="15" failures="0" errors="0">
    <testcase classname="probability" name="probability.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A probability lies between 0 and 1" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.complement">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The probability of the complement" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A larger event is likelier" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The union bound" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.total-expectation">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The law of total expectation" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.conditional-range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A conditional mean keeps the bounds of its variable" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.variance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variance is the mean square less the squared mean" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.variance-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variance of a sum" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.markov">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Markov's inequality" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.chebyshev">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Chebyshev's inequality" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.cauchy-schwarz">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The Cauchy-Schwarz inequality for random variables" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.jensen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Jensen's inequality, for a function that lies above a line through the mean" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.jensen-exp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Jensen's inequality for exp" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.coin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Of all variables in [0, 1] with one mean, a coin has the largest mean of exp" />
      </properties>
    </testcase>
    <testcase classname="probability" name="probability.hoeffding-lemma">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="product_bounds.spec" tests="8" failures="0" errors="0">
    <testcase classname="product_bounds" name="product.unit">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of factors between 0 and 1" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="range.product-unit">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of factors between 0 and 1 over a range" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="range.product-logarithm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The logarithm of a product over a range is a sum" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="product.logarithm-among">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The logarithm of a product over some members is a sum" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="product.logarithm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The logarithm of a product is a sum" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="product.member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of factors between 0 and 1 is at most any one of them" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="range.product-exp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of exponentials over a range" />
      </properties>
    </testcase>
    <testcase classname="product_bounds" name="product.exp">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of exponentials" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="products.spec" tests="13" failures="0" errors="0">
    <testcase classname="products" name="product.ones">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of ones" />
      </properties>
    </testcase>
    <testcase classname="products" name="product.vanishes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product with a zero factor" />
      </properties>
    </testcase>
    <testcase classname="products" name="product.all">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of indicators" />
      </properties>
    </testcase>
    <testcase classname="products" name="count.empty">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count is not negative, and is 0 just for an empty set" />
      </properties>
    </testcase>
    <testcase classname="products" name="sum.at">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum against an indicator" />
      </properties>
    </testcase>
    <testcase classname="products" name="sum.mirrored">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum is the same after its terms are swapped in pairs" />
      </properties>
    </testcase>
    <testcase classname="products" name="range.shifted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range that is moved" />
      </properties>
    </testcase>
    <testcase classname="products" name="range.first-term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range, by its first term" />
      </properties>
    </testcase>
    <testcase classname="products" name="exponent.negative">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A negative power of 2" />
      </properties>
    </testcase>
    <testcase classname="products" name="exponent.unsigned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A number above 1 has no power below 1, but at a negative exponent" />
      </properties>
    </testcase>
    <testcase classname="products" name="log.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The logarithm is compared through powers of 2" />
      </properties>
    </testcase>
    <testcase classname="products" name="exponent.halving">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each step down halves a power of 2" />
      </properties>
    </testcase>
    <testcase classname="products" name="power.at-least-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The powers of a number from 1 up" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="query_learners.spec" tests="2" failures="0" errors="0">
    <testcase classname="query_learners" name="ac0.lemma4.code">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="rocheck's search makes a good run" />
      </properties>
    </testcase>
    <testcase classname="query_learners" name="ac0.lemma2.code">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="rocheck's learner returns a close circuit" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ranges.spec" tests="21" failures="0" errors="0">
    <testcase classname="ranges" name="range.split">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range, split in two" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.shift">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Shifting the index of a sum" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.reverse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum read backwards" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.telescope">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A telescoping sum" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.point">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two sums over a range that differ in one term" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range is at least any of its terms, if none is negative" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range is positive, unless all its terms vanish" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.exchange">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two sums over ranges commute" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.triangle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a triangle, by rows and by columns" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.exchange-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range commutes with a sum over a finite set" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.exchange-mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range commutes with a mean" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-split">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product over a range, split in two" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-shift">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Shifting the index of a product" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-reverse">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product read backwards" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product over a range is monotone, if no factor is negative" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of positive factors over a range is positive" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal factors have equal products over a range" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-constant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of equal factors is a power" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.product-all">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of indicators over a range" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.some">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count over a range is not negative, and is at least 1 if some member counts" />
      </properties>
    </testcase>
    <testcase classname="ranges" name="range.whole-count">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count that is below a whole number is so by at least 1" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="real_variables.spec" tests="4" failures="0" errors="0">
    <testcase classname="real_variables" name="ro.real.learn">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="The algorithm can be adapted to real-valued variables" />
      </properties>
    </testcase>
    <testcase classname="real_variables" name="ro.real.learn.types">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 2 holds for real-valued variables" />
      </properties>
    </testcase>
    <testcase classname="real_variables" name="ro.real.learn.quotient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 4 holds for real-valued variables" />
      </properties>
    </testcase>
    <testcase classname="real_variables" name="ro.real.learn.result">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="From estimates accurate to tau*(eps/2n)^6/100, the adapted algorithm is within 2 eps" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="rebuilding.spec" tests="24" failures="0" errors="0">
    <testcase classname="rebuilding" name="ro.stage3.k-lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K is at least beta in size" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.eq14">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error at a variable" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.stage3.var-chain">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The bound of (14) is at most 10 tau/beta" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.gain.least">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K is at least beta in size at every node" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.gain.factors">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The lower bounds at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.e-lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a MUL gate, chi is far from 0, and so is its estimate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.variance.estimate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The estimate of a variable's variance" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.variable.at">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variable at a leaf" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.hhat.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="hhat at a variable" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.hhat.defined">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The procedure never divides by zero" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.gate.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product over the inputs of a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.quotient.rescaled">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="From hhat to ghat at a MUL gate, for any numbers" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.hhat.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="hhat and ghat at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.hhat.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="hhat at a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.hhat.local">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An estimator depends on the variables of its subformula alone" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.var-chain.numbers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chain of Case 1, for any numbers" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.quotient.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A larger top and a smaller bottom make a larger quotient" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inductive bound at a variable" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.error.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An error is not negative" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.mul-combine">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Combining the bounds at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error at a MUL gate, from the errors at its inputs" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.lin-ghat">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ghat at a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.lin-error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error at a LIN gate, from the errors at its inputs" />
      </properties>
    </testcase>
    <testcase classname="rebuilding" name="ro.rebuild.induction">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error grows by at most two units with each node" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="reduction.spec" tests="15" failures="0" errors="0">
    <testcase classname="reduction" name="ro.target.occurs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Settling a variable removes it, and no other" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.commute">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables may be settled in either order" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.absent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable that does not occur plays no part" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.legal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Settling a variable keeps the gates legal" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.linear">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The target is linear in a variable that it reads once" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 1 at a dropped variable: the derivative keeps one sign" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.sway">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size of one derivative is linear in each other variable" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.once">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Settling the last variable leaves the others read once" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.means">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean of the target with the kept variables is that of f_I" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="(5) at a dropped variable" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.distance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What it costs to hide the dropped variables" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.cost">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding a variable costs twice its covariance" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.target.stage1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage I costs at most half of eps, whatever the hypothesis" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.stages.kept">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The three stages, where Stage I keeps a variable and leaves f" />
      </properties>
    </testcase>
    <testcase classname="reduction" name="ro.stages.constant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The three stages, where Stage I leaves a constant" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="restricted_spectrum.spec" tests="14" failures="0" errors="0">
    <testcase classname="restricted_spectrum" name="restriction.mean-coefficient">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="On average, R_p damps a coefficient by p for each member of its set" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.mean-weight">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction moves the weight of each set to the part that stays free" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.stays-free">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An input stays free with chance p" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.one-state">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance that an input is in a given state" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.mean-influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="On average, R_p leaves a share p of an input's influence" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.mean-total-influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="On average, R_p leaves a share p of the total influence" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restricted function has no weight on the sets that hold a fixed input" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.free-depth">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restricted function's tree asks only for free inputs" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.unsigned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No restriction has a negative chance" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.mean-depth">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="On average, a restricted function's tree is no deeper than the free inputs are many" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.mean-correlation">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="On average, a restriction keeps the correlation of two functions" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.sources">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restricted coefficient comes from the sets whose free part is its own" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.norm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction does not raise the spectral norm" />
      </properties>
    </testcase>
    <testcase classname="restricted_spectrum" name="restriction.degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction does not raise the degree" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="restrictions.spec" tests="17" failures="0" errors="0">
    <testcase classname="restrictions" name="restriction.overlay">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A restriction, laid over a point" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.values">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The values of a restricted function" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.after">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The states after two restrictions" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Restricting twice is restricting once" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inputs' states are independent" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chances add up to 1" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean under R_p is monotone" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.composed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="R_q after R_p is R_pq" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.in-two-steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean under R_pq, taken in two steps" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.free-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A share p of the inputs stays free, on average" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The union bound" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.deeper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance that the DTD exceeds k" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.deep-range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance of a deep tree is at most 1" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.from-deep">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A bound on reaching the next integer is one on exceeding k" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="restriction.deep-in-two-steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="That chance under R_pq, taken in two steps" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="dtd.path-literals">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each path of a tree is a short term or clause" />
      </properties>
    </testcase>
    <testcase classname="restrictions" name="dtd.one-gate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="R_(1/14) flattens a gate of any fan-in" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="sample_size.spec" tests="17" failures="0" errors="0">
    <testcase classname="sample_size" name="ro.oracle.hoeffding">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.stage1.sample">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sample of log(n/delta)/tau^2 examples makes every estimate accurate" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.chance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The target is a probability, and the masses add up to 1" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.expected.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over one example is monotone" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over samples is monotone" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.affine">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over samples is linear" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over samples commutes with a finite sum" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.accuracy.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sample mean lies between 0 and 1" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.hoeffding.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma, for one example" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.hoeffding.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each example multiplies the exponential moment by one factor" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.oracle.hoeffding.side">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality on the side of the sign of t" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.hoeffding.sides">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A large deviation is large on one of its two sides" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.accuracy.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One statistic is rarely inaccurate" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.accuracy.pair">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The four estimates about a pair are rarely inaccurate" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.sum.term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of terms that are not negative is at least each of them" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.accuracy.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Some estimate is inaccurate with probability at most delta" />
      </properties>
    </testcase>
    <testcase classname="sample_size" name="ro.accuracy.likely">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What holds of every accurate sample holds with probability 1 - delta" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="samples.spec" tests="12" failures="0" errors="0">
    <testcase classname="samples" name="samples.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean over samples is monotone" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.equal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equal functions of a sample have equal means" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.linear">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean over samples is linear" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.scaled">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A constant factor comes out of a mean over samples" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean over samples commutes with a finite sum" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The draws are independent: the mean of a product is the product of the means" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a product of one function at every draw" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The union bound over samples" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.constant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a constant over samples" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.implied">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An event is at most as likely as one that it implies" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.cover">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="If one of two events always happens, their chances add up to at least 1" />
      </properties>
    </testcase>
    <testcase classname="samples" name="samples.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a total over the draws" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="sampling.spec" tests="15" failures="0" errors="0">
    <testcase classname="sampling" name="ro.hoeffding">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sampled.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over samples is monotone" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sampled.chance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f is a probability" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sampled.affine">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over samples is linear" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sampled.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over samples commutes with a finite sum" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sampled.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The expectation over one example is monotone" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.hoeffding.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's lemma, for one example" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.hoeffding.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each example multiplies the exponential moment by one factor" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.hoeffding.side">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hoeffding's inequality on the side of the sign of t" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sample.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One statistic is rarely inaccurate" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sample.pair">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The four estimates about a pair are rarely inaccurate" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sample.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Some estimate is inaccurate with probability at most delta" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sample.likely">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What holds of every accurate sample holds with probability 1 - delta" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sample.accurate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sample of log(n/delta)/tau^2 examples makes every estimate accurate" />
      </properties>
    </testcase>
    <testcase classname="sampling" name="ro.sample.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sample mean lies between 0 and 1" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="series.spec" tests="11" failures="0" errors="0">
    <testcase classname="series" name="harmonic.upper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The harmonic sum is at most 1 + ln n" />
      </properties>
    </testcase>
    <testcase classname="series" name="harmonic.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The harmonic sum is at least ln(n + 1)" />
      </properties>
    </testcase>
    <testcase classname="series" name="series.inverse-squares">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inverse squares add up to less than 2" />
      </properties>
    </testcase>
    <testcase classname="series" name="series.inverse-squares-midpoint">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The tail of the inverse squares, by the midpoint rule" />
      </properties>
    </testcase>
    <testcase classname="series" name="series.basel">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inverse squares add up to at most 1.645, just above pi^2/6" />
      </properties>
    </testcase>
    <testcase classname="series" name="series.inverse-squares-tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The tail of the inverse squares" />
      </properties>
    </testcase>
    <testcase classname="series" name="series.inverse-roots">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inverse roots add up to about 2*sqrt(n)" />
      </properties>
    </testcase>
    <testcase classname="series" name="series.logarithms">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The logarithm of a factorial, to within its own logarithm" />
      </properties>
    </testcase>
    <testcase classname="series" name="factorial.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A factorial is at least (n/e)^n" />
      </properties>
    </testcase>
    <testcase classname="series" name="factorial.exp-term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One term of the series of exp is at most the whole" />
      </properties>
    </testcase>
    <testcase classname="series" name="harmonic.upper-from-zero">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The harmonic sum is at most 1 + ln(n + 1), also where it is empty" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="shifts.spec" tests="39" failures="0" errors="0">
    <testcase classname="shifts" name="cube.empty">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The empty set has no members" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.full">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The set of all inputs" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.singleton">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set with one member" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.shift">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The members of a symmetric difference" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.size-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size of a set, as a sum over the inputs" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.input-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There is at least one input" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.sizes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A size lies between that of the empty set and that of all inputs" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.size-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set of size 1 is the singleton of its member" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.within">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set within another is no larger" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.one-member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set of size 1 is a singleton" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.count">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count of inputs is the size of a set" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.card-flip">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What a flip does to the size" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.card-complement">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The size of a complement" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.times-size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum whose terms are weighted by the size of a set, input by input" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.points">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The cube has 2^n points" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.point-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of ones counts the points" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.power-of-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every power of 1 is 1" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.powers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Other ways to count the points, or to weigh one" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.shifted-sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A shift leaves a sum over the cube as it is" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.level-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over the sets of size 1 is a sum over the inputs" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="cube.singletons">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="There are as many sets of size 1 as inputs" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="parity.shift">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The product of two parities is a parity" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="parity.empty">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The parity of no inputs is 1" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="parity.singleton">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The parity of one input is that input" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="parity.full">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The parity of all inputs tells odd sizes from even ones" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="parity.even">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of -1 tells even from odd" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="parity.sign">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A parity is 1 or -1" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficient of the empty set is the mean" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of a constant" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.parity">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Multiplying by a parity shifts the spectrum" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of a function that is cut off where one input is false" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.shift">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Shifting a function multiplies its spectrum by a parity" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of a product is the convolution of the spectra" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Transforming twice gives the function back, scaled" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.boolean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The coefficients of a Boolean function are those of its signs" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="fourier.coefficient-range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A Boolean function's coefficient is at most 1 in size" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="fourier.two-coefficients">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The squares of two coefficients add up to at most 1" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="hat.boolean-twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The transform of a Boolean function's coefficients" />
      </properties>
    </testcase>
    <testcase classname="shifts" name="fourier.expansion">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A Boolean function is the sum of its Fourier expansion" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="skeleton.spec" tests="32" failures="0" errors="0">
    <testcase classname="skeleton" name="ro.rho.gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What rho does to gates, to variables and around a unary LIN gate" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.onto">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="rho is onto sigma', and one-to-one on variables and untrapped LIN gates" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.connected">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What rho sends to one node is connected, and has one least deep member" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.sigma.layers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="sigma' has the layers of a normal form, but its MUL gates may be wider" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.sigma.layers.alternate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="In sigma', LIN gates alternate with the other nodes" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.sigma.layers.wide">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate that takes in a trapped gate has more than two inputs" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.lemma13.lin-rho">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A step of Lemma 13 that overlooks trapped gates" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.lemma13.lin-rho.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate and the MUL gate that it feeds, in sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.one-way">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="Depth in f, written for depth in sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.one-way.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A path of G1 with no way back leads from a deeper gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.mul-only">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Equivalent pairs that meet apart have only MUL and unary gates between" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.lemma12.chain">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chain of estimates in Lemma 12" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.lemma12">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The quotients on the two sides of a trapped gate are close" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.trapped.shape">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A trapped gate is a unary LIN gate between two MUL gates" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.apex.kinds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The nodes that are no apex are the trapped gates and the MUL gates below them" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="rho fixes an apex, and sends any other node where its parent goes" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.least">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="rho gives the lowest apex at or above a node" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.merged">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Only MUL gates and trapped gates are merged, and into a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.below">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What rho merges into a gate" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.meet">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="rho sends the gate where two variables meet to where they meet in sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.child">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inputs of a gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.rho.holds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables lie in the node of sigma' where they meet" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.sigma.reach">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An apex that feeds a node lies in one of its apex-children" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.sigma.input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each variable of a gate of sigma' lies in one of its inputs" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.sigma.apart">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables meet at a gate of sigma' just if they lie in different inputs" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.closed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No path of G1 enters the subformula of an apex" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.descends">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="G1 has a path from a gate's apex down to it" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.paths">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="G1 has a path just where the one gate feeds or is the other in sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g1.equivalent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two pairs are equivalent just if they meet at one gate of sigma'" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.g0.near">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="MUL gates with no edge between have nearly one chi" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.unordered.near">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate between two unordered gates has nearly the chi of one of them" />
      </properties>
    </testcase>
    <testcase classname="skeleton" name="ro.lemma12.nodes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Lemma 12, for the gates themselves" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="slices.spec" tests="2" failures="0" errors="0">
    <testcase classname="slices" name="cube.subsets-of-size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The subsets of one size are counted by a binomial coefficient" />
      </properties>
    </testcase>
    <testcase classname="slices" name="cube.slice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sets of one size without an input, and those of the next size with it" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="spectral_bounds.spec" tests="27" failures="0" errors="0">
    <testcase classname="spectral_bounds" name="hat.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No coefficient exceeds the mean size of the function" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="cube.mean-size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean size of a function is at most the root of its mean square" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="hat.unsigned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean of a function that is never negative is its largest coefficient" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="hat.value">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No value exceeds the sum of the coefficients' sizes" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.two-sizes">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sizes of two coefficients add up to at most 1" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.close">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two functions' coefficients differ by at most twice their distance" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.close-weights">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The roots of two functions' weights on any sets differ by at most their distance" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.one-point">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each value moves each coefficient away from the opposite end" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.grid">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each coefficient is a whole multiple of 2^(1 - n)" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.smallest">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A coefficient is zero, or at least 2^(1 - n) in size" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="influence.smallest">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An influence is zero, or at least 2^(1 - n)" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.low-and-high">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The weight up to a degree is what the tail leaves" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="sensitivity.whole">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A point's sensitivity is 0, or at least 1" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.degree-one">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function of degree at most 1 is constant, or a dictator up to its sign" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="count.witness">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of indicators is at least 1, unless none of them holds" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="parity.overlap">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A parity is -1 only where the point has one of its inputs" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="cube.triangle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set is no larger than another and their symmetric difference together" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="noise.range">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Noise keeps a Boolean function's values within [-1, 1]" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.norm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The sizes of the coefficients add up to between 1 and 2^(n/2)" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="cube.half-power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of 2 whose exponent is doubled is squared" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="cube.level-size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="How many sets have a given size, and how many at most that" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="noise.small-sets">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The damping of the smallest sets, and how it bounds that of the rest" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="noise.twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two noises in turn multiply their dampings" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="noise.jensen">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stability is at least rho to the total influence" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="fourier.norm-among">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The square of the norm on some sets is at most their number times their weight" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="cube.convolution-norm">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The norm of a convolution is at most the product of the norms" />
      </properties>
    </testcase>
    <testcase classname="spectral_bounds" name="noise.maximum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Noise never raises the largest value of a function" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="stage1.spec" tests="16" failures="0" errors="0">
    <testcase classname="stage1" name="ro.stage1.one-variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding one variable costs twice its covariance" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.stage1.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage I costs at most half of eps" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.stage1.all-eliminated">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With no correlated variable, the estimated mean will do" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.fix.twice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The later of two settings of a variable counts" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.fix.commute">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Settings of two variables commute" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hide.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding a variable keeps the mean" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hide.error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What it costs to hide a variable in any function" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.stage1.small">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An uncorrelated variable has a small covariance, whatever eps is" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hidden.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f_t is f_(t-1) with one more variable hidden" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hidden.mean">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding keeps the mean of f" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hidden.influence">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding other variables never adds to a variable's influence" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hide.convex">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The absolute value is convex" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hidden.error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each step costs at most twice its variable's covariance in f" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hidden.triangle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The steps' errors add up" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.count.part">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A part of a set has no more members than the whole" />
      </properties>
    </testcase>
    <testcase classname="stage1" name="ro.hidden.free">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f_t ignores the hidden variables" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="stage3.spec" tests="20" failures="0" errors="0">
    <testcase classname="stage3" name="ro.stage3.e-lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a MUL gate, the error of chihat is at most half of chi" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.mul-ghat">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ghat at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.mul-combine">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Combining the bounds at a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.lin-error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="ghat and its error at a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.induction">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The error grows by at most two units with each node" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.lemma14">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="hhat at a merged node, from its apex-children" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.lemma14.gap">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="The equation of Lemma 14, used at every input of a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.lemma15">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The procedure gives the same on sigma and on sigma'" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.total">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage III's hypothesis is within half of eps" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.formula">
      <properties>
        <property name="verdict" value="refuted" />
        <property name="title" value="A hypothesis that is called a formula, though it can leave [0, 1]" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.stage3.formula.fixed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The hypothesis is a formula with the skeleton sigma'" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.fitted.defined">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The procedure on sigma never divides by zero" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.apex.children">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The apex-children of a node, by its inputs" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.apex.lower">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An apex-child is an apex, and lower than its gate" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.apex.some">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate or a trapped gate has an apex-child" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.lemma14.numbers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two products over powers of one number" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.merged.divisor">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The divisor at a merged node is not 0" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.merged.defined">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The procedure on sigma' never divides by zero" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.lemma15.apex">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At an apex, both skeletons give one hhat" />
      </properties>
    </testcase>
    <testcase classname="stage3" name="ro.filled.scaled">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each node of the formula is its hhat, but for a factor" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="stages.spec" tests="17" failures="0" errors="0">
    <testcase classname="stages" name="ro.stages">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="From accurate estimates, the three stages come within eps of any target" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.linear">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula is linear in a variable, with coefficients that ignore it" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.means">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding a variable keeps each mean that does not read it" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.covariance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="(5), on any product distribution" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.cost">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Hiding a variable costs twice its covariance, which is at most its variance" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.hidden">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula with one variable hidden" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.absent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula has no covariance with a variable that it lacks" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.listing">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chosen members of a finite set can be listed" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.distance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The triangle inequality for the mean distance" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.hiding.stage1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Any set of variables can be hidden, at twice the cost of their covariances" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.estimates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What accuracy says of each mean" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.threshold">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A kept variable matters and is not certain, and a dropped one is cheap" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.dropped">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage I costs at most half of eps" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stage I leaves just the kept variables, and their estimates stay accurate" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.some-kept">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Stages II and III, where Stage I leaves a formula that is not constant" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.idle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="With no variable kept, Stages II and III add nothing" />
      </properties>
    </testcase>
    <testcase classname="stages" name="ro.stages.none-kept">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where Stage I leaves a constant, the hypothesis is the estimated mean" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="subformulas.spec" tests="15" failures="0" errors="0">
    <testcase classname="subformulas" name="tree.induction">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What passes from the inputs of a node to the node holds of all nodes" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.tallest">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate's tallest input" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.factors">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The two inputs of a MUL gate are LIN gates" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.leaf">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A node that is no gate is a variable" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.above">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What lies above a node: its parent, which is a gate of the other kind, and what that feeds" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.spanned">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A node holds a variable, and two variables meet at each MUL gate" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.one-input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What feeds a gate lies in just one of its inputs" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a subformula is the top node's term and the sums over its inputs" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.sum-at-variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable is the only node of its subformula" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.sum-at-mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a MUL gate's subformula" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.sum-of-variables">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over the variables is a sum over the leaves" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.sum-within">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum whose terms vanish outside a subformula" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.sum-step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula's sum, from those of its inputs" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.few-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over the inputs of a variable, and over those of a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="subformulas" name="tree.step">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The inputs of a gate are lower than it, and just those of a MUL gate are LIN gates" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="sums.spec" tests="12" failures="0" errors="0">
    <testcase classname="sums" name="sum.only">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum with one term" />
      </properties>
    </testcase>
    <testcase classname="sums" name="sum.pair">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum with two terms" />
      </properties>
    </testcase>
    <testcase classname="sums" name="sum.triangle">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The triangle inequality for a sum" />
      </properties>
    </testcase>
    <testcase classname="sums" name="count.member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A set with a member has a size of at least 1" />
      </properties>
    </testcase>
    <testcase classname="sums" name="product.only">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product with one factor" />
      </properties>
    </testcase>
    <testcase classname="sums" name="product.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Products of the same factors over the same set" />
      </properties>
    </testcase>
    <testcase classname="sums" name="product.union">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product over two disjoint sets" />
      </properties>
    </testcase>
    <testcase classname="sums" name="power.nonzero">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of a number other than 0" />
      </properties>
    </testcase>
    <testcase classname="sums" name="power.add">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Exponents add" />
      </properties>
    </testcase>
    <testcase classname="sums" name="sum.permute">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum in another order" />
      </properties>
    </testcase>
    <testcase classname="sums" name="power.tangent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A whole power lies above each of its tangents, from 0 up" />
      </properties>
    </testcase>
    <testcase classname="sums" name="finite.least">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A finite set that is not empty has a member with the least key" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="supports.spec" tests="7" failures="0" errors="0">
    <testcase classname="supports" name="hat.uncertainty">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The uncertainty principle: a function and its spectrum are not both sparse" />
      </properties>
    </testcase>
    <testcase classname="supports" name="hat.difference">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative moves each coefficient that holds its input one level down" />
      </properties>
    </testcase>
    <testcase classname="supports" name="hat.lower-degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A derivative has a lower degree, and is not zero if a coefficient holds its input" />
      </properties>
    </testcase>
    <testcase classname="supports" name="hat.support">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function of degree at most k is zero, or not zero on a share 2^-k of the points" />
      </properties>
    </testcase>
    <testcase classname="supports" name="influence.low-degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="In a function of degree at most k, an influence is zero or at least 2^(1 - k)" />
      </properties>
    </testcase>
    <testcase classname="supports" name="hat.low-degree">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A function of low degree that is not zero everywhere is not zero on many points" />
      </properties>
    </testcase>
    <testcase classname="supports" name="influence.few-relevant">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Nisan and Szegedy: a function of degree k depends on at most k*2^(k - 1) inputs" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="switching.spec" tests="8" failures="0" errors="0">
    <testcase classname="switching" name="switching.first-gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What the first m gates give" />
      </properties>
    </testcase>
    <testcase classname="switching" name="switching.as-term">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Literals that can all hold are a restriction, which fixes no more inputs" />
      </properties>
    </testcase>
    <testcase classname="switching" name="decay.gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The first m gates switch" />
      </properties>
    </testcase>
    <testcase classname="switching" name="switching.decay">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each level of depth is less likely by any base up to 1/(7pw)" />
      </properties>
    </testcase>
    <testcase classname="switching" name="switching.general">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Håstad's switching lemma, in its general form (7pw)^k" />
      </properties>
    </testcase>
    <testcase classname="switching" name="switching.lemma">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Håstad's switching lemma, where 14pw is at most 1" />
      </properties>
    </testcase>
    <testcase classname="switching" name="switching.any-depth">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The same for a depth that need not be whole" />
      </properties>
    </testcase>
    <testcase classname="switching" name="switching.gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The first m gates switch" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="switching_step.spec" tests="18" failures="0" errors="0">
    <testcase classname="switching_step" name="switching.open">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Which inputs of a term are open" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.events">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An event that implies another is no more likely" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.never">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An event that never happens" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.ask">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A tree may start by asking for a free input" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.by-input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The chance of a deep tree, by the state of an input that is still free" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.still-lasts">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An event lasts along the rest of a term, once one input's state is known" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.rates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The powers of the base" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="decay.factor">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One open input costs a factor of at most 1 + 4*base*p" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.decided">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A term that clashes drops out, and one that is met settles f" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="decay.dropped">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where the term clashes, f is as good as g" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="decay.open-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The cost of the open inputs of the term" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.growth">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A power of a number just above 1" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="decay.one-more">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A narrow term may be added" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.halves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="To switch is to decay with the base 2" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.factor">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One open input costs a factor of at most 1 + 8p" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.dropped">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where the term clashes, f is as good as g" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.open-inputs">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The cost of the open inputs of the term" />
      </properties>
    </testcase>
    <testcase classname="switching_step" name="switching.one-more">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A narrow term may be added" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="symmetric_functions.spec" tests="2" failures="0" errors="0">
    <testcase classname="symmetric_functions" name="cube.swapped">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Exchanging two inputs keeps the size of a point" />
      </properties>
    </testcase>
    <testcase classname="symmetric_functions" name="symmetric.alike">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Any two inputs of a symmetric function have one influence, and one coefficient" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="tail_exponents.spec" tests="4" failures="0" errors="0">
    <testcase classname="tail_exponents" name="tail.power">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A bound on one factor, raised to a power" />
      </properties>
    </testcase>
    <testcase classname="tail_exponents" name="hoeffding.exponent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The exponent in Hoeffding's inequality" />
      </properties>
    </testcase>
    <testcase classname="tail_exponents" name="chernoff.upper-exponent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The exponent in Chernoff's bound on the upper tail" />
      </properties>
    </testcase>
    <testcase classname="tail_exponents" name="chernoff.lower-exponent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The exponent in Chernoff's bound on the lower tail" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="tails.spec" tests="6" failures="0" errors="0">
    <testcase classname="tails" name="tails.parity">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of a restricted parity" />
      </properties>
    </testcase>
    <testcase classname="tails" name="tails.restricted">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The spectrum of a restricted function" />
      </properties>
    </testcase>
    <testcase classname="tails" name="tails.uncorrelated">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two sets' shares in a restricted coefficient are uncorrelated" />
      </properties>
    </testcase>
    <testcase classname="tails" name="tails.mean-square">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean square of a restricted coefficient" />
      </properties>
    </testcase>
    <testcase classname="tails" name="tails.mean-tail">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The mean tail of a restricted function" />
      </properties>
    </testcase>
    <testcase classname="tails" name="tails.lemma">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The lemma of Linial, Mansour and Nisan" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="targets.spec" tests="2" failures="0" errors="0">
    <testcase classname="targets" name="target.possible">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What f is, it can be" />
      </properties>
    </testcase>
    <testcase classname="targets" name="target.normal">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="f can be any read-once real formula in normal form, on the variables that it reads" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="terms.spec" tests="14" failures="0" errors="0">
    <testcase classname="terms" name="sum.size">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A finite set has a member" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.point">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two sums that differ in one term" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.member">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum is at least any of its terms, if none is negative" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum is positive, unless all its terms vanish" />
      </properties>
    </testcase>
    <testcase classname="terms" name="count.none">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count is not negative, and is 0 only for an empty set" />
      </properties>
    </testcase>
    <testcase classname="terms" name="product.without">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product with one factor taken out" />
      </properties>
    </testcase>
    <testcase classname="terms" name="product.positive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of positive factors is positive" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.without">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum with one term taken out" />
      </properties>
    </testcase>
    <testcase classname="terms" name="count.without">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count with one member taken out" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.nothing">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of zeros" />
      </properties>
    </testcase>
    <testcase classname="terms" name="count.nothing">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The empty set has no members" />
      </properties>
    </testcase>
    <testcase classname="terms" name="product.nothing">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of ones" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.some">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count is not negative, and is at least 1 if some member counts" />
      </properties>
    </testcase>
    <testcase classname="terms" name="sum.unique">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Of conditions that exclude each other, at most one counts" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="theorem.spec" tests="7" failures="0" errors="0">
    <testcase classname="theorem" name="ro.learner.constant">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="With no correlated variable, the learner returns the estimated mean" />
      </properties>
    </testcase>
    <testcase classname="theorem" name="ro.learner.reduced">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="Where Stage I drops some variables, Stages II and III learn what it leaves" />
      </properties>
    </testcase>
    <testcase classname="theorem" name="ro.theorem1.graph">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="For the G0 that it builds, the learner is within half of eps" />
      </properties>
    </testcase>
    <testcase classname="theorem" name="ro.theorem1.same">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Whatever equals Stage III's hypothesis is within half of eps" />
      </properties>
    </testcase>
    <testcase classname="theorem" name="ro.theorem1.kept">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="With every variable correlated, the learner is within half of eps" />
      </properties>
    </testcase>
    <testcase classname="theorem" name="ro.theorem1.accurate">
      <properties>
        <property name="verdict" value="tested" />
        <property name="title" value="From accurate estimates, the learner is within eps" />
      </properties>
    </testcase>
    <testcase classname="theorem" name="ro.theorem1.cost.counting">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Adding each example to each mean takes the printed time" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="theorem1.spec" tests="5" failures="0" errors="0">
    <testcase classname="theorem1" name="ro.theorem1">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Read-once real formulas can be learned on product distributions" />
      </properties>
    </testcase>
    <testcase classname="theorem1" name="ro.corollary1.error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The rounded hypothesis errs with probability at most 2 eps" />
      </properties>
    </testcase>
    <testcase classname="theorem1" name="ro.theorem1.skeleton">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Figure 1 ends, with one skeleton, which is sigma'" />
      </properties>
    </testcase>
    <testcase classname="theorem1" name="ro.theorem1.sample">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An accurate sample gives a good model" />
      </properties>
    </testcase>
    <testcase classname="theorem1" name="ro.theorem1.error">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A good model is at least as likely as an accurate sample" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="tree_sizes.spec" tests="12" failures="0" errors="0">
    <testcase classname="tree_sizes" name="size.leaves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variables of a subformula are its leaves" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.own-variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A node is one variable, or else a gate" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.kinds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every node is a variable, a MUL gate or a LIN gate" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.lin-gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Each MUL gate has two LIN gates as inputs, and only the top one is no such input" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.mul-gates">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A subformula has more variables than MUL gates" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.counts">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No count is negative, and a subformula has no more of anything than f" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.height">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every second gate on a path is a MUL gate" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.odd-height">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Just the LIN gates have an odd height" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.least-height">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate has a height of at least 1, and a MUL gate of at least 2" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.additive">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula with no MUL gate counts none" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.path">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The gates above a node: they alternate, and with its height they are at most f's" />
      </properties>
    </testcase>
    <testcase classname="tree_sizes" name="size.one-product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="One MUL gate is counted" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="trees.spec" tests="14" failures="0" errors="0">
    <testcase classname="trees" name="tree.level">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What feeds a gate is deeper than it" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.distance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A measure for induction from the output down" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Nothing lies between a gate and its input" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.child">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What feeds a gate lies in one of its inputs" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Every node holds a variable" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.fed">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What is fed is a gate, of one type" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.binary">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate is not unary" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.unary">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="What feeds a unary gate lies in its input" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.holds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A node holds two variables just if it holds the node where they meet" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.pair">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables meet at a gate that is not unary" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.triple">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The gates where one variable meets two others lie on one path" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.deeper">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Of two nodes above a third, the deeper one feeds the other" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.split">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="At a gate that is not unary, each of its variables meets another" />
      </properties>
    </testcase>
    <testcase classname="trees" name="tree.same-variables">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Only a unary gate has the same variables as another node" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="two_draws.spec" tests="1" failures="0" errors="0">
    <testcase classname="two_draws" name="sum.two-draws">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The Efron-Stein inequality for two draws" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="uniqueness.spec" tests="9" failures="0" errors="0">
    <testcase classname="uniqueness" name="ro.canonical.unique">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two settings that give one function have the same canonical forms" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.uses">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A formula has the variables of its skeleton" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.splice">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The halves of two settings take their values separately" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.multiple">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A multiple is parallel, and has that multiple of the mean" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Parallel products have proportional factors" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.input">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Parallel inputs of LIN gates are proportional" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Parallel LIN gates have parallel parts" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.walk">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Down any path, the canonical forms keep the ratio of the wholes" />
      </properties>
    </testcase>
    <testcase classname="uniqueness" name="unique.mean-rate">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="K is the derivative at the means" />
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="vocabulary.spec" tests="25" failures="0" errors="0">
    <testcase classname="vocabulary" name="tree.order">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The nodes form a tree with f at its root" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="tree.parent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A node's parent is the first gate that it feeds" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="tree.height">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A gate is higher than what feeds it" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="tree.leaves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="The variables are the leaves, each once" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="tree.kinds">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A node is a variable, a LIN gate with an input, or a MUL gate with two" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="tree.layers">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="LIN gates alternate with the other nodes" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="tree.meet">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Two variables meet at the lowest node that holds both" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="value.lin">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A LIN gate is a weighted sum of its inputs" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="value.mul">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A MUL gate is the product of its two inputs" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="value.variable">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A variable is 0 or 1, and is 1 with probability p" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="value.assignment">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="An assignment is the values of the variables" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="value.fix">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="fix sets one variable" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="value.chance">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="No variable is certain" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="mean.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A mean is monotone" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="mean.independent">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Factors on disjoint variables are independent" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="sum.monotone">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum is monotone" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="sum.single">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum of one term" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="sum.count">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A count is a sum of ones" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="product.single">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of one factor" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="product.times">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product of products" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="choice.first">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Where some member meets a condition, the first does" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="range.sum">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A sum over a range, by its last term" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="range.product">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A product over a range, by its last factor" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="path.steps">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="Paths include the edges, and can be joined" />
      </properties>
    </testcase>
    <testcase classname="vocabulary" name="path.leaves">
      <properties>
        <property name="verdict" value="proved" />
        <property name="title" value="A path that leaves a set has an edge that does" />
      </properties>
    </testcase>
  </testsuite>
</testsuites>
