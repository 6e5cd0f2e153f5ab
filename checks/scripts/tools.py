"""What the scripts share: where things are, and how the two tools are named."""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MARKER = "// -----\n"


def arguments(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    jar = ROOT / "irdl-opt/target/irdl-opt.jar"
    parser.add_argument("--tool", type=shlex.split, default=["java", "-jar", str(jar)], help="the command that runs irdl-opt")
    parser.add_argument("--mlir-opt", type=shlex.split, default=["mlir-opt-22"], help="the command that runs mlir-opt")
    return parser


def resources(pattern: str) -> list[Path]:
    """Returns the test files of all modules that match a pattern, and fails if there are none."""
    found = sorted(path for depth in ("*", "more-dialects/*", "checks/*", "examples/*") for path in ROOT.glob(f"{depth}/src/test/resources/{pattern}"))
    if not found:
        raise SystemExit(f"no test file matches {pattern}")
    return [path for path in found if not path.name.endswith(".expected.mlir")]


BENCHMARKS = ROOT / "checks/benchmarks"
BENCHMARK_CLASS_PATH = os.pathsep.join(map(str, (BENCHMARKS / "target/classes", ROOT / "irdl-opt/target/irdl-opt.jar")))
REAL_INPUTS = ("dialects", "compiled", "located", "llvm")
REAL_INPUTS_HELP = """
The real inputs are made on first use and kept in checks/benchmarks/target/inputs:
  dialects  arith, func, cf, scf, memref and irdl in custom syntax. A fifth is this project's valid test
            cases, each in a module, less those that mlir-opt cannot optimise or that use other
            dialects. The rest is 22 linalg kernels, in several element types,
            shapes and tilings, that mlir-opt has lowered to scf, memref and arith.
  compiled  What clang makes of a C++ program at -O1, most of it the standard library. It is in
            generic form with its dialects renamed, so both tools take its ops as unregistered:
            they check only structure and dominance, and passes find next to nothing to do.
  located   The same program at five optimisation levels. Every op and block argument has a
            location of its own, which is its line and column in the IR's text, not in the C++.
  llvm      The same program at -O2, in the llvm dialect's own syntax. Only compare-speed takes it.
The last three need clang++-22 and mlir-translate-22. An input that has locations is printed with them.
"""


def real_input(name: str, mlir_opt: list[str]) -> Path:
    """Returns the file of a real input, which it makes if need be. Any other name is a path."""
    if name not in REAL_INPUTS:
        return Path(name)
    path = BENCHMARKS / f"target/inputs/{name}.mlir"
    # In a process of its own, because this one's peak memory would count towards that of its children.
    if subprocess.run([sys.executable, Path(__file__).with_name("make-input"), "--mlir-opt", shlex.join(mlir_opt), name, path]).returncode:
        raise SystemExit(f"could not make the input {name}")
    return path


def has_locations(path: Path) -> bool:
    with path.open("rb") as file:
        return any(b" loc(" in line for line in file)


def is_outdated(made: Path, sources: list[Path]) -> bool:
    return not made.exists() or any(source.stat().st_mtime > made.stat().st_mtime for source in sources)
