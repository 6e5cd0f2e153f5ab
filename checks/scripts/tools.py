"""What the scripts share: where things are, and how the two tools are named."""

import argparse
import shlex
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
