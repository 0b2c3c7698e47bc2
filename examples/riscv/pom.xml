<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jtablegen</groupId>
    <artifactId>jtablegen-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jtablegen-example-riscv</artifactId>
  <name>JTableGen example: RISC-V</name>
  <description>The unprivileged instructions of RV64GC, described in Java.</description>

  <dependencies>
    <dependency>
      <groupId>dev.jtablegen</groupId>
      <artifactId>jtablegen-example-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Generated code depends on nothing, so neither of these is needed at run time. -->
    <dependency>
      <groupId>dev.jtablegen</groupId>
      <artifactId>jtablegen-dsl</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- Only so that Maven builds the processor first. A project of your own leaves it out. -->
    <dependency>
      <groupId>dev.jtablegen</groupId>
      <artifactId>jtablegen-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.jtablegen</groupId>
              <artifactId>jtablegen-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A benchmark of the selector uses the random programs of these tests. -->
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test-jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
