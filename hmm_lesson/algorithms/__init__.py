"""The lesson. Read it beside §11: forward, backward, posteriors, m_step, baum_welch, training.

Inside a function, a comment on a line of its own is the pseudocode of the statement below it.
A comment at the end of a line says why the Python departs from the pseudocode.
"""
