"""The whole build, stage by stage."""

from pathlib import Path

from .assets import write_assets
from .errors import BuildError
from .host_files import write_host_files
from .kernels import KernelError, compile_kernels
from .lessons import load_course
from .offline import write_service_worker
from .pages import write_pages
from .paths import INSTALLED
from .recorder import Recorder
from .runtime.assemble import write_runtime
from .staging import staged
from .tools import announce


def build_site(out: Path, lessons_folder: Path) -> None:
    if lessons_folder.is_dir() and out.resolve().is_relative_to(lessons_folder.resolve()):
        raise BuildError(f"{out} lies among the lessons. Choose a folder outside them with --out.")
    course = load_course(lessons_folder)
    if not INSTALLED:  # a wheel brings them compiled
        try:
            compile_kernels()
        except KernelError as error:
            raise BuildError(str(error)) from None
    with staged(out) as new:
        packages = {line: place for each in course.lessons for line, place in each.packages.items()}
        runtime = write_runtime(new, packages)
        recorder = Recorder(runtime)
        announce("Bundling the page's script")
        assets = write_assets(new, runtime, recorder)
        announce("Writing the pages")
        write_pages(new, course, recorder=recorder, assets=assets)
        write_host_files(new)
        write_service_worker(new)
    announce(f"Built {out}")
