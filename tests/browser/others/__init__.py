"""Headed browsers on a virtual screen, where keys are really pressed."""
