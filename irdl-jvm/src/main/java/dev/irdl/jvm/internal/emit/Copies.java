package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Exprs.asObject;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static org.objectweb.asm.Opcodes.IFNE;

import dev.irdl.builtin.MemRefType;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.runtime.Memories;
import dev.irdl.jvm.internal.type.View;
import dev.irdl.memref.CopyOp;
import dev.irdl.memref.DmaStartOp;
import java.util.List;
import java.util.stream.Stream;

/** Copies between memrefs. */
final class Copies {
  private Copies() {}

  /**
   * The library copies row by row. It is left out where that would be one row, or one element a
   * row.
   */
  static void emit(CopyOp op, Body body) {
    Code code = body.code();
    Target general = new Target();
    Target end = new Target();
    if (op.source().getType() instanceof MemRefType from
        && op.target().getType() instanceof MemRefType to
        && from.rank() == to.rank()) {
      View source = body.view(op.source());
      View target = body.view(op.target());
      boolean isOneRun = from.hasIdentityLayout() && to.hasIdentityLayout();
      if (isOneRun || !hasContiguousRows(source) || !hasContiguousRows(target)) {
        for (int i = 0; i < source.rank(); i++) {
          code.jumpIf(holds(source.sizes().get(i), IFNE, target.sizes().get(i)), general);
        }
        if (isOneRun) {
          move(
              code,
              source.memory(),
              source.offset(),
              target.memory(),
              target.offset(),
              source.count(code));
        } else {
          copyElements(op, source.sizes(), List.of(), body);
        }
        body.then(() -> code.jump(end));
      }
    }
    body.then(
        () -> {
          code.mark(general);
          copy(code, Views.unranked(op.source(), body), Views.unranked(op.target(), body));
          code.mark(end);
        });
  }

  private static boolean hasContiguousRows(View view) {
    return view.rank() == 0 || Literal.is(view.strides().get(view.rank() - 1), 1);
  }

  private static void copyElements(CopyOp op, List<Expr> sizes, List<Expr> indices, Body body) {
    if (indices.size() == sizes.size()) {
      Access.at(op.target(), indices, body).store(Access.at(op.source(), indices, body).load());
      return;
    }
    Loop.upTo(sizes.get(indices.size()), body)
        .emit(
            index ->
                copyElements(
                    op, sizes, Stream.concat(indices.stream(), Stream.of(index)).toList(), body));
  }

  /** The transfer is done at once, so there is nothing to wait for. */
  static void emit(DmaStartOp op, Body body) {
    Access from = Access.of(op, op.source().memref(), op.source().indices(), body);
    Access to = Access.of(op, op.target().memref(), op.target().indices(), body);
    if (!op.striding().isEmpty() || !from.memory().equals(to.memory())) {
      throw new Refusal("can run only without a stride, and between elements of one type");
    }
    move(
        body.code(),
        from.array(),
        toLong(from.position()),
        to.array(),
        toLong(to.position()),
        body.get(op.count()));
  }

  /** Copies between two unranked memrefs. */
  static void copy(Code code, List<Expr> source, List<Expr> target) {
    code.evaluate(
        impure(
            Memories.class,
            "copy",
            void.class,
            asObject(source.get(0)),
            source.get(1),
            asObject(target.get(0)),
            target.get(1)));
  }

  /** Copies a run of elements from one memory to another. */
  static void move(Code code, Expr source, Expr from, Expr target, Expr to, Expr count) {
    code.evaluate(
        impure(
            Memories.class,
            "move",
            void.class,
            asObject(source),
            from,
            asObject(target),
            to,
            count));
  }
}
