def run_cell(code: str) -> object:
    import ast
    import asyncio

    source = globals()["_mend"](code).rstrip()
    tree = ast.parse(source, "cell")
    globals()["_"] = None
    if tree.body and isinstance(last := tree.body[-1], ast.Expr) and not source.endswith(";"):
        kept = ast.Assign([ast.Name("_", ast.Store())], last.value)
        tree.body[-1] = ast.copy_location(kept, last)
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    if awaiting := eval(compile(ast.fix_missing_locations(tree), "cell", "exec", flags), globals()):
        asyncio.run(awaiting)
    return globals()["_"]
