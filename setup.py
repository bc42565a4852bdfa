"""Compiles the engines with mypyc. Where that cannot be done, they run from the same source."""

import os
import re
import runpy
import shutil
import signal
import sys
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# Where git cannot make links, as on Windows, it writes these as text files.
UNLINKED = {
    f"referee.{name}": name
    for name in ("engines", "service", "worker")
    if not Path("referee", name).is_dir()
}
ENGINES = Path(UNLINKED.get("referee.engines", "referee/engines")).absolute()
BUILD = runpy.run_path(str(ENGINES / "_build.py"))
LIBRARY = BUILD["library_name"]()

# Whatever comes from an interpreted module is then `Any`, and is looked up at run time.
MYPY_OPTIONS = ["--follow-imports=skip", "--ignore-missing-imports", "--no-site-packages"]
# Most of gcc's time would go on functions that run once, or that no playout or search calls.
LESS_OPTIMISED = {
    "O0": r"\w*__top_level__|CPyInit|CPyExec_|CPyGlobalsInit|exec_|\w+_vtable_setup"
    r"|CPyDef_\w*(refuse|explain|mypyc_defaults)",
    "O1": r"CPyPy_|\w+_[gs]et_(?!_)"
    r"|CPyDef_\w*((format|load\w*|learning|observation|review)___|describe)",
}
# Each saves gcc time on a file of this size. Looking for warnings alone takes half of it.
GCC_OPTIONS = ["-Wno-all", "--param=ggc-min-heapsize=300000", "-ftrack-macro-expansion=0", "-pipe"]


def optimise_less(c_file: Path) -> None:
    code = c_file.read_text(encoding="utf-8")
    for level, names in LESS_OPTIMISED.items():
        definition = rf"^(?=(?!__attribute__)(\w[\w ]*[ *]+)?({names})\w*\([^\n;]*$)"
        code = re.sub(definition, f'__attribute__((optimize("{level}"))) ', code, flags=re.M)
    c_file.write_text(code, encoding="utf-8")


class BuildEngines(build_ext):
    def run(self) -> None:
        if self.inplace and sys.platform != "win32":
            import fcntl

            signal.signal(signal.SIGTERM, signal.default_int_handler)  # so as to tidy up
            # Until this process ends. A second build waits, and then has nothing to do.
            fcntl.flock(os.open(ENGINES, os.O_RDONLY), fcntl.LOCK_EX)
        if self.inplace and BUILD["is_built"]():
            return
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"The engines will run interpreted: {error}", file=sys.stderr)

    def build_extension(self, ext: Extension) -> None:
        from mypyc.build import mypycify

        # From a copy, so that an edit meanwhile cannot get in under the old digest.
        copy = Path(self.build_temp, "referee/engines")
        shutil.copytree(ENGINES, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.so"))
        (copy.parent / "__init__.py").touch()
        if BUILD["library_name"](copy) != LIBRARY:
            raise CCompilerError("their source changed as the build began")
        paths = [f"referee/engines/{path}" for path in BUILD["compiled_sources"](copy)]
        with chdir(self.build_temp):
            library, *_stubs = mypycify(
                ["--config-file=", *MYPY_OPTIONS, *paths],
                debug_level="0",
                group_name=ext.name.removesuffix("__mypyc"),
            )
            if sys.platform == "linux" and "gcc" in self.compiler.compiler_so[0]:
                optimise_less(Path(next(iter(library.sources))))
                library.extra_compile_args += [*GCC_OPTIONS, "-fno-plt"]
            ext.sources, ext.include_dirs = library.sources, library.include_dirs
            ext.extra_compile_args = library.extra_compile_args
            super().build_extension(ext)

    def copy_extensions_to_source(self) -> None:
        """By renaming, so that no process finds half a library, or has its own written over."""
        built = Path(self.build_lib, self.get_ext_filename(self.extensions[0].name))  # type: ignore[no-untyped-call]
        Path(shutil.copy(built, ENGINES / ".unfinished.so")).replace(ENGINES / built.name)
        for other in ENGINES.rglob("*.so"):
            if not other.name.startswith(LIBRARY):
                with suppress(OSError):
                    other.unlink()


def packages() -> list[str]:
    found = find_packages(include=["referee", "referee.*"])
    for package, folder in UNLINKED.items():
        found += [package, *(f"{package}.{inner}" for inner in find_packages(folder))]
    return found


interpreted = os.environ.get("REFEREE_BUILD") == "interpreted"
# A folder that was kept would put the files of an earlier build into the wheel.
with TemporaryDirectory(prefix="referee-build-") as work:
    setup(
        packages=packages(),
        package_dir=UNLINKED,
        ext_modules=[] if interpreted else [Extension(f"referee.engines.{LIBRARY}", [])],
        cmdclass={"build_ext": BuildEngines},
        options={"build": {"build_base": work}},
    )
