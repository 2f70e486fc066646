"""Other ways to the same answers, each for a claim that the notes make.

counting   §2   hard counts, when the states are known or guessed
paths      §3   all Nᵀ paths, and the Q function of §5
direct     §10  no logs: exact with Fractions, and it underflows with floats
scaled          the other cure for underflow, and the fast step
"""

from hmm_lesson.alternatives import counting, direct, paths, scaled

__all__ = ["counting", "direct", "paths", "scaled"]
