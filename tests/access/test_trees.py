from itertools import product

import pytest

from vvsdk.access.trees import Tree

TREE = Tree("n", 3)


def members(cover):
    return [value for value in range(8) if set(TREE.path(value)) & set(cover)]


def test_by_hand():
    assert TREE.path(5) == [1, 3, 6, 13]
    assert TREE.cover_range(1, 7) == [3, 5, 9]
    assert TREE.cover_except([5]) == [2, 7, 12]
    assert TREE.cover_except([]) == TREE.cover_range(0, 7) == [1]


def test_every_range():
    for low, high in product(range(8), repeat=2):
        assert members(TREE.cover_range(low, high)) == list(range(low, high + 1))


def test_every_exclusion():
    for mask in range(256):
        barred = [value for value in range(8) if mask >> value & 1]
        assert members(TREE.cover_except(barred)) == [value for value in range(8) if value not in barred]


@pytest.mark.parametrize("value", [-1, 8])
def test_a_number_outside_the_tree_is_refused(value):
    with pytest.raises(ValueError, match="outside"):
        TREE.path(value)
