def check_versions(on_the_page: dict[str, str], message: str) -> None:
    import sys
    from importlib.metadata import distributions

    here = {name: each.version for name in on_the_page for each in [*distributions(name=name)][:1]}
    other = [name for name in here if here[name].split(".")[:2] != on_the_page[name].split(".")[:2]]
    if other:
        ours, theirs = (", ".join(f"{n} {of[n]}" for n in other) for of in (here, on_the_page))
        print(message % {"here": ours, "page": theirs}, file=sys.stderr)
