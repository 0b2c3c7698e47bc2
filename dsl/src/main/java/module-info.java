/** What descriptions and backends are written against. */
@SuppressWarnings("module") // Our other modules are compiled after this one.
module dev.jtablegen {
  requires static org.jspecify;

  exports dev.jtablegen;
  exports dev.jtablegen.diagnostics;
  exports dev.jtablegen.model;
  exports dev.jtablegen.target;
  exports dev.jtablegen.eval to
      dev.jtablegen.backend,
      dev.jtablegen.processor;
  exports dev.jtablegen.host to
      dev.jtablegen.processor;
  exports dev.jtablegen.syntax to
      dev.jtablegen.backend,
      dev.jtablegen.processor;
  exports dev.jtablegen.td to
      dev.jtablegen.backend,
      dev.jtablegen.processor;
}
