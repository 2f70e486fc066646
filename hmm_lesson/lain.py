"""Lain's umbrella: one whole step of Baum-Welch, as §7 and §8 work it.

Run it with `python -m doctest -v hmm_lesson/lain.py`, or `doctest.testmod(hmm_lesson.lain)`.

The weather is hidden: S (soleado) or R (lluvioso). All that Lain sees is whether there is an
umbrella (1) or not (0), on three days.

>>> from hmm_lesson import backward, compute_gamma, compute_xi, forward, m_step, probabilities
>>> O
[0, 1, 1]

Each table has a row for each day and a column for each state. α, β, γ and ξ come as logs, and
`probabilities` turns them back. Under each table, one cell is worked by hand.

α, the observations so far (chapter 20.2)
-----------------------------------------

>>> log_alpha, log_p = forward(O, pi, A, B)
>>> probabilities(log_alpha, digits=5)
[[0.54, 0.08], [0.041, 0.168], [0.00959, 0.09048]]
>>> round((0.54 * 0.7 + 0.08 * 0.4) * 0.1, 5)  # α₂(S)
0.041

β, the observations still to come (chapter 20.3)
------------------------------------------------

>>> log_beta = backward(O, A, B)
>>> probabilities(log_beta, digits=5)
[[0.1465, 0.262], [0.31, 0.52], [1.0, 1.0]]
>>> round(0.7 * 0.1 * 0.31 + 0.3 * 0.8 * 0.52, 5)  # β₁(S)
0.1465

P(O), the whole sequence (§7)
-----------------------------

>>> probabilities(log_p, digits=5)
0.10007
>>> round(0.00959 + 0.09048, 5)  # α₃(S) + α₃(R)
0.10007

γ, the nodes (§7)
-----------------

>>> log_gamma = compute_gamma(log_alpha, log_beta, log_p)
>>> probabilities(log_gamma, digits=4)
[[0.7905, 0.2095], [0.127, 0.873], [0.0958, 0.9042]]
>>> round(0.54 * 0.1465 / 0.10007, 6)  # γ₁(S)
0.790547

The notes print γ₁ as (0.7906, 0.2094). Their last digit is off: it is (0.7905, 0.2095).

ξ, the arcs (§7)
----------------

>>> log_xi = compute_xi(O, A, B, log_alpha, log_beta, log_p)
>>> probabilities(log_xi[0], digits=4)
[[0.1171, 0.6734], [0.0099, 0.1995]]
>>> probabilities(log_xi[1], digits=4)
[[0.0287, 0.0983], [0.0672, 0.8058]]
>>> round(0.54 * 0.3 * 0.8 * 0.52 / 0.10007, 6)  # ξ₁(S,R)
0.673449

The notes print ξ₁(S,R) as 0.6735. Their last digit is off: it is 0.6734.

π̂, the expected starts (§8)
---------------------------

>>> new_pi, new_A, new_B = m_step(O, A, B, log_gamma, log_xi)
>>> [round(p, 3) for p in new_pi]
[0.791, 0.209]
>>> round(0.08 * 0.262 / 0.10007, 3)  # π̂(R) = γ₁(R)
0.209

Â, the expected moves over the expected departures (§8)
-------------------------------------------------------

>>> [[round(p, 3) for p in row] for row in new_A]
[[0.159, 0.841], [0.071, 0.929]]
>>> num = 0.199540 + 0.805836  # ξ₁(R,R) + ξ₂(R,R)
>>> den = 0.209453 + 0.872989  # γ₁(R) + γ₂(R)
>>> round(num, 4), round(den, 4), round(num / den, 3)  # Â(R,R)
(1.0054, 1.0824, 0.929)

The notes print this numerator as 1.0053, the sum of two rounded terms. It is 1.0054.

B̂, the expected emissions over the expected visits (§8)
-------------------------------------------------------

>>> [[round(p, 3) for p in row] for row in new_B]
[[0.78, 0.22], [0.105, 0.895]]
>>> round((0.8730 + 0.9042) / (0.2095 + 0.8730 + 0.9042), 3)  # B̂(R,1)
0.895

The new model explains the three days better, as §5 promises:

>>> _, new_log_p = forward(O, new_pi, new_A, new_B)
>>> probabilities([log_p, new_log_p], digits=2)
[0.1, 0.43]
"""

states = ["S", "R"]  # soleado, lluvioso
symbols = ["0", "1"]  # no umbrella, umbrella

O = [0, 1, 1]
pi = [0.6, 0.4]
A = [[0.7, 0.3], [0.4, 0.6]]
B = [[0.9, 0.1], [0.2, 0.8]]
