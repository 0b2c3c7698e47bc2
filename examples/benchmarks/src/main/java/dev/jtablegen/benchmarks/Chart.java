package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An SVG bar for each ratio, with a tick at its goal. */
final class Chart {
  private static final int LEFT = 290;
  private static final int TOP = 32;
  private static final int LONGEST = 420;
  private static final int PITCH = 17;

  private record Bar(String name, double ratio, double goal) {}

  private final List<Bar> bars = new ArrayList<>();

  void add(String name, double ratio, double goal) {
    bars.add(new Bar(name, ratio, goal));
  }

  void write(Path file) throws IOException {
    double unit =
        LONGEST
            / bars.stream().mapToDouble(bar -> Math.max(bar.ratio(), bar.goal())).max().orElse(1);
    StringBuilder svg =
        new StringBuilder(
            """
        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">
        <rect width="100%%" height="100%%" fill="white"/>
        <text x="12" y="20" font-weight="bold">Times as fast as llvm-tblgen, cold. The tick is the goal.</text>
        """
                .formatted(LEFT + LONGEST + 60, TOP + PITCH * (bars.size() + 1)));
    int top = TOP;
    for (Bar bar : bars) {
      svg.append(
          """
          <g transform="translate(%d %d)">
            <text x="-8" y="11" text-anchor="end">%s</text>
            <rect width="%.1f" height="13" fill="%s"/>
            <rect x="%.1f" y="-1" width="2" height="15"/>
            <text x="%.1f" y="11">%.1fx</text>
          </g>
          """
              .formatted(
                  LEFT,
                  top,
                  bar.name(),
                  unit * bar.ratio(),
                  bar.ratio() >= bar.goal() ? "#5b9bd5" : "#e8833a",
                  unit * bar.goal() - 1,
                  unit * Math.max(bar.ratio(), bar.goal()) + 6,
                  bar.ratio()));
      top += PITCH;
    }
    Files.writeString(file, svg + "</svg>\n");
    System.err.println("\nThe chart is in " + file);
  }
}
