"""Baum-Welch for discrete hidden Markov models, line for line with the lecture notes.

Start with the worked example in `hmm_lesson.lain`, then read `hmm_lesson/algorithms/`.
"""

from hmm_lesson import lain
from hmm_lesson.algorithms.backward import backward
from hmm_lesson.algorithms.baum_welch import baum_welch_step
from hmm_lesson.algorithms.forward import forward, log_likelihood
from hmm_lesson.algorithms.m_step import m_step
from hmm_lesson.algorithms.posteriors import compute_gamma, compute_xi
from hmm_lesson.algorithms.training import Training, baum_welch, learn
from hmm_lesson.algorithms.viterbi import viterbi
from hmm_lesson.encoding import encode
from hmm_lesson.errors import HMMError
from hmm_lesson.logspace import logsumexp, probabilities
from hmm_lesson.rows import normalize
from hmm_lesson.simulation import random_model, sample

__all__ = [
    "HMMError",
    "Training",
    "backward",
    "baum_welch",
    "baum_welch_step",
    "compute_gamma",
    "compute_xi",
    "encode",
    "forward",
    "lain",
    "learn",
    "log_likelihood",
    "logsumexp",
    "m_step",
    "normalize",
    "probabilities",
    "random_model",
    "sample",
    "viterbi",
]
