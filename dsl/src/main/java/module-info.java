/** What descriptions and backends are written against. */
module dev.jtablegen {
  requires static org.jspecify;

  exports dev.jtablegen;
  exports dev.jtablegen.diagnostics;
  exports dev.jtablegen.eval;
  exports dev.jtablegen.model;
  exports dev.jtablegen.syntax;
  exports dev.jtablegen.target;
  exports dev.jtablegen.td;
}
