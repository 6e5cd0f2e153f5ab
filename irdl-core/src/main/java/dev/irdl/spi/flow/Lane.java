package dev.irdl.spi.flow;

import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import java.util.List;

/**
 * One place in the lists of a {@link Channel}, such as one carried value of a loop. It comes and
 * goes as a whole.
 *
 * @param sent the operand at this place of each sender
 * @param received the argument or the result at this place of each target
 */
public record Lane(List<Use> sent, List<Value> received) {}
