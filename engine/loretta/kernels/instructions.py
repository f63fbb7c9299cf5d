"""Three operations that the processor has and numba does not offer."""

from importlib import import_module
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic

cgutils: Any = import_module("numba.core.cgutils")

# As many floats as stay in vector registers through a whole sum.
_LANES = 64


def _size(_: Any, cards: Any) -> Any:
    """How many cards are in a mask."""
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


def _first(_: Any, cards: Any) -> Any:
    """The first card in a mask, or 64 if it is empty."""
    return (
        types.int64(types.int64),
        lambda _, builder, __, values: builder.cttz(values[0], cgutils.false_bit),
    )


def _add_rows(
    _: Any, out: Any, start: Any, matrix: Any, rows: Any, scales: Any, count: Any, columns: Any
) -> Any:
    """out = start + scales[0] * matrix[rows[0]] + ..., for `count` rows, added in that order.

    Nothing is reordered or fused, as it would be by BLAS or fastmath, so every processor gets
    the same bits. Blocks of lanes beyond the first `columns` are left alone.
    """
    width = matrix.shape[1]

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arrays = zip(signature.args[:-2], values, strict=False)
        data = [context.make_array(kind)(context, builder, value).data for kind, value in arrays]
        for column in range(0, width, _LANES):
            with builder.if_then(builder.icmp_signed(">", values[-1], values[-1].type(column))):
                _add_columns(builder, data, values[-2], column, width)

    return types.void(out, start, matrix, rows, scales, types.int64, types.int64), generate


def _add_columns(builder: Any, data: list[Any], count: Any, column: int, width: int) -> None:
    out, start, matrix, rows, scales = data
    lanes = min(width - column, _LANES)
    vector = ir.VectorType(ir.FloatType(), lanes)

    def columns(floats: Any) -> Any:
        return builder.bitcast(builder.gep(floats, [count.type(column)]), vector.as_pointer())

    total = cgutils.alloca_once_value(builder, builder.load(columns(start), align=4))
    with cgutils.for_range(builder, count) as loop:
        row, scale = (builder.load(builder.gep(array, [loop.index])) for array in (rows, scales))
        weights = columns(builder.gep(matrix, [builder.mul(row, row.type(width))]))
        first_lane = builder.insert_element(vector(None), scale, ir.IntType(32)(0))
        every_lane = ir.VectorType(ir.IntType(32), lanes)(None)
        spread = builder.shuffle_vector(first_lane, first_lane, every_lane)
        product = builder.fmul(spread, builder.load(weights, align=4))
        builder.store(builder.fadd(builder.load(total), product), total)
    builder.store(builder.load(total), columns(out), align=4)


size: Any = intrinsic(_size)
first: Any = intrinsic(_first)
add_rows: Any = intrinsic(_add_rows)
