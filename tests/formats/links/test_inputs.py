"""Links as other programs really write them."""

import pytest
import yaml

import snakeasp
from snakeasp.api.converting import convert
from tests.formats.links.samples import payload
from tests.support import CASES

LINKS = CASES / "inputs" / "links"


def drafted(name):
    return yaml.safe_load(convert(next(LINKS.glob(f"{name}.*"))).text)


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("scl-cosmetic-cage", None),
        ("scl-nonconsec-dot", {"negative_white_dots": True, "white_dots": "r1c1 r1c2"}),
        ("scl-extraregion", {"extra_regions": "r1c1 r2c2 r3c3"}),
        ("scl-dot-with-a-speck", {"black_dots": "r2c1 r3c1"}),
        ("penpa-erased-diagonal", None),
        ("penpa-plain", None),
    ],
)
def test_a_drawing_has_these_rules_and_no_other_mark(name, rules):
    draft = drafted(name)
    assert draft.get("rules") == rules
    assert draft.get("notes") == (["cage '8' at r1c2 r2c2 r2c3"] if "cage" in name else None)


def test_penpas_own_colours_count():
    draft = drafted("penpa-custom-colour")
    assert draft["rules"].keys() == {"renbans"}
    assert draft["notes"][0].startswith("red circle")


@pytest.mark.parametrize("name", ["fp-rules-cage", "fp-colon-cage"])
def test_a_cage_with_a_colon_does_not_vanish(name):
    assert snakeasp.load(LINKS / f"{name}.json").caveats


def test_a_solution_that_is_stored_twice_and_fog_in_a_label_are_kept():
    assert drafted("scl-solution-twice")["solution"]["grid"].split()[0] == "1234"
    assert drafted("scl-fog-meta")["publish"] == {"fog": {"lit": "r1c1 r1c2"}}


def test_an_unusual_whisper_is_not_drawn_as_the_scripts_own():
    link = convert(LINKS / "whisper3.yaml", "fpuzzles").text
    assert "fromConstraint" not in payload(link)["line"][0]
    assert payload(link)["whispers"][0]["value"] == "3"
    assert not snakeasp.load(link).publishing.cosmetics
