"""Dumps, imports and compiles MLIR's own dialects, for the scripts that check the importer of ODS."""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools import ROOT

OP_NAME = re.compile(r'getOperationName\(\) \{\s*return ::llvm::StringLiteral\("(\w+)\.')
Gaps = dict[str, dict[str, list[str]]]
PACKAGE = "upstream"
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]

# Files with types or attributes that no file of the dialect's ops includes.
EXTRA = {
    "llvm": ["LLVMIR/LLVMTypes.td"],
    "spirv": ["SPIRV/IR/SPIRVAttributes.td"],
    "transform": ["Transform/IR/TransformTypes.td"],
}


def op_files(include: Path) -> Iterator[tuple[str, Path]]:
    """Yields each .td file from which MLIR's build made ops, with their dialect."""
    for header in sorted(include.glob("mlir/**/*.h.inc")):
        source = header.with_name(header.name.removesuffix(".h.inc") + ".td")
        if source.exists() and (op := OP_NAME.search(header.read_text())):
            yield op[1], source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--include", type=Path, default="/usr/lib/llvm-22/include", help="LLVM's include folder")
    parser.add_argument("--tblgen", default="llvm-tblgen-22", help="the command that runs llvm-tblgen")
    parser.add_argument("--jar", default=ROOT / "irdl-opt/target/irdl-opt.jar", help="the library's classes")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the dumps, the sources and the classes")


def run(command: list[str | Path]) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode or done.stderr:
        sys.exit(f"{command[0]} failed:\n{done.stderr[:20000]}")
    return done.stdout


def dump(args: argparse.Namespace, folder: Path, wanted: list[str]) -> list[Path]:
    """Returns a dump of each wanted dialect, or of all. One that the folder has already is not made again."""
    files: dict[str, list[Path]] = defaultdict(list)
    for dialect, source in op_files(args.include):
        files[dialect].append(source)
    if not files:
        sys.exit(f"{args.include} holds none of MLIR's .td files; on Debian they are in libmlir-22-dev")
    if unknown := set(wanted) - set(files):
        sys.exit(f"MLIR has no dialect {', '.join(sorted(unknown))}")
    (folder / "dumps").mkdir(parents=True, exist_ok=True)
    dumps = [folder / f"dumps/{dialect}.json" for dialect in wanted or sorted(files)]
    for path in dumps:
        if not path.exists():
            sources = files[path.stem] + [args.include / "mlir/Dialect" / extra for extra in EXTRA.get(path.stem, [])]
            path.write_text("".join(run([args.tblgen, "--dump-json", "-I", args.include, "-I", each.parent, each]) for each in sources))
    return dumps


def ops_in(dump: Path) -> Iterator[dict[str, Any]]:
    """Yields the record of each op of a dump's dialect. Each line of the file is the dump of one .td file."""
    for line in dump.read_text().splitlines():
        records = json.loads(line)
        for name in records["!instanceof"].get("Op", []):
            if records[records[name]["opDialect"]["def"]]["name"] == dump.stem:
                yield records[name]


def import_all(args: argparse.Namespace, folder: Path, dumps: list[Path]) -> Gaps:
    """Imports the dumps into one folder, and returns the details of the gaps by subject and kind."""
    importer = ROOT / "checks/scripts/ImportDialects.java"
    report = run(["java", *QUICK_JVM, "-cp", args.jar, importer, folder / "sources", PACKAGE, *dumps])
    (folder / "report.txt").write_text(report)
    gaps: Gaps = defaultdict(lambda: defaultdict(list))
    for line in report.splitlines():
        subject, kind, detail = line.split(": ", 2)
        gaps[subject][kind].append(detail)
    return gaps


def compile_all(args: argparse.Namespace, folder: Path) -> Path:
    """Compiles what was imported, where a warning is a failure, and returns the folder of the classes."""
    classes = ROOT / "irdl-processor/target/classes"
    listing = folder / "sources.txt"
    listing.write_text("".join(f'"{path}"\n' for path in sorted((folder / "sources").rglob("*.java"))))
    processor = ["-processorpath", os.pathsep.join(map(str, (classes, args.jar)))]
    options = ["-encoding", "UTF-8", "-Xlint:all,-processing,-classfile", "-Werror", *(f"-J{each}" for each in QUICK_JVM)]
    run(["javac", *options, *processor, "-cp", args.jar, "-d", folder / "classes", f"@{listing}"])
    return folder / "classes"
