"""Generated networks, which find what the stored cases miss. Delete this file to do without."""

import json

from hypothesis import strategies as st

from wintergames.authoring import Case, File, Rules


@st.composite
def networks(draw: st.DrawFn) -> Case:
    names = draw(st.lists(st.sampled_from(["web1", "web2", "db1"]), min_size=1, unique=True))
    files = {}
    for name in names:
        system = f"Model,TotalPhysicalMemory\nFX-200,{draw(st.integers(2**30, 2**40))}\n"
        files[f"computers/{name}/Win32_ComputerSystem.csv"] = File(system.encode())
        if draw(st.booleans()):
            files[f"computers/{name}/state.txt"] = File(b"down\n")
    return Case(json.dumps({"computer_name": names}), files)


RULES = Rules(inputs=networks())
