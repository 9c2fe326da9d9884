"""Which file an import means, and which files a folder holds."""

import pytest

from rocheck.base.errors import InputError
from rocheck.kernel.digests import digest_of
from rocheck.language import modules
from rocheck.language.library import LIBRARY, bundled_sources, library_module, name_homes
from rocheck.language.parsing import Source
from rocheck.language.printing import show
from rocheck.language.reader import read_sources, read_specs

RPM = "Name: foo\nVersion: 1\n%description\nThe installer will\nassume that a compiler is there."


@pytest.fixture
def write(tmp_path):
    def files(**texts):
        for name, text in texts.items():
            path = tmp_path / f"{name.replace('__', '/')}.spec"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return tmp_path

    return files


def body_of_rate(claim):
    return show(claim.conclusion.arguments[0].symbol.body)


def test_an_import_finds_the_file_beside_it(write):
    root = write(
        v1__defs="def rate = 1",
        v2__defs="def rate = 2",
        v1__middle="import defs",
        v2__middle="import defs",
        v1__main="import middle claim one show rate < 2",
        v2__main="import middle claim two show rate < 2",
    )
    for paths in ([root], [root / "v1", root / "v2"], [root / "v2", root / "v1", root]):
        claims = read_specs(paths).claims
        assert [body_of_rate(claims[id_]) for id_ in ("one", "two")] == ["1", "2"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"a__defs": "def rate = 1", "b__defs": "def rate = 2", "main": "import defs"},
            "defs could be",
        ),
        (
            {
                "a__definitions": "def B(v in variable) = 2",
                "main": "import definitions claim a show B(i) < 2",
            },
            "or the bundled spec",
        ),
        ({"one": "import two", "two": "import one"}, "imports this file in turn"),
        (
            {"one": "def h = 1", "two": "def h = 2", "main": "import one import two"},
            "each declare h",
        ),
        ({"main": "claim a for F in BooleanFunction show true"}, "`import circuits` brings it"),
    ],
)
def test_an_import_that_is_unclear_is_refused(write, files, message):
    with pytest.raises(InputError, match=message):
        read_specs([write(**files)])


def test_a_bundled_file_is_not_taken_in_silence_for_the_one_next_door(write):
    root = write(
        definitions="def B(v in variable) = 2",
        main="import definitions claim a show B(i) <= 1",
        other="import definitions claim b show C(i) <= 1",
    )
    with pytest.raises(InputError, match="name it too"):
        read_specs([root / "main.spec"])
    assert read_specs([root / "other.spec"]).selected == ("b",)


def test_a_users_import_wins_over_a_bundled_file_with_the_same_names(write):
    root = write(
        mine="def card = 3 datatype State = On | Off claim cube.same show true",
        main="import circuits import mine\n"
        "claim a for s in State show card == 3 and s is On proof { use cube.same }",
    )
    claims = read_specs([root]).claims
    assert show(claims["a"].statement) == "forall s in State: card == 3 and s is On"
    assert not claims["a"].lemmas[0].bundled
    assert claims["library:cube.same"].statement is LIBRARY["cube.same"].statement


def test_the_arguments_choose_between_two_bundled_definitions_of_a_name():
    ground = (library_module("foundations"),)
    texts = ["def extent(y in real) = y", "def extent(c in bool) = 7"]
    both = tuple(
        modules.read_module(Source(text, text), ground, {}, trusted=True) for text in texts
    )

    def read(statement):
        source = Source("my.spec", f"claim a show {statement}")
        return modules.read_module(source, both, {}, trusted=False).claims["a"].conclusion

    sides = read("extent(1) == extent(true)").arguments
    assert [show(side.symbol.body) for side in sides] == ["y", "7"]
    with pytest.raises(InputError, match="each declare extent"):
        read("extent > 0")


def test_a_folder_holds_the_specs_of_its_subfolders_and_none_of_another_tool(write):
    root = write(
        a="claim a show true",
        deep__er__b="# Notes\nclaim b show true",
        package=RPM,
        deep__package=RPM,
        deep__steps="Open the page.\nassume that it loads",
        env__c="claim c show true",
        **{".hidden__d": "claim d show true"},
    )
    (root / "env/pyvenv.cfg").touch()
    assert read_specs([root]).selected == ("a", "b")


def test_pytest_finds_the_imports_that_verify_finds_and_passes_over_other_tools(pytester):
    pytester.makefile(
        ".spec",
        definitions="def B(v in variable) = 2",
        main="import definitions\nimport lower\nclaim a show B(i) <= one",
        package=RPM,
        **{"lib/lower": "def one = 1"},
    )
    pytester.runpytest_subprocess().assert_outcomes(failed=1)


def test_the_glance_at_the_bundled_files_finds_all_that_they_declare():
    for name, source in bundled_sources().items():
        module = library_module(name)
        assert all(LIBRARY[id_] is module.claims[id_] for id_ in module.own)
        if source.name.startswith(("spec/lib/", "spec/axioms/")):
            own = [
                word for word, one in module.symbols.items() if one.position.source == source.name
            ]
            assert all(name in name_homes()[word] for word in own)


def test_a_tree_from_the_cache_reads_as_the_parsed_one(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    text = f"{bundled_sources()['sums'].text}\n# edited"
    parsed, recalled = (
        read_sources([Source(f"{folder}/my.spec", text, on_disk=True)]) for folder in "ab"
    )
    for one, other in ((parsed.claims[id_], recalled.claims[id_]) for id_ in parsed.selected):
        assert (digest_of(one), one.text, one.uses) == (digest_of(other), other.text, other.uses)
        places = [[(s.span.start.line, s.span.text) for s in c.proof.steps] for c in (one, other)]
        assert places[0] == places[1]
