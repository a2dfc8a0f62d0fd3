"""Trees of k-of-n gates over attribute labels, and Shamir's sharing of a secret along them."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from vvsdk.access.curve import ORDER, random_exponent


@dataclass(frozen=True)
class Gate:
    """Met when `threshold` of its children are: 1 is an OR, and all of them an AND."""

    threshold: int
    children: tuple["Node", ...]


Node: TypeAlias = Gate | str
Weights: TypeAlias = dict[int, int]  # by the leaf's place in `leaves`


def leaves(node: Node) -> Iterator[str]:
    """The labels from left to right, repeats included."""
    if isinstance(node, str):
        yield node
    else:
        for child in node.children:
            yield from leaves(child)


def share(node: Node, secret: int) -> Iterator[int]:
    """One share for each leaf. A gate's i-th child, from 1, gets its polynomial's value at i."""
    if isinstance(node, str):
        yield secret
        return
    coefficients = [*(random_exponent() for _ in range(node.threshold - 1)), secret]
    for place, child in enumerate(node.children, 1):
        value = 0
        for coefficient in coefficients:
            value = (value * place + coefficient) % ORDER
        yield from share(child, value)


def recombine(node: Node, held: Container[str]) -> Weights | None:
    """Weights on the fewest held leaves whose shares sum to the secret; None if `node` is not met."""
    return _recombine(node, held, count())


def _recombine(node: Node, held: Container[str], rows: Iterator[int]) -> Weights | None:
    if isinstance(node, str):
        row = next(rows)
        return {row: 1} if node in held else None
    met = {}
    for place, child in enumerate(node.children, 1):
        if weights := _recombine(child, held, rows):
            met[place] = weights
    if len(met) < node.threshold:
        return None
    chosen = sorted(met, key=lambda place: len(met[place]))[: node.threshold]
    combined = {}
    for place in chosen:
        factor = _lagrange_at_zero(place, chosen)
        combined.update({row: weight * factor % ORDER for row, weight in met[place].items()})
    return combined


def _lagrange_at_zero(place: int, places: list[int]) -> int:
    numerator = denominator = 1
    for other in places:
        if other != place:
            numerator = numerator * other % ORDER
            denominator = denominator * (other - place) % ORDER
    return numerator * pow(denominator, -1, ORDER) % ORDER
