def supply_micropip() -> None:
    import subprocess
    import sys
    import types
    from collections.abc import Iterable

    async def install(
        wanted: str | list[str], requirement_files: Iterable[str] = (), **options: object
    ) -> None:
        wanted = [wanted] if isinstance(wanted, str) else wanted
        files = [f"--requirement={name}" for name in requirement_files]
        subprocess.check_call([sys.executable, "-m", "pip", "install", *wanted, *files])

    sys.modules["micropip"] = types.ModuleType("micropip")
    vars(sys.modules["micropip"])["install"] = install
