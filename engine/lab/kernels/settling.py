"""Released under this name. It lives with Loretta's kernels, where playouts can reach it too."""

from engine.loretta.kernels.settling import knock_points

__all__ = ["knock_points"]
