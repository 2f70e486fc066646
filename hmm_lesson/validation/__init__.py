"""Input checks, kept apart so that the algorithms read like the pseudocode.

A check returns a clean copy of its input or raises `HMMError`. Skip this folder on a first read.
"""
