// Times one task on MLIR's C++ API, on one thread. WarmTimer.java does the same on this library,
// and describes the arguments and the output.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/IRDL/IR/IRDL.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/MemoryBuffer.h"

#include <chrono>

using namespace mlir;

namespace {

using Clock = std::chrono::steady_clock;
using Module = OwningOpRef<ModuleOp>;

void require(bool condition, const Twine &failure) {
  if (!condition) {
    llvm::errs() << failure << "\n";
    std::exit(1);
  }
}

// Builds what Filters.java builds.
class Filters {
public:
  Filters(MLIRContext *context, bool located) : b(context), located(located), file(b.getStringAttr(__FILE__)) {}

  Module build() {
    Module module = ModuleOp::create(here());
    for (int number = 0; number < 1000; number++) {
      b.setInsertionPointToEnd(module->getBody());
      filter(number);
    }
    return module;
  }

private:
  Location here(unsigned line = __builtin_LINE()) {
    return located ? Location(FileLineColLoc::get(file, line, 0)) : b.getUnknownLoc();
  }

  void filter(int number) {
    int size = 64 + number;
    Type row = MemRefType::get({size}, b.getF32Type());
    auto function = func::FuncOp::create(b, here(), "filter" + std::to_string(number), b.getFunctionType({row, row}, b.getF32Type()));
    b.setInsertionPointToEnd(function.addEntryBlock());
    Value first = arith::ConstantIndexOp::create(b, here(), 0);
    Value end = arith::ConstantIndexOp::create(b, here(), size - taps);
    Value step = arith::ConstantIndexOp::create(b, here(), 1);
    Value zero = arith::ConstantOp::create(b, here(), b.getF32FloatAttr(0));

    auto loop = scf::ForOp::create(b, here(), first, end, step, zero);
    b.setInsertionPointToEnd(loop.getBody());
    Value peak = loop.getRegionIterArg(0);
    Value sum = zero;
    for (int tap = 0; tap < taps; tap++) {
      Value offset = arith::ConstantIndexOp::create(b, here(), tap);
      Value index = arith::AddIOp::create(b, here(), loop.getInductionVar(), offset);
      Value sample = memref::LoadOp::create(b, here(), function.getArgument(0), index);
      Value weight = arith::ConstantOp::create(b, here(), b.getF32FloatAttr(number + tap / 8.0));
      Value product = arith::MulFOp::create(b, here(), sample, weight);
      sum = arith::AddFOp::create(b, here(), sum, product);
    }
    Value isHigher = arith::CmpFOp::create(b, here(), arith::CmpFPredicate::OGT, sum, peak);

    auto higher = scf::IfOp::create(b, here(), b.getF32Type(), isHigher, /*withElseRegion=*/true);
    b.setInsertionPointToEnd(higher.thenBlock());
    memref::StoreOp::create(b, here(), sum, function.getArgument(1), loop.getInductionVar());
    scf::YieldOp::create(b, here(), sum);
    b.setInsertionPointToEnd(higher.elseBlock());
    scf::YieldOp::create(b, here(), peak);

    b.setInsertionPointAfter(higher);
    scf::YieldOp::create(b, here(), higher.getResults());
    b.setInsertionPointAfter(loop);
    func::ReturnOp::create(b, here(), loop.getResults());
  }

  static constexpr int taps = 4;
  OpBuilder b;
  bool located;
  StringAttr file;
};

long countOps(ModuleOp module) {
  long count = 0;
  module->walk<WalkOrder::PreOrder>([&](Operation *) { count++; });
  return count;
}

// Returns the mean nanoseconds of the timed part of a round.
double meanTime(double seconds, function_ref<void()> prepare, function_ref<void()> timed) {
  auto end = Clock::now() + std::chrono::duration<double>(seconds);
  std::chrono::duration<double, std::nano> total{};
  long rounds = 0;
  do {
    prepare();
    auto start = Clock::now();
    timed();
    total += Clock::now() - start;
    rounds++;
  } while (Clock::now() < end);
  return total.count() / rounds;
}

} // namespace

int main(int count, char **arguments) {
  require(count == 4 || count == 6, "usage: WarmTimer TASK WARM-UP SECONDS [FILE LOCATIONS]");
  StringRef task = arguments[1];
  bool hasInput = count == 6;

  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.loadDialect<arith::ArithDialect, cf::ControlFlowDialect, func::FuncDialect, irdl::IRDLDialect, memref::MemRefDialect, scf::SCFDialect>();
  PassManager passes(&context);
  llvm::StringMap<std::unique_ptr<Pass> (*)()> singlePasses{
      {"mem2reg", [] { return createMem2Reg(); }},
      {"sccp", [] { return createSCCPPass(); }},
      {"int-range-optimizations", [] { return arith::createIntRangeOptimizationsPass(); }},
      {"remove-dead-values", [] { return createRemoveDeadValuesPass(); }},
      {"eliminate-redundant-reads", [] { return createCSEPass(); }}, // MLIR's nearest
  };
  if (singlePasses.contains(task)) {
    passes.addPass(singlePasses[task]());
    task = "optimise";
  } else {
    passes.addPass(createCanonicalizerPass());
    passes.addPass(createCSEPass());
  }
  passes.enableVerifier(false);

  std::unique_ptr<llvm::MemoryBuffer> source;
  if (hasInput) {
    auto file = llvm::MemoryBuffer::getFile(arguments[4]);
    require(bool(file), Twine("cannot read ") + arguments[4]);
    source = std::move(*file);
  }
  auto make = [&] {
    if (!hasInput) return Filters(&context, task == "build-located").build();
    return parseSourceString<ModuleOp>(source->getBuffer(), ParserConfig(&context, /*verifyAfterParse=*/false), arguments[4]);
  };
  Module original = make();
  require(original && succeeded(verify(*original)), "the input is invalid");
  long ops = countOps(*original);

  std::string text;
  auto print = [&](ModuleOp module) {
    text.clear();
    llvm::raw_string_ostream stream(text);
    stream.SetBufferSize(1 << 16);
    module->print(stream, OpPrintingFlags().assumeVerified().enableDebugInfo(hasInput && StringRef(arguments[5]) == "true"));
    stream.flush();
  };

  // The last round's result is freed here, outside the timed part.
  Module result;
  bool needsCopy = task == "verify" || task == "optimise";
  auto prepare = [&] { result = needsCopy ? original->clone() : ModuleOp(); };
  llvm::StringMap<std::function<void()>> tasks{
      {"build", [&] { result = make(); }},
      {"build-located", [&] { result = make(); }},
      {"parse", [&] { result = make(); }},
      {"print", [&] { print(*original); }},
      {"verify", [&] { require(succeeded(verify(*result)), "the copy is invalid"); }},
      {"verify-again", [&] { require(succeeded(verify(*original)), "the input is invalid"); }},
      {"clone", [&] { result = original->clone(); }},
      {"optimise", [&] { require(succeeded(passes.run(*result)), "the passes failed"); }},
      {"walk", [&] { require(countOps(*original) == ops, "the walk missed ops"); }},
  };
  require(tasks.contains(task), "there is no task '" + task + "'");
  meanTime(std::atof(arguments[2]), prepare, tasks[task]);
  double nanoseconds = meanTime(std::atof(arguments[3]), prepare, tasks[task]);

  ModuleOp last = result ? *result : *original;
  require(succeeded(verify(last)), "the result is invalid");
  print(last);
  llvm::outs() << long(nanoseconds) << " " << ops << " " << countOps(last) << " " << llvm::crc32(llvm::arrayRefFromStringRef(StringRef(text).rtrim())) << "\n";
}
