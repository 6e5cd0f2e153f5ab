/** The pass manager, the rewrite drivers and the passes that work on any dialect. */
module dev.irdl.passes {
  requires transitive dev.irdl.core;
  requires static org.jspecify;

  exports dev.irdl.passes;
  exports dev.irdl.passes.cfg;
  exports dev.irdl.passes.conversion;
  exports dev.irdl.passes.dataflow;
  exports dev.irdl.passes.greedy;
  exports dev.irdl.passes.pipeline;

  uses dev.irdl.pass.Pass;
}
