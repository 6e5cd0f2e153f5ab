package dev.irdl.opt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
  @Test
  void printsEachResultOnALine() {
    String text =
        """
        memref.global @table : memref<2x2xf16> = dense<[[1.0, 2.0], [3.0, 4.0]]>
        func.func @main() -> (i32, i1, f64, ui8, i128, memref<?x?xf16>, memref<?xf16, strided<[?], offset: ?>>) {
          %a = arith.constant -7 : i32
          %b = arith.constant true
          %c = arith.constant 0.1 : f64
          %byte = arith.constant 255 : i8
          %d = builtin.unrealized_conversion_cast %byte : i8 to ui8
          %e = arith.constant 0x10000000000000000 : i128
          %table = memref.get_global @table : memref<2x2xf16>
          %f = memref.cast %table : memref<2x2xf16> to memref<?x?xf16>
          %column = memref.subview %table[0, 1] [2, 1] [1, 1] : memref<2x2xf16> to memref<2xf16, strided<[2], offset: 1>>
          %g = memref.cast %column : memref<2xf16, strided<[2], offset: 1>> to memref<?xf16, strided<[?], offset: ?>>
          return %a, %b, %c, %d, %e, %f, %g : i32, i1, f64, ui8, i128, memref<?x?xf16>, memref<?xf16, strided<[?], offset: ?>>
        }
        """;
    assertThat(Run.of(text, "--cse", "--run=main").output())
        .isEqualTo(
            """
            -7
            true
            1.000000e-01
            255
            18446744073709551616
            [[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]
            [2.000000e+00, 4.000000e+00]
            """);
  }

  @Test
  void printsAsTheRunnerLibraryDoes() {
    String text =
        """
        func.func private @printMemrefF32(memref<*xf32>)
        func.func private @printU64(i64)
        func.func private @printOpen()
        func.func private @printClose()
        func.func private @printNewline()
        memref.global @table : memref<2x4xf32> = dense<[[-0.0, 2.5, 1.0e-5, 0.0001], [999999.5, 123456.7, 0xFF800000, 0x7FC00000]]>
        func.func @main() {
          %most = arith.constant -1 : i64
          call @printOpen() : () -> ()
          call @printU64(%most) : (i64) -> ()
          call @printClose() : () -> ()
          call @printNewline() : () -> ()
          %table = memref.get_global @table : memref<2x4xf32>
          %any = memref.cast %table : memref<2x4xf32> to memref<*xf32>
          call @printMemrefF32(%any) : (memref<*xf32>) -> ()
          return
        }
        """;
    assertThat(Run.of(text, "--run", "main").output().replaceAll("0x\\w+", "0x"))
        .isEqualTo(
            """
            ( 18446744073709551615 )
            Unranked Memref base@ = 0x rank = 2 offset = 0 sizes = [2, 4] strides = [4, 1] data =\s
            [[-0,   2.5,   1e-05,   0.0001],\s
             [1e+06,   123457,   -inf,   nan]]
            """);
  }

  @Test
  void aFailureIsLocatedAndKeepsWhatWasPrinted() {
    Run run =
        Run.of(
            """
            func.func private @printI64(i64)
            func.func @divide(%x: i64) -> i64 {
              %q = arith.divsi %x, %x : i64
              return %q : i64
            }
            func.func @main() -> i64 {
              %zero = arith.constant 0 : i64
              call @printI64(%zero) : (i64) -> ()
              %q = call @divide(%zero) : (i64) -> i64
              return %q : i64
            }
            """,
            "--run=main");
    assertThat(run.out()).isEqualTo("0");
    assertThat(run.errors())
        .startsWith("<stdin>:3:8: error: the program stopped: division by zero")
        .contains("<stdin>:9:8: note: called from here");
  }

  @Test
  void recursionGoesDeep() {
    String text =
        """
        func.func @depth(%n: i32) -> i32 {
          %c1 = arith.constant 1 : i32
          %last = arith.cmpi eq, %n, %c1 : i32
          cf.cond_br %last, ^done(%c1 : i32), ^deeper
        ^deeper:
          %less = arith.subi %n, %c1 : i32
          %below = call @depth(%less) : (i32) -> i32
          %sum = arith.addi %below, %c1 : i32
          cf.br ^done(%sum : i32)
        ^done(%depth: i32):
          return %depth : i32
        }
        func.func @main() -> i32 {
          %n = arith.constant 200000 : i32
          %depth = call @depth(%n) : (i32) -> i32
          return %depth : i32
        }
        """;
    assertThat(Run.of(text, "--run=main").output()).isEqualTo("200000\n");
    assertThat(Run.of(text, "--run=depth").errors()).contains("must take no arguments");
    assertThat(Run.of(text, "--run=mian").errors())
        .contains("there is no function @mian with a body to run; did you mean 'main'?");
  }

  @Test
  void theOutputDoesNotReplaceTheProgram(@TempDir Path folder) throws IOException {
    String text = "func.func @main() {\n  return\n}\n";
    Path file = Files.writeString(folder.resolve("main.mlir"), text);
    assertThat(Run.of("", "--run=main", file, "-o", file).errors())
        .contains("would replace the input and lose the IR");
    assertThat(file).hasContent(text);
  }
}
