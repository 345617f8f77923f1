def display(*values: object) -> tuple[object, ...]:
    for value in values:
        if value is not None and not type(value).__module__.startswith("matplotlib"):
            print(repr(value))
    return values
