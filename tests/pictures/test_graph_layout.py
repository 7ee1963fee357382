"""The one layout puts each node in its layer, in a place of its own, with few edges crossing."""

from itertools import combinations
from random import Random

import pytest

from webapp.pictures.graph_layout import layered


def crossings(places, edges):
    return sum(
        places[a].layer == places[b].layer
        and (places[a].across - places[b].across) * (places[c].across - places[d].across) < 0
        for (a, c), (b, d) in combinations(edges, 2)
    )


def random_edges(seed):
    """Between four layers of five nodes, below the root (0, 0)."""
    rng = Random(seed)
    edges = [((0, 0), (1, n)) for n in range(5)]
    for layer in (1, 2, 3):
        edges += [((layer, a), (layer + 1, b)) for b in range(5) for a in rng.sample(range(5), 2)]
    return edges


def test_a_layer_is_the_fewest_moves_from_a_root_even_round_a_cycle():
    places = layered("a", ["ab", "bc", "ca", "ac", "cd", "dd", "xa"])
    assert {node: place.layer for node, place in places.items()} == {"a": 0, "b": 1, "c": 1, "d": 2}


def test_the_roots_keep_their_order_and_fill_equal_columns():
    places = layered("abcd", ["ax", "dx", "by", "cy"])
    assert [places[root].across for root in "abcd"] == [0.125, 0.375, 0.625, 0.875]


def test_a_node_that_two_parents_share_goes_between_their_own_children():
    places = layered("r", ["ra", "rb", "rc", "ax", "cx", "ay", "bz", "cz"])
    assert crossings(places, ["ax", "cx", "ay", "bz", "cz"]) == 0


@pytest.mark.parametrize("seed", range(5))
def test_no_two_neighbours_could_change_places_to_cross_fewer_edges(seed):
    edges = random_edges(seed)
    places = layered([(0, 0)], edges)
    for one, other in combinations(places, 2):
        if one[0] == other[0] and abs(places[one].across - places[other].across) < 0.3:
            swapped = places | {one: places[other], other: places[one]}
            assert crossings(swapped, edges) >= crossings(places, edges)


def test_a_trees_leaves_fill_equal_columns_and_each_parent_is_over_its_children():
    places = layered("r", ["ra", "rb", "ax", "ay", "az"], is_tree=True)
    across = {node: place.across * 8 for node, place in places.items()}
    assert across == {"x": 1, "y": 3, "z": 5, "b": 7, "a": 3, "r": 5}
