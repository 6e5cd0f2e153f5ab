package dev.irdl.scf;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.syntax.Assignments;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.rewrite.Bodies;
import dev.irdl.scf.internal.rewrite.ForallPatterns;
import dev.irdl.scf.internal.rewrite.Lists;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.ir.Terminators;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.RecursiveEffects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Runs its body for each point of a grid, each as a thread of its own. The threads can write
 * separate parts of shared tensors, which then are the results.
 */
@OpDef(
    name = "forall",
    traits = {RecursiveEffects.class, AllocationScope.class})
public abstract class ForallOp extends Operation implements LoopLike, PartialSyntax {
  private static final String LOWER = "staticLowerBound";
  private static final String UPPER = "staticUpperBound";
  private static final String STEP = "staticStep";

  /** The values among the {@link #lowerBounds}. */
  @Operand
  @Index
  public abstract List<Value> dynamicLowerBounds();

  /** The values among the {@link #upperBounds}. */
  @Operand
  @Index
  public abstract List<Value> dynamicUpperBounds();

  /** The values among the {@link #steps}. */
  @Operand
  @Index
  public abstract List<Value> dynamicSteps();

  /** The numbers of the {@link #lowerBounds}. */
  @Property(name = LOWER)
  public abstract List<Long> staticLowerBounds();

  /** The numbers of the {@link #upperBounds}. */
  @Property(name = UPPER)
  public abstract List<Long> staticUpperBounds();

  /** The numbers of the {@link #steps}. */
  @Property(name = STEP)
  public abstract List<Long> staticSteps();

  /** The shared tensors before any thread has written to them. */
  @Operand
  @Base(RankedTensorType.class)
  public abstract List<Value> outputs();

  /** For each dimension, the {@link DeviceMapping} that runs it. */
  @Property
  public abstract Optional<ArrayAttr> mapping();

  /** The shared tensors after all threads have written to them. */
  @Result
  public abstract List<Value> results();

  /** One thread, which takes an index for each dimension and then the shared tensors. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = InParallelOp.class, implicit = true)
  public abstract Region body();

  abstract void setDynamicLowerBounds(List<Value> bounds);

  abstract void setDynamicSteps(List<Value> steps);

  abstract void setStaticLowerBounds(List<Long> bounds);

  abstract void setStaticSteps(List<Long> steps);

  @Infer("results")
  static List<Type> resultTypes(List<Type> outputs) {
    return outputs;
  }

  @Infer(
      value = "body",
      from = {LOWER, "outputs"})
  static List<Type> bodyTypes(List<Long> lowerBounds, List<Type> outputs) {
    return Lists.concat(Collections.nCopies(lowerBounds.size(), Types.INDEX), outputs);
  }

  /** Starts an {@code scf.forall}, whose optional members can then be set. */
  @Factory("forallBuilder")
  static ForallOpBuilder builder(
      IndexList lowerBounds,
      IndexList upperBounds,
      IndexList steps,
      List<? extends Value> outputs) {
    return Scf.forallBuilder(
        lowerBounds.values(),
        upperBounds.values(),
        steps.values(),
        lowerBounds.constants(),
        upperBounds.constants(),
        steps.constants(),
        outputs);
  }

  /** Inserts an {@code scf.forall} whose body already ends with an empty {@code in_parallel}. */
  @Factory("forall")
  static ForallOp create(
      IrBuilder builder,
      IndexList lowerBounds,
      IndexList upperBounds,
      IndexList steps,
      Value... outputs) {
    ForallOp op = builder(lowerBounds, upperBounds, steps, List.of(outputs)).insert(builder);
    Terminators.ensure(op);
    return op;
  }

  /** Inserts an {@code scf.forall} whose indices count from zero in steps of one. */
  @Factory("forall")
  static ForallOp create(IrBuilder builder, IndexList sizes, Value... outputs) {
    return create(
        builder,
        IndexList.repeat(0, sizes.size()),
        sizes,
        IndexList.repeat(1, sizes.size()),
        outputs);
  }

  /** Returns the first index of each dimension. */
  public IndexList lowerBounds() {
    return new IndexList(staticLowerBounds(), dynamicLowerBounds());
  }

  /** Returns the number that each index stays below. */
  public IndexList upperBounds() {
    return new IndexList(staticUpperBounds(), dynamicUpperBounds());
  }

  /** Returns the distance between the indices of each dimension. */
  public IndexList steps() {
    return new IndexList(staticSteps(), dynamicSteps());
  }

  /** Returns the number of dimensions. */
  public int rank() {
    return staticLowerBounds().size();
  }

  /** Returns the block of the body. */
  public Block block() {
    return body().getEntry();
  }

  /** Returns the index of each dimension, for use in the body. */
  public List<Value> indices() {
    return block().getArguments().subList(0, rank());
  }

  /** Returns the shared tensors, for use in the body. */
  public List<Value> shared() {
    return Lists.from(block().getArguments(), rank());
  }

  /** Returns the op that ends the body. */
  public InParallelOp inParallelOp() {
    return (InParallelOp) block().getTerminator();
  }

  @Override
  public boolean alwaysEnds() {
    return true;
  }

  @Override
  public List<Region> loopRegions() {
    return List.of(body());
  }

  @Override
  protected void verify(Verification check) {
    int rank = rank();
    check.require(
        staticUpperBounds().size() == rank && staticSteps().size() == rank,
        "needs an upper bound and a step for each of its %s lower bounds",
        rank);
    IndexList.verify(check, "lower bounds", staticLowerBounds(), dynamicLowerBounds());
    IndexList.verify(check, "upper bounds", staticUpperBounds(), dynamicUpperBounds());
    IndexList.verify(check, "steps", staticSteps(), dynamicSteps());
    List<Attribute> mapping = mapping().map(ArrayAttr::elements).orElse(List.of());
    int mapped = 0;
    for (Attribute entry : mapping) {
      check.require(
          entry instanceof DeviceMapping || entry instanceof OpaqueAttr,
          "has %s in its mapping, which is no device mapping",
          entry);
      mapped += isMask(entry) ? 0 : 1;
    }
    check.require(
        mapping.isEmpty() || mapped == rank, "has %s dimensions, but maps %s", rank, mapped);
  }

  private static boolean isMask(Attribute entry) {
    // A dialect that is not loaded cannot be asked, and this is how MLIR's own spell a mask.
    return entry instanceof OpaqueAttr opaque
        ? opaque.body().value().startsWith("mask<")
        : ((DeviceMapping) entry).isMask();
  }

  @Canonicalize
  boolean foldConstantBounds(Rewriter rewriter) {
    return ForallPatterns.foldConstantBounds(this, rewriter);
  }

  @Canonicalize
  boolean dropUnwrittenOutputs(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && ForallPatterns.dropUnwrittenOutputs(this, rewriter);
  }

  @Canonicalize
  boolean dropShortDimensions(Rewriter rewriter) {
    return !rewriter.mayExitEarly(this) && ForallPatterns.dropShortDimensions(this, rewriter);
  }

  @Parse
  static ForallOp parse(OpParser parser) {
    List<Argument> indices = Bodies.parseIndices(parser);
    IndexList lower = IndexList.repeat(0, indices.size());
    IndexList steps = IndexList.repeat(1, indices.size());
    IndexList upper;
    if (parser.at("in")) {
      upper = parseDimensions(parser, "in");
    } else {
      lower = parseDimensions(parser, "=");
      upper = parseDimensions(parser, "to");
      steps = parseDimensions(parser, "step");
    }
    Assignments shared = Assignments.NONE;
    List<Value> outputs = List.of();
    if (parser.accept("shared_outs")) {
      shared = Assignments.parse(parser);
      outputs = shared.resolve(parser, parser.position(), parser.optionalArrowTypes());
    }
    return builder(lower, upper, steps, outputs)
        .body(Bodies.parse(parser, Lists.concat(indices, shared.typedLike(outputs))))
        .withAttributes(
            TrailingAttributes.parse(
                parser, List.of(LOWER, UPPER, STEP, TrailingAttributes.SEGMENT_SIZES)))
        .build();
  }

  private static IndexList parseDimensions(OpParser parser, String introducer) {
    parser.expect(introducer);
    List<OperandRef> operands = new ArrayList<>();
    List<Long> constants = IndexList.parse(parser, "(", ")", operands);
    return new IndexList(constants, parser.resolve(operands, Types.INDEX));
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(" (").values(indices());
    if (countsFromZero()) {
      IndexList.print(printer, ") in (", ")", dynamicUpperBounds(), staticUpperBounds());
    } else {
      IndexList.print(printer, ") = (", ")", dynamicLowerBounds(), staticLowerBounds());
      IndexList.print(printer, " to (", ")", dynamicUpperBounds(), staticUpperBounds());
      IndexList.print(printer, " step (", ")", dynamicSteps(), staticSteps());
    }
    if (getResultCount() > 0) {
      Assignments.print(printer, " shared_outs", shared(), outputs());
      printer.print(" -> (").typesOf(results()).print(") ").regionWithTerminator(body());
    } else {
      printer.print(' ').regionWithoutArguments(body());
    }
    printer.attributesOf(this, LOWER, UPPER, STEP);
  }

  /** The short syntax names no value for a lower bound or a step, even if the op holds one. */
  @Override
  public void respell() {
    if (countsFromZero()) {
      setDynamicLowerBounds(List.of());
      setDynamicSteps(List.of());
      setStaticLowerBounds(Collections.nCopies(rank(), 0L));
      setStaticSteps(Collections.nCopies(rank(), 1L));
    }
  }

  private boolean countsFromZero() {
    return isAlways(lowerBounds(), 0) && isAlways(steps(), 1);
  }

  private static boolean isAlways(IndexList list, long number) {
    for (IndexList.Entry entry : list.entries()) {
      if (entry.known() != number) {
        return false;
      }
    }
    return true;
  }
}
