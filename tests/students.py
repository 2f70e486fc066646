"""Simulated students, who work a problem with their own formulas and their own mistakes.

`python -m tests.students` measures the checker on 300 problems.
"""

from collections import Counter
from itertools import pairwise, product
from random import Random

from hmm_lesson.classroom import Problem, check, exercise

ROUNDINGS = ".3g", ".4g", ".5f"
MISCONCEPTIONS = {
    "transposed_A": "alpha beta xi delta",
    "no_emission": "alpha beta xi delta",
    "previous_observation": "alpha delta",
    "current_observation": "beta xi",
    "emission_of_source": "beta xi",
    "max_for_sum": "alpha p_obs",
    "sum_for_max": "delta",
    "normalized_row": "alpha beta",
    "extra_transition": "alpha",
    "beta_start": "beta",
    "sum_of_beta": "p_obs",
    "not_divided": "gamma xi new_A new_B",
    "alpha_only": "gamma",
    "product_of_gammas": "xi",
    "denominator_to_T": "new_A",
    "denominator_to_T_minus_1": "new_B",
    "no_backtracking": "path",
    "argmax_gamma": "path",
}


def work(problem, rounding=".12g", chained=False, mistake=(None, None), slip=(None, 1)):
    """Return {(table, *index): value}. A chained student goes on from the rounded values."""
    O, pi, T, S = problem.O, problem.pi, problem.T, range(problem.N)
    v = {}

    def put(value, *cell):
        value *= slip[1] if cell == slip[0] else 1
        v[cell] = float(format(value, rounding)) if chained else value

    def put_row(values, table, t):
        for i in S:
            put(values[i] / (sum(values) if does("normalized_row", table) else 1), table, t, i)

    def does(what, table):
        return mistake == (what, table)

    def a(table, i, j):
        return problem.A[j][i] if does("transposed_A", table) else problem.A[i][j]

    def b(table, j, t, source=None):
        t -= t > 0 and (does("previous_observation", table) or does("current_observation", table))
        j = source if does("emission_of_source", table) else j
        return 1 if does("no_emission", table) else problem.B[j][O[t]]

    def over(num, den, table):
        return num if does("not_divided", table) else num / den if den else 0

    for table in "alpha", "delta":
        join = (
            sum
            if (table == "alpha") != (does("max_for_sum", table) or does("sum_for_max", table))
            else max
        )
        into = (
            [sum(pi[i] * a(table, i, j) for i in S) for j in S]
            if does("extra_transition", table)
            else pi
        )
        for t in range(T):
            put_row([into[j] * b(table, j, t) for j in S], table, t)
            into = [join(v[table, t, i] * a(table, i, j) for i in S) for j in S]
    put_row([b("beta", i, T - 1) if does("beta_start", "beta") else 1 for i in S], "beta", T - 1)
    for t in range(T - 1, 0, -1):
        row = [sum(a("beta", i, j) * b("beta", j, t, i) * v["beta", t, j] for j in S) for i in S]
        put_row(row, "beta", t - 1)
    terms = [v["beta", 0, i] if does("sum_of_beta", "p_obs") else v["alpha", T - 1, i] for i in S]
    put(max(terms) if does("max_for_sum", "p_obs") else sum(terms), "p_obs")
    p = v["p_obs",]
    for t, i in product(range(T), S):
        alone = over(v["alpha", t, i], sum(v["alpha", t, k] for k in S), None)
        both = over(v["alpha", t, i] * v["beta", t, i], p, "gamma")
        put(alone if does("alpha_only", "gamma") else both, "gamma", t, i)
    for t, i, j in product(range(T - 1), S, S):
        arc = over(
            v["alpha", t, i] * a("xi", i, j) * b("xi", j, t + 1, i) * v["beta", t + 1, j], p, "xi"
        )
        nodes = v["gamma", t, i] * v["gamma", t + 1, j]
        put(nodes if does("product_of_gammas", "xi") else arc, "xi", t, i, j)
    for i in S:
        visits = [v["gamma", t, i] for t in range(T)]
        put(visits[0], "new_pi", i)
        den = sum(visits if does("denominator_to_T", "new_A") else visits[:-1])
        for j in S:
            put(over(sum(v["xi", t, i, j] for t in range(T - 1)), den, "new_A"), "new_A", i, j)
        den = sum(visits[:-1] if does("denominator_to_T_minus_1", "new_B") else visits)
        for k in range(problem.M):
            put(over(sum(g for g, o in zip(visits, O) if o == k), den, "new_B"), "new_B", i, k)
    for t in reversed(range(T)):
        table = "gamma" if does("argmax_gamma", "path") else "delta"
        alone = t == T - 1 or mistake[1] == "path"
        scores = [v[table, t, i] * (1 if alone else problem.A[i][v["path", t + 1]]) for i in S]
        v["path", t] = scores.index(max(scores))
    return {c: x if c[0] == "path" else float(format(x, rounding)) for c, x in v.items()}


def as_tables(values):
    """Turn {(table, *index): value} into the keywords of `check`."""

    def nest(*cell):
        if cell in values:
            return values[cell]
        size = 1 + max(c[len(cell)] for c in values if c[: len(cell)] == cell)
        return [nest(*cell, i) for i in range(size)]

    return {table: nest(table) for table in {cell[0] for cell in values}}


def random_problem(seed):
    """Alternate between exercises in tenths and problems in hundredths."""
    rng = Random(seed)
    N, M, T = rng.randint(2, 3), rng.randint(2, 3), rng.randint(3, 4)
    if seed % 2:
        return exercise(seed, N=N, M=M, T=T)

    def row(length):
        cuts = [0, *sorted(rng.sample(range(5, 100, 3), length - 1)), 100]
        return [(high - low) / 100 for low, high in pairwise(cuts)]

    A, B = [row(N) for _ in range(N)], [row(M) for _ in range(N)]
    return Problem(rng.choices(range(M), k=T), row(N), A, B)


def measure(problems):
    """Count the trials, and list the failures, for correct work, slips and misconceptions."""
    trials, failures = Counter(), {"correct": [], "slip": [], "misconception": []}

    def score(kind, passed, *details):
        trials[kind] += 1
        if not passed:
            failures[kind].append(details)

    for seed in range(problems):
        problem, rng = random_problem(seed), Random(seed)
        truth = work(problem)
        for style in product(ROUNDINGS, [False, True]):
            report = check(problem, **as_tables(work(problem, *style)))
            score("correct", report.ok and not report.carried, seed, style)

            cell = rng.choice([c for c, value in truth.items() if c[0] != "path" and value])
            slip = cell, rng.choice([rng.uniform(0.3, 0.94), rng.uniform(1.06, 2), 0.94, 1.06])
            values = work(problem, *style, slip=slip)
            if abs(values[cell] / truth[cell] - 1) > 0.05:
                found = [(e.table, *e.index) for e in check(problem, **as_tables(values)).errors]
                score("slip", found == [cell], seed, style, cell, values[cell], truth[cell], found)

        for cause, tables in MISCONCEPTIONS.items():
            table, style = rng.choice(tables.split()), (rng.choice(ROUNDINGS), rng.random() < 0.5)
            unrounded = work(problem, mistake=(cause, table))
            if any(abs(unrounded[c] - truth[c]) > 0.05 * truth[c] for c in truth if c[0] == table):
                report = check(problem, **as_tables(work(problem, *style, (cause, table))))
                named = any(cause in error.causes for error in report.errors)
                score("misconception", named, seed, style, cause, table)
    return trials, failures


if __name__ == "__main__":
    trials, failures = measure(300)
    for kind, failed in failures.items():
        print(f"{kind}: {trials[kind] - len(failed)} of {trials[kind]}", *failed, sep="\n  ")
