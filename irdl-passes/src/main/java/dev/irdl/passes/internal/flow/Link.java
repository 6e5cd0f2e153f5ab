package dev.irdl.passes.internal.flow;

/** The passing of one value along a way. */
public record Link(Way way, Cell from, Cell to) {
  /** Makes a link, and tells both its ends. */
  public static Link connect(Way way, Cell from, Cell to) {
    Link link = new Link(way, from, to);
    from.outgoing = Vertex.added(from.outgoing, link);
    to.incoming = Vertex.added(to.incoming, link);
    return link;
  }
}
