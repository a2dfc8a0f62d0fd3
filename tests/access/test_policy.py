import operator
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vvsdk.access import Policy
from vvsdk.access.attributes import parse_attributes
from vvsdk.errors import AccessDenied, PolicyError

TOP = 2**32 - 1
OPERATORS = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
}
NAMES = ["a", "b", "region:eu", "été"]

# An expression is a name, (operator, number), or (threshold, children).
conditions = st.sampled_from(NAMES) | st.tuples(st.sampled_from(sorted(OPERATORS)), st.integers(1, 6))


def gates_over(children):
    lists = st.lists(children, min_size=2, max_size=4)
    return lists.flatmap(lambda items: st.tuples(st.integers(1, len(items)), st.just(items)))


expressions = st.recursive(conditions, gates_over, max_leaves=8)
viewers = st.tuples(st.sets(st.sampled_from(NAMES)), st.none() | st.integers(0, 7))


def spell(expression):
    if isinstance(expression, str):
        return expression
    head, tail = expression
    if head in OPERATORS:
        return f"tier {head} {tail}"
    if head in (1, len(tail)):
        return "(" + (" Or " if head == 1 else " AND ").join(map(spell, tail)) + ")"
    # Nobody holds the "unused" names: they keep equal items distinct.
    return f"{head} of (" + ", ".join(f"{spell(item)} or unused{n}" for n, item in enumerate(tail)) + ")"


def evaluate(expression, names, tier):
    if isinstance(expression, str):
        return expression in names
    head, tail = expression
    if head in OPERATORS:
        return tier is not None and OPERATORS[head](tier, tail)
    return sum(evaluate(item, names, tier) for item in tail) >= head


def typed(names, tier):
    return sorted(names) + ([] if tier is None else [f"tier={tier}"])


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(expressions, viewers)
def test_random_policies_agree_with_boolean_logic(expression, viewer):
    assert Policy.parse(spell(expression)).allows(typed(*viewer)) == evaluate(expression, *viewer)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(gates_over(expressions), st.lists(viewers, min_size=2, max_size=2))
def test_random_capsules_agree_with_boolean_logic(issuer, expression, audience):
    secret, capsule = issuer.seal(spell(expression))
    for viewer in audience:
        key = issuer.key(*typed(*viewer))
        if evaluate(expression, *viewer):
            assert key.decapsulate(capsule) == secret
        else:
            with pytest.raises(AccessDenied):
                key.decapsulate(capsule)


@pytest.mark.parametrize("sign", OPERATORS)
def test_comparisons_at_their_edges(sign):
    edges = [0, 1, 2, 255, 256, 257, 2**31 - 1, 2**31, TOP - 1, TOP]
    for bound in edges:
        if (sign, bound) in [("<", 0), (">", TOP)]:
            continue
        policy = Policy.parse(f"tier{sign}{bound}")
        allowed = [value for value in edges if policy.allows([f"tier={value}"])]
        assert allowed == [value for value in edges if OPERATORS[sign](value, bound)]
        assert not policy.allows(["tier", f"tier:{bound}", f"level={bound}"])


def test_and_binds_tighter_than_or():
    policy = Policy.parse("  a or b and c\n")
    assert policy.text == "a or b and c"
    assert [policy.allows(held) for held in (["a"], ["b"], ["c"], ["b", "c"])] == [True, False, False, True]


@pytest.mark.parametrize("name", ["été", "हिन्दी", "地域:日本", "한국", "4k", "a_b-c.d", "state:or", "android"])
def test_names_in_any_script_and_normal_form(name):
    decomposed = unicodedata.normalize("NFD", name)
    assert Policy.parse(name).allows([decomposed])
    assert Policy.parse(decomposed).allows(name)
    assert not Policy.parse(name).allows([name + "x"])


# "^" marks where the error must point, and is not part of the policy.
@pytest.mark.parametrize(
    "marked",
    [
        "^",
        "a and^",
        "a ^b",
        "a ^adn b",
        "a and ^or b",
        "a ^&& b",
        "a^, b",
        "(a or b^",
        "a or b^)",
        "(^)",
        "a and ^not b",
        "tier >=^",
        "tier =^> 2",
        "tier >= ^-1",
        "tier >= ^2.5",
        "tier >= ^4294967296",
        "tier >= 2 or 3^",
        "^tier < 0",
        "^tier > 4294967295",
        "region = ^eu",
        "region: ^or admin",
        "^0 of (a, b)",
        "^3 of (a, b)",
        "2 of ^a, b",
        "2 of (a, b,^)",
        "2 of (a, ^a, b)",
        "^@day#1",
        "tier^#1",
        "a^\u200bb",
        "a or ^\x1b[0m",
        "  a and\n^)",
    ],
)
def test_a_mistyped_policy_points_at_the_place(marked):
    with pytest.raises(PolicyError, match=f"column {marked.index('^') + 1}:") as caught:
        Policy.parse(marked.replace("^", ""))
    _, shown, caret = str(caught.value).split("\n")
    assert shown.isprintable()
    assert caret == "  " + " " * marked.index("^") + "^"


def test_the_caret_allows_for_wide_letters():
    with pytest.raises(PolicyError, match="column 4:") as caught:
        Policy.parse("日本 x")
    assert str(caught.value).endswith("\n  日本 x\n       ^")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a or " * 100_000, "longer than 4096"),
        ("x" * 129, "longer than 128"),
        ("(" * 33 + "a" + ")" * 33, "more than 32 deep"),
        (" or ".join(["n != 1"] * 65), "more than 2048 leaves"),
        ("n = " + "9" * 4000, "whole number"),
    ],
    ids=["length", "name", "nesting", "leaves", "digits"],
)
def test_limits(text, reason):
    with pytest.raises(PolicyError, match=reason) as caught:
        Policy.parse(text)
    assert len(str(caught.value)) < 400


def test_the_deepest_policy_survives_the_wire(issuer):
    text = "x or a and n < 3"
    for _ in range(32):
        text = f"x or a and 2 of (b, {text})"
    secret, capsule = issuer.seal(text)
    assert issuer.key("a", "b", "n=2").decapsulate(capsule) == secret


def test_attributes_as_people_type_them():
    held = parse_attributes([" tier = 2", "tier=02", "tier==2", "region: eu", "Vip"])
    assert list(map(str, held)) == ["tier=2", "region:eu", "Vip"]


@pytest.mark.parametrize("text", ["", "a b", "a,b", "and", "7", "tier>=2", "tier=x", "@id#1", "tier#1", 3])
def test_bad_attributes(text):
    with pytest.raises(PolicyError, match="attribute"):
        parse_attributes([text])


def test_a_key_holds_one_value_of_an_integer():
    with pytest.raises(PolicyError, match="both tier=1 and tier=9"):
        parse_attributes(["tier=1", "tier=9"])
