rocheck 1

# The code against the spec: rocheck's own fast query algorithms keep the promises of the notes' Lemmas 4
# and 2. Those lemmas do not rest on these claims, which can be tested and refuted, but not proved.

import ac0_learning  # its last lines declare heavy_estimate and learner_error

claim ac0.lemma4.code "rocheck's search makes a good run"
  note "One run is checked at a time, with a delta so small that no failure should ever be seen."
  for f in BooleanFunction, tau, gamma in real, seed in int
  given tau > 0 and gamma > 0
  let e(T in Subset) = heavy_estimate(f, tau, gamma, 1e-9, seed, T)
  show is_good(f, tau, gamma, 4/tau^2, fun T in Subset: e(T) != 0, e)
  expect tested
  missing "A proof about the program."
  try f = computes(and_of_parities(3, 3)), tau = 1/4, gamma = 1/10
  try f = computes(and_of_ors(3, 3)), tau = random(1/10, 1/2), gamma = tau

claim ac0.lemma2.code "rocheck's learner returns a close circuit"
  note "It is told neither m nor t, and is held to eps, which is less than eps + alpha."
  for f in BooleanFunction, eps in real, seed in int
  given eps > 0
  show learner_error(f, eps, 1e-9, seed) <= eps
  expect tested
  missing "A proof about the program."
  try f = computes(and_of_parities(2, 7)), eps = 1/10
  try f = computes(and_of_ors(4, 3)), eps = random(1/10, 1/3)
