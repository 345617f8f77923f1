"""Compiling the library's kernels: Python to C++ by Pythran, and that to WebAssembly by Zig.

The wheel's build runs this file by its path, so it imports nothing else of the builder.
"""

import ast
import hashlib
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

KERNELS = Path(__file__).resolve().parent.parent / "communitylab" / "kernels"

_EXPORT = re.compile(r"^# pythran export (\w+)\(([^)]*)\)", re.MULTILINE)
_C_TYPES = {"int": "long", "float": "double", "float32": "float", "float64": "double"}
_TARGET = ["-target", "wasm32-wasi", "-mcpu=mvp+bulk_memory+nontrapping_fptoint+sign_ext"]
# Fused multiply-adds would round differently from one platform to the next.
_FLAGS = ["-std=c++17", "-O3", "-DNDEBUG", "-ffp-contract=off", "-w"]

# The other side of `communitylab/engine/frames.py`. WebAssembly has no C++ exceptions here, so
# whatever would throw one, which is a failed allocation, traps instead.
_PREAMBLE = """
#include <cstdlib>
#include <type_traits>
static void *or_trap(void *memory) { if (!memory) __builtin_trap(); return memory; }
extern "C" {
void *__cxa_allocate_exception(size_t) noexcept { __builtin_trap(); }
void __cxa_throw(void *, void *, void (*)(void *)) { __builtin_trap(); }
__attribute__((export_name("reserve"))) void *reserve(size_t bytes) {
  static void *frame;
  free(frame);
  return frame = or_trap(malloc(bytes));
}
}
void *operator new(size_t bytes) { return or_trap(malloc(bytes)); }
void operator delete(void *memory) noexcept { free(memory); }
void operator delete(void *memory, size_t) noexcept { free(memory); }
#include "kernel.hpp"
#include <pythonic/types/ndarray.hpp>
template <class T> auto array(double *frame, int slot) {
  using namespace pythonic::types;
  T *data = (T *)((char *)frame + (size_t)frame[slot]);
  return ndarray<T, pshape<long>>(data, pshape<long>((long)frame[slot + 1]), ownership::external);
}
template <class F> double outcome(F call) {
  if constexpr (std::is_arithmetic_v<decltype(call())>) return call();
  else return call(), 0;
}
"""
_ENTRY = """
extern "C" __attribute__((export_name("{name}"))) void export_{name}(double *frame) {{
  {arguments}
  frame[0] = outcome([&] {{ return __pythran_kernel::{name}()({names}); }});
}}
"""


class KernelError(Exception):
    """A kernel does not compile."""


def compile_kernels(folder: Path = KERNELS) -> list[Path]:
    """Write `<name>.wasm` beside each module that exports kernels, unless it is up to date."""
    sources = [path for path in sorted(folder.glob("*.py")) if _EXPORT.search(_read(path))]
    binaries = [source.with_suffix(".wasm") for source in sources]
    for stray in set(folder.glob("*.wasm")) - set(binaries):
        stray.unlink()
    # Parsed here, since Python 3.11's `ast.parse` can fail when two threads are in it.
    inputs = [_inputs(source) for source in sources]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(_compile, sources, inputs))
    return binaries


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _inputs(source: Path) -> tuple[str, str, bytes]:
    """The Python and C++ to compile, and a custom section by which a binary names them."""
    python = ast.unparse(_ForPythran(source.parent).visit(ast.parse(_read(source))))
    glue = _PREAMBLE + "".join(_entry(*export) for export in _EXPORT.findall(_read(source)))
    key = hashlib.sha256(repr((python, glue, _TARGET, _FLAGS)).encode()).digest()
    return python, glue, b"\x00\x27\x06source" + key


def _compile(source: Path, inputs: tuple[str, str, bytes]) -> None:
    python, glue, stamp = inputs
    binary = source.with_suffix(".wasm")
    if binary.exists() and binary.read_bytes().endswith(stamp):
        return
    print(f"• Compiling the kernels of {source.name}", file=sys.stderr, flush=True)
    import pythran  # type: ignore[import-untyped]

    include = f"-I{pythran.get_include()}"
    with tempfile.TemporaryDirectory() as work:
        Path(work, "kernel.py").write_text(python, "utf-8")
        Path(work, "glue.cpp").write_text(glue, "utf-8")
        for command in (
            ["pythran.run", "-e", "kernel.py", "-o", "kernel.hpp"],
            ["ziglang", "c++", *_TARGET, *_FLAGS, include, "-c", "glue.cpp", "-o", "glue.o"],
            # Linked as C, since building Zig's C++ library takes a minute and adds nothing.
            ["ziglang", "cc", *_TARGET, "-mexec-model=reactor", "-O3", "-s", "glue.o", "-o", "out"],
        ):
            done = subprocess.run([sys.executable, "-m", *command], cwd=work, capture_output=True)
            if done.returncode:
                said = done.stderr.decode(errors="replace")[:6000]
                raise KernelError(f"{source.name} does not compile:\n{said}")
        binary.write_bytes(Path(work, "out").read_bytes() + stamp)


def _entry(name: str, signature: str) -> str:
    arguments = []
    for number, kind in enumerate(re.findall(r"\w+(?:\[\])?", signature)):
        element, slot = kind.removesuffix("[]"), 1 + 2 * number
        c_type = _C_TYPES.get(element, element if element == "bool" else f"{element}_t")
        value = f"({c_type})frame[{slot}]" if element == kind else f"array<{c_type}>(frame, {slot})"
        arguments.append(f"auto a{number} = {value};")
    names = ", ".join(f"a{number}" for number in range(len(arguments)))
    return _ENTRY.format(name=name, arguments=" ".join(arguments), names=names)


class _ForPythran(ast.NodeTransformer):
    """Makes one module of a kernel and those that it imports, without annotations or docstrings."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._imported: set[str] = set()

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        if not node.level:
            return node
        if (name := f"{node.module}.py") in self._imported:
            return []
        self._imported.add(name)
        module: ast.Module = self.visit(ast.parse(_read(self._folder / name)))
        return module.body

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        for argument in node.args.args:
            argument.annotation = None
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """Without its sign bit, an index needs no test for counting from the end."""
        self.generic_visit(node)
        if not isinstance(node.slice, ast.Slice | ast.Tuple | ast.Constant | ast.UnaryOp):
            node.slice = ast.parse(
                f"int({ast.unparse(node.slice)}) & {2**31 - 1}", mode="eval"
            ).body
        return node


if __name__ == "__main__":
    try:
        compile_kernels()
    except KernelError as error:
        sys.exit(str(error))
