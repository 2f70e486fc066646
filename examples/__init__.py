"""Runnable examples. From the top of a clone: python -m examples.NAME"""
