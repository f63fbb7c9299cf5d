"""The evaluator's arithmetic, compiled by numba. Importing a module here compiles or loads it.

A card is its number and a set of cards is its mask. All working memory is in numpy records made
by the caller, so a kernel allocates nothing and any number of threads can run at once.
"""
