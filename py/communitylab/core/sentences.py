"""What a result has to say for a paper's methods, before a language is chosen."""


class Sentence:
    """The message `methods.<key>` with its values. A field such as {louvain} cites that work."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = f"methods.{key}"
        self.values = values
