package dev.irdl.internal.text.read;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/** What an op's syntax sees of the reader of ops. */
final class OpSyntaxParser extends AttrSyntaxParser implements OpParser {
  private final OpReader ops;

  OpSyntaxParser(OpReader ops) {
    super(ops.attributes);
    this.ops = ops;
  }

  @Override
  public boolean atLineStart() {
    return ops.lexer.startsLine();
  }

  @Override
  public boolean atOperand() {
    return ops.atOperand();
  }

  @Override
  public OperandRef operand() {
    return ops.operand();
  }

  @Override
  public Value resolve(OperandRef operand, Type type) {
    return ops.values.resolve((NameToken) operand, type);
  }

  @Override
  public Block successor() {
    return ops.blocks.read();
  }

  @Override
  public Argument argument() {
    return ops.argument();
  }

  @Override
  public Argument typedArgument() {
    return ops.typedArgument(/* takesAttributes= */ true);
  }

  @Override
  public Optional<Location> optionalLocation() {
    return ops.optionalLocation();
  }

  @Override
  public Region region(List<Argument> arguments) {
    return ops.region(arguments);
  }

  @Override
  public OpDefinition opName() {
    return ops.opNames.bare();
  }

  @Override
  public Location location() {
    return ops.lexer.locationOf(ops.opStart);
  }
}
