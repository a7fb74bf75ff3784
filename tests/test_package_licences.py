"""The check that stops the packaged app from being built with a licence that we cannot pass on."""

from importlib.metadata import Distribution
from pathlib import Path

import pytest

from scripts.package_licences import UnfitLicence, licence_of_package, notices


@pytest.mark.parametrize(
    "library", ["libreadline.so.8", "libx265-d8dd1de3.so.215", "libgdbm.6.dylib", "zebra.dll"]
)
def test_a_gpl_or_unknown_library_stops_the_build(library):
    with pytest.raises(UnfitLicence, match=library):
        notices([], [Path("libz.so.1"), Path(library)])


@pytest.mark.parametrize(
    "stated",
    [
        "License-Expression: MIT AND GPL-2.0-only",
        "License-Expression: LGPL-2.1-or-later",
        "License: BSD-3-Clause\nClassifier: License :: OSI Approved :: GNU General Public License",
        "",
    ],
)
def test_a_package_under_other_terms_stops_the_build(stated, tmp_path):
    (tmp_path / "METADATA").write_text(f"Name: newcomer\n{stated}\n")
    with pytest.raises(UnfitLicence, match="newcomer"):
        licence_of_package(Distribution.at(tmp_path))
